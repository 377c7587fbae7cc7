#pragma once

#include "core/model/Operator.h"

namespace plumbline::spark {

/// Such as "show at <console>:24", which could pass for a statement.
bool isCallSite(std::string_view description);
bool isStreamBatch(std::string_view description);

/// What to call a query that has no SQL: what it does, as in "write sales.orders, 3 joins", and then what the program
/// called it, if it did.
std::string titleOfQuery(const std::vector<Operator>& operators, std::string_view description);

} // namespace plumbline::spark
