#include "ui/shell/MainWindow.h"

#include "ui/pages/compare/ComparePage.h"
#include "ui/pages/jobs/JobsPage.h"
#include "ui/pages/overview/OverviewPage.h"
#include "ui/pages/queries/QueriesPage.h"
#include "ui/pages/tables/TablesPage.h"
#include "ui/shell/Banners.h"
#include "ui/shell/CaseActions.h"
#include "ui/shell/FilterBar.h"
#include "ui/shell/Sidebar.h"
#include "ui/shell/StartPage.h"
#include "ui/widgets/Parts.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>

namespace plumbline::ui {
namespace {

QStringList localPathsOf(const QMimeData& dropped) {
    QStringList paths;
    for (const QUrl& url : dropped.urls())
        if (url.isLocalFile())
            paths += url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow() {
    applyTheme(static_cast<ThemeChoice>(std::clamp(QSettings().value("theme").toInt(), 0, 2)));
    setWindowIcon(icon("plumbline"));
    setAcceptDrops(true);
    m_banners = new Banners(m_workspace.openCase);
    m_caseActions = std::make_unique<CaseActions>(m_workspace, *m_banners, m_scratch, this);
    m_filterBar = new FilterBar(m_workspace);
    m_stack = new QStackedWidget;
    m_start = new StartPage(m_workspace, *m_caseActions);
    m_stack->addWidget(m_start);

    setCentralWidget(new QWidget);
    QBoxLayout* row = makeRow(centralWidget(), 0);
    row->addWidget(new Sidebar(m_workspace, {}));
    QBoxLayout* column = makeColumn();
    column->setContentsMargins(10, 8, 10, 10);
    row->addLayout(column, 1);
    column->addWidget(m_filterBar);
    column->addWidget(m_banners);
    column->addWidget(m_stack, 1);
    m_filterBar->hide();

    connect(&m_workspace.navigator, &Navigator::moved, this, &MainWindow::showPlace);
    connect(&m_workspace.openCase, &OpenCase::changed, this, &MainWindow::reloadPages);
    connect(&m_workspace.openCase, &OpenCase::opened, this, [this] {
        m_banners->clear();
        for (const auto& [id, page] : std::exchange(m_pages, {}))
            delete page;
        m_workspace.navigator.restart(PageId::Overview);
    });
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(1280, 720);
}

MainWindow::~MainWindow() {
    delete takeCentralWidget(); // the pages use the workspace, so they go first
}

void MainWindow::setTheme(ThemeChoice choice) {
    applyTheme(choice);
    reloadPages();
}

void MainWindow::showTrouble(const QString& why) {
    m_banners->add(Tone::Fail, why);
}

void MainWindow::showHelp(std::string_view) {}

void MainWindow::reloadPages() {
    setWindowTitle(m_workspace.openCase.name() + " – Plumbline");
    m_start->markStale();
    for (const auto& [id, page] : m_pages)
        page->markStale();
    showPlace();
}

void MainWindow::showPlace() {
    const bool empty = m_workspace.openCase.facts().size.imports == 0;
    Page* page = empty ? m_start : pageFor(m_workspace.navigator.place().page);
    m_filterBar->setHidden(empty);
    m_stack->setCurrentWidget(page);
    page->follow();
}

Page* MainWindow::pageFor(PageId id) {
    constexpr std::array makers{makeOverviewPage, makeJobsPage,    makeQueriesPage,
                                makeTablesPage,   makeComparePage, makeOverviewPage};
    Page*& page = m_pages[id];
    if (!page) {
        page = makers.at(static_cast<std::size_t>(id))(m_workspace);
        page->setAccessibleName(titleOf(id));
        m_stack->addWidget(page);
    }
    return page;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPathsOf(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a question does not hold up the program that the files were dragged from.
    QMetaObject::invokeMethod(
        this, [this, paths = localPathsOf(*event->mimeData())] { m_caseActions->offer(paths); }, Qt::QueuedConnection);
}

void MainWindow::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton)
        m_workspace.navigator.back();
    else if (event->button() == Qt::ForwardButton)
        m_workspace.navigator.forward();
}

void MainWindow::closeEvent(QCloseEvent*) {
    QSettings().setValue("geometry", saveGeometry());
    m_workspace.openCase.cancelWrites();
}

} // namespace plumbline::ui
