#include "ui/pages/compare/PeriodsView.h"

#include "core/store/analysis/RunChoices.h"
#include "ui/dialogs/ReportExport.h"
#include "ui/pages/compare/DifferenceCells.h"
#include "ui/pages/compare/MoversView.h"
#include "ui/pages/compare/PeriodChooser.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Requests.h"
#include "ui/widgets/SaveDialog.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <utility>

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

PeriodsView::PeriodsView(Workspace& workspace)
    : m_workspace(workspace), m_reader(workspace.openCase), m_exporter(workspace.openCase),
      m_chooser(new PeriodChooser(wording())), m_movers(new MoversView(workspace)), m_counts(makeRow()),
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
    auto* shifts = new QWidget;
    QBoxLayout* shiftsColumn = makeColumn(shifts);
    shiftsColumn->addLayout(m_counts);
    shiftsColumn->addWidget(list, 1);
    QTabWidget* tabs = makeTabs("periodTabs");
    tabs->addTab(m_movers, tr("Totals and movers"));
    tabs->addTab(shifts, tr("Typical durations"));
    for (QWidget* view : std::initializer_list<QWidget*>{m_movers, shifts})
        view->layout()->setContentsMargins(0, 8, 0, 0);
    tabs->setCornerWidget(makeExportLink());
    QBoxLayout* column = makeColumn(this, 4);
    column->addWidget(m_chooser);
    column->addWidget(tabs, 1);
    connect(m_chooser, &PeriodChooser::chosen, this, &PeriodsView::applyPeriods);
    connect(m_table, &TableView::keyActivated, this, [this](std::int64_t key) { open(m_shifts.at(key)); });
    connect(m_table, &TableView::menuOpening, this, &PeriodsView::addActions);
}

QWidget* PeriodsView::makeExportLink() {
    auto* corner = new QWidget;
    QBoxLayout* row = makeRow(corner, 12);
    row->setContentsMargins(0, 0, 8, 2);
    row->addWidget(makeLabel(tr("Export as"), TextStyle::Body, Tone::Muted));
    for (const QString& format : QStringList{"HTML", "PDF", "CSV"})
        row->addWidget(makeLink(format, [this, suffix = u'.' + format.toLower()] {
            if (const QString path =
                    askWhereToSave(this, tr("Export the review"), tr("review") + suffix, u'*' + suffix);
                !path.isEmpty())
                exportTo(path);
        }));
    return corner;
}

void PeriodsView::exportTo(const QString& path) {
    const Comparison& chosen = m_workspace.navigator.place().comparison;
    const PeriodRequest request{chosen.before.value_or(TimeRange{}), chosen.after.value_or(TimeRange{}),
                                m_movers->tally(), m_movers->basis()};
    m_exporter.askToo([request, path, words = wording()](
                          Database& database) { return writePeriodReport(database, request, words, path); },
                      [this](const QString& trouble) {
                          if (!trouble.isEmpty())
                              reportTrouble(this, trouble);
                      });
}

void PeriodsView::reload() {
    struct Answer {
        PeriodTotals totals;
        std::vector<SeriesShift> shifts;
        TimeRange span;
    };
    const Comparison& chosen = m_workspace.navigator.place().comparison;
    m_reader.ask(
        [before = chosen.before.value_or(TimeRange{}), after = chosen.after.value_or(TimeRange{})](Database& database) {
            return Answer{tallyPeriods(database, before, after), comparePeriods(database, before, after),
                          spanOfRuns(database)};
        },
        [this](Answer answer) {
            m_chooser->setPeriods({answer.totals.periods[0].range, answer.totals.periods[1].range}, answer.span,
                                  wording());
            m_movers->setTotals(std::move(answer.totals));
            m_shifts = std::move(answer.shifts);
            showShifts();
        });
}

void PeriodsView::applyPeriods(const Comparison& periods) {
    Place place = m_workspace.navigator.place();
    // The chooser may have to show the same periods in another way.
    if (std::exchange(place.comparison, periods) == periods)
        reload();
    else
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
