#include "ui/pages/tables/TableTab.h"

#include "core/store/tables/TableUsers.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QSplitter>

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

class UsageTab : public TableTab {
public:
    explicit UsageTab(Workspace& workspace) : TableTab(workspace) {
        auto* runs = new TableView("tableRuns", TableTab::tr("Jobs and queries that use the table"), m_runsModel);
        runs->setEmptyText(TableTab::tr("No job or query here uses this table."));
        auto* filters = new TableView("tableFilters", TableTab::tr("Filtered columns"), m_filtersModel);
        filters->setEmptyText(TableTab::tr("No query here filters this table."));
        m_caption->setContentsMargins(12, 4, 12, 4);
        auto* above = new QWidget;
        QBoxLayout* column = makeColumn(above, 0);
        column->addWidget(runs, 1);
        column->addWidget(m_caption);
        makeColumn(this)->addWidget(makeSplitter("tableUsageSplit", Qt::Vertical, {above, filters}, {3, 2}));
        connect(runs, &TableView::keyActivated, this, [this](std::int64_t key) {
            const TableRun& run = m_runs.at(static_cast<std::size_t>(key));
            navigator().open(run.isJob ? PageId::Jobs : PageId::Queries, run.id);
        });
    }

    void present(const ShownTable& shown) override {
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
    void showRuns() {
        std::vector<Row> rows;
        rows.reserve(m_runs.size());
        for (const TableRun& run : m_runs)
            rows.push_back(tableRunRow(run, std::ssize(rows), wording()));
        m_runsModel->setRows(std::move(rows));
        m_caption->setVisible(!m_runs.empty());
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
    }

    std::vector<TableRun> m_runs;
    QLabel* m_caption = makeLabel({}, TextStyle::Caption, Tone::Muted);
    ListModel* m_runsModel = new ListModel({{.title = TableTab::tr("Job or query"), .width = 12, .stretch = true},
                                            {.title = TableTab::tr("Use"), .width = 6.5},
                                            {.title = TableTab::tr("Start"), .unit = Unit::Time},
                                            {.title = TableTab::tr("Duration"), .unit = Unit::Millis, .bar = true}},
                                           this);
    ListModel* m_filtersModel = new ListModel({{.title = TableTab::tr("Filtered column"), .width = 8, .stretch = true},
                                               {.title = TableTab::tr("Queries"), .unit = Unit::Count, .bar = true},
                                               {.title = TableTab::tr("Distinct values"), .unit = Unit::Count},
                                               {.title = TableTab::tr("Advice"), .width = 13}},
                                              this);
};

} // namespace

TableTab* makeUsageTab(Workspace& workspace) {
    return new UsageTab(workspace);
}

} // namespace plumbline::ui
