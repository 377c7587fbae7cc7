#pragma once

#include "ui/profile/PlanGraph.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QStackedWidget;

namespace plumbline::ui {

class GraphView;
class OperatorPanel;
class TableView;

/// A plan, or two plans' differences, as a tree or a table, and beside it all that is known of the selected operator.
class PlanPanel : public QWidget {
    Q_OBJECT
public:
    /// `compared` says which kind of sheet it will be given.
    explicit PlanPanel(bool compared);

    /// Another query's plan opens on its costliest operator.
    void setSheet(std::shared_ptr<const PlanSheet> sheet);
    /// Selects it, and unfolds it if it is plumbing.
    void showOperator(std::int64_t id);
    [[nodiscard]] OperatorPanel& operatorPanel() const { return *m_operator; }

private:
    QLayout* makeTools();
    void connectViews();
    void offerFigures();
    void redraw();
    void search(const QString& text);
    void selectNextMatch();
    void followSelection();

    std::shared_ptr<const PlanSheet> m_sheet;
    PlanLook m_look;
    QButtonGroup* m_forms;
    QLineEdit* m_search;
    QLabel* m_found;
    QCheckBox* m_plumbing;
    QComboBox* m_figure;
    QStackedWidget* m_views;
    GraphView* m_graph;
    ListModel* m_rows;
    TableView* m_table;
    OperatorPanel* m_operator;
};

} // namespace plumbline::ui
