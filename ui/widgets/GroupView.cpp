#include "ui/widgets/GroupView.h"

#include "core/report/review/ReviewWords.h"
#include "ui/models/CapacityCells.h"
#include "ui/models/TermWords.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"
#include "ui/widgets/TargetDialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMenu>
#include <algorithm>

namespace plumbline::ui {
namespace {

constexpr std::size_t mostGroups = 5000;
constexpr int targetColumn = 6;
constexpr int missesColumn = 8;

Cell groupTargetCell(const RunGroup& group, const Wording& wording) {
    if (group.target)
        return {.text = wording(describeTarget(*group.target)), .tone = Tone::Accent};
    return {.text = group.series ? GroupView::tr("Set…") : QString(), .tone = Tone::Muted};
}

/// Series come first, then names, times of the calendar, and bands of sizes.
std::vector<ColumnId> groupingColumnsOf(Subject subject) {
    std::vector<ColumnId> columns = columnsOf(subject);
    std::erase_if(columns, [](ColumnId column) { return !column->groups(); });
    std::ranges::stable_sort(columns, {}, [](ColumnId column) {
        const bool sized = column->type == ColumnType::Number && column->computed != Computed::MinuteOfDay &&
                           column->computed != Computed::Day;
        return column->field.empty() ? 0 : column == ColumnId("user") ? 1 : sized ? 3 : 2;
    });
    return columns;
}

std::vector<Column> groupColumns(Subject subject) {
    return {{.title = GroupView::tr("Group"), .width = 11, .stretch = true},
            {.title = GroupView::tr("Runs"), .unit = Unit::Count, .bar = true},
            {.title = GroupView::tr("Failures"), .unit = Unit::Count},
            {.title = GroupView::tr("p50"), .unit = Unit::Millis, .bar = true, .optional = true},
            {.title = GroupView::tr("p95"), .unit = Unit::Millis, .bar = true},
            {.title = subject == Subject::Job ? GroupView::tr("Task time") : GroupView::tr("Total time"),
             .unit = Unit::Millis,
             .bar = true,
             .width = 6.5,
             .optional = true},
            {.title = GroupView::tr("Target"), .width = 7},
            {.title = GroupView::tr("Met"), .unit = Unit::Share, .width = 3.5},
            {.title = GroupView::tr("Misses"), .unit = Unit::Count, .width = 4}};
}

std::vector<Row> groupRows(const std::vector<RunGroup>& groups, Subject subject, const Wording& wording) {
    std::vector<Row> rows;
    rows.reserve(groups.size());
    for (const RunGroup& group : groups) {
        Cell failures = figureCell(wording, group.failures, Unit::Count);
        if (group.failures > 0)
            failures.tone = Tone::Fail;
        Cell misses =
            figureCell(wording, group.metTarget ? Figure(std::ssize(group.misses)) : std::nullopt, Unit::Count);
        if (!group.misses.empty())
            misses.tone = Tone::Accent;
        rows.push_back({std::ssize(rows),
                        {{.text = wording(group.label).simplified()},
                         figureCell(wording, group.count, Unit::Count),
                         failures,
                         figureCell(wording, group.p50Ms, Unit::Millis),
                         figureCell(wording, group.p95Ms, Unit::Millis),
                         figureCell(wording, subject == Subject::Job ? group.taskMs : group.totalMs, Unit::Millis),
                         groupTargetCell(group, wording),
                         numberCell(wording, group.metTarget, Unit::Share),
                         misses}});
        addCapacityCells(rows.back(), group, subject, wording);
    }
    return rows;
}

} // namespace

GroupView::GroupView(Workspace& workspace, Subject subject)
    : m_workspace(workspace), m_subject(subject), m_by(new QComboBox), m_target(new QDoubleSpinBox),
      m_model(new ListModel(withCapacityColumns(groupColumns(subject), subject, workspace.openCase.wording()), this)),
      m_reader(workspace.openCase) {
    const bool jobs = subject == Subject::Job;
    for (const ColumnId column : groupingColumnsOf(subject))
        m_by->addItem(workspace.openCase.wording()(titleOfField(column, subject)), static_cast<int>(column.index()));
    m_by->setMaxVisibleItems(m_by->count());
    m_by->setObjectName("groupBy");
    m_by->setAccessibleName(tr("Group by"));
    m_target->setAccessibleName(tr("Target for series without one"));
    m_target->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_target->setKeyboardTracking(false);
    m_target->setDecimals(1);
    m_target->setRange(0.1, 99'999);
    m_target->setSuffix(jobs ? " min" : " s");

    auto* table = new TableView(jobs ? "job-groups" : "query-groups", tr("Groups"), m_model);
    table->setEmptyText(tr("Nothing matches the filters."));
    QBoxLayout* controls = makeRow();
    controls->setContentsMargins(10, 8, 12, 0);
    controls->addWidget(makeLabel(m_by->accessibleName(), TextStyle::Body, Tone::Muted));
    controls->addWidget(m_by);
    controls->addSpacing(10);
    controls->addWidget(makeLabel(m_target->accessibleName(), TextStyle::Body, Tone::Muted));
    controls->addWidget(m_target);
    controls->addStretch();
    controls->addWidget(new ElidedLabel(tr("Click a group to list its runs."), TextStyle::Caption, Tone::Muted));
    QBoxLayout* column = makeColumn(this, 2);
    column->addLayout(controls);
    column->addWidget(table);

    connect(m_by, &QComboBox::currentIndexChanged, this, &GroupView::reload);
    connect(m_target, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        m_workspace.openCase.edit([subject = m_subject, ms = qRound64(value * targetUnitMs())](Database& database) {
            saveGeneralTarget(database, subject, ms);
        });
    });
    connect(table, &TableView::keyActivated, this, &GroupView::openGroup);
    connect(table, &TableView::clicked, this, &GroupView::followClick);
    connect(table, &TableView::menuOpening, this,
            [this, table](QMenu* menu) { addActions(menu, table->selectedKeys()); });
}

double GroupView::targetUnitMs() const {
    return static_cast<double>(m_subject == Subject::Job ? minuteMs : secondMs);
}

void GroupView::showEvent(QShowEvent*) {
    reload();
}

void GroupView::reload() {
    if (!isVisible())
        return;
    const ColumnId by(runColumns.at(m_by->currentData().toInt()));
    struct Loaded {
        std::vector<Row> rows;
        std::vector<RunGroup> groups;
        std::int64_t targetMs = 0;
    };
    const auto work = [by, subject = m_subject, filter = m_workspace.navigator.place().filter,
                       wording = m_workspace.openCase.wording()](Database& database) {
        const std::int64_t targetMs =
            loadGeneralTarget(database, subject).value_or(subject == Subject::Job ? 30 * minuteMs : 10 * secondMs);
        std::vector<RunGroup> groups = groupRuns(database, subject, filter, by, targetMs);
        const std::size_t all = groups.size();
        groups.resize(std::min(all, mostGroups));
        for (RunGroup& group : groups)
            if (group.term)
                group.label = describeValues(*group.term);
        std::vector<Row> rows = groupRows(groups, subject, wording);
        if (all > mostGroups)
            rows.push_back({-1,
                            {{.text = tr("Only the first %L1 of %L2 groups are listed.").arg(mostGroups).arg(all),
                              .tone = Tone::Muted}}});
        return Loaded{std::move(rows), std::move(groups), targetMs};
    };
    m_reader.ask(work, [this](Loaded loaded) {
        m_groups = std::move(loaded.groups);
        m_model->setRows(std::move(loaded.rows));
        const QSignalBlocker quiet(m_target);
        m_target->setValue(static_cast<double>(loaded.targetMs) / targetUnitMs());
    });
}

void GroupView::followClick(const QModelIndex& index) {
    const std::int64_t key = m_model->keyAt(index.row());
    if (key >= 0 && index.column() == targetColumn && m_groups.at(key).series)
        askForTarget(m_groups.at(key));
    else if (key >= 0 && index.column() == missesColumn && !m_groups.at(key).misses.empty())
        listMisses(m_groups.at(key));
    else
        openGroup(key);
}

void GroupView::addActions(QMenu* menu, const std::vector<std::int64_t>& keys) {
    if (keys.size() != 1 || keys.front() < 0)
        return;
    const RunGroup group = m_groups.at(keys.front());
    menu->addAction(tr("Set its target…"), this, [this, group] { askForTarget(group); })
        ->setEnabled(group.series.has_value());
    menu->addAction(tr("List its misses"), this, [this, group] { listMisses(group); })
        ->setEnabled(!group.misses.empty());
}

void GroupView::askForTarget(const RunGroup& group) {
    OpenCase& openCase = m_workspace.openCase;
    (new TargetDialog(openCase, *group.series, openCase.wording()(group.label).simplified(), group.target, group.p95Ms,
                      this))
        ->open();
}

void GroupView::listMisses(const RunGroup& group) {
    Filter misses = m_workspace.navigator.place().filter;
    misses.series.reset();
    misses.ids = group.misses;
    misses.label = Message::tr("Missed the target: %1").message(group.label);
    emit groupOpened();
    m_workspace.navigator.setFilter(misses);
}

void GroupView::openGroup(std::int64_t key) {
    if (key < 0)
        return;
    const Filter narrowed = narrowedTo(m_workspace.navigator.place().filter, m_groups.at(key));
    emit groupOpened();
    m_workspace.navigator.setFilter(narrowed);
}

} // namespace plumbline::ui
