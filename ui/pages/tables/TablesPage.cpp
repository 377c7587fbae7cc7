#include "ui/pages/tables/TablesPage.h"

#include "ui/models/Terms.h"
#include "ui/pages/tables/TableDetail.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedLayout>

namespace plumbline::ui {
namespace {

bool passesFilter(const ListedTable& table, const Filter& filter) {
    const auto isNamed = [&table](auto matches) {
        return matches(table.name) || std::ranges::any_of(table.references, matches, &TableReference::name);
    };
    const bool flagged = (filter.checkResult != Result::Warn && table.checks.fails.contains(filter.check)) ||
                         (filter.checkResult != Result::Fail && table.checks.warns.contains(filter.check));
    const QString search = toQString(filter.search).trimmed();
    return (filter.ids.empty() || std::ranges::find(filter.ids, table.id) != filter.ids.end()) &&
           (filter.check.empty() || flagged) &&
           (filter.table.empty() || isNamed([&](const std::string& name) { return name == filter.table; })) &&
           (filter.database.empty() ||
            isNamed([&](const std::string& name) { return name.starts_with(filter.database + '.'); })) &&
           (toQString(table.path).contains(search, Qt::CaseInsensitive) ||
            isNamed([&](const std::string& name) { return toQString(name).contains(search, Qt::CaseInsensitive); }));
}

Row listedTableRow(const ListedTable& table, const Wording& wording) {
    const TableFacts& facts = table.facts.facts;
    Cell name = nameCell(wording, NameKind::Table, table.name);
    name.tip = wording.name(NameKind::Path, table.path);
    Cell uses = figureCell(wording, table.uses, Unit::Count);
    uses.tip = TableTab::tr("Jobs: %1. Queries: %2. A job that ran queries is counted through them.")
                   .arg(wording.figure(table.jobs, Unit::Count), wording.figure(table.queries, Unit::Count));
    return {.key = std::to_underlying(table.id),
            .cells = {std::move(name),
                      table.hasLog || !table.blames.empty()
                          ? healthCell(wording, table.checks)
                          : Cell{.text = "–",
                                 .tone = Tone::Muted,
                                 .tip = TableTab::tr(
                                     "No run blames it, and the case lacks its Delta log or Iceberg metadata.")},
                      std::move(uses),
                      figureCell(wording, facts.bytes, Unit::Bytes),
                      figureCell(wording, facts.rows, Unit::Count),
                      {.text = formatTitle(facts.format)}}};
}

class TablesPage : public Page {
public:
    explicit TablesPage(Workspace& workspace)
        : Page(workspace), m_reader(workspace.openCase), m_detail(new TableDetail(workspace)) {
        m_list->setEmptyText(TableTab::tr("No table matches."));
        auto* listPanel = new Panel({}, false);
        listPanel->body()->addWidget(m_list);
        m_pages->addWidget(makeSplitter("tablesSplit", Qt::Horizontal, {listPanel, m_detail}, {37, 63}));
        m_pages->addWidget(makePlaceholder(
            "tables", TableTab::tr("No tables yet"),
            TableTab::tr("Tables come from Delta logs, Iceberg metadata, queries, Spark plans and statistics files.")));
        m_detail->hide();
        connect(m_list, &TableView::keySelected, this, [this](std::int64_t key) { navigator().select(EntityId{key}); });
    }

protected:
    void reload() override {
        m_loading = true;
        m_reader.ask(
            [filter = place().filter, words = wording()](Database& database) {
                Listing listing{.tables = listTables(database, filter.time)};
                for (const ListedTable& table : listing.tables)
                    if (passesFilter(table, filter))
                        listing.rows.push_back(listedTableRow(table, words));
                return listing;
            },
            [this](Listing listing) {
                m_loading = false;
                m_tables = std::move(listing.tables);
                m_pages->setCurrentIndex(m_tables.empty() ? 1 : 0);
                m_model->setRows(std::move(listing.rows));
                showSelection();
            });
    }

    // With no selection the first table is shown.
    void showSelection() override {
        if (m_loading)
            return;
        std::optional<EntityId> id = place().selection;
        if (!id && m_model->rowCount() > 0)
            id = EntityId{m_model->keyAt(0)};
        const auto table = std::ranges::find(m_tables, id, &ListedTable::id);
        m_list->setCurrentKey(id ? std::optional(std::to_underlying(*id)) : std::nullopt);
        m_detail->setVisible(table != m_tables.end());
        if (table != m_tables.end())
            m_detail->showTable(*table);
    }

private:
    struct Listing {
        std::vector<ListedTable> tables;
        std::vector<Row> rows;
    };

    CaseReader m_reader;
    bool m_loading = false;
    std::vector<ListedTable> m_tables;
    QStackedLayout* m_pages = new QStackedLayout(this);
    ListModel* m_model = new ListModel(
        {{.title = TableTab::tr("Table"), .width = 7.5, .stretch = true},
         {.title = TableTab::tr("Health"), .width = 7.2},
         {.title = TableTab::tr("Uses"), .unit = Unit::Count, .bar = true, .width = 3.6},
         {.title = TableTab::tr("Size"), .unit = Unit::Bytes, .bar = true, .width = 4.4, .optional = true},
         {.title = TableTab::tr("Rows"), .unit = Unit::Count, .width = 7.5, .optional = true},
         {.title = TableTab::tr("Format"), .width = 5, .optional = true}},
        this);
    TableView* m_list = new TableView("tables", TableTab::tr("Tables"), m_model);
    TableDetail* m_detail;
};

} // namespace

Page* makeTablesPage(Workspace& workspace) {
    return new TablesPage(workspace);
}

} // namespace plumbline::ui
