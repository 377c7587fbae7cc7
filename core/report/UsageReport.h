#pragma once

#include "core/analysis/resources/UsageSum.h"
#include "core/report/Document.h"
#include "core/report/Report.h"

#include <QJsonObject>

namespace plumbline {

/// For a report without findings whose runs wasted most of what they held. Empty if they did not.
Message describeScatteredWaste(const Report& report);
/// The section on what the runs held, used and wasted. It is left out for one run, and if no run tells it.
void composeUsage(const Report& report, Document& document);

/// The totals of the report's runs, and those of each team and pool.
QJsonObject usageJson(const Report& report);
/// Null if the run tells nothing.
QJsonValue runUsageJson(const RunUsage& usage, const Prices& prices, std::string_view environment);

} // namespace plumbline
