#include "ui/shell/MainWindow.h"

#include "core/import/CaseWriter.h"
#include "ui/dialogs/HelpDialog.h"
#include "ui/dialogs/SettingsDialog.h"
#include "ui/dialogs/composer/ReportComposer.h"
#include "ui/pages/compare/ComparePage.h"
#include "ui/pages/console/ConsolePage.h"
#include "ui/pages/hosts/HostsPage.h"
#include "ui/pages/jobs/JobsPage.h"
#include "ui/pages/overview/OverviewPage.h"
#include "ui/pages/queries/QueriesPage.h"
#include "ui/pages/resources/ResourcesPage.h"
#include "ui/pages/sources/SourcesPage.h"
#include "ui/pages/tables/TablesPage.h"
#include "ui/shell/Banners.h"
#include "ui/shell/CaseActions.h"
#include "ui/shell/FilterBar.h"
#include "ui/shell/Presenter.h"
#include "ui/shell/Sidebar.h"
#include "ui/shell/StartPage.h"
#include "ui/widgets/GroupView.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/RunsPanel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QScreen>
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

MainWindow::MainWindow() : m_theme(static_cast<ThemeChoice>(std::clamp(QSettings().value("theme").toInt(), 0, 2))) {
    applyTheme(*this, m_theme);
    setWindowIcon(icon("plumbline"));
    setAcceptDrops(true);
    m_banners = new Banners(m_workspace.openCase);
    m_caseActions = std::make_unique<CaseActions>(m_workspace, *m_banners, m_scratch, this);
    m_filterBar = new FilterBar(m_workspace);
    m_stack = new QStackedWidget;
    m_start = new StartPage(m_workspace, *m_caseActions);
    m_stack->addWidget(m_start);
    makeMenus();
    m_sidebar = new Sidebar(m_workspace, {m_zone, m_export, m_present, m_hideNames, m_settings});
    m_presenter = new Presenter(m_workspace, m_hideNames, m_present);
    m_stack->addWidget(m_presenter->slides());

    setCentralWidget(new QWidget);
    QBoxLayout* row = makeRow(centralWidget(), 0);
    row->addWidget(m_sidebar);
    QBoxLayout* column = makeColumn();
    column->setContentsMargins(10, 8, 10, 10);
    row->addLayout(column, 1);
    column->addWidget(m_filterBar);
    column->addWidget(m_banners);
    column->addWidget(m_stack, 1);
    column->addWidget(m_presenter);
    m_filterBar->hide();
    m_stack->setFocusPolicy(Qt::ClickFocus);
    m_stack->setFocus();

    connect(&m_workspace.navigator, &Navigator::moved, this, &MainWindow::showPlace);
    connect(m_presenter, &Presenter::stepped, this, &MainWindow::showPlace);
    connect(&m_workspace.openCase, &OpenCase::changed, this, &MainWindow::reloadPages);
    connect(&m_workspace.openCase, &OpenCase::opened, this, [this] {
        m_banners->clear();
        dropPages();
        m_workspace.navigator.restart(PageId::Overview);
    });
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(openingSizeOn(screen()->availableSize()));
}

QSize MainWindow::openingSizeOn(QSize screen) {
    constexpr QSize wanted(1280, 720);
    constexpr QSize frame(16, 40); // the system tells its size only once the window is shown
    return wanted.boundedTo(screen - frame);
}

MainWindow::~MainWindow() {
    delete takeCentralWidget(); // the pages use the workspace, so they go first
}

void MainWindow::setTheme(ThemeChoice choice) {
    m_theme = choice;
    QSettings().setValue("theme", static_cast<int>(choice));
    restyle();
}

void MainWindow::restyle() {
    constexpr double presentingScale = 1.4;
    applyTheme(*this, m_theme, m_present->isChecked() ? presentingScale : 1);
    reloadPages();
    if (m_presenter->onSlide())
        m_presenter->follow();
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting)
        m_stateBeforePresenting = windowState();
    setWindowState(presenting ? Qt::WindowFullScreen : m_stateBeforePresenting);
    menuBar()->setHidden(presenting);
    m_sidebar->setHidden(presenting);
    m_presenter->setPresenting(presenting);
    dropPages(); // they are laid out for the old size of text
    restyle();
}

void MainWindow::editSettings() {
    OpenCase& openCase = m_workspace.openCase;
    SettingsDialog dialog(openCase.facts().thresholds, m_theme, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (dialog.themeChoice() != m_theme)
        setTheme(dialog.themeChoice());
    if (const Thresholds chosen = dialog.thresholds(); chosen != openCase.facts().thresholds)
        openCase.write(tr("Applying the limits"),
                       [chosen](CaseWriter& writer) { return writer.setThresholds(chosen); });
}

void MainWindow::exportReport() {
    const Place place = m_workspace.navigator.place();
    auto* composer = new ReportComposer(m_workspace.openCase, place, this);
    connect(composer, &ReportComposer::exportRequested, this,
            [this, place](const ReportRequest& request) { writeRequested(place, request); });
    composer->open();
}

void MainWindow::writeRequested(const Place& place, const ReportRequest& request) {
    const QString writing = tr("Writing %1…").arg(request.path);
    m_banners->add(Tone::Accent, writing, tr("Cancel"), [this] { m_exporter.drop(); });
    // Withdraws the banner however the work ends.
    const auto busy = std::shared_ptr<void>(nullptr, [banners = QPointer(m_banners), writing](void*) {
        QMetaObject::invokeMethod(qApp, [banners, writing] {
            if (banners)
                banners->withdraw(writing);
        });
    });
    m_exporter.askToo([place, request](Database& database) { return writeReport(database, place, request); },
                      [this, busy, path = request.path](const QString& trouble) {
                          if (!trouble.isEmpty())
                              showTrouble(trouble);
                          else
                              m_banners->add(Tone::Accent, tr("Saved %1.").arg(path), tr("Open"),
                                             [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
                      });
}

void MainWindow::dropPages() {
    for (const auto& [id, page] : std::exchange(m_pages, {}))
        delete page;
}

void MainWindow::showTrouble(const QString& why) {
    m_banners->add(Tone::Fail, why);
}

void MainWindow::showHelp(std::string_view checkId) {
    delete findChild<HelpDialog*>();
    (new HelpDialog(m_workspace.openCase.facts().thresholds, checkId, this))->show();
}

void MainWindow::reloadPages() {
    setWindowTitle(m_workspace.openCase.name() + " – Plumbline");
    m_zone->setIconText(m_workspace.openCase.wording().zoneName().section(u'/', -1).replace(u'_', u' '));
    m_start->markStale();
    for (const auto& [id, page] : m_pages)
        page->markStale();
    showPlace();
}

void MainWindow::showPlace() {
    const bool empty = m_workspace.openCase.facts().size.imports == 0;
    Page* page = empty ? m_start : pageFor(m_workspace.navigator.place().page);
    const bool presenting = m_present->isChecked();
    m_filterBar->setHidden(empty || presenting);
    m_export->setEnabled(!empty);
    m_present->setEnabled(!empty || presenting);
    m_stack->setCurrentWidget(m_presenter->onSlide() ? m_presenter->slides() : page);
    page->follow();
    if (auto* runs = page->findChild<RunsPanel*>(); runs && presenting)
        runs->setHidden(m_workspace.navigator.place().selection.has_value());
}

Page* MainWindow::pageFor(PageId id) {
    constexpr std::array makers{makeOverviewPage,  makeJobsPage,  makeQueriesPage, makeTablesPage, makeComparePage,
                                makeResourcesPage, makeHostsPage, makeConsolePage, makeSourcesPage};
    Page*& page = m_pages[id];
    if (!page) {
        page = makers.at(static_cast<std::size_t>(id))(m_workspace);
        page->setAccessibleName(titleOf(id));
        m_stack->addWidget(page);
        for (QWidget* part : page->findChildren<QWidget*>())
            if (m_present->isChecked() && isSidePanel(part))
                part->hide();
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
    if (!m_present->isChecked())
        QSettings().setValue("geometry", saveGeometry());
    m_workspace.openCase.cancelWrites();
}

} // namespace plumbline::ui
