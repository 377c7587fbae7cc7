#include "ui/pages/overview/HeadlineBar.h"

#include "ui/models/Terms.h"
#include "ui/theme/PlainTip.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"

#include <QBoxLayout>
#include <QPushButton>

#include <cmath>

namespace plumbline::ui {

struct HeadlineBar::Stat {
    QString title;
    Subject subject;
    Unit unit;
    Figure RunTotals::* figure;                    ///< null for the count, where more is neither good nor bad
    std::optional<Outcome> outcome = std::nullopt; ///< of the runs that a click lists

    [[nodiscard]] Figure in(const PeriodFigures& period) const {
        const RunTotals& totals = subject == Subject::Job ? period.jobs : period.queries;
        return figure ? totals.*figure : totals.count;
    }
};

HeadlineBar::HeadlineBar(Workspace& workspace) : m_workspace(workspace), m_row(makeSpreadFlow(nullptr, em(0.7))) {
    setObjectName("headline");
    auto* figures = new QWidget;
    figures->setLayout(m_row);
    body()->addWidget(figures);
}

void HeadlineBar::setHeadline(const Headline& headline) {
    const std::array stats{
        Stat{tr("Jobs"), Subject::Job, Unit::Count, nullptr},
        Stat{tr("Failed jobs"), Subject::Job, Unit::Count, &RunTotals::failed, Outcome::Failed},
        Stat{tr("Task time"), Subject::Job, Unit::Millis, &RunTotals::taskMs},
        Stat{tr("Queries"), Subject::Query, Unit::Count, nullptr},
        Stat{tr("Failed queries"), Subject::Query, Unit::Count, &RunTotals::failed, Outcome::Failed},
        Stat{tr("Interactive p95"), Subject::Query, Unit::Millis, &RunTotals::p95Ms},
        Stat{tr("Batch p95"), Subject::Query, Unit::Millis, &RunTotals::batchP95Ms},
        Stat{tr("Query queueing"), Subject::Query, Unit::Millis, &RunTotals::queuedMs},
    };
    clearLayout(m_row);
    m_row->addWidget(makePeriod(headline));
    for (const Stat& stat : stats) {
        const Figure now = stat.in(headline.current);
        if (stat.figure ? now.has_value() : now > 0 || (headline.previous && stat.in(*headline.previous) > 0))
            m_row->addWidget(makeFigure(stat, headline));
    }
}

QWidget* HeadlineBar::makePeriod(const Headline& headline) {
    const TimeRange& range = headline.current.range;
    const Wording& wording = m_workspace.openCase.wording();
    const QString title = range == TimeRange{} ? titleOf(wording, range) : tr("Chosen period");
    const TimeRange compared = headline.recent.value_or(headline.current).range;
    QString against = headline.previous ? tr("against the period before") : tr("no earlier period to compare");
    if (headline.recent) {
        const std::int64_t days = (*compared.untilMs - *compared.sinceMs) / dayMs;
        against = days == 1 ? tr("▲▼ in the last day") : tr("▲▼ in the last %1 days").arg(days);
    }
    auto* period = new QWidget;
    QBoxLayout* column = makeColumn(period, 2);
    column->addStretch();
    column->addWidget(makeLabel(title, TextStyle::Title));
    column->addWidget(makeLabel(against, TextStyle::Caption, Tone::Muted));
    if (headline.previous)
        column->addWidget(makeLink(tr("Compare periods"), [this, before = headline.previous->range, compared] {
            m_workspace.navigator.compare({.before = before, .after = compared});
        }));
    column->addStretch();
    period->setToolTip(plainTip(titleOf(wording, range)));
    return period;
}

QString HeadlineBar::describeRatio(double ratio, const QString& was, bool underWholeCase) const {
    const Wording& wording = m_workspace.openCase.wording();
    if (std::abs(ratio - 1) < 0.005)
        return tr("no change");
    if (ratio >= 100)
        return tr("▲ from %1").arg(was);
    const QString step = ratio >= 2 ? wording.number(ratio, Unit::Factor)
                                    : wording.number(std::round(std::abs(ratio - 1) * 100) / 100, Unit::Share);
    // The figure above it is then not the one that rose or fell from `was`.
    if (underWholeCase)
        return (ratio > 1 ? QStringLiteral("▲ ") : QStringLiteral("▼ ")) + step;
    return (ratio > 1 ? tr("▲ %1 from %2") : tr("▼ %1 from %2")).arg(step, was);
}

QWidget* HeadlineBar::makeFigure(const Stat& stat, const Headline& headline) {
    const Wording& wording = m_workspace.openCase.wording();
    const std::int64_t now = *stat.in(headline.current);
    const Figure before = headline.previous ? stat.in(*headline.previous) : std::nullopt;
    const auto shown = [&](std::int64_t value) {
        const double step = stat.unit == Unit::Millis && value >= 10 * hourMs ? hourMs : 1;
        return wording.number(std::round(static_cast<double>(value) / step) * step, stat.unit);
    };
    const Figure after = stat.in(headline.recent.value_or(headline.current));
    QString remark;
    Tone tone = Tone::Muted;
    if (before && after) {
        constexpr double notable = 0.1;
        const double ratio = before == after ? 1 : static_cast<double>(*after) / static_cast<double>(*before);
        remark = describeRatio(ratio, shown(*before), headline.recent.has_value());
        if (stat.figure && std::abs(ratio - 1) >= notable)
            tone = ratio > 1 ? Tone::Fail : Tone::Pass;
    }

    auto* box = new QWidget;
    QBoxLayout* column = makeColumn(box, 0);
    const Filter rows{
        .search = m_workspace.navigator.place().filter.search, .time = headline.current.range, .outcome = stat.outcome};
    const PageId page = stat.subject == Subject::Job ? PageId::Jobs : PageId::Queries;
    column->addWidget(makeLink(stat.title, [this, page, rows] { m_workspace.navigator.list(page, rows); }));
    column->addWidget(makeLabel(shown(now), TextStyle::Figure));
    if (headline.previous)
        column->addWidget(makeLabel(remark, TextStyle::Caption, tone));
    if (headline.recent && before && after)
        box->setToolTip(plainTip(tr("%1: %2, against %3 in the period before")
                                     .arg(titleOf(wording, headline.recent->range), shown(*after), shown(*before))));
    return box;
}

} // namespace plumbline::ui
