#pragma once

#include "core/model/CalendarPeriod.h"
#include "core/report/Wording.h"
#include "ui/state/Navigator.h"
#include "ui/widgets/InstantEdit.h"

#include <QWidget>

#include <array>
#include <optional>
#include <vector>

class QComboBox;

namespace plumbline::ui {

/// Chooses two calendar weeks, months or quarters, or any two periods.
class PeriodChooser : public QWidget {
    Q_OBJECT
public:
    explicit PeriodChooser(const Wording& wording);

    /// Both periods have both ends. `span` is that of the case's runs.
    void setPeriods(const std::array<TimeRange, 2>& periods, const TimeRange& span, const Wording& wording);

signals:
    void chosen(const plumbline::ui::Comparison& periods);

private:
    QWidget* makeCalendarChoices();
    QWidget* makeEdges(const Wording& wording);
    void chooseLength();

    QComboBox* m_length;
    std::array<QComboBox*, 2> m_choices{};
    std::array<InstantEdit*, 4> m_edges{}; ///< the start and end of each period
    QWidget* m_calendarRow;
    QWidget* m_edgeRow;
    std::vector<TimeRange> m_offered;
    TimeRange m_span;
    bool m_wantsEdges = false;
};

/// The last period of which `span` covers at least half, or else its last, against the one before.
Comparison latestPeriods(const TimeRange& span, PeriodLength length);
/// The time range against the calendar period, or else as long a time, before it. With none, months if `span` is long
/// enough for two, and otherwise its last week, or its later half, in whole days.
Comparison defaultPeriods(const TimeRange& range, const TimeRange& span);

} // namespace plumbline::ui
