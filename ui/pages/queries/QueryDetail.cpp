#include "ui/pages/queries/QueryDetail.h"

#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "core/store/RunLinks.h"
#include "ui/charts/TrendPanel.h"
#include "ui/models/Terms.h"
#include "ui/pages/queries/IssuePanel.h"
#include "ui/pages/queries/MergeView.h"
#include "ui/pages/queries/QueryFacts.h"
#include "ui/profile/ProfileTabs.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"

#include "core/analysis/findings/SeriesAdvice.h"
#include "core/store/analysis/SeriesRuns.h"
#include "ui/pages/queries/QueryStages.h"
#include "ui/profile/PoolPanel.h"
#include "ui/widgets/SearchableTable.h"
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <utility>

namespace plumbline::ui {

struct QueryDetail::Loaded {
    Query query;
    EntityId id{};
    bool inSeries = false;
    SqlReview review;
    IssueSheet sheet;
    std::optional<ShownMerge> merge;
    std::vector<Verdict> verdicts;
    std::vector<EntityId> jobs;
    QueryStages stages;
    std::optional<HeldPool> pool;
};

QueryDetail::QueryDetail(Workspace& workspace)
    : Panel({}, false), m_workspace(workspace), m_heading(makeRow()), m_tabs(makeTabs("queryTabs")),
      m_issues(new IssuePanel(workspace, "querySql")), m_failure(makeColumn()), m_verdicts(new VerdictList),
      m_merge(new MergeView("queryMerge")), m_pool(new PoolPanel(workspace)),
      m_stages(new SearchableTable("query-stages", tr("Stages"), QueryStages::columns(), {2, true})),
      m_trend(new TrendPanel(workspace, PageId::Queries)), m_facts(new QueryFacts(workspace)),
      m_reader(workspace.openCase) {
    setObjectName("queryDetail");
    m_heading->setContentsMargins(14, 8, 8, 0);
    body()->addLayout(m_heading);
    body()->addWidget(m_tabs, 1);
    m_issues->lead()->addLayout(m_failure);
    m_issues->lead()->addWidget(m_verdicts);
    m_tabs->addTab(m_issues, tr("Findings"));
    m_tabs->addTab(m_merge, tr("MERGE rewrite"));
    m_tabs->addTab(m_pool, tr("Pool"));
    m_profile = new ProfileTabs(workspace, m_tabs);
    m_tabs->addTab(m_stages, tr("Stages"));
    m_tabs->addTab(m_trend, tr("Trend"));
    m_tabs->addTab(m_facts, tr("Details"));
    connect(m_verdicts, &VerdictList::evidenceRequested, this, [this](const Verdict& verdict) {
        if (roleOf(verdict.check).grouping == Grouping::Pool && m_tabs->isTabVisible(m_tabs->indexOf(m_pool)))
            m_tabs->setCurrentWidget(m_pool);
        else
            m_profile->showEvidence(verdict.evidence);
    });
    connect(&m_stages->table(), &TableView::keyActivated, this,
            [this](std::int64_t position) { m_workspace.navigator.openStage(m_job.value(), m_stageIds.at(position)); });
    hide();
}

void QueryDetail::showQuery(std::optional<EntityId> id, const Focus& focus) {
    if (!id) {
        m_reader.drop();
        m_shown.reset();
        hide();
        emit closed();
        return;
    }
    m_reader.ask([id, wording = m_workspace.openCase.wording(), thresholds = m_workspace.openCase.facts().thresholds](
                     Database& database) { return load(database, *id, wording, thresholds); },
                 [this, focus](std::optional<Loaded> loaded) {
                     if (!loaded) {
                         showQuery(std::nullopt);
                         return;
                     }
                     present(std::move(*loaded));
                     if (std::exchange(m_focus, focus) != focus && focus.operatorId)
                         m_profile->showEvidence({.operatorId = focus.operatorId});
                 });
}

std::optional<QueryDetail::Loaded> QueryDetail::load(Database& database, EntityId id, const Wording& wording,
                                                     const Thresholds& thresholds) {
    std::optional<Query> query = loadQuery(database, id);
    if (!query)
        return std::nullopt;
    StatementReviewer reviewer(database, thresholds);
    Loaded loaded{.id = id,
                  .inSeries = loadRunName(database, id).value().series.has_value(),
                  .review = reviewer.review(*query),
                  .verdicts = SeriesAdvice(database).verdictsOfQuery(id, query->id),
                  .jobs = jobsOfQuery(database, *query)};
    loaded.sheet = IssueSheet::of(database, wording, query->sql, {{.review = loaded.review}});
    if (std::optional<sql::MergeRewrite> merge = reviewer.rewriteMerge(*query))
        loaded.merge.emplace(query->sql, std::move(*merge), loaded.review.dialect, wording);
    if (query->engine == Engine::Spark && !loaded.jobs.empty())
        loaded.stages = QueryStages(loadPlan(database, id), wording);
    loaded.pool = whoHeldThePool(database, Subject::Query, id);
    loaded.query = std::move(*query);
    return loaded;
}

void QueryDetail::present(Loaded loaded) {
    const EntityId id = loaded.id;
    if (std::exchange(m_shown, id) != id)
        m_issues->scrollToTop();
    fillHeading(loaded);
    fillFindings(loaded);
    m_facts->setQuery(loaded.query, loaded.review);
    m_profile->showQuery(id);

    const auto offer = [this](QWidget* tab, bool offered) {
        if (!offered && m_tabs->currentWidget() == tab)
            m_tabs->setCurrentWidget(m_issues);
        m_tabs->setTabVisible(m_tabs->indexOf(tab), offered);
    };
    offer(m_merge, loaded.merge.has_value());
    if (loaded.merge)
        m_merge->setMerge(std::move(*loaded.merge));
    offer(m_pool, loaded.pool.has_value());
    if (loaded.pool)
        m_pool->setPool(std::move(*loaded.pool));
    offer(m_stages, !loaded.stages.rows.empty());
    m_stages->setRows(std::move(loaded.stages.rows));
    m_stageIds = std::move(loaded.stages.ids);
    m_job = loaded.jobs.empty() ? std::nullopt : std::optional(loaded.jobs.front());
    const bool hasTrend = loaded.inSeries && loaded.query.startMs;
    offer(m_trend, hasTrend);
    if (hasTrend)
        m_trend->showRun(id);
    show();
}

void QueryDetail::fillHeading(const Loaded& loaded) {
    const Wording& wording = m_workspace.openCase.wording();
    Navigator* navigator = &m_workspace.navigator;
    const Query& query = loaded.query;
    clearLayout(m_heading);
    if (query.status) {
        const Cell status = query.status == QueryStatus::Succeeded
                                ? Cell{.text = cellOf(*query.status).text, .tone = Tone::Pass, .icon = "pass"}
                                : cellOf(*query.status);
        m_heading->addWidget(makeBadge(status.text, status.tone, status.icon));
    }
    const bool titled = query.sql.empty() && !query.label.empty();
    auto* title = new ElidedLabel(wording.name(NameKind::Job, titled ? query.label : query.id), TextStyle::Heading);
    title->setMaximumWidth(em(30));
    m_heading->addWidget(title);
    QStringList facts{query.durationMs ? wording.figure(query.durationMs, Unit::Millis) : QString(),
                      query.startMs ? wording.figure(query.startMs, Unit::Time) : QString(),
                      wording.name(NameKind::User, query.user)};
    facts.removeAll(QString());
    auto* summary = new ElidedLabel(facts.join(" · "), TextStyle::Body, Tone::Muted);
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_heading->addWidget(summary, 1);

    if (loaded.jobs.size() == 1)
        m_heading->addWidget(makeLink(tr("Open its job"),
                                      [navigator, job = loaded.jobs.front()] { navigator->open(PageId::Jobs, job); }));
    else if (!loaded.jobs.empty())
        m_heading->addWidget(
            makeLink(tr("List its %1 jobs").arg(loaded.jobs.size()),
                     [navigator, rows = Filter{.ids = loaded.jobs,
                                               .label = Message::tr("Jobs of %1").name(NameKind::Job, query.id)}] {
                         navigator->list(PageId::Jobs, rows);
                     }));
    if (query.durationMs && query.startMs && loaded.inSeries)
        m_heading->addWidget(
            makeLink(tr("Compare"), [navigator, id = loaded.id] { navigator->compare({.first = id}); }));
    if (!query.sql.empty())
        m_heading->addWidget(makeCopyButton(tr("Copy SQL"), loaded.sheet.sql.wholeText()));
    m_heading->addWidget(makeIconButton("fit", tr("Hide or show the list"), [this] { emit enlargeRequested(); }));
    m_heading->addWidget(
        makeIconButton("close", tr("Close the detail"), [navigator] { navigator->select(std::nullopt); }));
}

void QueryDetail::fillFindings(Loaded& loaded) {
    const Wording& wording = m_workspace.openCase.wording();
    const Query& query = loaded.query;
    clearLayout(m_failure);
    if (query.status && isFailure(*query.status)) {
        const Cell status = cellOf(*query.status);
        auto* card = new FindingCard({.result = query.status == QueryStatus::Cancelled ? Result::Warn : Result::Fail,
                                      .title = status.text,
                                      .message = query.error.empty() ? tr("The source gives no error text.")
                                                                     : wording.name(NameKind::Error, query.error)});
        if (loaded.pool && loaded.pool->waiter.fate != PoolRun::Fate::Admitted)
            card->addLink(tr("Show who held the pool"), [this] { m_tabs->setCurrentWidget(m_pool); });
        m_failure->addWidget(card);
    }
    for (const Message& note : query.notes)
        m_failure->addWidget(makeParagraph(wording(note), Tone::Muted));
    m_verdicts->setVisible(!loaded.verdicts.empty());
    m_verdicts->setVerdicts(std::move(loaded.verdicts), wording,
                            [](const Verdict& verdict) { return ProfileTabs::pointsIntoProfile(verdict.evidence); });
    m_issues->sqlView().setPlaceholderText(query.label.empty() ? tr("The source has no SQL for this query.")
                                                               : wording.name(NameKind::Job, query.label));
    m_issues->setSheet(std::move(loaded.sheet),
                       query.sql.empty() ? tr("The source has no SQL for this query.") : tr("No SQL issues."));
}

} // namespace plumbline::ui
