#include "core/checks/table/IcebergFixes.h"

#include "core/base/Strings.h"
#include "core/checks/table/IcebergPartitions.h"
#include "core/model/Calendar.h"

#include <algorithm>

namespace plumbline::tablechecks {
namespace {

/// Writes one engine's statements about one table.
class IcebergStatements {
public:
    enum class Risk : std::uint8_t { None, DeletesFiles };

    IcebergStatements(const CheckedTable& table, Dialect dialect, Risk risk = Risk::None) : m_dialect(dialect) {
        const TableSummary& summary = table.summary;
        const std::string& used = table.workload.name;
        std::vector<std::string> parts = partsOfName(used.size() > summary.name.size() ? used : summary.name, summary);
        const bool hasCatalog = parts.size() > 2;
        if (hasCatalog) {
            m_catalog = dottedName({parts.front()}, NameKind::Database, NameKind::Database);
            parts.erase(parts.begin());
        } else if (table.workload.dialect && !used.empty() && !table.workload.hasRivalNames) {
            // A name without a catalog is in the session's, which is also the one that Impala and Hive share.
            m_catalog = Message::verbatim("spark_catalog");
        }
        // Any database may have a table of this name, so to delete files the table itself must tell which one it is in.
        const bool knowsItsDatabase = partsOfName(summary.name, summary).size() > 1;
        const bool deletes = risk == Risk::DeletesFiles;
        const bool isGuess = table.workload.hasRivalNames ? deletes || !knowsItsDatabase
                                                          : !knowsItsDatabase && (deletes || used.empty());
        m_table = isGuess ? Message::verbatim("<%1>.%2")
                                .message(Message::tr("database"))
                                .message(dottedName({parts.back()}, NameKind::Table, NameKind::Table))
                          : dottedName(parts, NameKind::Database, NameKind::Table);
        // The name also goes inside string literals.
        if (std::ranges::any_of(parts,
                                [](const std::string& part) { return part.find_first_of("'\\") != std::string::npos; }))
            m_table = Message::verbatim("<%1>").message(Message::tr("the table's name"));
        m_fullName = hasCatalog && isSpark() ? Message::verbatim("%1.%2").message(m_catalog).message(m_table) : m_table;
    }

    [[nodiscard]] bool isSpark() const { return m_dialect == Dialect::Spark; }
    [[nodiscard]] bool isImpala() const { return m_dialect == Dialect::Impala; }

    /// %1 is the table.
    [[nodiscard]] Message statement(const char* pattern) const {
        return Message::verbatim(pattern).message(m_fullName);
    }
    /// For Spark's procedures. %1 is the catalog, and %2 the table.
    [[nodiscard]] Message call(const char* pattern) const {
        return Message::verbatim(pattern).message(m_catalog).message(m_table);
    }
    [[nodiscard]] Message setProperty(std::string_view name, std::string_view value) const {
        return statement("ALTER TABLE %1 SET TBLPROPERTIES ('%2' = '%3');").text(name).text(value);
    }

    [[nodiscard]] Message rewrite(std::string_view sparkOptions, std::string_view impalaOptions) const {
        if (isSpark())
            return call("CALL %1.system.rewrite_data_files(table => '%2', options => map(%3));").text(sparkOptions);
        return statement("OPTIMIZE TABLE %1%2;").text(isImpala() ? impalaOptions : " REWRITE DATA");
    }
    [[nodiscard]] Message rewriteAll() const { return rewrite("'rewrite-all', 'true'", ""); }

    [[nodiscard]] Message engineNote() const {
        if (isSpark())
            return Message::tr("Run it in Spark, with Iceberg's SQL extensions.");
        return isImpala() ? Message::tr("Run it in Impala; an older release may lack the statement.")
                          : Message::tr("Run it in Hive 4 or later.");
    }

private:
    Dialect m_dialect;
    Message m_catalog = Message::verbatim("<%1>").message(Message::tr("catalog"));
    Message m_table;
    Message m_fullName;
};

constexpr std::string_view impalaSmallFilesOnly = " (FILE_SIZE_THRESHOLD_MB=64)";

Dialect usualDialect(const CheckedTable& table) {
    return table.workload.dialect.value_or(table.iceberg().writer.value_or(Dialect::Spark));
}

bool impalaCannotRewrite(const CheckedTable& table) {
    return usualDialect(table) == Dialect::Impala &&
           (table.iceberg().fileFormat != "parquet" ||
            std::ranges::any_of(table.summary.schema.columns,
                                [](const TableColumn& column) { return !column.children.empty(); }));
}

IcebergStatements rewriterOf(const CheckedTable& table) {
    return {table, impalaCannotRewrite(table) ? Dialect::Spark : usualDialect(table)};
}

/// Iceberg's engines would damage a UniForm table, whose files and log belong to Delta Lake.
TableRemedy offered(const CheckedTable& table, const IcebergStatements& engine, Message advice, Message fix) {
    if (table.iceberg().mirrorsDelta)
        return {Message::tr("Delta Lake writes this Iceberg metadata (UniForm), and other engines may only read it. "
                            "Maintain the table as a Delta table.")};
    return {Message::sentences({std::move(advice), fix.empty() ? Message() : engine.engineNote()}), std::move(fix)};
}

TableRemedy offeredRewrite(const CheckedTable& table, const IcebergStatements& engine, Message advice, Message fix) {
    return offered(table, engine,
                   Message::sentences(
                       {std::move(advice),
                        Message::tr("A rewrite loses no rows, and frees no space until the older snapshots expire."),
                        impalaCannotRewrite(table)
                            ? Message::tr("Impala rewrites only tables that write Parquet and have no complex types.")
                            : Message()}),
                   std::move(fix));
}

/// Empty if statements that delete files may be offered.
Message reasonNotToDelete(const CheckedTable& table) {
    if (table.iceberg().upkeep->mayShareFiles)
        return Message::tr("The table sets gc.enabled to false, so its files may belong to another table too. Delete "
                           "nothing until you know that they do not.");
    if (!table.workload.borrowers.empty())
        return Message::tr("Delete nothing yet: these tables read data files in this table's folder: %1. Give them "
                           "files of their own first.")
            .names(NameKind::Table, table.workload.borrowers);
    // With all its manifests, a table is partial only if its metadata file is in doubt.
    if (table.summary.partial && table.layout)
        return Message::tr("The table's current metadata could not be read in full, so its retention may differ. "
                           "Delete nothing until you have imported it whole.");
    return {};
}

/// "bucket[16]" of `id` is `bucket(16, id)`. Empty for a transform that the specification does not have.
Message transformCall(std::string_view transform, const std::vector<std::string>& source) {
    if (source.empty())
        return {};
    if (transform == "identity")
        return columnName(source);
    if (transform == "hour" || transform == "day" || transform == "month" || transform == "year")
        return Message::verbatim("%1(%2)").text(transform).message(columnName(source));
    const std::size_t open = transform.find('[');
    const std::string_view name = transform.substr(0, open);
    if ((name != "bucket" && name != "truncate") || !transform.ends_with(']'))
        return {};
    const Figure width = parseFigure(transform.substr(open + 1, transform.size() - open - 2));
    return width ? Message::verbatim("%1(%2, %3)").text(name).plain(*width).message(columnName(source)) : Message();
}

/// Empty if no change to one field would help.
Message coarserSpec(const CheckedTable& table, const IcebergStatements& engine) {
    const std::vector<IcebergPartitionField>& fields = table.iceberg().partitionFields;
    const std::optional<CoarserField> change = findCoarserField(fields, *table.layout);
    if (!change)
        return {};
    const IcebergPartitionField& time = *change->field;
    const Message replacement = change->transform.empty() ? Message() : transformCall(change->transform, time.source);
    if (engine.isSpark())
        return engine
            .statement(change->transform.empty() ? "ALTER TABLE %1 DROP PARTITION FIELD %2;"
                                                 : "ALTER TABLE %1 REPLACE PARTITION FIELD %2 WITH %3;")
            .message(time.transform == "identity" ? columnName(time.source) : columnName({time.name}))
            .message(replacement);
    // The new spec replaces the old one whole, so it repeats the fields that stay.
    std::vector<Message> calls;
    for (const IcebergPartitionField& field : fields)
        if (&field != &time || !change->transform.empty())
            calls.push_back(&field == &time ? replacement : transformCall(field.transform, field.source));
    if (std::ranges::any_of(calls, &Message::empty))
        return {};
    return engine.statement("ALTER TABLE %1 SET PARTITION SPEC (%2);").message(Message::list(std::move(calls)));
}

bool everyColumnTurnsBoundsOff(const TableSummary& table) {
    const std::vector<LeafColumn> leaves = table.schema.leaves();
    return !leaves.empty() && std::ranges::all_of(leaves, [&table](const LeafColumn& leaf) {
        const auto mode =
            std::ranges::find(table.properties, "write.metadata.metrics.column." + leaf.path(), &Setting::name);
        return mode != table.properties.end() &&
               (equalsIgnoringCase(mode->value, "none") || equalsIgnoringCase(mode->value, "counts"));
    });
}

std::string timeLiteral(std::int64_t nowMs, std::int64_t ageMs) {
    return utcTime(nowMs - std::min(nowMs, ageMs)).toStdString();
}

Message timeZoneNote() {
    return Message::tr("The time is in UTC, but the engine reads it in its own time zone.");
}

} // namespace

TableRemedy compactIceberg(const CheckedTable& table) {
    const IcebergStatements engine = rewriterOf(table);
    return offeredRewrite(table, engine, Message::tr("Compact them, and schedule that if small writes go on."),
                          engine.rewrite("'min-input-files', '2'", impalaSmallFilesOnly));
}

TableRemedy coarsenIceberg(const CheckedTable& table) {
    const IcebergStatements engine = rewriterOf(table);
    if (table.iceberg().files && 2 * table.iceberg().files->partitionsOfOldSpecs > table.summary.partitions)
        return offeredRewrite(table, engine,
                              Message::tr("Most of these partitions are of an earlier partition spec. Rewrite the data "
                                          "files, which moves them to the present one."),
                              engine.rewriteAll());
    Message change = coarserSpec(table, engine);
    Message fix = change.empty() ? Message() : Message::lines({std::move(change), engine.rewriteAll()});
    return offeredRewrite(
        table, engine,
        Message::tr("Compaction cannot merge files across partitions. Change to a coarser partition "
                    "spec, and rewrite the data files to move them to it. Queries need no change, but "
                    "a write that overwrites whole partitions then replaces larger ones."),
        std::move(fix));
}

TableRemedy collectIcebergBounds(const CheckedTable& table) {
    const IcebergStatements engine = rewriterOf(table);
    if (table.iceberg().fileFormat == "avro")
        return offered(table, engine,
                       Message::tr("The table writes Avro data files, which get no column bounds. If all its readers "
                                   "can take Parquet, set write.format.default to parquet and rewrite the data files."),
                       {});
    if (everyColumnTurnsBoundsOff(table.summary))
        return offered(table, engine,
                       Message::tr("The table turns bounds off for each of its columns. Unset "
                                   "write.metadata.metrics.column for those that queries filter on, and then rewrite "
                                   "the data files."),
                       {});
    if (table.iceberg().collectsBounds)
        return offeredRewrite(table, engine, Message::tr("Rewrite the data files, which gives them column bounds."),
                              engine.rewriteAll());
    return offeredRewrite(
        table, engine,
        Message::tr("The table turns column bounds off. Turn them on, which puts the start of each "
                    "column's least and greatest value into the manifests, and rewrite the data files."),
        Message::lines({engine.setProperty("write.metadata.metrics.default", "truncate(16)"), engine.rewriteAll()}));
}

TableRemedy applyIcebergDeletes(const CheckedTable& table) {
    const IcebergStatements engine = rewriterOf(table);
    return offeredRewrite(
        table, engine,
        Message::tr("Every scan merges the deletes with the data. Rewrite the data files that they apply to, and "
                    "schedule that."),
        Message::lines(
            {engine.rewrite("'delete-file-threshold', '1', 'remove-dangling-deletes', 'true'", impalaSmallFilesOnly),
             engine.isSpark() ? engine.call("CALL %1.system.rewrite_position_delete_files(table => '%2', "
                                            "options => map('rewrite-all', 'true'));")
                              : Message()}));
}

TableRemedy rewriteIcebergManifests(const CheckedTable& table) {
    const IcebergStatements engine(table, Dialect::Spark);
    return offered(
        table, engine,
        Message::sentences(
            {Message::tr(
                 "Planning a query opens each manifest. Merge them, which loses nothing and changes no data file."),
             usualDialect(table) == Dialect::Spark ? Message()
                                                   : Message::tr("Impala and Hive have no statement for that.")}),
        engine.call("CALL %1.system.rewrite_manifests('%2');"));
}

TableRemedy expireIcebergSnapshots(const CheckedTable& table) {
    const IcebergUpkeep& upkeep = *table.iceberg().upkeep;
    if (Message reason = reasonNotToDelete(table); !reason.empty())
        return {std::move(reason)};
    const IcebergStatements engine(table, usualDialect(table), IcebergStatements::Risk::DeletesFiles);
    Message fix = engine.isSpark()
                      ? engine.call("CALL %1.system.expire_snapshots(table => '%2', older_than => TIMESTAMP '%3');")
                      : engine.statement("ALTER TABLE %1 EXECUTE expire_snapshots('%2');");
    return offered(
        table, engine,
        Message::sentences({Message::tr("Expire them, and schedule that. It deletes files for good, and ends time "
                                        "travel, rollback and incremental reads before the time in the statement."),
                            timeZoneNote()}),
        std::move(fix).text(timeLiteral(upkeep.updatedMs, upkeep.maxSnapshotAgeMs)));
}

TableRemedy removeIcebergMetadata(const CheckedTable& table) {
    const IcebergUpkeep& upkeep = *table.iceberg().upkeep;
    if (Message reason = reasonNotToDelete(table); !reason.empty())
        return {std::move(reason)};
    if (!table.workload.tenants.empty())
        return {Message::tr("Only removing orphan files deletes these, but do not run that here: it would also delete "
                            "the tables that lie in this table's folder: %1. Move those first.")
                    .names(NameKind::Table, table.workload.tenants)};
    const IcebergStatements engine(table, usualDialect(table), IcebergStatements::Risk::DeletesFiles);
    // Without an age it would delete the files of writes that are still running.
    const std::string time = timeLiteral(upkeep.updatedMs, 7 * dayMs);
    Message removal =
        engine.isSpark()
            ? engine.call(
                  "CALL %1.system.remove_orphan_files(table => '%2', older_than => TIMESTAMP '%3', dry_run => true);")
            : engine.statement(engine.isImpala() ? "ALTER TABLE %1 EXECUTE remove_orphan_files('%2');"
                                                 : "ALTER TABLE %1 EXECUTE DELETE ORPHAN-FILES OLDER THAN ('%2');");
    return offered(
        table, engine,
        Message::sentences(
            {upkeep.deletesOldMetadata
                 ? Message()
                 : Message::tr("The property makes each commit delete the oldest metadata file from now on."),
             Message::tr("Only removing orphan files deletes those that are already there. It deletes for good every "
                         "older file under the table's location that the table does not name: even another table's, or "
                         "live ones if the file system's name has changed."),
             engine.isSpark() ? Message::tr("Read the list that the dry run gives, and then call it without dry_run.")
                              : Message(),
             timeZoneNote()}),
        Message::lines({upkeep.deletesOldMetadata
                            ? Message()
                            : engine.setProperty("write.metadata.delete-after-commit.enabled", "true"),
                        std::move(removal).text(time)}));
}

} // namespace plumbline::tablechecks
