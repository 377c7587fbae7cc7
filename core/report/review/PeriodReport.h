#pragma once

#include "core/analysis/compare/PeriodTotals.h"
#include "core/report/Document.h"
#include "core/report/Report.h"

class QIODevice;

namespace plumbline {

/// Two periods, and the figure that the chart and the movers go by.
struct PeriodRequest {
    TimeRange before;
    TimeRange after;
    Tally tally = Tally::Time;
    Basis basis = Basis::Total;
};

/// "March 2026 against February 2026"
QString titleOfPeriods(const PeriodRequest& request, const Wording& wording);
/// A report's section with the totals, a chart and the biggest movers. It goes by the main tally.
void composePeriods(Database& database, PeriodRequest request, const Wording& wording, Document& document);

/// A review: totals, a chart and the biggest movers, then the later period's targets and findings, and the marked
/// fixes. Use both inside a Transaction.
void composePeriodReport(Database& database, const PeriodRequest& request, const Wording& wording, Document& document);
/// Every figure, in a row for each period of the whole case, of each team and of each series.
void writePeriodCsv(Database& database, const PeriodRequest& request, const Wording& wording, QIODevice& out);

} // namespace plumbline
