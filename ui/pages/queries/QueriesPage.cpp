#include "ui/pages/queries/QueriesPage.h"

#include "ui/pages/queries/CheckSqlBox.h"
#include "ui/pages/queries/QueryDetail.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/RunsPanel.h"

#include <QCoreApplication>
#include <QTabWidget>

namespace plumbline::ui {
namespace {

class QueriesPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::QueriesPage)

public:
    explicit QueriesPage(Workspace& workspace);

protected:
    void reload() override;
    void refilter(const Filter&) override { m_runs->refilter(); }
    void showSelection() override;

private:
    [[nodiscard]] bool checkingSql() const { return m_runs->tabs().currentWidget() == m_checkSql; }
    void placeDetail();

    RunsPanel* m_runs;
    CheckSqlBox* m_checkSql;
    QueryDetail* m_detail;
};

QueriesPage::QueriesPage(Workspace& workspace)
    : Page(workspace),
      m_runs(new RunsPanel(workspace, Subject::Query,
                           tr("This case has no queries. Import Impala profiles, query logs or SQL scripts."))),
      m_checkSql(new CheckSqlBox(workspace)), m_detail(new QueryDetail(workspace)) {
    QTabWidget* tabs = &m_runs->tabs();
    tabs->addTab(m_checkSql, tr("Check SQL"));
    makeColumn(this)->addWidget(m_runs->arrangeWith(m_detail));

    connect(m_detail, &QueryDetail::enlargeRequested, this, [this] { m_runs->setHidden(!m_runs->isHidden()); });
    connect(m_detail, &QueryDetail::closed, m_runs, &QWidget::show);
    connect(tabs, &QTabWidget::currentChanged, this, [this, tabs] {
        tabs->cornerWidget()->setVisible(!checkingSql());
        placeDetail();
    });
    connect(&navigator(), &Navigator::moved, this, [this, tabs] {
        if (checkingSql() && place().page == PageId::Queries)
            tabs->setCurrentIndex(0);
    });
}

void QueriesPage::reload() {
    m_runs->reload();
    if (checkingSql())
        m_checkSql->check();
}

void QueriesPage::showSelection() {
    m_runs->showSelection();
    placeDetail();
}

void QueriesPage::placeDetail() {
    m_detail->showQuery(checkingSql() ? std::nullopt : place().selection, place().focus);
}

} // namespace

Page* makeQueriesPage(Workspace& workspace) {
    return new QueriesPage(workspace);
}

} // namespace plumbline::ui
