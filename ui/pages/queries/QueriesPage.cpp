#include "ui/pages/queries/QueriesPage.h"

#include "ui/pages/queries/CheckSqlBox.h"
#include "ui/pages/queries/QueryDetail.h"
#include "ui/pages/queries/QueryLists.h"
#include "ui/widgets/GroupView.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QTabWidget>

namespace plumbline::ui {
namespace {

class QueriesPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::QueriesPage)
public:
    explicit QueriesPage(Workspace& workspace);

protected:
    void reload() override;
    void showSelection() override;

private:
    [[nodiscard]] bool checkingSql() const { return m_tabs->currentWidget() == m_checkSql; }

    void placeDetail();

    CountList* m_counts;
    PagedModel* m_model;
    TableView* m_table;
    RunsPanel* m_runs;
    QTabWidget* m_tabs;
    CheckSqlBox* m_checkSql;
    QueryDetail* m_detail;
    CaseReader m_counter;
};

QueriesPage::QueriesPage(Workspace& workspace)
    : Page(workspace), m_counts(new CountList("queryCounts", tr("Health checks, SQL issues, statuses and types"))),
      m_model(new PagedModel(workspace.openCase, QueryLists::columns(), nullptr)),
      m_table(new TableView("queries", tr("Queries"), m_model, {static_cast<int>(QueryColumn::Start), true})),
      m_runs(new RunsPanel(workspace, Subject::Query, m_table)), m_tabs(m_runs->findChild<QTabWidget*>()),
      m_checkSql(new CheckSqlBox(workspace)), m_detail(new QueryDetail(workspace)), m_counter(workspace.openCase) {
    auto* side = new Panel({}, false);
    side->body()->addWidget(m_counts);
    markSidePanel(side);
    m_tabs->addTab(m_checkSql, tr("Check SQL"));
    QSplitter* main = makeSplitter("queries-detail", Qt::Vertical, {m_runs, m_detail}, {1, 2});
    makeColumn(this)->addWidget(makeSplitter("queries-counts", Qt::Horizontal, {side, main}, {1, 4}));

    connect(m_counts, &CountList::chosen, &navigator(), &Navigator::setFilter);
    connect(m_detail, &QueryDetail::enlargeRequested, this, [this] { m_runs->setHidden(!m_runs->isHidden()); });
    connect(m_detail, &QueryDetail::closed, m_runs, &QWidget::show);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        m_tabs->cornerWidget()->setVisible(!checkingSql());
        placeDetail();
    });
    connect(&navigator(), &Navigator::moved, this, [this] {
        if (checkingSql() && place().page == PageId::Queries)
            m_tabs->setCurrentWidget(m_table);
    });
}

void QueriesPage::reload() {
    m_model->setSource(QueryLists::rowSource(place().filter));
    m_table->setEmptyText(openCase().facts().size.queries > 0
                              ? tr("No query matches the filters.")
                              : tr("This case has no queries. Import Impala profiles, query logs or SQL scripts."));
    m_counter.ask([scope = place().filter.scope()](Database& database) { return countQueries(database, scope); },
                  [this](const QueryCounts& counts) {
                      m_counts->setItems(QueryLists::countItems(counts, place().filter, wording()), place().filter);
                  });
    m_runs->reload();
    if (checkingSql())
        m_checkSql->check();
}

void QueriesPage::showSelection() {
    const std::optional<EntityId> query = place().selection;
    m_table->setCurrentKey(query ? Figure(static_cast<std::int64_t>(*query)) : std::nullopt);
    placeDetail();
}

void QueriesPage::placeDetail() {
    m_detail->showQuery(checkingSql() ? std::nullopt : place().selection);
}

} // namespace

Page* makeQueriesPage(Workspace& workspace) {
    return new QueriesPage(workspace);
}

} // namespace plumbline::ui
