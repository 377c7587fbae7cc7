#pragma once

#include "core/analysis/compare/PeriodComparison.h"
#include "ui/pages/Page.h"

class QBoxLayout;
class QDateTimeEdit;
class QMenu;

namespace plumbline::ui {

class ListModel;
class TableView;

/// The series that worsened, improved, appeared or vanished between two periods.
class PeriodsView : public QWidget {
    Q_OBJECT
public:
    explicit PeriodsView(Workspace& workspace);

    /// Shows the periods of the navigator's place.
    void reload();

private:
    QWidget* makeControls();
    void applyPeriods();
    void showShifts();
    void addCount(std::optional<SeriesShift::Kind> kind);
    void addActions(QMenu* menu);
    void open(const SeriesShift& shift);
    void listRuns(const SeriesShift& shift);

    [[nodiscard]] const Wording& wording() const { return m_workspace.openCase.wording(); }

    Workspace& m_workspace;
    CaseReader m_reader;
    std::array<QDateTimeEdit*, 4> m_edges{}; ///< the start and end of each period
    QBoxLayout* m_counts = nullptr;
    ListModel* m_model;
    TableView* m_table;
    std::vector<SeriesShift> m_shifts;
    std::optional<SeriesShift::Kind> m_shownKind;
};

/// The time range against as long before it. With none, the last week of `span`, or its later half, in whole days.
Comparison defaultPeriods(const TimeRange& range, const TimeRange& span);

} // namespace plumbline::ui
