#pragma once

#include "ui/pages/tables/TableTab.h"
#include "ui/widgets/InstantEdit.h"
#include "ui/widgets/Layouts.h"

namespace plumbline::ui {

class VerdictList;
class VersionBox;

/// One table: its figures, the choice of a version, and the tabs.
class TableDetail : public Panel {
    Q_OBJECT
public:
    explicit TableDetail(Workspace& workspace);
    /// The tab stays, and for the same table so does the version.
    void showTable(const ListedTable& table);

private:
    QWidget* makeHeader();
    QWidget* makeTimeTravel();
    void addTabs();
    void travelTo(std::int64_t version);
    void travelToTime();
    void refresh();
    void showFigures();
    void showVersion();
    void presentTab();
    void showEvidence(const Verdict& verdict);
    [[nodiscard]] const Wording& wording() const { return m_workspace.openCase.wording(); }

    Workspace& m_workspace;
    CaseReader m_tableReader;
    CaseReader m_versionReader;
    ShownTable m_shown;
    Figure m_version;  ///< absent for the newest
    Message m_trouble; ///< why the chosen version could not be opened

    QLabel* m_title = nullptr;
    QLabel* m_subtitle = nullptr;
    QBoxLayout* m_figures = nullptr;
    QWidget* m_timeTravel = nullptr;
    VersionBox* m_versionBox = nullptr;
    InstantEdit* m_timeBox = nullptr;
    QWidget* m_toNewest = nullptr;
    QLabel* m_reach = nullptr;
    QLabel* m_notes = nullptr;
    QTabWidget* m_tabs = nullptr;
    VerdictList* m_verdicts = nullptr;
};

} // namespace plumbline::ui
