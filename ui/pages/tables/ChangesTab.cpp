#include "ui/pages/tables/TableTab.h"

#include "core/analysis/tables/UpdatePairs.h"
#include "core/report/TableWords.h"
#include "ui/pages/tables/VersionBox.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedLayout>

namespace plumbline::ui {
namespace {

constexpr std::int64_t mostChangeRows = 5000;
constexpr std::int64_t versionsAtFirst = 20;

struct LoadedChanges {
    std::vector<TableColumn> columns;
    std::vector<ChangeRow> rows;
    Message remark;
};

LoadedChanges loadChanges(Database& database, EntityId table, const ChangeRequest& request) {
    const auto feed = openChangeFeed(database, table, request);
    if (!feed)
        return {.remark = feed.error()};
    LoadedChanges loaded{.columns = feed->columns};
    const auto whole = feed->read([&loaded](ChangeRow row) {
        const bool fits = std::ssize(loaded.rows) < mostChangeRows;
        if (fits)
            loaded.rows.push_back(std::move(row));
        return fits;
    });
    const Message cut = Message::tr("Only the first rows are shown. plumbline-cli table-changes gives them all.");
    loaded.remark = Message::sentences({feed->whatIsMissing(), !whole ? whole.error() : *whole ? Message() : cut});
    pairUpdates(loaded.rows);
    return loaded;
}

Cell changeTypeCell(ChangeType type) {
    constexpr std::array tones{Tone::Pass, Tone::Fail, Tone::Muted, Tone::Accent};
    constexpr std::array icons{"plus", "minus", "back", "forward"};
    const auto index = static_cast<std::size_t>(type);
    return {.text = toQString(nameOf(type)), .tone = tones.at(index), .icon = icons.at(index)};
}

/// In a row after an update, what changed stands out.
Row changeRow(const std::vector<ChangeRow>& rows, std::size_t index, const Wording& wording) {
    const ChangeRow& change = rows[index];
    const ChangeRow* before = index > 0 ? &rows[index - 1] : nullptr;
    const bool isPair =
        before && before->type == ChangeType::UpdatePreimage && change.type == ChangeType::UpdatePostimage;
    Row row{.key = static_cast<std::int64_t>(index), .cells = {changeTypeCell(change.type)}};
    for (std::size_t column = 0; column < change.values.size(); ++column) {
        const ChangeValue& value = change.values[column];
        Cell& cell = row.cells.emplace_back(changeValueWords(value, wording));
        if (bool isNumber = false; value.kind == ChangeValue::Kind::Json)
            if (const double number = cell.text.toDouble(&isNumber); isNumber)
                cell.number = number;
        if (isPair && before->values[column] != value)
            cell.tone = Tone::Accent;
        else if (change.type == ChangeType::UpdatePreimage || value.kind == ChangeValue::Kind::Null)
            cell.tone = Tone::Muted;
    }
    row.cells.push_back(versionCell(change.version));
    row.cells.push_back(commitTimeCell(change.timeMs));
    return row;
}

Row changeCountsRow(const Version& version, const Wording& wording) {
    const ChangeCounts& counts = version.changes;
    const QString operation = operationWords(version, wording);
    return {.key = version.number,
            .cells = {versionCell(version.number),
                      commitTimeCell(version.timeMs),
                      {.text = counts.net ? TableTab::tr("%1 (net)").arg(operation) : operation},
                      figureCell(wording, counts.inserted, Unit::Count),
                      figureCell(wording, counts.updated, Unit::Count),
                      figureCell(wording, counts.deleted, Unit::Count)}};
}

bool isInFeed(const Version& version) {
    return version.hasCommit && version.delta.hasChangeFeed == true;
}

class ChangesTab : public TableTab {
public:
    explicit ChangesTab(Workspace& workspace) : TableTab(workspace) {
        QBoxLayout* range = makeRow();
        range->setContentsMargins(12, 6, 12, 6);
        range->addWidget(makeLabel(TableTab::tr("Rows of versions")));
        range->addWidget(m_first);
        range->addWidget(makeLabel(TableTab::tr("to")));
        range->addWidget(m_last);
        range->addWidget(m_remark, 1);
        auto* below = new QWidget;
        m_rowsLayout = makeColumn(below, 0);
        m_rowsLayout->addLayout(range);
        m_pages->addWidget(makeSplitter("tableChangesSplit", Qt::Vertical, {m_counts, below}, {1, 2}));
        m_pages->addWidget(
            makePlaceholder("tables", TableTab::tr("The change data feed is off"),
                            TableTab::tr("No commit up to this version was made with delta.enableChangeDataFeed.")));
        connect(m_counts, &TableView::keySelected, this, [this](std::int64_t version) {
            m_first->setVersion(version, qRound64(m_first->minimum()), qRound64(m_first->maximum()));
            m_last->setVersion(version, qRound64(m_last->minimum()), qRound64(m_last->maximum()));
            load();
        });
    }

    void present(const ShownTable& shown) override {
        const std::vector<Version>& history = shown.opened->table.history;
        std::vector<Row> counts;
        for (auto each = history.rbegin(); each != history.rend() && counts.size() < mostRows; ++each)
            if (isInFeed(*each))
                counts.push_back(changeCountsRow(*each, wording()));
        m_pages->setCurrentIndex(counts.empty() ? 1 : 0);
        m_countsModel->setRows(std::move(counts));
        const auto last = std::find_if(history.rbegin(), history.rend(), isInFeed);
        if (last == history.rend())
            return;
        // The rows come from the bundle, so they are not read again just because the case changed.
        if (const std::pair key(shown.listed.id, last->number);
            std::exchange(m_shown, key) == key && m_location == shown.opened->table.summary.location) {
            showRows();
            return;
        }
        m_location = shown.opened->table.summary.location;
        const std::int64_t unbrokenFrom = std::find_if_not(last, history.rend(), isInFeed).base()->number;
        const std::int64_t oldest = std::ranges::find_if(history, isInFeed)->number;
        m_first->setVersion(std::max(unbrokenFrom, last->number - versionsAtFirst + 1), oldest, last->number);
        m_last->setVersion(last->number, oldest, last->number);
        m_counts->setCurrentKey(std::nullopt);
        load();
    }

private:
    void load() {
        m_loaded = {.remark = Message::tr("Reading the data files…")};
        showRows();
        const ChangeRequest request{.first = m_first->version(), .last = m_last->version(), .maxRows = mostChangeRows};
        reader().ask(
            [table = m_shown.first, request](Database& database) { return loadChanges(database, table, request); },
            [this](LoadedChanges loaded) {
                m_loaded = std::move(loaded);
                showRows();
            });
    }

    // A model's columns are fixed, so the view is made anew.
    void showRows() {
        std::vector<Column> columns{{.title = "_change_type", .width = 9.5}};
        for (const TableColumn& column : m_loaded.columns)
            columns.push_back({.title = wording().name(NameKind::Column, column.name), .width = 5.5, .stretch = true});
        columns.push_back({.title = "_commit_version", .unit = Unit::Plain});
        columns.push_back({.title = "_commit_timestamp", .unit = Unit::Time, .width = 9.5});
        std::vector<Row> rows;
        rows.reserve(m_loaded.rows.size());
        for (std::size_t index = 0; index < m_loaded.rows.size(); ++index)
            rows.push_back(changeRow(m_loaded.rows, index, wording()));
        const QString remark = wording()(m_loaded.remark);
        m_remark->setText(remark);

        auto* model = new ListModel(std::move(columns), nullptr);
        model->setRows(std::move(rows));
        delete std::exchange(m_rows, new TableView("tableChanges", TableTab::tr("Changed rows"), model));
        m_rows->setEmptyText(remark.isEmpty() ? TableTab::tr("These versions changed no row.")
                                              : TableTab::tr("No rows to show."));
        m_rowsLayout->addWidget(m_rows, 1);
    }

    std::pair<EntityId, std::int64_t> m_shown;
    std::string m_location;
    LoadedChanges m_loaded;
    QStackedLayout* m_pages = new QStackedLayout(this);
    QBoxLayout* m_rowsLayout = nullptr;
    TableView* m_rows = nullptr;
    VersionBox* m_first = new VersionBox("changesFirst", TableTab::tr("First version"), [this] { load(); });
    VersionBox* m_last = new VersionBox("changesLast", TableTab::tr("Last version"), [this] { load(); });
    QLabel* m_remark = makeParagraph({}, Tone::Muted);
    ListModel* m_countsModel = new ListModel({{.title = TableTab::tr("Version"), .unit = Unit::Plain},
                                              {.title = TableTab::tr("Time"), .unit = Unit::Time, .width = 9.5},
                                              {.title = TableTab::tr("Operation"), .width = 7, .stretch = true},
                                              {.title = TableTab::tr("Inserted"), .unit = Unit::Count, .width = 6.5},
                                              {.title = TableTab::tr("Updated"), .unit = Unit::Count, .width = 6.5},
                                              {.title = TableTab::tr("Deleted"), .unit = Unit::Count, .width = 6.5}},
                                             this);
    TableView* m_counts = new TableView("tableChangeCounts", TableTab::tr("Changes by version"), m_countsModel);
};

} // namespace

TableTab* makeChangesTab(Workspace& workspace) {
    return new ChangesTab(workspace);
}

} // namespace plumbline::ui
