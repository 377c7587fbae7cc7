#pragma once

#include "core/report/Wording.h"
#include "core/store/columns/RunColumns.h"

// The terms of a filter in words, for chips, groups and suggestions.

namespace plumbline::ui {

/// What a column is called in that list, or in the other if only that has it.
Text titleOfField(ColumnId column, Subject subject);
/// One of a column's names as people know it: an engine, a status or a check by its title.
Message describeName(ColumnId column, std::string_view name);
/// "over 10 s", "etl, bi" or "09:00 to 10:00".
Message describeValues(const FieldTerm& term);
/// "Duration: over 10 s", or "09:00 to 10:00 (Asia/Singapore)".
QString describeTerm(const FieldTerm& term, Subject subject, const Wording& wording);

} // namespace plumbline::ui
