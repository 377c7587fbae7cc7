#include "ui/pages/compare/MoversView.h"

#include "core/model/Calendar.h"
#include "core/report/ComparisonReport.h"
#include "core/report/review/ReviewWords.h"
#include "ui/charts/BarChart.h"
#include "ui/pages/compare/DifferenceCells.h"
#include "ui/theme/PlainTip.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QCheckBox>
#include <QComboBox>

#include <algorithm>
#include <cmath>
#include <utility>

namespace plumbline::ui {
namespace {

constexpr std::size_t mostMoverRows = 5000;

/// More runs are neither good nor bad, and a small change is noise.
bool isNotable(const Movement& movement, Tally tally) {
    constexpr double notable = 0.1;
    return tally != Tally::Runs && movement.change() && std::abs(*movement.change()) >= notable * *movement.before;
}

QString wholeIfLong(const Wording& wording, std::optional<double> value, Unit unit) {
    const double step = unit == Unit::Millis && value >= 10 * hourMs ? hourMs : 0;
    return wording.number(step > 0 ? std::round(*value / step) * step : value.value_or(NAN), unit);
}

} // namespace

MoversView::MoversView(Workspace& workspace)
    : m_workspace(workspace), m_figures(makeRow(nullptr, em(0.5))), m_tally(new QComboBox),
      m_perDay(new QCheckBox(tr("Per day"))), m_remark(new ElidedLabel({}, TextStyle::Caption, Tone::Muted)),
      m_chart(new BarChart("periodChart")), m_tables(makeRow()) {
    m_tally->setObjectName("periodFigure");
    m_tally->setAccessibleName(tr("Figure"));
    m_tally->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_perDay->setToolTip(plainTip(tr("Divides each sum by the days of its period that the case covers")));
    QBoxLayout* controls = makeRow();
    controls->addWidget(m_tally);
    controls->addWidget(m_perDay);
    controls->addWidget(m_remark, 1);
    auto* panel = new Panel;
    panel->setObjectName("periodTotals");
    panel->body()->addLayout(m_figures);
    panel->body()->addLayout(controls);
    panel->body()->addWidget(m_chart, 1);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(panel, 1);
    column->addLayout(m_tables, 1);

    connect(m_tally, &QComboBox::currentIndexChanged, this, [this] {
        m_wanted = static_cast<Tally>(m_tally->currentData().toInt());
        present();
    });
    connect(m_perDay, &QCheckBox::toggled, this, &MoversView::present);
    connect(m_chart, &BarChart::barClicked, this, [this](int bar) { listSlices(bar, bar); });
    connect(m_chart, &BarChart::barsDragged, this, &MoversView::listSlices);
}

Tally MoversView::tally() const {
    return m_wanted && m_totals.has(*m_wanted) ? *m_wanted : m_totals.mainTally();
}

Basis MoversView::basis() const {
    return m_perDay->isChecked() ? Basis::PerDay : Basis::Total;
}

void MoversView::setTotals(PeriodTotals totals) {
    m_totals = std::move(totals);
    const QSignalBlocker quiet(m_tally);
    m_tally->clear();
    for (const Tally each : valuesOf<Tally>())
        if (m_totals.has(each) || each == tally())
            m_tally->addItem(wording()(titleOfTally(each, m_totals.currency)), static_cast<int>(each));
    m_tally->setCurrentIndex(m_tally->findData(static_cast<int>(tally())));
    present();
}

void MoversView::present() {
    showTotals();
    showChart();
    m_remark->setText(
        wording()(Message::sentences({describeCoverage(m_totals, wording()), describeCoverage(m_totals, tally())})));
    // The tables are made anew, as their columns take the figure's unit.
    clearLayout(m_tables);
    if (!m_totals.teams.empty())
        m_tables->addWidget(makeMovers("teamMovers", tr("Biggest movers by team"), m_totals.teams), 1);
    m_tables->addWidget(makeMovers("seriesMovers", tr("Biggest movers by series"), m_totals.series), 1);
}

void MoversView::showTotals() {
    clearLayout(m_figures);
    for (const Tally each : valuesOf<Tally>()) {
        if (!m_totals.has(each))
            continue;
        const Movement movement = totalMovementOf(m_totals, each, basis());
        const QString was = wholeIfLong(wording(), movement.before, unitOf(each));
        QString remark = tr("was %1").arg(was);
        if (movement.share())
            remark = tr("%1 from %2").arg(signedNumber(wording(), movement.share(), Unit::Share), was);
        const Tone tone = !isNotable(movement, each) || movement.change() == 0 ? Tone::Muted
                          : movement.change() > 0                              ? Tone::Fail
                                                                               : Tone::Pass;
        auto* box = new QWidget;
        QBoxLayout* column = makeColumn(box, 0);
        column->addWidget(
            new ElidedLabel(wording()(titleOfTally(each, m_totals.currency)), TextStyle::Caption, Tone::Muted));
        column->addWidget(new ElidedLabel(wholeIfLong(wording(), movement.after, unitOf(each)), TextStyle::Title));
        column->addWidget(new ElidedLabel(remark, TextStyle::Caption, tone));
        box->setToolTip(plainTip(wording()(describeCoverage(m_totals, each))));
        m_figures->addWidget(box);
        m_figures->addStretch();
    }
}

void MoversView::showChart() {
    BarPlot plot{.title = wording()(titleOfTally(tally(), m_totals.currency)),
                 .unit = unitOf(tally()),
                 .emptyText = tr("No run of these periods has this figure.")};
    m_bars.clear();
    for (const TalliedPeriod& period : m_totals.periods) {
        BarPlot::Series series{.name = titleOfPeriod(period.range, wording()),
                               .values = std::vector<double>(m_bars.size()),
                               .tone = plot.series.empty() ? Tone::Muted : Tone::Accent};
        for (const PeriodSlice& slice : period.slices) {
            const bool inDays = *period.slices.front().range.untilMs - *period.range.sinceMs >= dayMs;
            plot.labels += shownTime(*slice.range.sinceMs, inDays ? tr("MMM d") : tr("MMM d, HH:mm"));
            series.values.push_back(slice.tallies[tally()].value_or(0));
            m_bars.push_back(slice);
        }
        plot.series.push_back(std::move(series));
    }
    m_chart->setPlot(std::move(plot), wording());
}

QWidget* MoversView::makeMovers(const QString& name, const QString& what, const std::vector<Mover>& movers) {
    const Unit unit = unitOf(tally());
    auto* model = new ListModel({{.title = what, .width = 10, .stretch = true},
                                 {.title = tr("Before"), .unit = unit, .width = 5.5, .optional = true},
                                 {.title = tr("After"), .unit = unit, .width = 5.5},
                                 {.title = tr("Change"), .unit = unit, .width = 6},
                                 {.title = QStringLiteral("%"), .unit = Unit::Share, .width = 3.5, .optional = true}},
                                nullptr);
    std::vector<std::size_t> ranked = rankMovers(m_totals, movers, tally(), basis());
    ranked.resize(std::min(ranked.size(), mostMoverRows));
    std::vector<Row> rows;
    rows.reserve(ranked.size());
    for (const std::size_t place : ranked) {
        const Movement movement = movementOf(m_totals, movers[place].sides, tally(), basis());
        const bool matters = isNotable(movement, tally());
        rows.push_back({static_cast<std::int64_t>(place),
                        {{.text = wording()(movers[place].label).simplified()},
                         numberCell(wording(), movement.before, unit),
                         numberCell(wording(), movement.after, unit),
                         deltaCell(wording(), movement.change(), unit, matters),
                         deltaCell(wording(), movement.share(), Unit::Share, matters)}});
    }
    model->setRows(std::move(rows));
    auto* table = new TableView(name, what, model);
    table->setEmptyText(tr("No run of these periods has this figure."));
    connect(table, &TableView::keyActivated, this, [this, &movers](std::int64_t key) { listRuns(movers.at(key)); });
    auto* panel = new Panel({}, false);
    panel->body()->addWidget(table);
    return panel;
}

void MoversView::listSlices(int first, int last) {
    Filter rows{.time = m_bars.at(first).range};
    bool hasJobs = false;
    for (int bar = first; bar <= last; ++bar) {
        const PeriodSlice& slice = m_bars.at(bar);
        rows.time = {std::min(rows.time.sinceMs, slice.range.sinceMs),
                     std::max(rows.time.untilMs, slice.range.untilMs)};
        hasJobs = hasJobs || slice.hasJobs;
    }
    m_workspace.navigator.list(hasJobs ? PageId::Jobs : PageId::Queries, rows);
}

void MoversView::listRuns(const Mover& mover) {
    const auto& [before, after] = m_totals.periods;
    Filter rows{.time = {std::min(before.range.sinceMs, after.range.sinceMs),
                         std::max(before.range.untilMs, after.range.untilMs)},
                .label = mover.label};
    if (mover.series)
        rows.series = mover.series->id;
    else
        rows.ids = mover.jobs.empty() ? mover.queries : mover.jobs;
    const bool ofJobs = mover.series ? mover.series->subject == Subject::Job : !mover.jobs.empty();
    m_workspace.navigator.list(ofJobs ? PageId::Jobs : PageId::Queries, rows);
}

} // namespace plumbline::ui
