#pragma once

#include "core/analysis/compare/PeriodTotals.h"
#include "ui/state/Workspace.h"

#include <QWidget>

#include <optional>
#include <vector>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;

namespace plumbline::ui {

class BarChart;

/// Two periods' totals, one of them over time, and the teams and series in which that one moved most.
class MoversView : public QWidget {
    Q_OBJECT
public:
    explicit MoversView(Workspace& workspace);

    void setTotals(PeriodTotals totals);
    [[nodiscard]] Tally tally() const;
    [[nodiscard]] Basis basis() const;

private:
    void present();
    void showTotals();
    void showChart();
    QWidget* makeMovers(const QString& name, const QString& what, const std::vector<Mover>& movers);
    void listSlices(int first, int last);
    void listRuns(const Mover& mover);

    [[nodiscard]] const Wording& wording() const { return m_workspace.openCase.wording(); }

    Workspace& m_workspace;
    PeriodTotals m_totals;
    std::optional<Tally> m_wanted;
    std::vector<PeriodSlice> m_bars;
    QBoxLayout* m_figures;
    QComboBox* m_tally;
    QCheckBox* m_perDay;
    QLabel* m_remark;
    BarChart* m_chart;
    QBoxLayout* m_tables;
};

} // namespace plumbline::ui
