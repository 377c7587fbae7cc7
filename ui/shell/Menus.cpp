#include "core/model/Calendar.h"
#include "core/report/Redaction.h"
#include "ui/dialogs/HelpDialog.h"
#include "ui/dialogs/ZoneDialog.h"
#include "ui/shell/CaseActions.h"
#include "ui/shell/FilterBar.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Sidebar.h"
#include "ui/widgets/DateNotesDialog.h"

#include <QMenuBar>

namespace plumbline::ui {

template <class Run>
QAction* MainWindow::addCommand(QMenu* menu, const QString& text, const QKeySequence& keys, Run run) {
    QAction* action = menu->addAction(text, keys, this, std::move(run));
    addAction(action); // so that its keys work while the menu bar is hidden
    return action;
}

void MainWindow::makeMenus() {
    makeFileMenu();
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    addCommand(edit, tr("&Paste a query profile"), QKeySequence::Paste, [this] { m_caseActions->paste(); });
    addCommand(edit, tr("&Search"), {}, [this] {
        m_filterBar->focusSearch();
    })->setShortcuts({QKeySequence("Ctrl+K"), QKeySequence(QKeySequence::Find)});
    addCommand(edit, tr("&Clear the filters"), QKeySequence("Ctrl+Shift+K"),
               [this] { m_workspace.navigator.setFilter({}); });
    edit->addSeparator();
    addCommand(edit, tr("&Notes on dates…"), {}, [this] {
        (new DateNotesDialog(m_workspace.openCase, dayOf(QDateTime::currentMSecsSinceEpoch()), this))->open();
    });
    m_zone = addCommand(edit, tr("Time &zone of the case…"), {},
                        [this] { (new ZoneDialog(m_workspace.openCase, this))->open(); });
    m_zone->setIcon(icon("clock"));
    m_zone->setIconText(QStringLiteral("UTC"));
    m_settings = addCommand(edit, tr("Se&ttings…"), QKeySequence("Ctrl+,"), [this] { editSettings(); });
    m_settings->setMenuRole(QAction::PreferencesRole);
    m_settings->setIcon(icon("settings"));
    m_settings->setIconText(tr("Settings"));
    makeViewMenu();

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    addCommand(help, tr("&Checks"), QKeySequence::HelpContents,
               [this] { showHelp(m_workspace.navigator.place().filter.check); });
    addCommand(help, tr("&About Plumbline"), {}, [this] { showAbout(this); })->setMenuRole(QAction::AboutRole);
}

void MainWindow::makeFileMenu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    addCommand(file, tr("&Import files…"), QKeySequence("Ctrl+I"), [this] { m_caseActions->chooseFiles(); });
    addCommand(file, tr("Import a &folder…"), QKeySequence("Ctrl+Shift+I"), [this] { m_caseActions->chooseFolder(); });
    file->addSeparator();
    addCommand(file, tr("&New case…"), QKeySequence::New, [this] { m_caseActions->newCase(); });
    addCommand(file, tr("&Open a case…"), QKeySequence::Open, [this] { m_caseActions->chooseCase(); });
    QMenu* recent = file->addMenu(tr("&Recent cases"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentCases())
            recent->addAction(
                m_workspace.openCase.wording().name(NameKind::Path, path.toStdString()).replace("&", "&&"), this,
                [this, path] { m_workspace.openCase.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    addCommand(file, tr("Open the &demo"), {}, [this] { m_caseActions->openDemo(); });
    addCommand(file, tr("Save a &copy of the case…"), QKeySequence::SaveAs, [this] { m_caseActions->saveCopy(); });
    file->addSeparator();
    m_export =
        addCommand(file, tr("Compose and &export a report…"), QKeySequence("Ctrl+E"), [this] { exportReport(); });
    m_export->setIcon(icon("download"));
    m_export->setIconText(tr("Report"));
    file->addSeparator();
    addCommand(file, tr("&Quit"), QKeySequence("Ctrl+Q"), [this] { close(); })->setMenuRole(QAction::QuitRole);
}

void MainWindow::makeViewMenu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (const PageId page : allPages)
        addCommand(view, titleOf(page), QKeySequence(QString("Ctrl+%1").arg(static_cast<int>(page) + 1)),
                   [this, page] { m_workspace.navigator.turnTo(page); });
    view->addSeparator();
    addCommand(view, tr("&Back"), QKeySequence::Back, [this] { m_workspace.navigator.back(); });
    addCommand(view, tr("&Forward"), QKeySequence::Forward, [this] { m_workspace.navigator.forward(); });
    view->addSeparator();
    m_hideNames = addCommand(view, tr("&Hide names"), QKeySequence("Ctrl+Shift+H"),
                             [this](bool hide) { m_workspace.openCase.setDisguise(hide ? redact : nullptr); });
    m_hideNames->setCheckable(true);
    m_hideNames->setIcon(icon("hidden"));
    m_hideNames->setIconVisibleInMenu(false);
    m_present = addCommand(view, tr("&Present"), Qt::Key_F5, [this](bool present) { setPresenting(present); });
    m_present->setCheckable(true);
    m_present->setIcon(icon("present"));
    m_present->setIconVisibleInMenu(false);
    addCommand(view, tr("Switch between &light and dark"), QKeySequence("Ctrl+Shift+L"),
               [this] { setTheme(theme().dark ? ThemeChoice::Light : ThemeChoice::Dark); });
}

} // namespace plumbline::ui
