#pragma once

#include "core/analysis/compare/PlanPairs.h"
#include "ui/state/Workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace plumbline::ui {

class PlanPanel;

/// The differences between two queries' plans, drawn on the later one. Of two jobs it offers each pair of queries.
class PlanChangesView : public QWidget {
    Q_OBJECT
public:
    explicit PlanChangesView(Workspace& workspace);

    /// The pair that was chosen stays so if it is among them.
    void setPairs(std::vector<QueryPair> pairs, bool againstBaseline);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();

    Workspace& m_workspace;
    CaseReader m_reader;
    std::vector<QueryPair> m_pairs;
    bool m_againstBaseline = false;
    bool m_stale = false;
    QComboBox* m_choice;
    QLabel* m_remark;
    PlanPanel* m_plan;
};

} // namespace plumbline::ui
