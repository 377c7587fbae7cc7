#pragma once

#include "core/analysis/groups/Groups.h"
#include "ui/state/Workspace.h"
#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QMenu;
class QModelIndex;

namespace plumbline::ui {

class ListModel;

/// The filtered jobs or queries, grouped by one column. Opening a group narrows the filter.
class GroupView : public QWidget {
    Q_OBJECT
public:
    GroupView(Workspace& workspace, Subject subject);

    /// Loads now if it is in view, and otherwise when it next is.
    void reload();

signals:
    /// The filter now selects one group's runs, so the page should show its list.
    void groupOpened();

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] double targetUnitMs() const;
    void followClick(const QModelIndex& index);
    void addActions(QMenu* menu, const std::vector<std::int64_t>& keys);
    void askForTarget(const RunGroup& group);
    void listMisses(const RunGroup& group);
    void openGroup(std::int64_t key);

    Workspace& m_workspace;
    Subject m_subject;
    QComboBox* m_by;
    QDoubleSpinBox* m_target;
    ListModel* m_model;
    std::vector<RunGroup> m_groups;
    CaseReader m_reader;
};

} // namespace plumbline::ui
