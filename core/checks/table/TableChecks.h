#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/Table.h"
#include "core/model/TableWorkload.h"
#include "core/model/Verdict.h"

namespace plumbline {

/// The verdicts of the checks that apply, in the catalogue's order.
std::vector<Verdict> checkTable(const Table& table, const TableWorkload& workload, const Thresholds& thresholds);

} // namespace plumbline
