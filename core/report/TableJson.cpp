#include "core/report/TableJson.h"

#include "core/report/TableWords.h"
#include "core/report/VerdictJson.h"
#include "core/store/Verdicts.h"
#include "core/store/tables/Tables.h"

namespace plumbline {

namespace {

void addIcebergFields(const IcebergExtra& table, const Wording& wording, QJsonObject& object) {
    QJsonArray refs;
    for (const IcebergRef& ref : table.refs)
        refs.append(QJsonObject{{"name", refNameWords(ref, wording)},
                                {"type", ref.isBranch ? "branch" : "tag"},
                                {"snapshot_id", snapshotIdJson(ref.snapshotId)}});
    object.insert("snapshot_id", snapshotIdJson(table.snapshotId));
    object.insert("snapshots", figureJson(table.snapshots));
    object.insert("delete_files", figureJson(table.deleteFiles));
    object.insert("format_version", figureJson(table.formatVersion));
    object.insert("metadata_file", wording.name(NameKind::Path, table.metadataFile));
    object.insert("refs", refs);
}

} // namespace

QJsonValue snapshotIdJson(Figure id) {
    return id ? QJsonValue(QString::number(*id)) : QJsonValue();
}

QJsonObject tableSettingsJson(const std::vector<Setting>& settings, const Wording& wording) {
    QJsonObject object;
    for (const Setting& setting : settings) {
        const auto [name, value] = tableSettingWords(setting, wording);
        object.insert(name, value);
    }
    return object;
}

QJsonArray tablesJson(Database& database, const Wording& wording) {
    QJsonArray tables;
    for (const EntityId id : listLoggedTables(database)) {
        const TableSummary table = *loadTableSummary(database, id);
        QJsonObject object{
            {"path", wording.name(NameKind::Path, table.path)},
            {"format", toQString(nameOf(table.format))},
            {"id", textJson(wording.name(NameKind::Job, table.id))},
            {"name", wording.name(NameKind::Table, table.name)},
            {"version", figureJson(table.version)},
            {"timestamp_ms", figureJson(table.timeMs)},
            {"files", figureJson(table.files)},
            {"bytes", figureJson(table.bytes)},
            {"rows", figureJson(table.rows)},
            {"deleted_rows", figureJson(table.deletedRows)},
            {"files_with_deletion_vectors", figureJson(table.filesWithDeletionVectors)},
            {"partition_columns", namesJson(table.schema.partitionColumns, NameKind::Column, wording)},
            {"clustering_columns", namesJson(table.schema.clusteringColumns, NameKind::Column, wording)},
            {"partitions", figureJson(table.partitions)},
            {"properties", tableSettingsJson(table.properties, wording)},
            {"last_checkpoint_version", figureJson(table.delta ? table.delta->lastCheckpoint : std::nullopt)},
            {"earliest_version", figureJson(table.earliestVersion)},
            {"checks", checksJson(loadVerdicts(database, id), wording)},
        };
        if (table.iceberg)
            addIcebergFields(*table.iceberg, wording, object);
        tables.append(object);
    }
    return tables;
}

} // namespace plumbline
