#include "ui/widgets/RunsPanel.h"

#include "core/store/analysis/SeriesRuns.h"
#include "ui/models/RunList.h"
#include "ui/theme/PlainTip.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/GroupView.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/RunCountItems.h"
#include "ui/widgets/TableView.h"

#include <QMenu>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

#include <algorithm>
#include <map>

namespace plumbline::ui {
namespace {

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

RunsPanel::RunsPanel(Workspace& workspace, Subject subject, QString ifNone)
    : m_workspace(workspace), m_subject(subject), m_ifNone(std::move(ifNone)),
      m_counts(new CountList(subject == Subject::Job ? "jobChecks" : "queryCounts", tr("Filters with their counts"))),
      m_model(new PagedModel(workspace.openCase, RunList::columns(subject, workspace.openCase.wording()), nullptr)),
      m_table(new TableView(name(), subject == Subject::Job ? tr("Jobs") : tr("Queries"), m_model,
                            {RunList::placeOf(subject, "start"), true})),
      m_groups(new GroupView(workspace, subject)), m_tabs(makeTabs("runsTabs")), m_counter(workspace.openCase),
      m_ranker(workspace.openCase) {
    m_table->setWidths(RunList::widthsById(subject, m_table->widths()));
    m_table->setWithheld(RunList::placeOf(subject, "cost"), true);
    m_tabs->addTab(m_table, {});
    m_tabs->addTab(m_groups, tr("Groups"));
    m_tabs->setCornerWidget(makeTools());
    auto* panel = new Panel({}, false);
    panel->body()->addWidget(m_tabs);
    makeColumn(this)->addWidget(panel);
    followTable();

    Navigator* navigator = &workspace.navigator;
    connect(m_model, &QAbstractItemModel::modelReset, this, &RunsPanel::followTable);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunsPanel::followTable);
    connect(navigator, &Navigator::moved, m_table, [this, shown = place().filter]() mutable {
        if (m_table->isVisible() && std::exchange(shown, place().filter) != place().filter && !place().selection)
            m_table->scrollToTop();
    });
    connect(m_counts, &CountList::chosen, navigator, &Navigator::setFilter);
    connect(m_groups, &GroupView::groupOpened, this, [this] { m_tabs->setCurrentIndex(0); });
    connect(m_table, &TableView::keySelected, this,
            [navigator](std::int64_t key) { navigator->select(EntityId{key}); });
    connect(m_table, &TableView::menuOpening, this,
            [this](QMenu* menu) { addRunActions(*menu, m_workspace, m_table->selectedKeys()); });
}

QWidget* RunsPanel::arrangeWith(QWidget* detail) {
    auto* side = new Panel({}, false);
    side->body()->addWidget(m_counts);
    markSidePanel(side);
    QSplitter* main = makeSplitter(name() + "-detail", Qt::Vertical, {this, detail}, {1, 2});
    return makeSplitter(m_subject == Subject::Job ? "jobs-checks" : "queries-counts", Qt::Horizontal, {side, main},
                        {1, 4});
}

QWidget* RunsPanel::makeTools() {
    m_compare = makeLink(tr("Compare the two selected"), [this] {
        const std::vector<std::int64_t> keys = m_table->selectedKeys();
        m_workspace.navigator.compare({EntityId{keys.front()}, EntityId{keys.back()}});
    });
    m_commands = makeLink({}, [this] {
        Place next = place();
        next.filter.showsCommands = !next.filter.showsCommands;
        m_workspace.navigator.go(next);
    });
    m_commands->setObjectName("showCommands");
    m_commands->setToolTip(
        plainTip(tr("Spark commands that succeeded without running a task, such as SET or CREATE VIEW")));
    auto* corner = new QWidget;
    QBoxLayout* tools = makeRow(corner, 12);
    tools->setContentsMargins(0, 0, 8, 2);
    tools->addWidget(m_compare);
    tools->addWidget(m_commands);
    m_commands->hide();
    tools->addWidget(makeIconButton("download", tr("Export as CSV…"), [this] {
        (m_tabs->currentWidget() == m_table ? m_table : m_groups->findChild<TableView*>())->chooseExportFile();
    }));
    tools->addWidget(makeFoldButton());
    return corner;
}

QWidget* RunsPanel::makeFoldButton() {
    QAbstractButton* fold = makeIconButton("fit", tr("Fold the list, to enlarge the detail"), {});
    fold->setCheckable(true);
    fold->hide();
    connect(fold, &QAbstractButton::toggled, this, [this](bool folded) {
        const int barHeight = m_tabs->tabBar()->sizeHint().height() + 4;
        setMinimumHeight(folded ? barHeight : 0);
        setMaximumHeight(folded ? barHeight : QWIDGETSIZE_MAX);
    });
    connect(m_tabs, &QTabWidget::tabBarClicked, fold, [fold] { fold->setChecked(false); });
    // Queued, since a button that is shown before it has a parent opens as a window.
    const auto offer = [this, fold] {
        fold->setVisible(place().selection.has_value());
        fold->setChecked(fold->isChecked() && !fold->isHidden());
    };
    QMetaObject::invokeMethod(fold, offer, Qt::QueuedConnection);
    connect(&m_workspace.navigator, &Navigator::moved, fold, offer);
    return fold;
}

void RunsPanel::followTable() {
    const QString count = m_workspace.openCase.wording().figure(m_model->rowCount(), Unit::Count);
    m_tabs->setTabText(0, (m_subject == Subject::Job ? tr("Jobs (%1)") : tr("Queries (%1)")).arg(count));
    m_compare->setVisible(m_table->selectedKeys().size() == 2);
}

void RunsPanel::rankTitles() {
    // While an import runs, the ranks would be out of date within a second.
    if (m_workspace.openCase.progress())
        return;
    m_ranker.ask(
        [subject = m_subject, titles = m_titles](Database& database) {
            titles->make(database, subject);
            return true;
        },
        [](bool) {});
}

void RunsPanel::offerCommands(std::int64_t commands) {
    const Filter& filter = place().filter;
    const int count = static_cast<int>(commands);
    m_commands->setText(count == 1
                            ? (filter.showsCommands ? tr("Hide 1 command") : tr("Show 1 command"))
                            : (filter.showsCommands ? tr("Hide %L1 commands") : tr("Show %L1 commands")).arg(count));
    m_commands->setVisible(commands > 0 && (filter.showsCommands || filter.hidesCommands()));
}

void RunsPanel::reload() {
    m_ranker.drop();
    m_titles = std::make_shared<AwaitedRanks>();
    refilter();
    rankTitles();
}

void RunsPanel::refilter() {
    const CaseSize& size = m_workspace.openCase.facts().size;
    if (m_subject == Subject::Job)
        m_table->setEmptyText(size.jobs > 0 ? tr("No job matches the filters.") : m_ifNone);
    else
        m_table->setEmptyText(size.queries > 0 ? tr("No query matches the filters.") : m_ifNone);
    m_model->setSource(RunList::rowSource(m_subject, place().filter, m_titles));
    const auto count = [subject = m_subject, scope = place().filter.scope()](Database& database) {
        return std::pair(countRuns(database, subject, scope), !loadPrices(database).empty());
    };
    m_counter.ask(count, [this](const std::pair<RunCounts, bool>& answer) {
        const auto& [counts, priced] = answer;
        const Filter& filter = place().filter;
        m_counts->setItems(countItemsOf(m_subject, counts, filter, m_workspace.openCase.wording()), filter);
        m_table->setWithheld(RunList::placeOf(m_subject, "cost"), !priced);
        offerCommands(counts.commands);
    });
    m_groups->reload();
}

void RunsPanel::showSelection() {
    m_table->setCurrentKey(place().selection.transform([](EntityId run) { return std::to_underlying(run); }));
}

} // namespace plumbline::ui
