#pragma once

#include "core/readers/hive/TezEntities.h"

namespace plumbline::hive {

/// Adds what Hive's hook says of a query: one of its two events, or a timeline entity with both.
/// Beside the hook's own pairs, `said` may have `user` and `queue`.
void addHookedQuery(FragmentSink& sink, Form form, std::string_view id, Statement& said,
                    std::vector<TableAccess> tables = {});

/// Adds the query of a debug bundle's `DAS/QUERY.json`. False if it has none.
bool addBundledQuery(FragmentSink& sink, const json::Value& root);

} // namespace plumbline::hive
