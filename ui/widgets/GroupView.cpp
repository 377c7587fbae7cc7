#include "ui/widgets/GroupView.h"

#include "core/store/analysis/SeriesRuns.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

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
    }
    return rows;
}

void pinRuns(Database& database, const std::vector<EntityId>& runs) {
    std::map<SeriesId, std::vector<EntityId>> bySeries;
    for (const EntityId run : runs)
        if (const std::optional<RunName> name = loadRunName(database, run); name && name->series)
            bySeries[*name->series].push_back(run);
    for (const auto& [series, pinned] : bySeries)
        pinBaseline(database, series, pinned);
}

void addRunActions(QMenu& menu, Workspace& workspace, const std::vector<std::int64_t>& keys) {
    std::vector<EntityId> runs(keys.size());
    std::ranges::transform(keys, runs.begin(), [](std::int64_t key) { return EntityId{key}; });
    menu.addAction(icon("compare"), RunsPanel::tr("Compare with baseline"), &menu,
                   [&workspace, runs] { workspace.navigator.compare({runs.front()}); })
        ->setEnabled(runs.size() == 1);
    menu.addAction(RunsPanel::tr("Compare the two selected"), &menu,
                   [&workspace, runs] { workspace.navigator.compare({runs.front(), runs.back()}); })
        ->setEnabled(runs.size() == 2);
    menu.addAction(
            icon("pin"), RunsPanel::tr("Pin as the baseline of their series"), &menu,
            [&workspace, runs] { workspace.openCase.edit([runs](Database& database) { pinRuns(database, runs); }); })
        ->setEnabled(!runs.empty());
}

} // namespace

GroupView::GroupView(Workspace& workspace, Subject subject)
    : m_workspace(workspace), m_subject(subject), m_by(new QComboBox), m_target(new QDoubleSpinBox),
      m_model(new ListModel(groupColumns(subject), this)), m_reader(workspace.openCase) {
    const bool jobs = subject == Subject::Job;
    const auto offer = [this](const QString& title, GroupBy by) { m_by->addItem(title, static_cast<int>(by)); };
    if (!jobs)
        offer(tr("Fingerprint"), GroupBy::Fingerprint);
    offer(tr("Series"), GroupBy::Series);
    offer(tr("User"), GroupBy::User);
    offer(jobs ? tr("Queue") : tr("Pool"), GroupBy::Pool);
    offer(tr("Database"), GroupBy::Database);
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
    const auto by = static_cast<GroupBy>(m_by->currentData().toInt());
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

RunsPanel::RunsPanel(Workspace& workspace, Subject subject, TableView* table)
    : m_groups(new GroupView(workspace, subject)) {
    QTabWidget* tabs = makeTabs("runsTabs");
    tabs->addTab(table, {});
    tabs->addTab(m_groups, tr("Groups"));
    auto* panel = new Panel({}, false);
    panel->body()->addWidget(tabs);
    makeColumn(this)->addWidget(panel);

    QPushButton* compare = makeLink(tr("Compare the two selected"), [&workspace, table] {
        const std::vector<std::int64_t> keys = table->selectedKeys();
        workspace.navigator.compare({EntityId{keys.front()}, EntityId{keys.back()}});
    });
    auto* corner = new QWidget;
    QBoxLayout* tools = makeRow(corner, 12);
    tools->setContentsMargins(0, 0, 8, 2);
    tools->addWidget(compare);
    tools->addWidget(makeIconButton("download", tr("Export as CSV…"), [this, tabs, table] {
        (tabs->currentWidget() == table ? table : m_groups->findChild<TableView*>())->chooseExportFile();
    }));
    QAbstractButton* fold = makeIconButton("fit", tr("Fold the list, to enlarge the detail"), {});
    fold->setCheckable(true);
    fold->hide();
    tools->addWidget(fold);
    tabs->setCornerWidget(corner);
    connect(fold, &QAbstractButton::toggled, this, [this, tabs](bool folded) {
        const int barHeight = tabs->tabBar()->sizeHint().height() + 4;
        setMinimumHeight(folded ? barHeight : 0);
        setMaximumHeight(folded ? barHeight : QWIDGETSIZE_MAX);
    });
    connect(tabs, &QTabWidget::tabBarClicked, fold, [fold] { fold->setChecked(false); });
    const auto offerFolding = [&workspace, fold] {
        fold->setVisible(workspace.navigator.place().selection.has_value());
        fold->setChecked(fold->isChecked() && !fold->isHidden());
    };
    offerFolding();
    connect(&workspace.navigator, &Navigator::moved, this, offerFolding);

    const auto follow = [&workspace, subject, tabs, table, compare] {
        const QString count = workspace.openCase.wording().figure(table->model()->rowCount(), Unit::Count);
        tabs->setTabText(0, (subject == Subject::Job ? tr("Jobs (%1)") : tr("Queries (%1)")).arg(count));
        compare->setVisible(table->selectedKeys().size() == 2);
    };
    follow();
    connect(table->model(), &QAbstractItemModel::modelReset, this, follow);
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, follow);
    connect(&workspace.navigator, &Navigator::moved, table,
            [&workspace, table, shown = workspace.navigator.place().filter]() mutable {
                const Place& place = workspace.navigator.place();
                if (table->isVisible() && std::exchange(shown, place.filter) != place.filter && !place.selection)
                    table->scrollToTop();
            });
    connect(m_groups, &GroupView::groupOpened, tabs, [tabs] { tabs->setCurrentIndex(0); });
    connect(table, &TableView::keySelected, this,
            [&workspace](std::int64_t key) { workspace.navigator.select(EntityId{key}); });
    connect(table, &TableView::menuOpening, this,
            [&workspace, table](QMenu* menu) { addRunActions(*menu, workspace, table->selectedKeys()); });
}

} // namespace plumbline::ui
