#pragma once

#include "core/model/QueryRecord.h"
#include "core/model/TableFacts.h"
#include "core/readers/Reader.h"

namespace plumbline::sqlfiles {

/// Tells a file from others of the same name, while a copy of it gets the same value.
std::uint64_t fileIdentity(std::string_view name, std::string_view content);

/// The key of a query whose id means something only within its file.
std::string keyInFile(std::uint64_t file, std::int64_t number);

/// Stores a query and, if it creates or converts a table, that table's facts.
void addStatement(FragmentSink& sink, std::string_view key, const QueryRecord& record,
                  std::optional<TableFormat> defaultFormat = {});

} // namespace plumbline::sqlfiles
