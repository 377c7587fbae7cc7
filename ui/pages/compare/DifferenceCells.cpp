#include "ui/pages/compare/DifferenceCells.h"

#include "core/report/ComparisonReport.h"
#include "ui/models/Terms.h"

namespace plumbline::ui {

Cell deltaCell(const Wording& wording, std::optional<double> delta, Unit unit, bool matters) {
    const Tone tone = delta.value_or(0) == 0 ? Tone::Muted
                      : !matters             ? Tone::Text
                      : *delta > 0           ? Tone::Fail
                                             : Tone::Pass;
    return {.text = signedNumber(wording, delta, unit), .number = delta, .tone = tone};
}

Cell fromToCell(const Wording& wording, const Difference& difference) {
    const Unit unit = unitOf(difference.measure);
    const QString before = numberCell(wording, difference.before, unit).text;
    const QString after = numberCell(wording, difference.after, unit).text;
    if (before == after)
        return {.text = after, .number = difference.delta(), .tone = Tone::Muted};
    return {.text = before + QStringLiteral(" → ") + after, .number = difference.delta()};
}

Cell runStatusCell(std::string_view status) {
    if (const std::optional<JobStatus> job = fromName<JobStatus>(status))
        return cellOf(*job);
    const std::optional<QueryStatus> query = fromName<QueryStatus>(status);
    return query ? cellOf(*query) : Cell{};
}

} // namespace plumbline::ui
