#include "ui/pages/compare/PeriodsView.h"

#include "core/model/Calendar.h"
#include "core/store/analysis/RunChoices.h"
#include "ui/pages/compare/DifferenceCells.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QDateTimeEdit>
#include <QMenu>
#include <QPushButton>

namespace plumbline::ui {
namespace {

constexpr std::size_t mostShiftRows = 5000;

Cell shiftCell(SeriesShift::Kind kind) {
    using enum SeriesShift::Kind;
    switch (kind) {
    case Worsened: return {.text = PeriodsView::tr("Worsened"), .tone = Tone::Fail, .icon = "fail"};
    case Improved: return {.text = PeriodsView::tr("Improved"), .tone = Tone::Pass, .icon = "pass"};
    case Appeared: return {.text = PeriodsView::tr("Appeared"), .tone = Tone::Accent, .icon = "plus"};
    case Vanished: return {.text = PeriodsView::tr("Vanished"), .tone = Tone::Warn, .icon = "minus"};
    case Steady: break;
    }
    return {.text = PeriodsView::tr("Steady"), .tone = Tone::Muted, .icon = "steady"};
}

Row shiftRow(const Wording& wording, const SeriesShift& shift, std::size_t index) {
    const bool matters = shift.kind == SeriesShift::Kind::Worsened || shift.kind == SeriesShift::Kind::Improved;
    const Difference median{Measure::Duration, shift.before.medianMs, shift.after.medianMs};
    const auto counts = [&wording](std::int64_t before, std::int64_t after) {
        return fromToCell(wording, {Measure::Rows, static_cast<double>(before), static_cast<double>(after)});
    };
    return {static_cast<std::int64_t>(index),
            {shiftCell(shift.kind),
             {.text = wording(shift.series.label()).simplified(),
              .icon = shift.series.subject == Subject::Job ? "jobs" : "queries"},
             counts(shift.before.runs, shift.after.runs),
             counts(shift.before.failures, shift.after.failures),
             numberCell(wording, median.before, Unit::Millis),
             numberCell(wording, median.after, Unit::Millis),
             deltaCell(wording, median.share(), Unit::Share, matters),
             deltaCell(wording, shift.addedMs, Unit::Millis, matters)}};
}

} // namespace

Comparison defaultPeriods(const TimeRange& range, const TimeRange& span) {
    // Keeps a damaged log's times within what the editors and this arithmetic can hold.
    const auto sane = [](Figure timeMs) { return std::clamp<std::int64_t>(timeMs.value_or(0), 0, 1'000'000 * dayMs); };
    const std::int64_t spanMs = sane(span.untilMs) - sane(span.sinceMs);
    const std::int64_t grainMs = spanMs >= dayMs ? dayMs : spanMs >= 2 * hourMs ? hourMs : minuteMs;
    const auto roundedUp = [grainMs](std::int64_t ms) { return (ms + grainMs - 1) / grainMs * grainMs; };
    const std::int64_t untilMs = range.untilMs ? sane(range.untilMs) : roundedUp(sane(span.untilMs));
    const std::int64_t halfMs = roundedUp((untilMs - sane(span.sinceMs)) / 2);
    const std::int64_t sinceMs = range.sinceMs ? sane(range.sinceMs) : untilMs - std::clamp(halfMs, grainMs, 7 * dayMs);
    return {.before = TimeRange{sinceMs - (untilMs - sinceMs), sinceMs}, .after = TimeRange{sinceMs, untilMs}};
}

PeriodsView::PeriodsView(Workspace& workspace)
    : m_workspace(workspace), m_reader(workspace.openCase),
      m_model(new ListModel({{.title = tr("Outcome"), .width = 7.5},
                             {.title = tr("Series"), .width = 12, .stretch = true},
                             {.title = tr("Runs"), .unit = Unit::Count, .width = 6},
                             {.title = tr("Failures"), .unit = Unit::Count, .width = 5.5},
                             {.title = tr("Median before"), .unit = Unit::Millis},
                             {.title = tr("Median after"), .unit = Unit::Millis},
                             {.title = tr("Change"), .unit = Unit::Share, .optional = true},
                             {.title = tr("Time added"), .unit = Unit::Millis, .bar = true}},
                            this)),
      m_table(new TableView("seriesShifts", tr("Series in the two periods"), m_model)) {
    m_table->setEmptyText(tr("No series of jobs or queries to show for these periods."));
    auto* list = new Panel({}, false);
    list->body()->addWidget(m_table);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(makeControls());
    column->addWidget(list, 1);
    connect(m_table, &TableView::keyActivated, this, [this](std::int64_t key) { open(m_shifts.at(key)); });
    connect(m_table, &TableView::menuOpening, this, &PeriodsView::addActions);
}

QWidget* PeriodsView::makeControls() {
    const std::array labels{tr("Before"), tr("to"), tr("After"), tr("to")};
    const std::array names{tr("Start of the first period"), tr("End of the first period"),
                           tr("Start of the second period"), tr("End of the second period")};
    QBoxLayout* periods = makeRow();
    for (std::size_t i = 0; i < m_edges.size(); ++i) {
        auto* edge = m_edges[i] = new QDateTimeEdit;
        edge->setTimeSpec(shownTimeSpec);
        edge->setDisplayFormat(wording()(Text::tr("yyyy-MM-dd HH:mm")));
        edge->setCalendarPopup(true);
        edge->setMinimumWidth(em(10.5));
        edge->setKeyboardTracking(false);
        edge->setAccessibleName(names[i]);
        connect(edge, &QDateTimeEdit::dateTimeChanged, this, &PeriodsView::applyPeriods);
        periods->addWidget(makeLabel(labels[i], i % 2 == 0 ? TextStyle::Strong : TextStyle::Body));
        periods->addWidget(edge);
        periods->addSpacing(i % 2 == 0 ? 0 : em(1));
    }
    periods->addWidget(makeLabel(QStringLiteral("UTC"), TextStyle::Caption, Tone::Muted), 1);
    m_counts = makeRow();
    auto* panel = new Panel;
    panel->body()->addLayout(periods);
    panel->body()->addLayout(m_counts);
    return panel;
}

void PeriodsView::reload() {
    const Comparison& chosen = m_workspace.navigator.place().comparison;
    const TimeRange before = chosen.before.value_or(TimeRange{});
    const TimeRange after = chosen.after.value_or(TimeRange{});
    m_reader.ask(
        [before, after](Database& database) {
            return std::pair(comparePeriods(database, before, after), spanOfRuns(database));
        },
        [this, before, after](std::pair<std::vector<SeriesShift>, TimeRange> answer) {
            const std::array edges{before.sinceMs, before.untilMs, after.sinceMs, after.untilMs};
            for (std::size_t i = 0; i < edges.size(); ++i) {
                const Figure openEnd = i % 2 == 0 ? answer.second.sinceMs : answer.second.untilMs;
                const QSignalBlocker quiet(m_edges[i]);
                m_edges[i]->setDateTime(dateTimeOf(edges[i].value_or(openEnd.value_or(0))));
            }
            m_shifts = std::move(answer.first);
            showShifts();
        });
}

void PeriodsView::applyPeriods() {
    const auto rangeAt = [this](std::size_t first) {
        return TimeRange{m_edges[first]->dateTime().toMSecsSinceEpoch(),
                         m_edges[first + 1]->dateTime().toMSecsSinceEpoch()};
    };
    Place place = m_workspace.navigator.place();
    place.comparison = {.before = rangeAt(0), .after = rangeAt(2)};
    m_workspace.navigator.replace(place);
}

void PeriodsView::showShifts() {
    clearLayout(m_counts);
    addCount(std::nullopt);
    for (const SeriesShift::Kind kind : valuesOf<SeriesShift::Kind>())
        addCount(kind);
    m_counts->addWidget(
        new ElidedLabel(tr("Open a row to compare a typical run of each period."), TextStyle::Caption, Tone::Muted), 1);

    const QString search = toQString(m_workspace.navigator.place().filter.search);
    std::vector<Row> rows;
    for (std::size_t i = 0; i < m_shifts.size() && rows.size() < mostShiftRows; ++i)
        if (m_shownKind.value_or(m_shifts[i].kind) == m_shifts[i].kind &&
            (search.isEmpty() || wording()(m_shifts[i].series.label()).contains(search, Qt::CaseInsensitive)))
            rows.push_back(shiftRow(wording(), m_shifts[i], i));
    m_model->setRows(std::move(rows));
}

void PeriodsView::addCount(std::optional<SeriesShift::Kind> kind) {
    const Cell look = kind ? shiftCell(*kind) : Cell{.text = tr("All")};
    const std::int64_t count = kind ? std::ranges::count(m_shifts, *kind, &SeriesShift::kind) : std::ssize(m_shifts);
    QPushButton* button = makeButton(
        tr("%1 (%2)").arg(look.text, wording().figure(count, Unit::Count)),
        [this, kind] {
            m_shownKind = kind;
            showShifts();
        },
        kind == m_shownKind);
    if (kind && kind != m_shownKind)
        button->setIcon(icon(look.icon, look.tone));
    m_counts->addWidget(button);
}

void PeriodsView::addActions(QMenu* menu) {
    const std::vector<std::int64_t> keys = m_table->selectedKeys();
    if (keys.size() != 1)
        return;
    const SeriesShift shift = m_shifts.at(keys.front());
    menu->addAction(tr("Compare typical runs"), this, [this, shift] { open(shift); })
        ->setEnabled(shift.before.typical && shift.after.typical);
    menu->addAction(tr("List its runs"), this, [this, shift] { listRuns(shift); });
}

void PeriodsView::open(const SeriesShift& shift) {
    if (shift.before.typical && shift.after.typical)
        m_workspace.navigator.compare({.first = shift.before.typical, .second = shift.after.typical});
    else
        listRuns(shift);
}

void PeriodsView::listRuns(const SeriesShift& shift) {
    m_workspace.navigator.list(shift.series.subject == Subject::Job ? PageId::Jobs : PageId::Queries,
                               {.series = shift.series.id, .label = shift.series.label()});
}

} // namespace plumbline::ui
