#pragma once

#include "core/analysis/pools/HeldPool.h"
#include "ui/state/Workspace.h"

#include <QWidget>

class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace plumbline::ui {

class ListModel;
class StackChart;
class TableView;
class Timeline;

/// Who held the pool while a query or job waited, and what other limits would have done to the queue.
class PoolPanel : public QWidget {
    Q_OBJECT
public:
    explicit PoolPanel(Workspace& workspace);

    void setPool(HeldPool held);

private:
    QWidget* makeReplay();
    void offerReplay();
    void replay();
    void openNeighbour(std::int64_t position);

    Workspace& m_workspace;
    HeldPool m_held;
    QLabel* m_summary;
    QLabel* m_reason;
    Timeline* m_lanes;
    StackChart* m_stack;
    ListModel* m_holders;
    TableView* m_holderTable;
    QLabel* m_fit;
    QWidget* m_replay = nullptr;
    QSpinBox* m_slots;
    QDoubleSpinBox* m_poolGb;
    QDoubleSpinBox* m_memLimitGb;
    QLabel* m_outcome;
};

} // namespace plumbline::ui
