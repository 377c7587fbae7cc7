#pragma once

#include "core/analysis/review/TargetResults.h"
#include "ui/state/Workspace.h"

#include <QWidget>

#include <vector>

class QMenu;

namespace plumbline::ui {

class ListModel;
class TableView;

/// The series that have a target, with the share met and the misses in the time range. It is hidden while there are
/// none.
class TargetList : public QWidget {
    Q_OBJECT
public:
    explicit TargetList(Workspace& workspace);

    void reload();

private:
    void present();
    void addActions(QMenu* menu);
    void open(const TargetResult& result);

    Workspace& m_workspace;
    ListModel* m_model;
    TableView* m_table;
    std::vector<TargetResult> m_results;
    CaseReader m_reader;
};

} // namespace plumbline::ui
