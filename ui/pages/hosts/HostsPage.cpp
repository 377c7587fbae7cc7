#include "ui/pages/hosts/HostsPage.h"

#include "ui/pages/hosts/HostWords.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QCoreApplication>
#include <QCursor>
#include <QMenu>
#include <QStackedLayout>

#include <algorithm>

namespace plumbline::ui {
namespace {

class HostsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::HostsPage)

public:
    explicit HostsPage(Workspace& workspace);

protected:
    void reload() override;

private:
    QWidget* makeTroublePanel(HostTrouble trouble);
    QWidget* makeListPanel();
    void showHosts(std::vector<ListedHost> hosts, std::vector<Row> rows);
    void openFigure(const ListedHost& host, int column);
    void openTrouble(const ListedHost& host, HostTrouble trouble);
    void openRuns(const ListedHost& host, PageId page);
    [[nodiscard]] Filter filterOfRuns() const;

    std::vector<ListedHost> m_hosts;
    std::array<BarChart*, hostTroubles.size()> m_charts{};
    std::array<QLabel*, hostTroubles.size()> m_summaries{};
    QStackedLayout* m_views = new QStackedLayout(this);
    ListModel* m_model = new ListModel(HostWords::columns(), this);
    TableView* m_table = new TableView("hosts", tr("Hosts"), m_model);
    QLabel* m_count = makeLabel({}, TextStyle::Heading);
    CaseReader m_reader;
};

HostsPage::HostsPage(Workspace& workspace) : Page(workspace), m_reader(workspace.openCase) {
    auto* content = new QWidget;
    QBoxLayout* charts = makeRow();
    for (const HostTrouble trouble : hostTroubles)
        charts->addWidget(makeTroublePanel(trouble), 1);
    QBoxLayout* column = makeColumn(content);
    column->addLayout(charts);
    column->addWidget(makeListPanel(), 1);
    m_views->addWidget(content);
    m_views->addWidget(
        makePlaceholder("hosts", tr("No hosts yet"),
                        tr("Hosts come from Spark event logs, MapReduce and Tez histories, and Impala profiles.")));
}

QWidget* HostsPage::makeTroublePanel(HostTrouble trouble) {
    constexpr std::array names{"failuresByHost", "slowTasksByHost", "lostExecutorsByHost"};
    const std::size_t place = std::to_underlying(trouble);
    auto* chart = m_charts.at(place) = new BarChart(names.at(place));
    chart->setFixedHeight(em(10));
    auto* panel = new Panel;
    panel->body()->addWidget(chart);
    panel->body()->addWidget(m_summaries.at(place) = makeParagraph());
    panel->body()->addStretch();
    connect(chart, &BarChart::barClicked, this, [this, trouble](int bar) {
        openTrouble(m_hosts.at(HostWords::ranking(m_hosts, trouble).at(bar)), trouble);
    });
    return panel;
}

QWidget* HostsPage::makeListPanel() {
    m_table->setEmptyText(tr("No host matches the filters."));
    QBoxLayout* heading = makeRow(nullptr, 12);
    heading->setContentsMargins(10, 8, 8, 0);
    heading->addWidget(m_count);
    heading->addWidget(
        new ElidedLabel(
            tr("A host's peers are the other hosts of the same runs. Click a figure to list the runs behind it."),
            TextStyle::Caption, Tone::Muted),
        1);
    heading->addWidget(makeIconButton("download", tr("Export as CSV…"), [this] { m_table->chooseExportFile(); }));
    auto* panel = new Panel({}, false);
    panel->body()->addLayout(heading);
    panel->body()->addWidget(m_table);
    connect(m_table, &TableView::clicked, this,
            [this](const QModelIndex& index) { openFigure(m_hosts.at(m_model->keyAt(index.row())), index.column()); });
    connect(m_table, &TableView::keyActivated, this,
            [this](std::int64_t key) { openFigure(m_hosts.at(key), m_table->currentIndex().column()); });
    return panel;
}

void HostsPage::reload() {
    using Loaded = std::pair<std::vector<ListedHost>, std::vector<Row>>;
    m_reader.ask(
        [filter = place().filter, words = wording()](Database& database) {
            Loaded loaded{listHosts(database, filter), {}};
            loaded.second.reserve(loaded.first.size());
            for (const ListedHost& host : loaded.first)
                loaded.second.push_back(HostWords::row(host, std::ssize(loaded.second), words));
            return loaded;
        },
        [this](Loaded loaded) { showHosts(std::move(loaded.first), std::move(loaded.second)); });
}

void HostsPage::showHosts(std::vector<ListedHost> hosts, std::vector<Row> rows) {
    m_hosts = std::move(hosts);
    m_model->setRows(std::move(rows));
    m_table->setWithheld(HostWords::queriesColumn,
                         std::ranges::none_of(m_hosts, [](const ListedHost& host) { return host.queries > 0; }));
    m_count->setText(m_hosts.size() == 1 ? tr("1 host") : tr("%L1 hosts").arg(m_hosts.size()));
    m_views->setCurrentIndex(m_hosts.empty() && place().filter == Filter{} ? 1 : 0);
    for (const HostTrouble trouble : hostTroubles) {
        m_charts.at(std::to_underlying(trouble))->setPlot(HostWords::plot(m_hosts, trouble, wording()), wording());
        m_summaries.at(std::to_underlying(trouble))->setText(HostWords::summary(m_hosts, trouble, wording()));
    }
}

/// The search and the terms on hosts have chosen among hosts here, and would mean something else in a list.
Filter HostsPage::filterOfRuns() const {
    Filter filter = place().filter.portable();
    filter.search.clear();
    std::erase_if(filter.terms, [](const FieldTerm& term) { return term.column == "host"; });
    return filter;
}

void HostsPage::openFigure(const ListedHost& host, int column) {
    if (const std::optional<HostTrouble> trouble = HostWords::troubleIn(column); trouble && host[*trouble].count > 0)
        openTrouble(host, *trouble);
    else
        openRuns(host, column == HostWords::queriesColumn || host.jobs == 0 ? PageId::Queries : PageId::Jobs);
}

void HostsPage::openRuns(const ListedHost& host, PageId page) {
    Filter filter = filterOfRuns();
    filter.terms.push_back({.column = "host", .relation = TermRelation::Equal, .names = {host.name}});
    navigator().list(page, filter);
}

void HostsPage::openTrouble(const ListedHost& host, HostTrouble trouble) {
    const auto opening = [&](PageId page, const std::vector<EntityId>& runs) {
        Filter filter = filterOfRuns();
        filter.ids = runs;
        filter.label = HostWords::labelOfRuns(host, trouble);
        return [this, page, filter = std::move(filter)] { navigator().list(page, filter); };
    };
    const HostRate& rate = host[trouble];
    if (rate.jobs.empty() || rate.queries.empty()) {
        (rate.jobs.empty() ? opening(PageId::Queries, rate.queries) : opening(PageId::Jobs, rate.jobs))();
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("jobs"), tr("List the jobs"), this, opening(PageId::Jobs, rate.jobs));
    menu->addAction(icon("queries"), tr("List the queries"), this, opening(PageId::Queries, rate.queries));
    menu->popup(QCursor::pos());
}

} // namespace

Page* makeHostsPage(Workspace& workspace) {
    return new HostsPage(workspace);
}

} // namespace plumbline::ui
