#pragma once

#include "core/analysis/compare/PeriodComparison.h"
#include "ui/pages/Page.h"

class QBoxLayout;
class QMenu;

namespace plumbline::ui {

class ListModel;
class MoversView;
class PeriodChooser;
class TableView;

/// Two periods: their totals and movers, and the series that worsened, improved, appeared or vanished.
class PeriodsView : public QWidget {
    Q_OBJECT
public:
    explicit PeriodsView(Workspace& workspace);

    /// Shows the periods of the navigator's place.
    void reload();
    /// As CSV or PDF if the path ends so, and otherwise as HTML. Names are hidden if they are in the window.
    void exportTo(const QString& path);

private:
    QWidget* makeExportLink();
    void applyPeriods(const Comparison& periods);
    void showShifts();
    void addCount(std::optional<SeriesShift::Kind> kind);
    void addActions(QMenu* menu);
    void open(const SeriesShift& shift);
    void listRuns(const SeriesShift& shift);

    [[nodiscard]] const Wording& wording() const { return m_workspace.openCase.wording(); }

    Workspace& m_workspace;
    CaseReader m_reader;
    CaseReader m_exporter;
    PeriodChooser* m_chooser;
    MoversView* m_movers;
    QBoxLayout* m_counts;
    ListModel* m_model;
    TableView* m_table;
    std::vector<SeriesShift> m_shifts;
    std::optional<SeriesShift::Kind> m_shownKind;
};

} // namespace plumbline::ui
