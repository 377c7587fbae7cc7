#include "ui/pages/compare/PeriodChooser.h"

#include "core/model/Calendar.h"
#include "core/report/review/ReviewWords.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QComboBox>

#include <algorithm>

namespace plumbline::ui {
namespace {

constexpr int otherPeriods = static_cast<int>(namesOf(PeriodLength{}).size());
constexpr std::size_t mostOfferedPeriods = 300;

} // namespace

Comparison latestPeriods(const TimeRange& span, PeriodLength length) {
    const std::int64_t lastMs = span.untilMs.value_or(1) - 1;
    TimeRange after = periodAround(lastMs, length);
    const TimeRange previous = periodAround(*after.sinceMs - 1, length);
    if (lastMs < (*after.sinceMs + *after.untilMs) / 2 && span.sinceMs && span.sinceMs < previous.sinceMs)
        after = previous;
    return {.before = periodAround(*after.sinceMs - 1, length), .after = after};
}

Comparison defaultPeriods(const TimeRange& range, const TimeRange& span) {
    if (const std::optional<PeriodLength> length = calendarLengthOf(range))
        return {.before = periodAround(*range.sinceMs - 1, *length), .after = range};
    // Keeps a damaged log's times within what the editors and this arithmetic can hold.
    const auto sane = [](Figure timeMs) { return std::clamp<std::int64_t>(timeMs.value_or(0), 0, 1'000'000 * dayMs); };
    const std::int64_t spanMs = sane(span.untilMs) - sane(span.sinceMs);
    if (range == TimeRange{} && spanMs >= 56 * dayMs)
        return latestPeriods(span, PeriodLength::Month);
    const std::int64_t grainMs = spanMs >= dayMs ? dayMs : spanMs >= 2 * hourMs ? hourMs : minuteMs;
    const std::int64_t untilMs =
        range.untilMs ? sane(range.untilMs) : afterSteps(roundedDown(sane(span.untilMs) - 1, grainMs), 1, grainMs);
    const std::int64_t halfInGrains = ((untilMs - sane(span.sinceMs)) / 2 + grainMs - 1) / grainMs;
    const std::int64_t sinceMs =
        range.sinceMs ? sane(range.sinceMs)
                      : afterSteps(untilMs, -std::clamp<std::int64_t>(halfInGrains, 1, 7 * dayMs / grainMs), grainMs);
    // Whole days are compared with as many whole days, even if the clocks change in one of them.
    const std::int64_t days = stepsBetween(sinceMs, untilMs, dayMs);
    if (days > 0 && afterSteps(sinceMs, days, dayMs) == untilMs)
        return {.before = TimeRange{afterSteps(sinceMs, -days, dayMs), sinceMs}, .after = TimeRange{sinceMs, untilMs}};
    return {.before = TimeRange{sinceMs - (untilMs - sinceMs), sinceMs}, .after = TimeRange{sinceMs, untilMs}};
}

PeriodChooser::PeriodChooser(const Wording& wording)
    : m_length(new QComboBox), m_calendarRow(makeCalendarChoices()), m_edgeRow(makeEdges(wording)) {
    m_length->setObjectName("periodLength");
    m_length->setAccessibleName(tr("Kind of period"));
    m_length->addItems({tr("Weeks"), tr("Months"), tr("Quarters"), tr("Other")});
    QBoxLayout* row = makeRow(this, em(0.8));
    row->addWidget(m_length);
    row->addWidget(m_calendarRow);
    row->addWidget(m_edgeRow);
    row->addStretch();
    m_edgeRow->hide();
    connect(m_length, &QComboBox::currentIndexChanged, this, &PeriodChooser::chooseLength);
}

QWidget* PeriodChooser::makeCalendarChoices() {
    const std::array labels{tr("Before"), tr("After")};
    auto* widget = new QWidget;
    QBoxLayout* row = makeRow(widget);
    for (std::size_t side = 0; side < m_choices.size(); ++side) {
        auto* choice = m_choices[side] = new QComboBox;
        choice->setObjectName(side == 0 ? "periodBefore" : "periodAfter");
        choice->setAccessibleName(labels[side]);
        choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(choice, &QComboBox::currentIndexChanged, this, [this] {
            emit chosen({.before = m_offered.at(m_choices[0]->currentIndex()),
                         .after = m_offered.at(m_choices[1]->currentIndex())});
        });
        row->addWidget(makeLabel(labels[side], TextStyle::Strong));
        row->addWidget(choice);
    }
    return widget;
}

QWidget* PeriodChooser::makeEdges(const Wording& wording) {
    const std::array labels{tr("Before"), tr("to"), tr("After"), tr("to")};
    const std::array names{tr("Start of the first period"), tr("End of the first period"),
                           tr("Start of the second period"), tr("End of the second period")};
    const auto rangeAt = [this](std::size_t first) {
        return TimeRange{m_edges[first]->instant(), m_edges[first + 1]->instant()};
    };
    auto* widget = new QWidget;
    QBoxLayout* row = makeRow(widget, 6);
    for (std::size_t i = 0; i < m_edges.size(); ++i) {
        auto* edge = m_edges[i] = new InstantEdit;
        edge->setDisplayFormat(wording(Text::tr("yyyy-MM-dd HH:mm")));
        edge->setCalendarPopup(true);
        edge->setMinimumWidth(em(10));
        edge->setKeyboardTracking(false);
        edge->setAccessibleName(names[i]);
        connect(edge, &InstantEdit::dateTimeChanged, this, [this, rangeAt] {
            m_wantsEdges = true;
            emit chosen({.before = rangeAt(0), .after = rangeAt(2)});
        });
        row->addWidget(makeLabel(labels[i], i % 2 == 0 ? TextStyle::Strong : TextStyle::Body));
        row->addWidget(edge);
    }
    return widget;
}

void PeriodChooser::chooseLength() {
    m_wantsEdges = m_length->currentIndex() == otherPeriods;
    if (m_wantsEdges) {
        m_calendarRow->hide();
        m_edgeRow->show();
    } else {
        emit chosen(latestPeriods(m_span, static_cast<PeriodLength>(m_length->currentIndex())));
    }
}

void PeriodChooser::setPeriods(const std::array<TimeRange, 2>& periods, const TimeRange& span, const Wording& wording) {
    m_span = span;
    const std::optional<PeriodLength> length = calendarLengthOf(periods[1]);
    const bool byCalendar = !m_wantsEdges && length && length == calendarLengthOf(periods[0]);
    const QSignalBlocker quietLength(m_length);
    m_length->setCurrentIndex(byCalendar ? static_cast<int>(*length) : otherPeriods);
    (byCalendar ? m_edgeRow : m_calendarRow)->hide();
    (byCalendar ? m_calendarRow : m_edgeRow)->show();
    for (std::size_t i = 0; i < m_edges.size(); ++i) {
        const QSignalBlocker quiet(m_edges[i]);
        m_edges[i]->setInstant(*(i % 2 == 0 ? periods.at(i / 2).sinceMs : periods.at(i / 2).untilMs));
    }
    if (!byCalendar)
        return;
    m_offered = periodsOver(span, *length, mostOfferedPeriods);
    for (const TimeRange& period : periods)
        if (std::ranges::find(m_offered, period) == m_offered.end())
            m_offered.push_back(period);
    for (std::size_t side = 0; side < m_choices.size(); ++side) {
        QComboBox* choice = m_choices[side];
        const QSignalBlocker quiet(choice);
        choice->clear();
        for (const TimeRange& period : m_offered) {
            const QString title = titleOfPeriod(period, wording);
            choice->addItem(length == PeriodLength::Week
                                ? tr("%1 (from %2)").arg(title, shownTime(*period.sinceMs, tr("MMM d")))
                                : title);
        }
        choice->setCurrentIndex(static_cast<int>(std::ranges::find(m_offered, periods[side]) - m_offered.begin()));
    }
}

} // namespace plumbline::ui
