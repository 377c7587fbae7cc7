#include "ui/pages/jobs/JobsPage.h"

#include "core/store/JobList.h"
#include "ui/models/PagedModel.h"
#include "ui/models/Terms.h"
#include "ui/pages/jobs/JobDetailPanel.h"
#include "ui/widgets/CountList.h"
#include "ui/widgets/GroupView.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QSplitter>

namespace plumbline::ui {
namespace {

class JobsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::JobsPage)
public:
    explicit JobsPage(Workspace& workspace);

protected:
    void reload() override;
    void showSelection() override;

private:
    static std::vector<Column> columns();
    static Row rowOf(const JobRow& job, const Wording& wording);
    [[nodiscard]] std::vector<CountItem> itemsOf(JobCounts counts) const;

    CountList* m_checks;
    PagedModel* m_model;
    TableView* m_table;
    RunsPanel* m_runs;
    JobDetailPanel* m_detail;
    CaseReader m_counter;
};

JobsPage::JobsPage(Workspace& workspace)
    : Page(workspace), m_checks(new CountList("jobChecks", tr("Health checks"))),
      m_model(new PagedModel(workspace.openCase, columns(), nullptr)),
      m_table(new TableView("jobs", tr("Jobs"), m_model, {static_cast<int>(JobColumn::Start), true})),
      m_runs(new RunsPanel(workspace, Subject::Job, m_table)), m_detail(new JobDetailPanel(workspace)),
      m_counter(workspace.openCase) {
    auto* side = new Panel({}, false);
    side->body()->addWidget(m_checks);
    markSidePanel(side);
    QSplitter* main = makeSplitter("jobs-detail", Qt::Vertical, {m_runs, m_detail}, {1, 2});
    makeColumn(this)->addWidget(makeSplitter("jobs-checks", Qt::Horizontal, {side, main}, {1, 4}));
    connect(m_checks, &CountList::chosen, &navigator(), &Navigator::setFilter);
}

std::vector<Column> JobsPage::columns() {
    return {{.title = tr("Name"), .width = 10, .stretch = true},
            {.title = tr("Status"), .width = 8.4},
            {.title = tr("Health checks"), .width = 6.8},
            {.title = tr("Start (UTC)"), .unit = Unit::Time},
            {.title = tr("Duration"), .unit = Unit::Millis, .bar = true},
            {.title = tr("Input"), .unit = Unit::Bytes, .bar = true, .optional = true},
            {.title = tr("Output"), .unit = Unit::Bytes, .bar = true, .optional = true},
            {.title = tr("Engine"), .width = 5.8, .optional = true},
            {.title = tr("Shuffle"), .unit = Unit::Bytes, .bar = true, .optional = true},
            {.title = tr("Task time"), .unit = Unit::Millis, .bar = true, .width = 6.5, .optional = true},
            {.title = tr("User"), .width = 6, .optional = true},
            {.title = tr("Queue"), .width = 7, .optional = true},
            {.title = tr("Environment"), .width = 7, .optional = true},
            {.title = tr("ID"), .width = 16, .optional = true}};
}

Row JobsPage::rowOf(const JobRow& job, const Wording& wording) {
    const auto muted = [&wording](NameKind kind, std::string_view name) {
        return Cell{.text = wording.name(kind, name), .tone = Tone::Muted};
    };
    Cell name = nameCell(wording, NameKind::Job, job.name.empty() ? job.jobId : job.name);
    if (job.attempt > 1)
        name.text = tr("%1, attempt %2").arg(name.text, QString::number(*job.attempt));

    // A job that did not finish has not passed, even if no check objects.
    const bool judged = job.status == JobStatus::Succeeded || job.failMask != 0 || job.warnMask != 0;
    return {
        static_cast<std::int64_t>(job.id),
        {name,
         cellOf(job.status),
         judged ? healthCell(wording, Subject::Job, job.failMask, job.warnMask) : figureCell(wording, {}, Unit::Count),
         figureCell(wording, job.startMs, Unit::Time),
         figureCell(wording, job.durationMs, Unit::Millis),
         figureCell(wording, job.inputBytes, Unit::Bytes),
         figureCell(wording, job.outputBytes, Unit::Bytes),
         {.text = titleOf(job.engine), .tone = Tone::Muted},
         figureCell(wording, job.shuffleBytes, Unit::Bytes),
         figureCell(wording, job.taskMs, Unit::Millis),
         muted(NameKind::User, job.user),
         muted(NameKind::Job, job.queue),
         muted(NameKind::Job, job.environment),
         muted(NameKind::Job, job.jobId)}};
}

std::vector<CountItem> JobsPage::itemsOf(JobCounts counts) const {
    std::vector<CountItem> items;
    const auto add = [&](const QString& label) -> CountItem& {
        return items.emplace_back(label, place().filter.scope());
    };
    for (const auto& [health, iconName, tone] :
         {std::tuple(Health::Any, "jobs", Tone::Muted), std::tuple(Health::FailedChecks, "fail", Tone::Fail),
          std::tuple(Health::Warnings, "warn", Tone::Warn), std::tuple(Health::Passed, "pass", Tone::Pass),
          std::tuple(Health::Unsuccessful, "close", Tone::Fail)}) {
        CountItem& item = add(titleOf(health, Subject::Job));
        item.filter->health = health;
        item.count = counts.byHealth[health];
        item.icon = iconName;
        item.tone = tone;
    }
    const std::span<const CheckInfo> checks = catalogue(Subject::Job);
    items.push_back({.label = tr("Health checks")});
    for (std::size_t i = 0; i < checks.size(); ++i) {
        CountItem& item = add(wording()(checks[i].title));
        item.filter->check = checks[i].id;
        item.fails = counts.byCheck[i].fails;
        item.warns = counts.byCheck[i].warns;
        item.tip = wording()(checks[i].description);
    }
    if (counts.byEngine.size() < 2)
        return items;
    items.push_back({.label = tr("Engines")});
    for (const auto& [engine, jobs] : counts.byEngine) {
        CountItem& item = add(titleOf(engine));
        item.filter->engine = engine;
        item.count = jobs;
    }
    return items;
}

void JobsPage::reload() {
    const Filter& filter = place().filter;
    const auto list = [filter](Database& database, SortOrder order) {
        JobListing jobs = listJobs(database, filter, static_cast<JobColumn>(order.column), order.descending);
        Listing listing{.ids = std::move(jobs.ids)};
        for (const auto& [column, largest] : jobs.largest)
            listing.largest[static_cast<int>(column)] = static_cast<double>(largest);
        return listing;
    };
    const auto rows = [](Database& database, const Wording& words, std::span<const EntityId> ids) {
        std::vector<Row> page;
        page.reserve(ids.size());
        for (const JobRow& job : loadJobRows(database, ids))
            page.push_back(rowOf(job, words));
        return page;
    };
    m_model->setSource({list, rows});
    m_counter.ask([scope = filter.scope()](Database& database) { return countJobs(database, scope); },
                  [this](JobCounts counts) {
                      m_checks->setItems(itemsOf(std::move(counts)), place().filter);
                      m_table->setEmptyText(
                          openCase().facts().size.jobs > 0
                              ? tr("No job matches the filters.")
                              : tr("This case has no jobs. Import Spark event logs, or MapReduce or Hive histories."));
                  });
    m_runs->reload();
}

void JobsPage::showSelection() {
    const std::optional<EntityId> job = place().selection;
    m_table->setCurrentKey(job ? Figure(static_cast<std::int64_t>(*job)) : std::nullopt);
    m_detail->showJob(job, place().stage);
}

} // namespace

Page* makeJobsPage(Workspace& workspace) {
    return new JobsPage(workspace);
}

} // namespace plumbline::ui
