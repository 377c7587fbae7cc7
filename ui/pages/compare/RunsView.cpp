#include "ui/pages/compare/RunsView.h"

#include "core/report/ComparisonReport.h"
#include "ui/pages/compare/DifferenceCells.h"
#include "ui/pages/compare/PlanChangesView.h"
#include "ui/pages/compare/RunPicker.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/RoomClaim.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabWidget>

#include <cmath>

namespace plumbline::ui {
namespace {

enum DetailTab : std::uint8_t { StagesTab, OperatorsTab, SettingsTab, StepsTab, TreeTab };

constexpr std::array stageMeasures{Measure::Input, Measure::RowsRead, Measure::Shuffle, Measure::Spill, Measure::Tasks};
constexpr std::array operatorMeasures{Measure::Rows, Measure::FilesRead, Measure::PartitionsRead, Measure::PeakMemory};
constexpr std::size_t mostPartRows = 2000;

std::vector<Column> partColumns(const Wording& wording, const QString& title, std::span<const Measure> measures) {
    std::vector<Column> columns{{.title = RunsView::tr("Id"), .width = 4.5},
                                {.title = title, .width = 18, .stretch = true},
                                {.title = RunsView::tr("Before"), .unit = Unit::Millis, .width = 5.5},
                                {.title = RunsView::tr("After"), .unit = Unit::Millis, .width = 5.5},
                                {.title = RunsView::tr("Difference"), .unit = Unit::Millis, .bar = true}};
    for (const Measure measure : measures)
        columns.push_back({.title = wording(titleOf(measure)), .unit = unitOf(measure), .width = 9, .optional = true});
    return columns;
}

Row partRow(const Wording& wording, const PartComparison& part, double tellingMs) {
    const auto idOf = [](const std::string& id) { return id.empty() ? QStringLiteral("–") : toQString(id); };
    const auto fromTo = [](const QString& before, const QString& after) {
        return before == after ? after : before + QStringLiteral(" → ") + after;
    };
    QString name = wording(part.name);
    if (std::max(part.beforeCount, part.afterCount) > 1)
        name = RunsView::tr("%2 times: %1")
                   .arg(name, fromTo(wording.figure(part.beforeCount, Unit::Count),
                                     wording.figure(part.afterCount, Unit::Count)));
    const Difference duration = part.figure(Measure::Duration);
    const double growthMs = part.growth(Measure::Duration);
    Row row{.cells = {{.text = fromTo(idOf(part.beforeId), idOf(part.afterId)), .tone = Tone::Muted},
                      {.text = name},
                      numberCell(wording, duration.before, Unit::Millis),
                      numberCell(wording, duration.after, Unit::Millis),
                      deltaCell(wording, duration.before || duration.after ? std::optional(growthMs) : std::nullopt,
                                Unit::Millis, std::abs(growthMs) >= tellingMs)}};
    for (const Measure measure : part.isStage ? std::span<const Measure>(stageMeasures) : operatorMeasures)
        row.cells.push_back(fromToCell(wording, part.figure(measure)));
    return row;
}

Row totalRow(const Wording& wording, const Difference& total, double tellingMs) {
    const Unit unit = unitOf(total.measure);
    const bool matters = unit == Unit::Millis && std::abs(total.delta().value_or(0)) >= tellingMs &&
                         std::abs(total.share().value_or(1)) >= 0.1;
    Cell change = total.share() ? deltaCell(wording, total.share(), Unit::Share, matters)
                                : deltaCell(wording, total.delta(), unit, matters);
    if (constexpr double manyTimes = 10; total.share() >= manyTimes)
        change.text = wording.number(*total.share() + 1, Unit::Factor);
    change.number = total.share();
    change.tip = signedNumber(wording, total.delta(), unit);
    return {.cells = {{.text = wording(titleOf(total.measure))},
                      numberCell(wording, total.before, unit),
                      numberCell(wording, total.after, unit),
                      change}};
}

void setNumberedRows(ListModel& model, std::vector<Row> rows) {
    for (std::int64_t key = 0; Row & row : rows)
        row.key = key++;
    model.setRows(std::move(rows));
}

} // namespace

RunsView::RunsView(Workspace& workspace) : m_workspace(workspace), m_reader(workspace.openCase), m_sides(new QWidget) {
    QBoxLayout* sides = makeRow(m_sides);
    for (QBoxLayout*& body : m_sideBodies) {
        auto* panel = new Panel;
        body = panel->body();
        body->setSpacing(2);
        sides->addWidget(panel, 1);
    }
    m_sides->hide();
    auto* notice = new Panel;
    m_notice = notice->body();
    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_sides);
    m_stack = new QStackedLayout;
    column->addLayout(m_stack, 1);
    m_stack->addWidget(notice);
    m_stack->addWidget(makeDetails());
}

QWidget* RunsView::makeDetails() {
    const Column before{.title = tr("Before"), .unit = Unit::Count, .width = 6};
    const Column after{.title = tr("After"), .unit = Unit::Count, .width = 6};
    m_totals = new ListModel(
        {{.title = tr("Total"), .width = 8.5}, before, after, {.title = tr("Change"), .unit = Unit::Share, .width = 5}},
        this);
    m_stages = new ListModel(partColumns(wording(), tr("Stage"), stageMeasures), this);
    m_operators = new ListModel(partColumns(wording(), tr("Operator"), operatorMeasures), this);
    m_settings = new ListModel({{.title = tr("Setting"), .width = 18, .stretch = true},
                                {.title = tr("Before"), .width = 9},
                                {.title = tr("After"), .width = 9}},
                               this);
    m_plan = new ListModel({{.title = tr("Step of the plan"), .width = 18, .stretch = true}, before, after}, this);

    m_tabs = makeTabs("comparisonTabs");
    const auto addTab = [this](const char* name, const QString& title, ListModel* model, const QString& emptyText) {
        auto* table = new TableView(name, title, model);
        table->setEmptyText(emptyText);
        m_tabs->addTab(table, title);
    };
    addTab("comparedStages", tr("Stages"), m_stages, tr("No stages are recorded."));
    addTab("comparedOperators", tr("Operators"), m_operators, tr("No operators are recorded."));
    addTab("comparedSettings", tr("Settings"), m_settings, tr("No recorded setting differs."));
    addTab("comparedPlan", tr("Changed steps"), m_plan, tr("No recorded step of the plan differs."));
    m_planChanges = new PlanChangesView(m_workspace);
    m_tabs->addTab(m_planChanges, tr("Plan"));

    auto* summary = new Panel;
    summary->setMinimumHeight(em(7.5)); // or a long list of causes would make the window higher than a small screen
    claimRoomWhileShown(m_planChanges, {summary});
    m_summary = makeRow(nullptr, em(2));
    summary->body()->addLayout(m_summary);
    auto* totals = new Panel({}, false);
    totals->body()->addWidget(new TableView("comparedTotals", tr("Totals"), m_totals));
    auto* parts = new Panel({}, false);
    parts->body()->addWidget(m_tabs);
    auto* details = new QWidget;
    QBoxLayout* column = makeColumn(details);
    column->addWidget(summary);
    column->addWidget(makeSplitter("comparedTables", Qt::Horizontal, {parts, totals}, {4, 3}), 1);
    return details;
}

void RunsView::reload() {
    if (!chosen().first) {
        m_reader.drop();
        m_sides->hide();
        showNotice(tr("Compare a run with its baseline, or with another"),
                   tr("See which stage, operator, setting or input makes the difference."),
                   tr("Choose a job or query…"), Side::After);
        return;
    }
    struct Answer {
        Outcome outcome;
        std::optional<RunProfile> alone;
        bool reversed = false;
        std::vector<QueryPair> plans;
    };
    m_reader.ask(
        [first = *chosen().first, second = chosen().second](Database& database) {
            if (second && startsAfter(database, first, *second))
                return Answer{.reversed = true};
            Answer answer{second ? compareRuns(database, first, *second) : compareWithBaseline(database, first)};
            if (!answer.outcome)
                answer.alone = loadRunProfile(database, second.value_or(first));
            else
                answer.plans =
                    pairQueries(database, answer.outcome->subject, answer.outcome->before.runs, second.value_or(first));
            return answer;
        },
        [this](const Answer& answer) {
            if (answer.reversed)
                putEarlierRunFirst();
            else if (answer.outcome)
                showComparison(*answer.outcome, answer.plans);
            else
                showRefusal(answer.outcome.error(), answer.alone);
        });
}

void RunsView::putEarlierRunFirst() {
    Place next = m_workspace.navigator.place();
    if (next.page != PageId::Compare || !next.comparison.second)
        return;
    std::swap(next.comparison.first, next.comparison.second);
    m_workspace.navigator.replace(next);
}

void RunsView::showComparison(const RunComparison& comparison, const std::vector<QueryPair>& plans) {
    if (plans.empty() && m_tabs->currentIndex() == TreeTab)
        m_tabs->setCurrentIndex(StagesTab);
    m_tabs->setTabVisible(TreeTab, !plans.empty());
    m_planChanges->setPairs(plans, comparison.before.id.empty());
    showSide(Side::Before, comparison.before, comparison.subject);
    showSide(Side::After, comparison.after, comparison.subject);
    m_sides->show();
    showSummary(comparison);
    showTables(comparison);
    m_stack->setCurrentIndex(1);
}

void RunsView::showRefusal(const Message& why, const std::optional<RunProfile>& alone) {
    m_sides->setVisible(alone.has_value());
    if (alone) {
        showSide(Side::Before, {.name = Message::tr("Nothing yet")}, alone->subject);
        showSide(Side::After, alone->side, alone->subject);
    }
    showNotice(tr("Nothing to compare with"), wording()(why),
               alone ? tr("Choose another run…") : tr("Choose a job or query…"), alone ? Side::Before : Side::After);
}

void RunsView::showNotice(const QString& title, const QString& explanation, const QString& action, Side side) {
    clearLayout(m_notice);
    m_notice->addStretch(2);
    m_notice->addWidget(makePlaceholder("compare", title, explanation));
    m_notice->addWidget(makeButton(action, [this, side] { choose(side); }, true), 0, Qt::AlignHCenter);
    m_notice->addStretch(3);
    m_stack->setCurrentIndex(0);
}

void RunsView::showSide(Side side, const ComparedSide& compared, Subject subject) {
    Navigator& navigator = m_workspace.navigator;
    const PageId page = subject == Subject::Job ? PageId::Jobs : PageId::Queries;
    const std::optional<EntityId> second = chosen().second;
    auto* top = new QWidget;
    QBoxLayout* links = makeRow(top, em(0.8));
    links->addWidget(makeLabel(side == Side::Before ? tr("Before") : tr("After"), TextStyle::Caption, Tone::Muted));
    if (const Cell status = runStatusCell(compared.status); !status.text.isEmpty())
        links->addWidget(makeBadge(status.text, status.tone, status.icon));
    links->addStretch();
    if (!compared.id.empty())
        links->addWidget(
            makeLink(tr("Open"), [&navigator, page, id = compared.runs.front()] { navigator.open(page, id); }));
    else if (!compared.runs.empty())
        links->addWidget(makeLink(tr("List its runs"), [&navigator, page, compared] {
            navigator.list(page, {.ids = compared.runs, .label = compared.name});
        }));
    if (second && side == Side::Before)
        links->addWidget(
            makeLink(tr("Use the baseline"), [&navigator, second] { navigator.compare({.first = second}); }));
    links->addWidget(
        makeLink(side == Side::Before ? tr("Compare with…") : tr("Change…"), [this, side] { choose(side); }));

    QStringList facts;
    if (compared.startMs) {
        const QString start = wording().figure(compared.startMs, Unit::Time);
        facts += compared.id.empty() ? tr("Medians of the runs from %1").arg(start) : start;
    }
    facts << wording().name(NameKind::Job, compared.id) << toQString(compared.engineVersion);
    facts.removeAll(QString());
    QBoxLayout* body = m_sideBodies.at(std::to_underlying(side));
    clearLayout(body);
    body->addWidget(top);
    body->addStretch();
    body->addWidget(new ElidedLabel(wording()(compared.name).simplified(), TextStyle::Heading));
    body->addWidget(new ElidedLabel(facts.join(QStringLiteral(" · ")), TextStyle::Body, Tone::Muted));
}

void RunsView::showSummary(const RunComparison& comparison) {
    const Difference duration = comparison.total(Measure::Duration);
    const bool differs = std::abs(duration.share().value_or(0)) >= comparisonNoise;
    const Cell delta = deltaCell(wording(), duration.delta(), Unit::Millis, differs);
    const QString remark = duration.share()
                               ? tr("%1 (%2)").arg(delta.text, signedNumber(wording(), duration.share(), Unit::Share))
                               : QString();
    clearLayout(m_summary);
    QBoxLayout* headline = makeColumn(nullptr, 4);
    headline->addWidget(makeStat(tr("Duration"), fromToCell(wording(), duration).text, remark, delta.tone));
    if (m_tabs->isTabVisible(TreeTab))
        headline->addWidget(makeLink(tr("Show on the plan"), [this] { m_tabs->setCurrentIndex(TreeTab); }), 0,
                            Qt::AlignLeft);
    headline->addStretch();
    m_summary->addLayout(headline);

    QStringList causes;
    for (const Message& cause : comparison.causes)
        causes += QStringLiteral("• ") + wording()(cause);
    const QString otherwise = !duration.delta() ? tr("A duration is unknown.")
                              : differs         ? tr("Nothing that is recorded accounts for the difference.")
                                                : tr("The durations are within 10% of each other.");
    auto* explanation = new QWidget;
    QBoxLayout* column = makeColumn(explanation, 2);
    column->addWidget(makeLabel(tr("Likely causes"), TextStyle::Caption, Tone::Muted));
    column->addWidget(causes.isEmpty() ? makeParagraph(otherwise, Tone::Muted) : makeParagraph(causes.join(u'\n')));
    column->addStretch();
    m_summary->addWidget(explanation, 1);
}

void RunsView::showTables(const RunComparison& comparison) {
    const double tellingMs = comparisonNoise * comparison.total(Measure::Duration).before.value_or(0);
    std::vector<Row> totals;
    totals.reserve(comparison.totals.size());
    for (const Difference& total : comparison.totals)
        totals.push_back(totalRow(wording(), total, tellingMs));
    setNumberedRows(*m_totals, std::move(totals));

    std::vector<Row> stages;
    std::vector<Row> operators;
    for (const PartComparison& part :
         std::span(comparison.parts).first(std::min(comparison.parts.size(), mostPartRows)))
        (part.isStage ? stages : operators).push_back(partRow(wording(), part, tellingMs));
    const bool hasStages = !stages.empty() || comparison.subject == Subject::Job;
    const bool onParts = m_tabs->currentIndex() < SettingsTab;
    m_tabs->setTabVisible(StagesTab, hasStages);
    m_tabs->setTabVisible(OperatorsTab, !hasStages || !operators.empty());
    if (onParts)
        m_tabs->setCurrentIndex(hasStages ? StagesTab : OperatorsTab);
    setNumberedRows(*m_stages, std::move(stages));
    setNumberedRows(*m_operators, std::move(operators));

    const auto valueCell = [this](const Message& value) {
        return value.empty() ? Cell{.text = tr("unset"), .tone = Tone::Muted} : Cell{.text = wording()(value)};
    };
    std::vector<Row> settings;
    settings.reserve(comparison.settings.size());
    for (const SettingDifference& setting : comparison.settings)
        settings.push_back(
            {.cells = {{.text = toQString(setting.name)}, valueCell(setting.before), valueCell(setting.after)}});
    m_tabs->setTabText(SettingsTab, tr("Settings (%1)").arg(settings.size()));
    setNumberedRows(*m_settings, std::move(settings));

    std::vector<Row> plan;
    plan.reserve(comparison.plan.size());
    for (const PlanDifference& step : comparison.plan)
        plan.push_back({.cells = {{.text = wording()(step.step), .icon = step.after > step.before ? "plus" : "minus"},
                                  figureCell(wording(), step.before, Unit::Count),
                                  figureCell(wording(), step.after, Unit::Count)}});
    m_tabs->setTabText(StepsTab, tr("Changed steps (%1)").arg(plan.size()));
    setNumberedRows(*m_plan, std::move(plan));
}

void RunsView::choose(Side side) {
    const std::optional<EntityId> after = chosen().second ? chosen().second : chosen().first;
    const std::optional<EntityId> before = chosen().second ? chosen().first : std::nullopt;
    const std::optional<EntityId> partner = side == Side::Before ? after : before;
    auto* picker = new RunPicker(m_workspace.openCase, partner, this);
    connect(picker, &QDialog::accepted, this, [this, side, partner, picker] {
        const EntityId run = picker->picked();
        const bool pickedFirst = side == Side::Before || !partner;
        m_workspace.navigator.compare({.first = pickedFirst ? run : partner, .second = pickedFirst ? partner : run});
    });
    picker->open();
}

} // namespace plumbline::ui
