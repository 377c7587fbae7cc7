#include "core/checks/table/TableChecks.h"
#include "core/model/TableNames.h"
#include "core/readers/delta/Properties.h"
#include "core/report/Wording.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {

class TableChecksTest : public QObject {
    Q_OBJECT
private slots:
    void results_data();
    void results();
    void limitsCanBeChanged();
    void statementsQuoteTheName();
    void aShortVacuumIsToldToStop();
    void intervals();
    void fixesDoNoHarm_data();
    void fixesDoNoHarm();
};

namespace {

/// A healthy table whose newest commit is on day 100, to be spoilt in one way.
struct MadeTable {
    Table table{.summary = {.format = TableFormat::Delta,
                            .name = "orders",
                            .timeMs = 100 * dayMs,
                            .files = 0,
                            .bytes = 1000,
                            .partitions = 0,
                            .deletedRows = 0,
                            .delta = DeltaExtra()},
                .layout = Layout(),
                .history = {{.hasCommit = true, .timeMs = 0}}};
    TableWorkload workload;

    MadeTable& set(const std::string& name, const std::string& value) {
        table.summary.properties.push_back({"delta." + name, value});
        return *this;
    }
    MadeTable& feed() { return set("enableChangeDataFeed", "true"); }
    MadeTable& files(std::int64_t partitions, std::int64_t each, std::int64_t bytes) {
        table.layout->partitions.insert(table.layout->partitions.end(), partitions,
                                        {.fileBytes = std::vector(each, bytes), .bytes = each * bytes});
        *table.summary.files += partitions * each;
        *table.summary.partitions += partitions;
        table.summary.schema.partitionColumns = {"day"};
        return *this;
    }
    MadeTable& withoutStatistics(std::int64_t files) {
        table.layout->partitions.back().filesWithoutStatistics = files;
        return *this;
    }
    MadeTable& deletedOf100(std::int64_t rows) {
        table.layout->storedRows = 100;
        table.summary.deletedRows = rows;
        return *this;
    }
    MadeTable& commits(int count, Version version) {
        version.hasCommit = true;
        for (int i = 0; i < count; ++i) {
            version.number = ++table.summary.version;
            table.history.push_back(version);
        }
        return *this;
    }
    MadeTable& edits(int count, Figure changed, std::int64_t rewritten = 0, std::int64_t bytes = 0) {
        return commits(count,
                       {.addsData = true, .removesData = true, .edit = RowEdit{1000, changed, rewritten, bytes}});
    }
    MadeTable& vacuum(std::int64_t day, std::int64_t keptMs, const char* status = "COMPLETED") {
        commits(1, {.timeMs = day * dayMs,
                    .kind = Version::Kind::Cleanup,
                    .commit = {.parameters = {{"specifiedRetentionMillis", std::to_string(keptMs)}}}});
        return commits(1, {.commit = {.operation = "VACUUM END", .parameters = {{"status", status}}}});
    }
    MadeTable& removed(std::int64_t timeMs, std::int64_t bytes) {
        table.layout->removed.push_back({timeMs, 1, bytes});
        return *this;
    }
    /// The first column is a string that is long in so many of ten files, and the first 32 have statistics.
    MadeTable& columns(int count, std::int64_t longIn = 0) {
        files(1, 10, gigabyte);
        for (int i = 0; i < count; ++i) {
            const std::string name = "c" + std::to_string(100 + i);
            table.summary.schema.columns.push_back(
                {.name = name, .type = i == 0 ? "string" : "long", .physicalName = name});
            if (i < 32)
                table.layout->coverage.push_back({name, 10, 10, i == 0 ? longIn : 0});
        }
        return *this;
    }
    MadeTable& used(const TableWorkload& by) {
        workload = by;
        return *this;
    }
    MadeTable& at(const std::string& location) {
        table.summary.location = location;
        table.summary.name = tableNameOfFolder(location);
        return *this;
    }
    MadeTable& column(const std::string& name, const std::string& type) {
        table.summary.schema.columns.push_back({.name = name, .type = type, .physicalName = name});
        return *this;
    }
    MadeTable& streamed() { return commits(1, {.kind = Version::Kind::StreamWrite}); }
    MadeTable& onlyCheckpoint() {
        table.history = {{.delta = {.hasCheckpoint = true}}};
        table.summary.timeMs.reset();
        return *this;
    }

    [[nodiscard]] std::optional<Verdict> verdict(std::string_view check, const Thresholds& thresholds = {}) const {
        Table read = table;
        delta::applyProperties(read.summary, read.history);
        const std::vector<Verdict> verdicts = checkTable(read, workload, thresholds);
        const auto found = std::ranges::find(verdicts, check, &Verdict::check);
        return found != verdicts.end() ? std::optional(*found) : std::nullopt;
    }
};

void tableRow(const char* check, const char* name, const MadeTable& table, std::optional<Result> expected) {
    QTest::addRow("%s: %s", check, name) << "delta-" + QByteArray(check) << table
                                         << toQString(expected ? nameOf(*expected) : "left out");
}

void addLayoutRows() {
    using T = MadeTable;
    using enum Result;
    tableRow("small-files", "49 saved", T().files(1, 50, 1), Pass);
    tableRow("small-files", "50 saved", T().files(1, 51, 1), Fail);
    tableRow("small-files", "under half", T().files(1, 51, 1).files(1, 50, gigabyte), Warn);
    tableRow("small-files", "one in each partition", T().files(99, 1, 1), Pass);
    tableRow("small-files", "64 MB is not small", T().files(1, 500, 64 * megabyte), Pass);
    tableRow("small-files", "at the table's own target", T().files(1, 500, 8 * megabyte).set("targetFileSize", "16mb"),
             Pass);
    tableRow("small-files", "far under that", T().files(1, 500, megabyte).set("targetFileSize", "16mb"), Fail);
    tableRow("too-many-partitions", "unpartitioned", T(), std::nullopt);
    tableRow("too-many-partitions", "99 tiny", T().files(99, 1, 1), Pass);
    tableRow("too-many-partitions", "100 tiny", T().files(100, 1, 1), Warn);
    tableRow("too-many-partitions", "1,000 tiny", T().files(1000, 1, 1), Fail);
    tableRow("too-many-partitions", "30,000 full", T().files(30'000, 1, 128 * megabyte), Pass);
    tableRow("too-many-partitions", "30,001 full", T().files(30'001, 1, 128 * megabyte), Fail);
    tableRow("missing-statistics", "no files", T(), Pass);
    tableRow("missing-statistics", "under a tenth", T().files(1, 11, 1).withoutStatistics(1), Warn);
    tableRow("missing-statistics", "a tenth", T().files(1, 10, 1).withoutStatistics(1), Fail);
    tableRow("statistics-columns", "32 columns", T().columns(32, 4), Pass);
    tableRow("statistics-columns", "33 columns", T().columns(33), Warn);
    tableRow("statistics-columns", "long in half", T().columns(32, 5), Warn);
    tableRow("statistics-columns", "both", T().columns(33, 5), Fail);
    tableRow("statistics-columns", "all indexed", T().columns(33).set("dataSkippingNumIndexedCols", "-1"), Pass);
    tableRow("statistics-columns", "chosen", T().columns(33, 5).set("dataSkippingStatsColumns", "c101"), Pass);
    tableRow("statistics-columns", "filtered", T().columns(33).used({.filteredColumns = {"c132"}}), Fail);
    tableRow("statistics-columns", "filtered with statistics", T().columns(32).used({.filteredColumns = {"c131"}}),
             Pass);
}

void addUpkeepRows() {
    using T = MadeTable;
    using enum Result;
    tableRow("checkpoint-lag", "20", T().commits(20, {}), Pass);
    tableRow("checkpoint-lag", "21", T().commits(21, {}), Warn);
    tableRow("checkpoint-lag", "101", T().commits(101, {}), Fail);
    tableRow("checkpoint-lag", "100 by delta-rs", T().commits(100, {.commit = {.engine = "delta-rs:1.5"}}), Pass);
    tableRow("checkpoint-lag", "101 on Databricks", T().commits(101, {.delta = {.onDatabricks = true}}), Warn);
    tableRow("checkpoint-lag", "its own interval", T().commits(5, {}).set("checkpointInterval", "2"), Warn);
    tableRow("retention", "defaults", T(), Pass);
    tableRow("retention", "a day", T().set("deletedFileRetentionDuration", "24 hours"), Warn);
    tableRow("retention", "less", T().set("deletedFileRetentionDuration", "23 hours"), Fail);
    tableRow("retention", "the log alone", T().set("logRetentionDuration", "31 days"), Warn);
    tableRow("retention", "a shorter log", T().set("logRetentionDuration", "6 days"), Fail);
    tableRow("retention", "misspelt", T().set("logRententionDuration", "60 days"), Warn);
    tableRow("retention", "three edits", T().set("logRetentionDurat", "60 days"), Pass);
    tableRow("retention", "RETAIN 0 HOURS", T().vacuum(99, 0), Fail);
    tableRow("retention", "a failed VACUUM", T().vacuum(99, 0, "FAILED"), Pass);
    tableRow("retention", "months", T().set("logRetentionDuration", "1 month"), Unknown);
    tableRow("vacuum-due", "14 days", T().removed(86 * dayMs, 999), Pass);
    tableRow("vacuum-due", "older", T().removed(86 * dayMs - 1, 249), Warn);
    tableRow("vacuum-due", "a quarter", T().removed(dayMs, 250), Fail);
    tableRow("vacuum-due", "swept", T().removed(dayMs - 1, 250).vacuum(8, 7 * dayMs), Pass);
    tableRow("vacuum-due", "no commits", T().onlyCheckpoint(), Unknown);
}

void addChangeRows() {
    using T = MadeTable;
    using enum Result;
    const Version append{.addsData = true};
    const auto changesOn = [](std::int64_t day) { return Version{.timeMs = day * dayMs, .delta = {.changeFiles = 1}}; };
    const auto scans = [](std::int64_t count, Figure bytes) {
        return TableWorkload{.uncachedScans = {{"app", count, bytes}}};
    };
    tableRow("cdf-wasted", "off", T(), std::nullopt);
    tableRow("cdf-wasted", "9 appends", T().feed().commits(9, append), Unknown);
    tableRow("cdf-wasted", "10 appends", T().feed().commits(10, append), Warn);
    tableRow("cdf-wasted", "overwrites", T().feed().commits(10, {.addsData = true, .removesData = true}), Pass);
    tableRow("retention", "a log that is kept for good",
             T().set("enableExpiredLogCleanup", "false").set("deletedFileRetentionDuration", "90 days"), Pass);
    tableRow("cdf-wasted", "an edit", T().feed().edits(1, 1).commits(10, append), Pass);
    tableRow("cdf-wasted", "an edit before it",
             T().feed().edits(1, 1).commits(1, {.delta = {.hasChangeFeed = false}}).commits(10, append), Warn);
    tableRow("cdf-suggested", "on", T().feed(), std::nullopt);
    tableRow("cdf-suggested", "a tenth", T().edits(3, 100), Warn);
    tableRow("cdf-suggested", "more, or none", T().edits(2, 100).edits(1, 101).edits(1, 0), Pass);
    tableRow("cdf-suggested", "uncounted", T().edits(2, 100).edits(1, std::nullopt), Unknown);
    tableRow("cdf-lost", "7 days", T().feed().commits(1, changesOn(93)), Pass);
    tableRow("cdf-lost", "8 days", T().feed().commits(1, changesOn(92)), Warn);
    tableRow("cdf-lost", "dropped early", T().feed().commits(1, changesOn(93)).vacuum(99, dayMs), Fail);
    tableRow("streaming-unsafe", "appends", T().streamed().commits(1, append), Pass);
    tableRow("streaming-unsafe", "a dropped partition", T().streamed().commits(1, {.removesData = true}), Warn);
    tableRow("streaming-unsafe", "an edit", T().streamed().edits(1, 1), Fail);
    tableRow("streaming-unsafe", "with the feed", T().streamed().edits(1, 1).feed(), Warn);
    tableRow("streaming-unsafe", "no commits", T().onlyCheckpoint(), Unknown);
    tableRow("deletion-vectors", "4%", T().deletedOf100(4), Pass);
    tableRow("deletion-vectors", "5%", T().deletedOf100(5), Warn);
    tableRow("deletion-vectors", "20%", T().deletedOf100(20), Fail);
    tableRow("deletion-vectors", "heavy", T().edits(3, 100, 10'000), Warn);
    tableRow("deletion-vectors", "not quite", T().edits(2, 1, 10'000).edits(1, 101, 10'000).edits(1, 1, 9999), Pass);
    tableRow("deletion-vectors", "a gigabyte", T().edits(4, 1, 10'000, gigabyte / 4), Fail);
    tableRow("deletion-vectors", "already on", T().edits(3, 1, 10'000).set("enableDeletionVectors", "true"), Pass);
    tableRow("cache-unused", "no Databricks", T(), std::nullopt);
    tableRow("cache-unused", "2 scans", T().used(scans(2, 99 * gigabyte)), Pass);
    tableRow("cache-unused", "3 scans", T().used(scans(3, std::nullopt)), Warn);
    tableRow("cache-unused", "10 GB", T().used(scans(3, 10 * gigabyte)), Fail);
}

} // namespace

void TableChecksTest::results_data() {
    QTest::addColumn<QByteArray>("check");
    QTest::addColumn<MadeTable>("table");
    QTest::addColumn<QString>("expected");
    addLayoutRows();
    addUpkeepRows();
    addChangeRows();
}

void TableChecksTest::results() {
    QFETCH(QByteArray, check);
    QFETCH(MadeTable, table);
    for (const bool strict : {false, true}) {
        const std::optional<Verdict> verdict = table.verdict(check.toStdString(), {.strict = strict});
        QTEST(toQString(verdict ? nameOf(verdict->result) : "left out"), "expected");
        QVERIFY(!verdict || !verdict->message.empty());
        QVERIFY(!verdict || isFlagged(verdict->result) != verdict->advice.empty());
        QVERIFY(!verdict || isFlagged(verdict->result) || verdict->fix.empty());
    }
}

void TableChecksTest::limitsCanBeChanged() {
    Thresholds thresholds;
    thresholds.byCheck["delta-small-files"].byLimit["small-bytes"] = 10;
    QCOMPARE(MadeTable().files(1, 99, 9).verdict("delta-small-files", thresholds)->result, Result::Fail);
    QCOMPARE(MadeTable().files(1, 99, 10).verdict("delta-small-files", thresholds)->result, Result::Pass);
}

void TableChecksTest::statementsQuoteTheName() {
    const auto fix = [](const TableWorkload& workload) {
        return Wording::forPrograms()(MadeTable()
                                          .files(1, 99, 1)
                                          .set("autoOptimize.optimizeWrite", "TRUE")
                                          .used(workload)
                                          .verdict("delta-small-files")
                                          ->fix);
    };
    QCOMPARE(fix({}),
             "OPTIMIZE orders;\nALTER TABLE orders SET TBLPROPERTIES ('delta.autoOptimize.autoCompact' = 'true');");
    QVERIFY(fix({.name = "my-db.a`; drop"}).startsWith("OPTIMIZE `my-db`.`a``; drop`;"));
    QVERIFY(fix({.name = "select"}).startsWith("OPTIMIZE `select`;"));
    QVERIFY(fix({.location = "s3://lake/a.b"}).startsWith("OPTIMIZE delta.`s3://lake/a.b`;"));
}

void TableChecksTest::aShortVacuumIsToldToStop() {
    const Verdict verdict = MadeTable().vacuum(99, 0).verdict("delta-retention").value();
    QVERIFY(verdict.fix.empty() && Wording::forPrograms()(verdict.advice).startsWith("Run VACUUM without its RETAIN"));
}

void TableChecksTest::intervals() {
    QCOMPARE(delta::parseInterval(" INTERVAL 2  Weeks"), 14 * dayMs);
    QCOMPARE(delta::parseInterval("1 day 12 hour"), 36 * hourMs);
    QVERIFY(delta::parseInterval("1e300 days") > 0);
    for (const char* bad : {"", "interval", "7", "days 7", "-1 day", "nan days", "1 year", "7days"})
        QVERIFY2(!delta::parseInterval(bad), bad);
}

void TableChecksTest::fixesDoNoHarm_data() {
    QTest::addColumn<QByteArray>("check");
    QTest::addColumn<MadeTable>("table");
    QTest::addColumn<QString>("fix");
    const auto row = [](const char* check, const char* name, const MadeTable& table, const QString& fix) {
        QTest::addRow("%s: %s", check, name) << "delta-" + QByteArray(check) << table << fix;
    };
    using T = MadeTable;
    const auto due = [](const char* location) { return T().at(location).removed(0, 1000); };
    const auto vacuum = [](const QString& name) { return QString("VACUUM %1 DRY RUN;\nVACUUM %1;").arg(name); };
    const QString placeholder = vacuum("delta.`<the table's path>`");
    row("vacuum-due", "in a database's folder", due("/w/sales.db/orders"), vacuum("sales.orders"));
    row("vacuum-due", "a dot in the folder", due("/w/sales.db/orders_v1.2"), vacuum("sales.`orders_v1.2`"));
    row("vacuum-due", "a folder of no database", due("/w/orders"), placeholder);
    row("vacuum-due", "a guess from a script", due("/w/orders").used({.name = "dev.orders"}), placeholder);
    row("vacuum-due", "two catalogs", due("/w/sales.db/orders").used({.hasRivalNames = true}), placeholder);
    row("vacuum-due", "a scan's path", due("/w/orders").used({.location = "s3://a/orders"}),
        vacuum("delta.`s3://a/orders`"));
    row("vacuum-due", "no retention", due("/w/sales.db/orders").set("deletedFileRetentionDuration", "0 hours"), "");
    row("vacuum-due", "a year of log", due("/w/sales.db/orders").set("logRetentionDuration", "365 days"), "");
    row("vacuum-due", "a clone's source", due("/w/sales.db/orders").used({.borrowers = {"copy"}}), "");
    row("vacuum-due", "an unread change feed",
        due("/w/sales.db/orders").feed().commits(1, {.timeMs = dayMs, .delta = {.changeFiles = 1}}), "");
    MadeTable managed = due("/w/sales.db/orders");
    managed.table.summary.delta->protocol.readerFeatures = {"catalogManaged"};
    row("vacuum-due", "a catalog's table", managed, "");

    const auto smallBy = [](const char* engine) {
        return T().files(1, 99, 1).commits(1, {.commit = {.engine = engine}});
    };
    row("small-files", "Delta 1.1", smallBy("Apache-Spark/3.2.0 Delta-Lake/1.1.0"), "");
    row("small-files", "Delta 3.0", smallBy("Apache-Spark/3.5.0 Delta-Lake/3.0.0"), "OPTIMIZE orders;");
    row("small-files", "Delta 3.1", smallBy("Apache-Spark/3.5.0 Delta-Lake/3.1.0"),
        "OPTIMIZE orders;\nALTER TABLE orders SET TBLPROPERTIES ('delta.autoOptimize.optimizeWrite' = 'true', "
        "'delta.autoOptimize.autoCompact' = 'true');");
    row("missing-statistics", "small files", T().files(1, 2, 1).withoutStatistics(2), "OPTIMIZE orders;");
    row("missing-statistics", "one file a partition", T().files(2, 1, 1).withoutStatistics(1), "");
    const T large = T().files(1, 2, gigabyte).withoutStatistics(2).column("paid", "boolean").column("id", "long");
    row("missing-statistics", "large files", large, "OPTIMIZE orders ZORDER BY (id);");
    T liquid = large;
    liquid.table.summary.schema.clusteringColumns = {"id"};
    row("missing-statistics", "clustered", liquid, "");

    const auto partitioned = [] { return T().files(100, 1, 1); };
    row("too-many-partitions", "a date", partitioned().column("day", "date"),
        "CREATE TABLE clustered_copy USING DELTA CLUSTER BY (day) AS SELECT * FROM orders;");
    row("too-many-partitions", "a boolean", partitioned().column("day", "boolean"), "");
    row("too-many-partitions", "a late column", partitioned().columns(40).column("day", "date"),
        "CREATE TABLE clustered_copy USING DELTA CLUSTER BY (day) TBLPROPERTIES ('delta.dataSkippingNumIndexedCols' = "
        "'-1') AS SELECT * FROM orders;");
    MadeTable clustered = T().columns(2, 10);
    clustered.table.summary.schema.clusteringColumns = {"c100"};
    row("statistics-columns", "a long clustering column", clustered,
        "ALTER TABLE orders SET TBLPROPERTIES ('delta.dataSkippingStatsColumns' = 'c100, c101');");
    row("cdf-suggested", "the feed", T().edits(3, 100),
        "ALTER TABLE orders SET TBLPROPERTIES ('delta.enableChangeDataFeed' = 'true');");
    row("cdf-suggested", "a column of the feed's", T().edits(3, 100).column("_Change_Type", "string"), "");
    row("deletion-vectors", "UniForm", T().edits(3, 1, 20'000).set("enableIcebergCompatV2", "true"), "");
}

void TableChecksTest::fixesDoNoHarm() {
    QFETCH(QByteArray, check);
    QFETCH(MadeTable, table);
    const Verdict verdict = table.verdict(check.toStdString()).value();
    QVERIFY(isFlagged(verdict.result) && !verdict.advice.empty());
    QTEST(Wording::forPrograms()(verdict.fix), "fix");
}

PLUMBLINE_TEST(TableChecksTest)

} // namespace plumbline::test

#include "TableChecksTest.moc"
