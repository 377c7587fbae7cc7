#include "ui/pages/tables/TableTab.h"

#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>

namespace plumbline::ui {
namespace {

Cell coverageCell(const Table& table, const LeafColumn& leaf, const Wording& wording) {
    if (leaf.isPartition)
        return {.text = TableTab::tr("Partition"), .tone = Tone::Accent};
    if (!table.layout)
        return {.text = "–", .tone = Tone::Muted};
    const ColumnCoverage coverage = table.layout->coverageOf(leaf.physicalPath);
    const std::int64_t files = table.summary.files.value_or(0);
    if (coverage.withMinimum == 0)
        return {.text = coverage.withNullCount > 0 ? TableTab::tr("Nulls only") : TableTab::tr("None"),
                .tone = Tone::Muted};
    if (coverage.withMinimum >= files)
        return {.text = TableTab::tr("All files"), .tone = Tone::Pass, .icon = "pass"};
    return {.text = TableTab::tr("%1 of %2")
                        .arg(wording.figure(coverage.withMinimum, Unit::Count), wording.figure(files, Unit::Count)),
            .icon = "info",
            .tip = TableTab::tr("The other files have no range for it, or only nulls.")};
}

std::vector<Row> schemaRows(const Table& table, const std::vector<ColumnRange>& ranges, const Wording& wording) {
    const auto valueCell = [&wording](const std::optional<std::string>& value) {
        return value ? Cell{.text = wording.cell(*value)} : Cell{.text = "–", .tone = Tone::Muted};
    };
    std::vector<Row> rows;
    for (const LeafColumn& leaf : table.summary.schema.leaves()) {
        const ColumnRange range = rows.size() < ranges.size() ? ranges[rows.size()] : ColumnRange{};
        // A nested type's text has its fields' names.
        rows.push_back(
            {.key = std::ssize(rows),
             .cells = {nameCell(wording, NameKind::Column, leaf.path()),
                       nameCell(wording, leaf.type.contains(':') ? NameKind::Error : NameKind::Public, leaf.type),
                       coverageCell(table, leaf, wording), valueCell(range.minimum), valueCell(range.maximum),
                       figureCell(wording, range.nulls, Unit::Count)}});
    }
    return rows;
}

class SchemaTab : public TableTab {
public:
    explicit SchemaTab(Workspace& workspace) : TableTab(workspace) {
        QLabel* caption = makeLabel(
            TableTab::tr(
                "From the files' statistics, which include rows that are marked as deleted and cut long strings."),
            TextStyle::Caption, Tone::Muted);
        caption->setWordWrap(true);
        caption->setContentsMargins(12, 4, 12, 4);
        QBoxLayout* layout = makeColumn(this, 0);
        layout->addWidget(new TableView("tableSchema", TableTab::tr("Columns"), m_model), 1);
        layout->addWidget(caption);
    }

    void present(const ShownTable& shown) override {
        const TableSummary& summary = shown.opened->table.summary;
        if (const std::pair key(shown.listed.id, summary.version); std::exchange(m_shown, key) != key)
            m_model->setRows(schemaRows(shown.opened->table, {}, wording()));
        reader().ask(
            [id = shown.listed.id, opened = shown.opened, words = wording()](Database& database) {
                return schemaRows(opened->table, loadColumnRanges(database, id, opened->table.summary.version), words);
            },
            [this](std::vector<Row> rows) { m_model->setRows(std::move(rows)); });
    }

private:
    std::pair<EntityId, std::int64_t> m_shown;
    ListModel* m_model = new ListModel({{.title = TableTab::tr("Column"), .width = 7, .stretch = true},
                                        {.title = TableTab::tr("Type"), .width = 6},
                                        {.title = TableTab::tr("Statistics"), .width = 7.5},
                                        {.title = TableTab::tr("Minimum"), .width = 6, .stretch = true},
                                        {.title = TableTab::tr("Maximum"), .width = 6, .stretch = true},
                                        {.title = TableTab::tr("Nulls"), .unit = Unit::Count, .width = 6.5}},
                                       this);
};

} // namespace

TableTab* makeSchemaTab(Workspace& workspace) {
    return new SchemaTab(workspace);
}

} // namespace plumbline::ui
