#pragma once

#include "core/analysis/groups/Groups.h"
#include "ui/state/Workspace.h"
#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace plumbline::ui {

class ListModel;
class TableView;

/// The filtered jobs or queries, grouped by series, user, pool or database. Opening a group narrows the filter.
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
    void openGroup(std::int64_t key);

    Workspace& m_workspace;
    Subject m_subject;
    QComboBox* m_by;
    QDoubleSpinBox* m_target;
    ListModel* m_model;
    std::vector<RunGroup> m_groups;
    GroupBy m_shownBy = GroupBy::Series;
    CaseReader m_reader;
};

/// The middle of Jobs and Queries: the page's table, and a switch to the same rows in groups.
class RunsPanel : public QWidget {
    Q_OBJECT
public:
    /// Also gives the table's menu the actions that compare and pin runs, and makes its rows select.
    RunsPanel(Workspace& workspace, Subject subject, TableView* table);

    void reload() { m_groups->reload(); }

private:
    GroupView* m_groups;
};

} // namespace plumbline::ui
