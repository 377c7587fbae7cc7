#pragma once

#include "core/model/TableSchema.h"

namespace plumbline::delta {

bool isJsonNumber(std::string_view text);

/// A finite number of a data file as its column's type has it, and as valid JSON. DuckDB writes a FLOAT or a short
/// DECIMAL as the nearest DOUBLE, and a long DECIMAL under 1 without its leading zero. `column` may be null.
std::string numberText(std::string_view text, const TableColumn* column);

} // namespace plumbline::delta
