#include "ui/pages/overview/OverviewPage.h"

#include "ui/pages/overview/ChangeList.h"
#include "ui/pages/overview/FindingList.h"
#include "ui/pages/overview/FixList.h"
#include "ui/pages/overview/HeadlineBar.h"
#include "ui/pages/overview/TargetList.h"
#include "ui/pages/overview/WarehouseCharts.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace plumbline::ui {
namespace {

constexpr std::size_t timelineSlices = 250;
constexpr std::size_t timelinePools = 4;
constexpr std::size_t queryBars = 45;

struct OverviewFigures {
    Headline headline;
    Activity activity;
    TimeSlices bars;
    Starts queries;
    std::shared_ptr<const RunSummaries> runs;
};

/// `runs` are those of the last answer, if only the time range has changed since.
OverviewFigures loadOverviewFigures(Database& database, const Filter& filter,
                                    std::shared_ptr<const RunSummaries> runs) {
    // The period before the range, and runs that reach into it, count too.
    if (!runs)
        runs = std::make_shared<const RunSummaries>(loadRunSummaries(database, {.search = filter.search}));
    const RunSummaries& all = *runs;
    const TimeSlices bars = slicesOf(all, filter.time, queryBars);
    return {.headline = headlineOf(all, filter.time),
            .activity = activityOf(all, filter.time, slicesOf(all, filter.time, timelineSlices), timelinePools),
            .bars = bars,
            .queries = queryStarts(all, filter.time, bars),
            .runs = runs};
}

class OverviewPage : public Page {
public:
    explicit OverviewPage(Workspace& workspace)
        : Page(workspace), m_headline(new HeadlineBar(workspace)), m_timeline(new ActivityTimeline),
          m_changes(new ChangeList(workspace)), m_findings(new FindingList(workspace)),
          m_targets(new TargetList(workspace)), m_fixes(new FixList(workspace)),
          m_warehouse(new WarehouseCharts(workspace)), m_figuresReader(openCase()), m_countsReader(openCase()) {
        auto* timelinePanel = new Panel;
        timelinePanel->body()->addWidget(m_timeline);
        m_lists->addWidget(m_changes, 1);
        m_lists->addWidget(m_findings, 1);
        QBoxLayout* review = makeRow();
        review->addWidget(m_targets, 1);
        review->addWidget(m_fixes, 1);
        auto* content = new QWidget;
        QBoxLayout* column = makeColumn(content);
        column->addWidget(m_headline);
        column->addWidget(timelinePanel);
        column->addLayout(m_lists);
        column->addLayout(review);
        column->addWidget(m_warehouse);
        column->addStretch();
        makeColumn(this)->addWidget(makeScrolling(content));
        m_warehouse->hide();

        connect(m_changes, &RankedList::entriesChanged, this, [this] { arrangeLists(); });
        connect(m_findings, &RankedList::entriesChanged, this, [this] { arrangeLists(); });
        connect(m_changes, &ChangeList::markersChanged, m_timeline, &ActivityTimeline::setMarkers);
        connect(m_timeline, &ActivityTimeline::rangeDragged, this, [this](const TimeRange& range) {
            navigator().setFilter({.search = place().filter.search, .time = range});
        });
        connect(m_timeline, &ActivityTimeline::rowsRequested, this, [this](PageId page, Filter rows) {
            rows.search = place().filter.search;
            navigator().list(page, rows);
        });
    }

protected:
    void reload() override {
        m_runs.reset();
        reloadRange();
        m_fixes->reload();
    }

    // Changes, findings and targets follow the time range alone, and fixes are measured on the whole case.
    void refilter(const Filter& before) override {
        if (before.search != place().filter.search)
            m_runs.reset();
        if (before.time == place().filter.time)
            reloadFigures();
        else
            reloadRange();
    }

private:
    /// A story is told on one card only. The lists stand side by side only if each has a card to fill its half.
    void arrangeLists() {
        m_findings->passOver(m_changes->explainBy(m_findings->findings()));
        const bool hasChanges = m_changes->hasCard();
        m_lists->setDirection(hasChanges && m_findings->hasCard() ? QBoxLayout::LeftToRight
                              : hasChanges                        ? QBoxLayout::TopToBottom
                                                                  : QBoxLayout::BottomToTop);
        const int stretch = m_lists->direction() == QBoxLayout::LeftToRight ? 1 : 0;
        m_lists->setStretchFactor(m_changes, stretch);
        m_lists->setStretchFactor(m_findings, stretch);
    }

    void reloadRange() {
        m_changes->reload();
        m_findings->reload();
        reloadFigures();
        m_targets->reload();
    }

    void reloadFigures() {
        const Filter filter = place().filter.portable();
        m_figuresReader.ask(
            [filter, runs = m_runs](Database& database) { return loadOverviewFigures(database, filter, runs); },
            [this](const OverviewFigures& figures) {
                m_runs = figures.runs;
                m_headline->setHeadline(figures.headline);
                m_timeline->setActivity(figures.activity, wording());
                m_timeline->parentWidget()->setVisible(figures.activity.slices.count > 0);
                m_warehouse->setStarts(figures.bars, figures.queries);
            });
        m_countsReader.ask([filter](Database& database) { return countRuns(database, Subject::Query, filter); },
                           [this](const RunCounts& counts) { m_warehouse->setCounts(counts); });
    }

    QBoxLayout* m_lists = makeRow();
    HeadlineBar* m_headline;
    ActivityTimeline* m_timeline;
    ChangeList* m_changes;
    FindingList* m_findings;
    TargetList* m_targets;
    FixList* m_fixes;
    WarehouseCharts* m_warehouse;
    std::shared_ptr<const RunSummaries> m_runs;
    CaseReader m_figuresReader;
    CaseReader m_countsReader;
};

} // namespace

Page* makeOverviewPage(Workspace& workspace) {
    return new OverviewPage(workspace);
}

} // namespace plumbline::ui
