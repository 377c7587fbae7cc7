#include "core/report/TableJson.h"

#include "core/report/DeltaWords.h"
#include "core/report/VerdictJson.h"
#include "core/store/Verdicts.h"
#include "core/store/delta/DeltaTables.h"

namespace plumbline {

QJsonObject deltaSettingsJson(const std::vector<Setting>& settings, const Wording& wording) {
    QJsonObject object;
    for (const Setting& setting : settings) {
        const auto [name, value] = deltaSettingWords(setting, wording);
        object.insert(name, value);
    }
    return object;
}

QJsonArray tablesJson(Database& database, const Wording& wording) {
    QJsonArray tables;
    for (const EntityId id : listDeltaTables(database)) {
        const delta::TableSummary table = *loadDeltaSummary(database, id);
        tables.append(QJsonObject{
            {"path", wording.name(NameKind::Path, table.path)},
            {"id", textJson(wording.name(NameKind::Job, table.metadata.id))},
            {"name", wording.name(NameKind::Table, table.name)},
            {"version", figureJson(table.version)},
            {"timestamp_ms", figureJson(table.timeMs)},
            {"files", figureJson(table.totals.files)},
            {"bytes", figureJson(table.totals.bytes)},
            {"rows", figureJson(table.totals.rows())},
            {"deleted_rows", figureJson(table.totals.hiddenRows)},
            {"files_with_deletion_vectors", figureJson(table.totals.filesWithVectors)},
            {"partition_columns", namesJson(table.metadata.partitionColumns, NameKind::Column, wording)},
            {"clustering_columns", namesJson(table.clusteringColumns, NameKind::Column, wording)},
            {"partitions", figureJson(table.partitions)},
            {"properties", deltaSettingsJson(table.metadata.properties, wording)},
            {"last_checkpoint_version", figureJson(table.lastCheckpoint)},
            {"earliest_version", figureJson(table.earliestVersion)},
            {"checks", checksJson(loadVerdicts(database, id), wording)},
        });
    }
    return tables;
}

} // namespace plumbline
