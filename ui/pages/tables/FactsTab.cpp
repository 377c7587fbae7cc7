#include "ui/pages/tables/TableTab.h"

#include "core/base/Strings.h"
#include "core/report/TableWords.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QSplitter>

namespace plumbline::ui {
namespace {

QString factSourceTitle(FactSource source, std::optional<TableFormat> format) {
    switch (source) {
    case FactSource::Ddl: return "CREATE TABLE";
    case FactSource::ImpalaPlan: return TableTab::tr("Impala plan");
    case FactSource::TableLog:
        return format == TableFormat::Iceberg ? TableTab::tr("Iceberg metadata") : TableTab::tr("Delta log");
    case FactSource::StatisticsFile: break;
    }
    return TableTab::tr("Statistics file");
}

class FactRows {
public:
    FactRows(const Wording& wording, std::optional<TableFormat> logFormat) : m_wording(wording), m_format(logFormat) {}

    void addMerged(const sql::MergedFacts& merged) {
        const TableFacts& facts = merged.facts;
        add(TableTab::tr("Format"), formatTitle(facts.format), merged.from.format);
        add(TableTab::tr("Rows"), m_wording.figure(facts.rows, Unit::Count), merged.from.rows);
        add(TableTab::tr("Size"), m_wording.figure(facts.bytes, Unit::Bytes), merged.from.bytes);
        add(TableTab::tr("Partitions"), m_wording.figure(facts.partitions, Unit::Count), merged.from.partitions);
        add(TableTab::tr("Partition columns"),
            facts.partitionColumns.empty() ? TableTab::tr("None") : columns(facts.partitionColumns),
            merged.from.partitionColumns);
        add(TableTab::tr("Columns"), columns(facts.columns), merged.from.columns);
        add(TableTab::tr("Location"), m_wording.name(NameKind::Path, facts.location), merged.from.location);
        for (const auto& [column, source] : merged.from.distinctValues)
            add(TableTab::tr("Distinct values of %1").arg(m_wording.name(NameKind::Column, column)),
                m_wording.figure(facts.distinctValues.at(column), Unit::Count), source);
    }

    void addLog(const TableSummary& table) {
        addFromLog(TableTab::tr("Clustering columns"), columns(table.schema.clusteringColumns));
        if (table.delta) {
            addFromLog(TableTab::tr("Rows hidden by deletion vectors"),
                       m_wording.figure(table.deletedRows, Unit::Count));
            addDelta(*table.delta);
        }
        if (table.iceberg)
            addIceberg(*table.iceberg);
        addFromLog(TableTab::tr("Table id"), m_wording.name(NameKind::Job, table.id));
    }

    std::vector<Row> take() { return std::move(m_rows); }

private:
    void addDelta(const DeltaExtra& table) {
        const DeltaProtocol& protocol = table.protocol;
        addFromLog(TableTab::tr("Last checkpoint"),
                   table.lastCheckpoint ? QString::number(*table.lastCheckpoint) : TableTab::tr("None"));
        addFromLog(TableTab::tr("Protocol"), TableTab::tr("Reader %1, writer %2")
                                                 .arg(protocol.readerVersion)
                                                 .arg(m_wording.figure(protocol.writerVersion, Unit::Plain)));
        addFromLog(TableTab::tr("Reader features"), toQString(joined(protocol.readerFeatures, ", ")));
        addFromLog(TableTab::tr("Writer features"), toQString(joined(protocol.writerFeatures, ", ")));
    }

    void addIceberg(const IcebergExtra& table) {
        std::vector<Message> spec;
        spec.reserve(table.partitionFields.size());
        for (const IcebergPartitionField& field : table.partitionFields)
            spec.push_back(
                Message::verbatim("%1(%2)").text(field.transform).name(NameKind::Column, joined(field.source, ".")));
        addFromLog(TableTab::tr("Partition spec"), m_wording(Message::list(std::move(spec))));
        addFromLog(TableTab::tr("Snapshot"),
                   table.snapshotId ? QString::number(*table.snapshotId) : TableTab::tr("None"));
        addFromLog(TableTab::tr("Snapshots on all branches"), m_wording.figure(table.snapshots, Unit::Count));
        addFromLog(TableTab::tr("Delete files and deletion vectors"), m_wording.figure(table.deleteFiles, Unit::Count));
        Figure manifests = table.hasManifestList ? Figure(0) : std::nullopt;
        for (const ManifestGroup& group : table.manifests)
            accumulate(manifests, group.manifests);
        addFromLog(TableTab::tr("Manifests"), m_wording.figure(manifests, Unit::Count));
        for (const IcebergRef& ref : table.refs)
            addFromLog(
                (ref.isBranch ? TableTab::tr("Branch %1") : TableTab::tr("Tag %1")).arg(refNameWords(ref, m_wording)),
                QString::number(ref.snapshotId));
        addFromLog(TableTab::tr("Format version"), QString::number(table.formatVersion));
        addFromLog(TableTab::tr("Metadata file"), m_wording.name(NameKind::Path, table.metadataFile));
    }

    void addFromLog(const QString& fact, const QString& value) { add(fact, value, FactSource::TableLog); }

    [[nodiscard]] QString columns(const std::vector<std::string>& names) const {
        return m_wording(Message::verbatim("%1").names(NameKind::Column, names));
    }

    void add(const QString& fact, const QString& value, std::optional<FactSource> source) {
        if (source && !value.isEmpty())
            m_rows.push_back({.key = std::ssize(m_rows),
                              .cells = {{.text = fact},
                                        {.text = value},
                                        {.text = factSourceTitle(*source, m_format), .tone = Tone::Muted}}});
    }

    const Wording& m_wording;
    std::optional<TableFormat> m_format;
    std::vector<Row> m_rows;
};

class FactsTab : public TableTab {
public:
    explicit FactsTab(Workspace& workspace) : TableTab(workspace) {
        auto* facts = new TableView("tableFacts", TableTab::tr("Facts"), m_factsModel);
        facts->setEmptyText(TableTab::tr("Only its name is known. Import its CREATE TABLE, a statistics file, its "
                                         "Delta log or its Iceberg metadata."));
        m_properties->setEmptyText(TableTab::tr("No property is set."));
        makeColumn(this)->addWidget(makeSplitter("tableFactsSplit", Qt::Vertical, {facts, m_properties}, {3, 2}));
    }

    void present(const ShownTable& shown) override {
        FactRows facts(wording(), shown.opened ? shown.opened->table.summary.format : shown.listed.facts.facts.format);
        const bool isEarlier = shown.opened != shown.newest;
        facts.addMerged(isEarlier ? sql::mergeFacts({factsOf(shown.opened->table.summary)}) : shown.listed.facts);
        std::vector<Row> properties;
        if (shown.opened) {
            facts.addLog(shown.opened->table.summary);
            for (const Setting& property : shown.opened->table.summary.properties) {
                const auto [name, value] = tableSettingWords(property, wording());
                properties.push_back({.key = std::ssize(properties), .cells = {{.text = name}, {.text = value}}});
            }
        }
        m_factsModel->setRows(facts.take());
        m_propertiesModel->setRows(std::move(properties));
        m_properties->setVisible(shown.opened != nullptr);
    }

private:
    ListModel* m_factsModel = new ListModel({{.title = TableTab::tr("Fact"), .width = 14, .stretch = true},
                                             {.title = TableTab::tr("Value"), .width = 10, .stretch = true},
                                             {.title = TableTab::tr("Source"), .width = 9}},
                                            this);
    ListModel* m_propertiesModel = new ListModel({{.title = TableTab::tr("Property"), .width = 18},
                                                  {.title = TableTab::tr("Value"), .width = 10, .stretch = true}},
                                                 this);
    TableView* m_properties = new TableView("tableProperties", TableTab::tr("Properties"), m_propertiesModel);
};

} // namespace

TableTab* makeFactsTab(Workspace& workspace) {
    return new FactsTab(workspace);
}

} // namespace plumbline::ui
