#include "ui/pages/resources/ResourcesPage.h"

#include "core/report/UsageWords.h"
#include "core/store/resources/UsageScan.h"
#include "ui/dialogs/PricesDialog.h"
#include "ui/dialogs/TeamsDialog.h"
#include "ui/pages/resources/UsageFigures.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QComboBox>
#include <QMenu>
#include <QScrollArea>

#include <QApplication>
#include <QElapsedTimer>
#include <algorithm>

namespace plumbline::ui {
namespace {

Panel* panelAround(QWidget* chart) {
    auto* panel = new Panel;
    panel->body()->addWidget(chart, 1);
    return panel;
}

class ResourcesPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::ResourcesPage)
public:
    explicit ResourcesPage(Workspace& workspace) : Page(workspace), m_reader(openCase()), m_pricesReader(openCase()) {
        QBoxLayout* charts = makeRow();
        charts->addWidget(panelAround(m_trend), 3);
        charts->addWidget(panelAround(m_causes), 2);
        QBoxLayout* drill = makeRow();
        drill->addWidget(panelAround(m_icicle), 1);
        drill->addWidget(m_tablePanel, 1);
        auto* content = new QWidget;
        QBoxLayout* column = makeColumn(content);
        column->addLayout(makeToolbar());
        column->addLayout(m_totals);
        column->addLayout(charts, 2);
        column->addLayout(drill, 3);
        column->addWidget(m_gaps);
        makeColumn(this)->addWidget(makeScrolling(content));

        connect(m_trend, &BarChart::barsDragged, this, [this](int first, int last) { zoomTo(first, last); });
        connect(m_trend, &BarChart::barClicked, this, [this](int bar) { zoomTo(bar, bar); });
        connect(m_icicle, &Icicle::blockClicked, this, [this](const Icicle::Path& path) { open(path); });
    }

protected:
    // The way down is the place's focus, so all is loaded in `showSelection`, which follows.
    void reload() override {}

    void showSelection() override {
        const UsageQuestion question{
            .filter = place().filter.portable(), .path = place().focus.drill, .measure = m_chosen};
        m_reader.ask(
            [question](Database& database) {
                return std::pair(breakDownUsage(database, question), loadDateNotes(database));
            },
            [this, path = question.path](std::pair<UsageBreakdown, std::vector<DateNote>> loaded) {
                std::tie(m_usage, m_notes) = std::move(loaded);
                m_path = path;
                showUsage();
            });
    }

private:
    QBoxLayout* makeToolbar() {
        for (const UsageMeasure measure : valuesOf<UsageMeasure>())
            m_measure->addItem(wording()(labelOf(measure)));
        m_measure->setObjectName("usageMeasure");
        m_measure->setAccessibleName(tr("Measure"));
        m_measure->setMinimumWidth(em(7));
        connect(m_measure, &QComboBox::activated, this, [this](int index) {
            m_chosen = static_cast<UsageMeasure>(index);
            showSelection();
        });
        QBoxLayout* bar = makeRow();
        bar->addLayout(m_crumbs, 1);
        bar->addWidget(makeLabel(m_measure->accessibleName(), TextStyle::Body, Tone::Muted));
        bar->addWidget(m_measure);
        bar->addWidget(makeButton(tr("Prices…"), [this] { editPrices(); }));
        bar->addWidget(m_teams);
        return bar;
    }

    void showUsage() {
        const UsageFigures figures(m_usage, wording());
        m_measure->setCurrentIndex(std::to_underlying(m_usage.measure));
        m_teams->setEnabled(!wording().hidesNames());
        m_teams->setToolTip(wording().hidesNames() ? tr("The rules hold names, so they are hidden too.") : QString());
        showCrumbs();
        clearLayout(m_totals);
        for (const UsageMeasure measure : valuesOf<UsageMeasure>())
            m_totals->addWidget(makeTotal(figures, measure), 1);
        m_trend->setPlot(figures.trend(m_notes), wording());
        m_causes->setPlot(figures.causes(), wording());
        m_icicle->setPlot(figures.icicle());
        if (m_tableOf != std::pair(m_usage.level, m_usage.measure))
            makeTable();
        m_model->setRows(figures.rows());
        m_gaps->setText(wording()(describeUsageGaps(m_usage.root.sum)));
        m_gaps->setVisible(!m_gaps->text().isEmpty());
    }

    void showCrumbs() {
        clearLayout(m_crumbs);
        QStringList titles{tr("All runs")};
        for (const Message& label : m_usage.path)
            titles += wording()(label).simplified();
        for (qsizetype depth = 0; depth + 1 < titles.size(); ++depth) {
            m_crumbs->addWidget(makeLink(fontMetrics().elidedText(titles[depth], Qt::ElideRight, em(8)),
                                         [this, depth] { drillTo({m_path.begin(), m_path.begin() + depth}); }));
            m_crumbs->addWidget(makeIcon(icon("chevron-right"), 0.9));
        }
        m_crumbs->addWidget(new ElidedLabel(titles.back(), TextStyle::Heading), 1);
        if (!m_usage.jobs.empty())
            m_crumbs->addWidget(makeLink(tr("List the jobs"), [this] { list(PageId::Jobs, m_usage.jobs); }));
        m_crumbs->addSpacing(6);
        if (!m_usage.queries.empty())
            m_crumbs->addWidget(makeLink(tr("List the queries"), [this] { list(PageId::Queries, m_usage.queries); }));
        m_crumbs->addSpacing(6);
    }

    QWidget* makeTotal(const UsageFigures& figures, UsageMeasure measure) {
        const UsageTotal& total = m_usage.root.sum[measure];
        const std::array captions{tr("Cost"), tr("Cores held"), tr("Memory held")};
        auto* panel = new Panel;
        panel->body()->setSpacing(1);
        QBoxLayout* top = makeRow();
        top->addWidget(makeLabel(captions.at(std::to_underlying(measure)), TextStyle::Caption,
                                 measure == m_usage.measure ? Tone::Accent : Tone::Muted));
        top->addStretch();
        panel->body()->addLayout(top);
        panel->body()->addWidget(makeLabel(figures.amount(total.held(), measure), TextStyle::Figure));
        if (measure == UsageMeasure::Cost && m_usage.prices.empty()) {
            panel->body()->addWidget(makeLink(tr("Enter your prices"), [this] { editPrices(); }), 0, Qt::AlignLeft);
            return panel;
        }
        top->addWidget(
            new ElidedLabel(wording()(describeCoverage(m_usage.root.sum, measure)), TextStyle::Caption, Tone::Muted));
        panel->body()->addWidget(new ElidedLabel(figures.shares(total)));
        return panel;
    }

    /// Its titles and units are those of the level and the measure.
    void makeTable() {
        m_tableOf = {m_usage.level, m_usage.measure};
        const bool hadFocus = m_tablePanel->isAncestorOf(focusWidget());
        clearLayout(m_tablePanel->body());
        m_model = new ListModel(UsageFigures::columns(m_usage.level, m_usage.measure, wording()), nullptr);
        auto* table = new TableView("usage", tr("Resources"), m_model);
        table->setEmptyText(tr("Nothing to show"));
        m_tablePanel->body()->addWidget(table);
        if (hadFocus)
            table->setFocus();
        connect(table, &TableView::keyActivated, this,
                [this](std::int64_t key) { open({static_cast<std::size_t>(key)}); });
        connect(table, &TableView::clicked, this, [this, model = m_model](const QModelIndex& index) {
            // The second half of a double click would land on the next level's table.
            if (m_sinceClick.isValid() && m_sinceClick.elapsed() < QApplication::doubleClickInterval())
                return;
            m_sinceClick.start();
            open({static_cast<std::size_t>(model->keyAt(index.row()))});
        });
        connect(table, &TableView::menuOpening, this,
                [this, table](QMenu* menu) { offerTeam(*menu, table->selectedKeys()); });
    }

    void offerTeam(QMenu& menu, const std::vector<std::int64_t>& keys) {
        TeamRule rule;
        for (const std::int64_t key : keys) {
            const UsageStep& step = m_usage.root.children.at(static_cast<std::size_t>(key)).step;
            if (!step.key.empty() && (step.level == UsageLevel::Pool || step.level == UsageLevel::User))
                (step.level == UsageLevel::Pool ? rule.queues : rule.users).push_back(step.key);
        }
        if (rule != TeamRule{} && !wording().hidesNames())
            menu.addAction(tr("Put in a team…"), this, [this, rule] { editTeams(rule); });
    }

    void open(const Icicle::Path& positions) {
        std::vector<UsageStep> path = m_path;
        const UsageNode* node = &m_usage.root;
        for (const std::size_t position : positions) {
            if (position >= node->children.size())
                return;
            node = &node->children[position];
            path.push_back(node->step);
        }
        if (node->opens())
            drillTo(std::move(path));
        else if (node->place && node->place->operatorId)
            navigator().openOperator(node->place->run, node->place->operatorId);
        else if (node->place)
            navigator().openStage(node->place->run, node->place->stage);
    }

    void drillTo(std::vector<UsageStep> path) {
        navigator().go({.page = PageId::Resources, .filter = place().filter, .focus = {.drill = std::move(path)}});
    }

    void zoomTo(int first, int last) {
        Filter filter = place().filter.portable();
        filter.time = {std::max(m_usage.slices.startOf(first), filter.time.sinceMs.value_or(INT64_MIN)),
                       std::min(m_usage.slices.startOf(last + 1), filter.time.untilMs.value_or(INT64_MAX))};
        navigator().setFilter(filter);
    }

    void list(PageId page, const std::vector<EntityId>& ids) {
        Filter filter = place().filter.portable();
        if (!m_usage.path.empty()) {
            filter.ids = ids;
            filter.label = Message::list(m_usage.path);
        }
        navigator().list(page, filter);
    }

    void editPrices() {
        m_pricesReader.ask(
            [](Database& database) { return std::pair(loadPrices(database), loadEnvironments(database)); },
            [this](const std::pair<Prices, std::vector<std::string>>& loaded) {
                auto* dialog = new PricesDialog(loaded.first, loaded.second, wording(), this);
                dialog->setAttribute(Qt::WA_DeleteOnClose);
                connect(dialog, &QDialog::accepted, this, [this, dialog] {
                    m_chosen.reset();
                    openCase().edit([prices = dialog->prices()](Database& database) { savePrices(database, prices); });
                });
                dialog->open();
            });
    }

    void editTeams(const std::optional<TeamRule>& added = {}) {
        Teams teams = m_usage.teams;
        if (added)
            teams.rules.push_back(*added);
        auto* dialog = new TeamsDialog(teams, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            openCase().edit([edited = dialog->teams()](Database& database) { saveTeams(database, edited); });
            drillTo({});
        });
        dialog->open();
    }

    QBoxLayout* m_crumbs = makeRow(nullptr, 4);
    QComboBox* m_measure = new QComboBox;
    QPushButton* m_teams = makeButton(tr("Teams…"), [this] { editTeams(); });
    QBoxLayout* m_totals = makeRow();
    std::vector<DateNote> m_notes;
    BarChart* m_trend = new BarChart("usageTrend");
    BarChart* m_causes = new BarChart("wasteCauses");
    Icicle* m_icicle = new Icicle("usageIcicle");
    Panel* m_tablePanel = new Panel({}, false);
    ListModel* m_model = nullptr;
    QLabel* m_gaps = makeParagraph({}, Tone::Muted, TextStyle::Caption);
    QElapsedTimer m_sinceClick;
    CaseReader m_reader;
    CaseReader m_pricesReader;
    std::optional<UsageMeasure> m_chosen;
    std::optional<std::pair<UsageLevel, UsageMeasure>> m_tableOf;
    UsageBreakdown m_usage;
    std::vector<UsageStep> m_path; ///< that `m_usage` is of
};

} // namespace

Page* makeResourcesPage(Workspace& workspace) {
    return new ResourcesPage(workspace);
}

} // namespace plumbline::ui
