#pragma once

#include "core/sql/Resolution.h"

#include <span>

namespace plumbline::sql {

/// The filtered columns by which partitions or files could be skipped, were the table laid out by them; sorted.
/// No layout helps a search inside text, such as `LIKE '%x%'`, or a test that keeps nearly every row, such as `<>`.
std::vector<NodeId> skippingColumns(const Resolution& names);

/// The columns of `conjunct` that stand inside the node `id`.
std::span<const NodeId> columnsIn(const Tree& tree, NodeId id, const Conjunct& conjunct);

bool isPartitionColumn(const Resolution& names, const Origin& origin);

/// How to lay a table out by `columns`, or if there are none, that no layout helps.
Message layoutAdvice(std::vector<Message> columns);

} // namespace plumbline::sql
