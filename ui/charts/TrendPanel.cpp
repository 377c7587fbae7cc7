#include "ui/charts/TrendPanel.h"

#include "core/analysis/changes/Changes.h"
#include "core/model/Calendar.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/DateNotesDialog.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace plumbline::ui {
namespace {

/// The last `count` successful runs up to and including `run`.
std::vector<EntityId> runsUpTo(const Trend& trend, EntityId run, std::size_t count) {
    std::vector<EntityId> runs;
    for (const TrendRun& earlier : trend.runs) {
        if (earlier.completed)
            runs.push_back(earlier.id);
        if (earlier.id == run)
            break;
    }
    runs.erase(runs.begin(), runs.end() - static_cast<std::ptrdiff_t>(std::min(count, runs.size())));
    return runs;
}

} // namespace

TrendPlot trendPlotOf(const Trend& trend, Metric metric, const Wording& wording) {
    const ByMetric<QString> titles{{TrendPanel::tr("Duration"), TrendPanel::tr("Input"), TrendPanel::tr("Output")}};
    TrendPlot plot{.title = titles[metric], .unit = unitOf(metric, trend.series.subject)};
    const QString unsuccessful = TrendPanel::tr("Did not succeed");
    const QString pinned = TrendPanel::tr("Pinned as the baseline");
    for (const TrendRun& run : trend.runs)
        if (const TrendPoint& point = run.points[metric]; point.value)
            plot.points.push_back({static_cast<std::int64_t>(run.id), run.startMs, static_cast<double>(*point.value),
                                   point.result, point.median, point.low, point.high,
                                   !run.completed ? unsuccessful
                                   : run.pinned   ? pinned
                                                  : QString(),
                                   run.failed});
    for (const Change& change : trend.changes)
        if (change.metric == metric)
            plot.markers.push_back({change.startMs, QString("%1 → %2").arg(wording.number(change.before, plot.unit),
                                                                           wording.number(change.after, plot.unit))});
    plot.earlierLevels = earlierLevelsOf(trend, metric);
    plot.notes = trend.notes;
    return plot;
}

struct TrendPanel::Loaded {
    std::optional<Trend> trend;
    std::vector<std::vector<Message>> causes; ///< of the latest changes, the latest first
};

TrendPanel::TrendPanel(Workspace& workspace, PageId page)
    : m_workspace(workspace), m_page(page), m_heading(makeRow(nullptr, 16)), m_changes(makeColumn()),
      m_reader(workspace.openCase) {
    for (const Metric metric : valuesOf<Metric>()) {
        m_charts[metric] = new TrendChart(toQString(nameOf(metric)) + "-trend");
        connect(m_charts[metric], &TrendChart::pointClicked, this,
                [this](std::int64_t key) { m_workspace.navigator.open(m_page, EntityId{key}); });
    }
    auto* content = new QWidget;
    QBoxLayout* column = makeColumn(content, 10);
    column->setContentsMargins(14, 8, 14, 10);
    column->addLayout(m_heading);
    m_large = makeRow();
    m_small = makeRow(nullptr, 18);
    column->addLayout(m_large, 3);
    column->addLayout(m_changes);
    column->addLayout(m_small, 2);
    feature(Metric::Duration);
    makeColumn(this)->addWidget(makeScrolling(content));
}

void TrendPanel::feature(Metric metric) {
    for (const Metric each : valuesOf<Metric>()) {
        m_large->removeWidget(m_charts[each]);
        m_small->removeWidget(m_charts[each]);
        m_charts[each]->setMinimumHeight(em(each == metric ? 12 : 9));
        (each == metric ? m_large : m_small)->addWidget(m_charts[each]);
    }
}

void TrendPanel::showRun(EntityId run) {
    m_run = run;
    m_stale = true;
    if (isVisible())
        load();
}

void TrendPanel::showEvent(QShowEvent*) {
    if (m_stale)
        load();
}

void TrendPanel::load() {
    m_stale = false;
    const auto work = [run = *m_run](Database& database) {
        constexpr std::size_t mostExplained = 4;
        Loaded loaded{.trend = loadTrendOfRun(database, run)};
        // They are shown from the last, so of those that began together the duration's goes there.
        if (loaded.trend)
            std::ranges::sort(loaded.trend->changes, {}, [](const Change& change) {
                return std::pair(change.startMs, -static_cast<int>(change.metric));
            });
        for (std::size_t i = loaded.trend ? loaded.trend->changes.size() : 0;
             i-- > 0 && loaded.causes.size() < mostExplained;)
            loaded.causes.push_back(causesOf(database, loaded.trend->changes[i]));
        return loaded;
    };
    m_reader.ask(work, [this](const Loaded& loaded) { present(loaded); });
}

void TrendPanel::present(const Loaded& loaded) {
    const Wording& wording = m_workspace.openCase.wording();
    clearLayout(m_heading);
    clearLayout(m_changes);
    for (const Metric metric : valuesOf<Metric>()) {
        TrendPlot plot = loaded.trend ? trendPlotOf(*loaded.trend, metric, wording) : TrendPlot();
        plot.currentKey = static_cast<std::int64_t>(*m_run);
        m_charts[metric]->setVisible(metric == Metric::Duration ||
                                     std::ranges::any_of(plot.points, &TrendPlot::Point::value));
        m_charts[metric]->setPlot(std::move(plot), wording);
    }
    if (!loaded.trend)
        return;
    addActions(*loaded.trend);
    for (std::size_t i = 0; i < loaded.causes.size(); ++i)
        addChange(loaded.trend->changes[loaded.trend->changes.size() - 1 - i], loaded.causes[i]);
}

void TrendPanel::addActions(const Trend& trend) {
    const SeriesId series = trend.series.id;
    const auto pinned = std::ranges::count(trend.runs, true, &TrendRun::pinned);
    const QString size = trend.runs.size() == 1 ? tr("1 run") : tr("%L1 runs").arg(trend.runs.size());
    const QString summary = pinned > 0 ? tr("%1, with %2 pinned as the baseline.").arg(size).arg(pinned)
                            : trend.runs.size() <= leastBaselineRuns
                                ? tr("%1. Comparisons begin with the fourth.").arg(size)
                                : tr("%1. Each is compared with the median of those before it.").arg(size);
    m_heading->addWidget(new ElidedLabel(summary, TextStyle::Body, Tone::Muted), 1);
    m_heading->addWidget(
        makeLink(tr("List the runs"), [this, rows = Filter{.series = series, .label = trend.series.label()}] {
            m_workspace.navigator.list(m_page, rows);
        }));
    const auto current = std::ranges::find(trend.runs, *m_run, &TrendRun::id);
    const std::int64_t day =
        dayOf(current != trend.runs.end() ? current->startMs : QDateTime::currentMSecsSinceEpoch());
    m_heading->addWidget(makeLink(tr("Notes on dates…"),
                                  [this, day] { (new DateNotesDialog(m_workspace.openCase, day, window()))->open(); }));
    if (pinned > 0)
        m_heading->addWidget(makeLink(tr("Unpin"), [this, series] { pin(series, {}); }));

    QPushButton* button = makeLink(tr("Pin the baseline…"), {});
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    std::size_t offered = 0;
    for (const std::size_t count : {1, 5, 10, 30}) {
        const std::vector<EntityId> runs = runsUpTo(trend, *m_run, count);
        if (runs.size() > std::exchange(offered, runs.size()))
            menu->addAction(runs.size() > 1         ? tr("To the %1 successful runs up to this one").arg(runs.size())
                            : runs.front() == m_run ? tr("To this run")
                                                    : tr("To the last successful run before this one"),
                            this, [this, series, runs] { pin(series, runs); });
    }
    m_heading->addWidget(button);
    button->setVisible(offered > 0);
}

void TrendPanel::addChange(const Change& change, const std::vector<Message>& causes) {
    const Wording& wording = m_workspace.openCase.wording();
    QFrame* box = makeTinted(Tone::Muted);
    QBoxLayout* column = makeColumn(box, 3);
    column->setContentsMargins(12, 8, 12, 8);
    QBoxLayout* heading = makeRow();
    QLabel* title = makeLabel(wording(describeChange(change)), TextStyle::Strong);
    title->setWordWrap(true);
    heading->addWidget(makeIcon(icon("trend", Tone::Accent)));
    heading->addWidget(title, 1);
    if (!change.runsBefore.empty() && !change.runsAfter.empty())
        heading->addWidget(makeLink(tr("Compare before and after"),
                                    [this, sides = Comparison{change.runsBefore.back(), change.runsAfter.front()}] {
                                        m_workspace.navigator.compare(sides);
                                    }));
    column->addLayout(heading);
    for (const Message& cause : causes)
        column->addWidget(makeParagraph(wording(cause)));
    m_changes->addWidget(box);
}

void TrendPanel::pin(SeriesId series, std::vector<EntityId> runs) {
    m_workspace.openCase.edit(
        [series, runs = std::move(runs)](Database& database) { pinBaseline(database, series, runs); });
}

} // namespace plumbline::ui
