#include "ui/widgets/GroupView.h"

#include "ui/models/CapacityCells.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>

namespace plumbline::ui {
namespace {

constexpr std::size_t mostGroups = 5000;

std::vector<Column> groupColumns(Subject subject) {
    return {{.title = GroupView::tr("Group"), .width = 11, .stretch = true},
            {.title = GroupView::tr("Runs"), .unit = Unit::Count, .bar = true},
            {.title = GroupView::tr("Failures"), .unit = Unit::Count},
            {.title = GroupView::tr("p50"), .unit = Unit::Millis, .bar = true},
            {.title = GroupView::tr("p95"), .unit = Unit::Millis, .bar = true},
            {.title = subject == Subject::Job ? GroupView::tr("Task time") : GroupView::tr("Total time"),
             .unit = Unit::Millis,
             .bar = true,
             .width = 6.5},
            {.title = GroupView::tr("Met target"), .unit = Unit::Share}};
}

std::vector<Row> groupRows(const std::vector<RunGroup>& groups, Subject subject, const Wording& wording) {
    std::vector<Row> rows;
    rows.reserve(groups.size());
    for (const RunGroup& group : groups) {
        Cell failures = figureCell(wording, group.failures, Unit::Count);
        if (group.failures > 0)
            failures.tone = Tone::Fail;
        rows.push_back({std::ssize(rows),
                        {{.text = wording(group.label)},
                         figureCell(wording, group.count, Unit::Count),
                         failures,
                         figureCell(wording, group.p50Ms, Unit::Millis),
                         figureCell(wording, group.p95Ms, Unit::Millis),
                         figureCell(wording, subject == Subject::Job ? group.taskMs : group.totalMs, Unit::Millis),
                         numberCell(wording, group.metTarget, Unit::Share)}});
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
    for (const ColumnId column : columnsOf(subject))
        if (column->groups)
            m_by->addItem(workspace.openCase.wording()(column->in(subject).title), static_cast<int>(column.index()));
    m_by->setObjectName("groupBy");
    m_by->setAccessibleName(tr("Group by"));
    m_target->setAccessibleName(tr("Target duration"));
    m_target->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_target->setKeyboardTracking(false);
    m_target->setDecimals(1);
    m_target->setRange(0.1, 99'999);
    m_target->setSuffix(jobs ? " min" : " s");
    m_target->setValue(jobs ? 30 : 10);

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
    connect(m_target, &QDoubleSpinBox::valueChanged, this, &GroupView::reload);
    connect(table, &TableView::keyActivated, this, &GroupView::openGroup);
    connect(table, &TableView::clicked, this,
            [this](const QModelIndex& index) { openGroup(m_model->keyAt(index.row())); });
}

void GroupView::showEvent(QShowEvent*) {
    reload();
}

void GroupView::reload() {
    if (!isVisible())
        return;
    const ColumnId by(runColumns.at(m_by->currentData().toInt()));
    const std::int64_t unitMs = m_subject == Subject::Job ? minuteMs : secondMs;
    const std::int64_t targetMs = qRound64(m_target->value() * static_cast<double>(unitMs));
    using Loaded = std::pair<std::vector<Row>, std::vector<RunGroup>>;
    const auto work = [by, targetMs, subject = m_subject, filter = m_workspace.navigator.place().filter,
                       wording = m_workspace.openCase.wording()](Database& database) {
        std::vector<RunGroup> groups = groupRuns(database, subject, filter, by, targetMs);
        const std::size_t all = groups.size();
        groups.resize(std::min(all, mostGroups));
        std::vector<Row> rows = groupRows(groups, subject, wording);
        if (all > mostGroups)
            rows.push_back(
                {-1,
                 {{.text = tr("Groups with less time, not listed: %1").arg(all - mostGroups), .tone = Tone::Muted}}});
        return Loaded(std::move(rows), std::move(groups));
    };
    m_reader.ask(work, [this, by](Loaded loaded) {
        m_shownBy = by;
        m_groups = std::move(loaded.second);
        m_model->setRows(std::move(loaded.first));
    });
}

void GroupView::openGroup(std::int64_t key) {
    if (key < 0)
        return;
    const Filter narrowed = narrowedTo(m_workspace.navigator.place().filter, m_groups.at(key), m_shownBy);
    emit groupOpened();
    m_workspace.navigator.setFilter(narrowed);
}

} // namespace plumbline::ui
