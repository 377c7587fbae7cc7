#include "core/checks/table/TableChecks.h"
#include "core/report/Wording.h"
#include "tests/support/IcebergFolder.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QDir>
#include <QJsonDocument>
#include <QTest>

namespace plumbline::test {

class IcebergChecksTest : public QObject {
    Q_OBJECT
private slots:
    void limits_data();
    void limits();
    void fixes_data();
    void fixes();
    void retention_data();
    void retention();
};

namespace {

/// A healthy table that was last changed on 10 February 2024, to be spoilt in one way.
struct MadeIceberg {
    Table table{
        .summary = {.format = TableFormat::Iceberg,
                    .name = "shop.orders",
                    .files = 0,
                    .bytes = 1000,
                    .partitions = 0,
                    .iceberg = IcebergExtra{.partitionFields = {{"id_bucket", "bucket[8]", {"id"}, "long"},
                                                                {"ts_day", "day", {"ts"}, "timestamp"}},
                                            .deleteFiles = 0,
                                            .files = IcebergFiles(),
                                            .hasManifestList = true,
                                            .upkeep = IcebergUpkeep{.updatedMs = IcebergFolder::startMs + 40 * dayMs,
                                                                    .maxSnapshotAgeMs = 5 * dayMs,
                                                                    .unloggedMetadataFiles = 0},
                                            .fileFormat = "parquet"}},
        .layout = Layout{.storedRows = 1000}};
    TableWorkload workload;

    IcebergExtra& extra() { return table.summary.iceberg.value(); }
    MadeIceberg& files(std::int64_t partitions, std::int64_t each, std::int64_t bytes, std::int64_t lacking = 0) {
        table.layout->partitions.assign(
            partitions,
            {.fileBytes = std::vector(each, bytes), .bytes = each * bytes, .filesWithoutStatistics = lacking});
        table.summary.files = partitions * each;
        table.summary.partitions = partitions;
        table.summary.schema.partitionColumns = {"id_bucket", "ts_day"};
        return *this;
    }
    /// 120 tiny partitions. `valuesOf` gives those of one, by its number.
    MadeIceberg& partitionedBy(std::vector<IcebergPartitionField> fields, QStringList (*valuesOf)(int)) {
        files(120, 1, 1);
        for (int number = 0; number < 120; ++number)
            for (std::size_t i = 0; const QString& value : valuesOf(number))
                table.layout->partitions.at(number).values.push_back({fields.at(i++).name, value.toStdString()});
        extra().partitionFields = std::move(fields);
        return *this;
    }
    MadeIceberg& deletes(std::int64_t records, std::int64_t count, std::int64_t vectors = 0) {
        extra().deleteFiles = count + vectors;
        extra().files = IcebergFiles{.deletionVectors = vectors, .deleteRecords = records};
        return *this;
    }
    MadeIceberg& overdue(std::size_t count, std::int64_t ms = 8 * dayMs, std::int64_t bytes = 0) {
        extra().upkeep->overdue.assign(count, {ms, bytes});
        return *this;
    }
    MadeIceberg& manifests(std::int64_t count, std::int64_t bytes = 1) {
        extra().manifests.push_back({count, bytes});
        return *this;
    }
    MadeIceberg& unlogged(Figure count) {
        extra().upkeep->unloggedMetadataFiles = count;
        return *this;
    }
    MadeIceberg& usedBy(Dialect dialect, const char* name = "shop.orders") {
        workload = {.name = name, .dialect = dialect};
        return *this;
    }
    MadeIceberg& with(void (*change)(MadeIceberg&)) {
        change(*this);
        return *this;
    }
    [[nodiscard]] Verdict verdict(const QByteArray& check) const {
        for (const Verdict& each : checkTable(table, workload, {}))
            if (each.check == "iceberg-" + check.toStdString())
                return each;
        qFatal("No verdict of %s", check.constData());
    }
};

} // namespace

void IcebergChecksTest::limits_data() {
    using enum Result;
    using I = MadeIceberg;
    QTest::addColumn<QByteArray>("check");
    QTest::addColumn<MadeIceberg>("table");
    QTest::addColumn<Result>("result");
    int number = 0;
    const auto rows = [&number](const char* check, std::initializer_list<std::pair<MadeIceberg, Result>> cases) {
        for (const auto& [table, result] : cases)
            QTest::addRow("%s %d", check, ++number) << QByteArray(check) << table << result;
    };
    const I unlisted = I().files(1, 1, 1).with([](I& made) {
        made.table.layout.reset();
        made.extra().files.reset();
        made.extra().hasManifestList = false;
    });
    rows("small-files", {{I().files(1, 50, 1), Pass},
                         {I().files(1, 51, 1), Fail},
                         {I().files(1, 99, 64 * megabyte), Pass},
                         {unlisted, Unknown}});
    rows("too-many-partitions", {{I().files(99, 1, 1), Pass},
                                 {I().files(100, 1, 1), Warn},
                                 {I().files(999, 1, 1), Warn},
                                 {I().files(1000, 1, 1), Fail},
                                 {unlisted, Unknown}});
    rows("missing-statistics", {{I().files(1, 100, 1), Pass},
                                {I().files(1, 100, 1, 9), Warn},
                                {I().files(1, 100, 1, 10), Fail},
                                {unlisted, Unknown}});
    rows("delete-files", {{I().deletes(49, 49, 2000), Pass},
                          {I().deletes(50, 1), Warn},
                          {I().deletes(199, 999), Warn},
                          {I().deletes(200, 1), Fail},
                          {I().deletes(0, 50), Warn},
                          {I().deletes(0, 1000), Fail},
                          {unlisted, Unknown}});
    rows("snapshots-unexpired",
         {{I().overdue(1, 7 * dayMs), Pass},
          {I().overdue(1, 7 * dayMs + 1), Warn},
          {I().overdue(999), Warn},
          {I().overdue(1000), Fail},
          {I().overdue(1, 8 * dayMs, 250), Warn},
          {I().overdue(1, 8 * dayMs, 251), Fail},
          {I().overdue(1, 8 * dayMs, 251).with([](I& made) { made.table.summary.bytes.reset(); }), Warn}});
    rows("manifests", {{I().manifests(200), Pass},
                       {I().manifests(201), Warn},
                       {I().manifests(201, 8 * megabyte + 1), Pass},
                       {I().manifests(100).manifests(101), Pass},
                       {I().manifests(1000), Warn},
                       {I().manifests(1001), Fail},
                       {unlisted, Unknown}});
    rows("metadata-files", {{I().unlogged(99), Pass},
                            {I().unlogged(100), Warn},
                            {I().unlogged(999), Warn},
                            {I().unlogged(1000), Fail},
                            {I().unlogged({}), Unknown}});
}

void IcebergChecksTest::limits() {
    QFETCH(QByteArray, check);
    QFETCH(MadeIceberg, table);
    QTEST(table.verdict(check).result, "result");
}

void IcebergChecksTest::fixes_data() {
    using enum Dialect;
    using I = MadeIceberg;
    QTest::addColumn<QByteArray>("check");
    QTest::addColumn<MadeIceberg>("table");
    QTest::addColumn<QString>("fix");
    const auto row = [](const char* check, const char* name, const MadeIceberg& table, const QString& fix) {
        QTest::addRow("%s: %s", check, name) << QByteArray(check) << table << fix;
    };
    const QString compact =
        "CALL %1.system.rewrite_data_files(table => 'shop.orders', options => map('min-input-files', '2'));";
    const auto small = [] { return I().files(1, 99, 1); };
    row("small-files", "nothing uses it", small(), compact.arg("<catalog>"));
    row("small-files", "a catalog", small().usedBy(Spark, "lake.shop.orders"), compact.arg("lake"));
    row("small-files", "Impala", small().usedBy(Impala), "OPTIMIZE TABLE shop.orders (FILE_SIZE_THRESHOLD_MB=64);");
    row("small-files", "Hive", small().usedBy(Hive), "OPTIMIZE TABLE shop.orders REWRITE DATA;");
    row("small-files", "Impala cannot write ORC",
        small().usedBy(Impala).with([](I& made) { made.extra().fileFormat = "orc"; }), compact.arg("spark_catalog"));
    row("small-files", "UniForm", small().with([](I& made) { made.extra().mirrorsDelta = true; }), "");
    row("too-many-partitions", "Impala", I().files(100, 1, 1).usedBy(Impala),
        "ALTER TABLE shop.orders SET PARTITION SPEC (bucket(8, id), month(ts));\nOPTIMIZE TABLE shop.orders;");
    row("too-many-partitions", "Spark", I().files(100, 1, 1).usedBy(Spark, "lake.shop.orders"),
        "ALTER TABLE lake.shop.orders REPLACE PARTITION FIELD ts_day WITH month(ts);\n"
        "CALL lake.system.rewrite_data_files(table => 'shop.orders', options => map('rewrite-all', 'true'));");
    I hourly = I().partitionedBy({{"d", "day", {"ts"}, "timestamp"}, {"h", "hour", {"ts"}, "timestamp"}}, [](int hour) {
        const QString day = QString("2024-01-1%1").arg(hour / 24);
        return QStringList{day, day + QString("-%1").arg(hour % 24, 2, 10, QChar(u'0'))};
    });
    row("too-many-partitions", "days and hours in Impala", hourly.usedBy(Impala),
        "ALTER TABLE shop.orders SET PARTITION SPEC (day(ts));\nOPTIMIZE TABLE shop.orders;");
    row("too-many-partitions", "days and hours in Spark", hourly.usedBy(Spark, "lake.shop.orders"),
        "ALTER TABLE lake.shop.orders DROP PARTITION FIELD h;\n"
        "CALL lake.system.rewrite_data_files(table => 'shop.orders', options => map('rewrite-all', 'true'));");
    row("too-many-partitions", "one day of many customers",
        I().partitionedBy({{"d", "identity", {"d"}, "date"}, {"customer", "identity", {"customer"}, "long"}},
                          [](int customer) { return QStringList{"2024-01-10", QString::number(customer)}; }),
        "");
    row("missing-statistics", "each column's bounds are off", I().files(1, 1, 1, 1).with([](I& made) {
        made.table.summary.schema.columns = {{.name = "id", .type = "long"}};
        made.table.summary.properties = {{"write.metadata.metrics.column.id", "none"}};
    }),
        "");
    row("too-many-partitions", "an old spec",
        I().files(100, 1, 1).usedBy(Impala).with([](I& made) { made.extra().files->partitionsOfOldSpecs = 51; }),
        "OPTIMIZE TABLE shop.orders;");
    row("missing-statistics", "bounds are off",
        I().files(1, 1, 1, 1).usedBy(Impala).with([](I& made) { made.extra().collectsBounds = false; }),
        "ALTER TABLE shop.orders SET TBLPROPERTIES ('write.metadata.metrics.default' = 'truncate(16)');\nOPTIMIZE "
        "TABLE shop.orders;");
    row("missing-statistics", "Avro", I().files(1, 1, 1, 1).with([](I& made) { made.extra().fileFormat = "avro"; }),
        "");
    row("manifests", "only Spark can", I().manifests(300).usedBy(Hive),
        "CALL spark_catalog.system.rewrite_manifests('shop.orders');");
    row("snapshots-unexpired", "Impala", I().overdue(1).usedBy(Impala),
        "ALTER TABLE shop.orders EXECUTE expire_snapshots('2024-02-05 00:00:00');");
    row("snapshots-unexpired", "the database is a guess",
        I().overdue(1).usedBy(Impala).with([](I& made) { made.table.summary.name = "orders"; }),
        "ALTER TABLE <database>.orders EXECUTE expire_snapshots('2024-02-05 00:00:00');");
    row("snapshots-unexpired", "two tables have its name",
        I().overdue(1).with([](I& made) { made.workload = {.hasRivalNames = true, .dialect = Impala}; }),
        "ALTER TABLE <database>.orders EXECUTE expire_snapshots('2024-02-05 00:00:00');");
    row("snapshots-unexpired", "another table reads its files",
        I().overdue(1).with([](I& made) { made.workload.borrowers = {"copy"}; }), "");
    row("metadata-files", "another table lies in its folder",
        I().unlogged(100).with([](I& made) { made.workload.tenants = {"archive"}; }), "");
    row("metadata-files", "Hive", I().unlogged(100).usedBy(Hive),
        "ALTER TABLE shop.orders SET TBLPROPERTIES ('write.metadata.delete-after-commit.enabled' = 'true');\n"
        "ALTER TABLE shop.orders EXECUTE DELETE ORPHAN-FILES OLDER THAN ('2024-02-03 00:00:00');");
    row("snapshots-unexpired", "stale metadata",
        I().overdue(1).with([](I& made) { made.table.summary.partial = true; }), "");
    for (const char* check : {"snapshots-unexpired", "metadata-files"})
        row(check, "shared files",
            I().overdue(1).unlogged(100).with([](I& made) { made.extra().upkeep->mayShareFiles = true; }), "");
}

void IcebergChecksTest::fixes() {
    QFETCH(QByteArray, check);
    QFETCH(MadeIceberg, table);
    const Verdict verdict = table.verdict(check);
    QVERIFY(isFlagged(verdict.result) && !verdict.advice.empty());
    QTEST(Wording::forPrograms()(verdict.fix), "fix");
}

void IcebergChecksTest::retention_data() {
    QTest::addColumn<QByteArray>("refs");
    QTest::addColumn<int>("overdue");
    QTest::newRow("all but the current one") << QByteArray("{}") << 3;
    QTest::newRow("a tag keeps one") << QByteArray(R"({"t":{"type":"tag","snapshot-id":9007199254740994}})") << 2;
    const QByteArray main = R"({"main":{"type":"branch","snapshot-id":9007199254740996,)";
    QTest::newRow("a branch keeps three") << main + R"("min-snapshots-to-keep":3}})" << 1;
    QTest::newRow("a branch keeps 25 days") << main + R"("max-snapshot-age-ms":2160000000}})" << 1;
}

void IcebergChecksTest::retention() {
    QFETCH(QByteArray, refs);
    IcebergFolder folder;
    folder.metadata.insert("refs", QJsonDocument::fromJson(refs).object());
    for (const int day : {0, 10, 20, 40})
        folder.append(1, gigabyte, day);
    TestCase test;
    test.import({folder.save().writeTo(QFileInfo(test.casePath()).dir().filePath("orders"))});
    const QJsonObject report = test.report();
    QTEST(report["tables"][0]["checks"]["iceberg-snapshots-unexpired"]["evidence"]["value"].toInt(), "overdue");
}

PLUMBLINE_TEST(IcebergChecksTest)

} // namespace plumbline::test

#include "IcebergChecksTest.moc"
