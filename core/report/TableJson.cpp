#include "core/report/TableJson.h"

#include "core/report/TableWords.h"
#include "core/report/VerdictJson.h"
#include "core/store/Verdicts.h"
#include "core/store/tables/Tables.h"

namespace plumbline {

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
        tables.append(QJsonObject{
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
        });
    }
    return tables;
}

} // namespace plumbline
