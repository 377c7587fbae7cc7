#pragma once

#include "core/analysis/tables/TableList.h"
#include "core/import/TimeTravel.h"
#include "ui/models/CellModel.h"
#include "ui/pages/Page.h"

namespace plumbline::ui {

/// The table whose detail is in view.
struct ShownTable {
    ListedTable listed;
    std::shared_ptr<const OpenedTable> newest; ///< these two are null without a log
    std::shared_ptr<const OpenedTable> opened; ///< at the version that the user chose
};

/// One tab of a table's detail. Only the tab in view is presented.
class TableTab : public QWidget {
    Q_OBJECT
public:
    explicit TableTab(Workspace& workspace) : m_workspace(workspace), m_reader(workspace.openCase) {}
    virtual void present(const ShownTable& shown) = 0;

signals:
    void versionChosen(std::int64_t version);

protected:
    /// The most rows that a list holds; a caption says when there are more.
    static constexpr std::size_t mostRows = 20'000;

    [[nodiscard]] const Wording& wording() const { return m_workspace.openCase.wording(); }
    [[nodiscard]] Navigator& navigator() const { return m_workspace.navigator; }
    [[nodiscard]] CaseReader& reader() { return m_reader; }

private:
    Workspace& m_workspace;
    CaseReader m_reader;
};

TableTab* makeHistoryTab(Workspace& workspace);
TableTab* makeFilesTab(Workspace& workspace);
TableTab* makeSchemaTab(Workspace& workspace);
TableTab* makeChangesTab(Workspace& workspace);
TableTab* makeUsageTab(Workspace& workspace);
TableTab* makeFactsTab(Workspace& workspace);

QString formatTitle(std::optional<TableFormat> format);
Cell versionCell(std::int64_t version);
Cell commitTimeCell(Figure timeMs);

} // namespace plumbline::ui
