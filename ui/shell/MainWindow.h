#pragma once

#include "core/base/Scratch.h"
#include "ui/pages/Page.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Requests.h"

#include <QMainWindow>

class QStackedWidget;

namespace plumbline::ui {

class Banners;
class CaseActions;
class FilterBar;
class Presenter;
struct ReportRequest;

class MainWindow : public QMainWindow, public Requests {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// The size of the first window on a screen with that much room.
    static QSize openingSizeOn(QSize screen);

    [[nodiscard]] Workspace& workspace() { return m_workspace; }
    [[nodiscard]] CaseActions& caseActions() { return *m_caseActions; }
    void setTheme(ThemeChoice choice);

    void showTrouble(const QString& why) override;
    void showHelp(std::string_view checkId) override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    template <class Run> QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& keys, Run run);
    void makeMenus();
    void makeFileMenu();
    void makeViewMenu();
    void editSettings();
    void exportReport();
    void writeRequested(const Place& place, const ReportRequest& request);
    void setPresenting(bool presenting);
    void restyle();
    void dropPages();
    void reloadPages();
    void showPlace();
    Page* pageFor(PageId id);

    ScratchFolder m_scratch;
    Workspace m_workspace;
    CaseReader m_exporter{m_workspace.openCase};
    ThemeChoice m_theme = ThemeChoice::System;
    QAction* m_settings = nullptr;
    QAction* m_zone = nullptr;
    QAction* m_export = nullptr;
    QAction* m_hideNames = nullptr;
    QAction* m_present = nullptr;
    Qt::WindowStates m_stateBeforePresenting;
    QWidget* m_sidebar = nullptr;
    Presenter* m_presenter = nullptr;
    Banners* m_banners = nullptr;
    std::unique_ptr<CaseActions> m_caseActions;
    FilterBar* m_filterBar = nullptr;
    QStackedWidget* m_stack = nullptr;
    Page* m_start = nullptr;
    std::map<PageId, Page*> m_pages;
};

} // namespace plumbline::ui
