#include "ui/pages/tables/TableTab.h"

#include "core/checks/Catalogue.h"
#include "core/store/tables/TableUsers.h"
#include "ui/models/Terms.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>

#include <algorithm>
#include <set>

namespace plumbline::ui {
namespace {

constexpr std::int64_t mostTableRuns = 1000;

Row tableRunRow(const TableRun& run, std::int64_t key, const Wording& wording) {
    const QString access = run.reads && run.writes ? TableTab::tr("Reads, writes")
                           : run.writes            ? TableTab::tr("Writes")
                           : run.reads             ? TableTab::tr("Reads")
                                                   : TableTab::tr("Names it");
    return {.key = key,
            .cells = {{.text = wording.name(run.titleIsSql ? NameKind::Sql : NameKind::Job, run.title).simplified(),
                       .icon = run.isJob ? "jobs" : "queries"},
                      nameCell(wording, NameKind::User, run.user),
                      {.text = access},
                      figureCell(wording, run.startMs, Unit::Time),
                      figureCell(wording, run.durationMs, Unit::Millis)}};
}

Cell filterAdviceCell(FilterUse::Advice advice) {
    switch (advice) {
    case FilterUse::Advice::IsPartitioned:
        return {.text = TableTab::tr("Already a partition column"), .tone = Tone::Pass, .icon = "pass"};
    case FilterUse::Advice::Partition:
        return {.text = TableTab::tr("Partition candidate"),
                .tone = Tone::Accent,
                .icon = "info",
                .tip = TableTab::tr(
                    "Worth it if the column has few values and each partition would hold about 1 GB or more.")};
    case FilterUse::Advice::Cluster:
        return {.text = TableTab::tr("Sort or cluster by it"), .tone = Tone::Accent, .icon = "info"};
    case FilterUse::Advice::None: break;
    }
    return {};
}

Message titleOfBlame(const TableBlame& blame) {
    const CheckInfo* check = findCheck(blame.check);
    return check ? Message{.pattern = check->title} : Message::verbatim("%1").text(blame.check);
}

class UsageTab : public TableTab {
public:
    explicit UsageTab(Workspace& workspace) : TableTab(workspace) {
        auto* runs = new TableView("tableRuns", TableTab::tr("Jobs and queries that use the table"), m_runsModel);
        runs->setEmptyText(TableTab::tr("No job or query here uses this table."));
        QBoxLayout* foot = makeRow();
        foot->setContentsMargins(12, 4, 12, 4);
        foot->addWidget(m_caption, 1);
        foot->addWidget(m_queriesLink);
        auto* above = new QWidget;
        QBoxLayout* column = makeColumn(above, 0);
        column->addWidget(runs, 1);
        column->addLayout(foot);
        makeColumn(this)->addWidget(
            makeSplitter("tableUsageSplit", Qt::Vertical, {m_blamesView, above, m_filtersView}, {2, 4, 3}));
        connect(m_blamesView, &TableView::keyActivated, this, [this](std::int64_t key) {
            const TableBlame& blame = m_blames.at(static_cast<std::size_t>(key));
            navigator().list(
                blame.areJobs ? PageId::Jobs : PageId::Queries,
                {.ids = blame.runs,
                 .label = Message::verbatim("%1: %2").message(titleOfBlame(blame)).name(NameKind::Table, blame.table)});
        });
        connect(runs, &TableView::keyActivated, this, [this](std::int64_t key) {
            const TableRun& run = m_runs.at(static_cast<std::size_t>(key));
            navigator().open(run.isJob ? PageId::Jobs : PageId::Queries, run.id);
        });
    }

    void present(const ShownTable& shown) override {
        m_table = shown.listed;
        showBlames(shown.listed.blames);
        reader().ask(
            [table = shown.listed, range = navigator().place().filter.time](Database& database) {
                return std::pair(loadTableRuns(database, table.references, range, mostTableRuns),
                                 listFilterUses(database, table));
            },
            [this](std::pair<std::vector<TableRun>, std::vector<FilterUse>> loaded) {
                m_runs = std::move(loaded.first);
                showRuns();
                showFilters(loaded.second);
            });
    }

private:
    void showBlames(const std::vector<TableBlame>& blames) {
        m_blames = blames;
        std::vector<Row> rows;
        rows.reserve(blames.size());
        for (const TableBlame& blame : blames)
            rows.push_back({.key = std::ssize(rows),
                            .cells = {{.text = wording()(titleOfBlame(blame)),
                                       .icon = blame.areJobs ? "jobs" : "queries",
                                       .tip = TableTab::tr("Double-click to list the runs.")},
                                      cellOf(blame.result),
                                      figureCell(wording(), std::ssize(blame.runs), Unit::Count)}});
        m_blamesModel->setRows(std::move(rows));
        m_blamesView->setVisible(!blames.empty());
    }

    /// By name where it can, so that the list is not limited to the newest.
    void listQueries() {
        Filter filter{.time = navigator().place().filter.time, .showsCommands = true};
        std::set<std::string> names;
        for (const TableReference& reference : m_table.references)
            names.insert(reference.name);
        if (names.contains("")) {
            for (const TableRun& run : m_runs)
                if (!run.isJob)
                    filter.ids.push_back(run.id);
            filter.label = Message::verbatim("%1").name(NameKind::Table, m_table.name);
        } else {
            filter.terms = {
                {.column = "table", .relation = TermRelation::Equal, .names = {names.begin(), names.end()}}};
        }
        navigator().list(PageId::Queries, filter);
    }

    void showRuns() {
        std::vector<Row> rows;
        rows.reserve(m_runs.size());
        for (const TableRun& run : m_runs)
            rows.push_back(tableRunRow(run, std::ssize(rows), wording()));
        m_runsModel->setRows(std::move(rows));
        m_caption->setVisible(!m_runs.empty());
        m_queriesLink->setVisible(!std::ranges::all_of(m_runs, &TableRun::isJob));
        m_caption->setText(std::ssize(m_runs) < mostTableRuns
                               ? TableTab::tr("Double-click one to open it.")
                               : TableTab::tr("The newest %1. Double-click one to open it.")
                                     .arg(wording().figure(mostTableRuns, Unit::Count)));
    }

    void showFilters(const std::vector<FilterUse>& filters) {
        std::vector<Row> rows;
        rows.reserve(filters.size());
        for (const FilterUse& filter : filters)
            rows.push_back({.key = std::ssize(rows),
                            .cells = {nameCell(wording(), NameKind::Column, filter.column),
                                      figureCell(wording(), filter.queries, Unit::Count),
                                      figureCell(wording(), filter.distinctValues, Unit::Count),
                                      filterAdviceCell(filter.advice)}});
        m_filtersModel->setRows(std::move(rows));
        m_filtersView->setVisible(!filters.empty());
    }

    ListedTable m_table;
    std::vector<TableBlame> m_blames;
    ListModel* m_blamesModel =
        new ListModel({{.title = TableTab::tr("Check that blames the table"), .width = 12, .stretch = true},
                       {.title = TableTab::tr("Result"), .width = 8},
                       {.title = TableTab::tr("Runs"), .unit = Unit::Count, .bar = true}},
                      this);
    TableView* m_blamesView = new TableView("tableBlames", TableTab::tr("Checks that blame the table"), m_blamesModel);
    std::vector<TableRun> m_runs;
    QPushButton* m_queriesLink = makeLink(TableTab::tr("List its queries"), [this] { listQueries(); });
    QLabel* m_caption = makeLabel({}, TextStyle::Caption, Tone::Muted);
    ListModel* m_runsModel = new ListModel({{.title = TableTab::tr("Job or query"), .width = 12, .stretch = true},
                                            {.title = TableTab::tr("User"), .width = 6},
                                            {.title = TableTab::tr("Use"), .width = 6.5, .optional = true},
                                            {.title = TableTab::tr("Start"), .unit = Unit::Time},
                                            {.title = TableTab::tr("Duration"), .unit = Unit::Millis, .bar = true}},
                                           this);
    ListModel* m_filtersModel = new ListModel({{.title = TableTab::tr("Filtered column"), .width = 8, .stretch = true},
                                               {.title = TableTab::tr("Queries"), .unit = Unit::Count, .bar = true},
                                               {.title = TableTab::tr("Distinct values"), .unit = Unit::Count},
                                               {.title = TableTab::tr("Advice"), .width = 13}},
                                              this);
    TableView* m_filtersView = new TableView("tableFilters", TableTab::tr("Filtered columns"), m_filtersModel);
};

} // namespace

TableTab* makeUsageTab(Workspace& workspace) {
    return new UsageTab(workspace);
}

} // namespace plumbline::ui
