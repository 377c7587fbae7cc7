#include "core/demo/Demo.h"
#include "core/demo/DemoReview.h"
#include "core/demo/Story.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QJsonArray>
#include <QSet>
#include <QTest>

#include <algorithm>

namespace plumbline::test {

class DemoTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase();
    void everyEngineIsRead();
    void mostWorkIsHealthy();
    void theChangeIsExplained();
    void theTroubleIsFound();
    void theQueueIsBlamedOnMissingStatistics();
    void theNightlyEtlComesFirst();
    void aJobThatRanOutOfMemoryIsNamedAndNotItsTable();
    void oneFixPaidAndTargetsAreMissed();
    void isTheSameEveryTime();
    void saysWhenItCannotBeWritten();

private:
    [[nodiscard]] QList<QJsonObject> listOf(const char* name) const;

    QJsonObject m_report;
};

QList<QJsonObject> DemoTest::listOf(const char* name) const {
    QList<QJsonObject> items;
    for (const auto& item : m_report.value(name).toArray())
        items.append(item.toObject());
    return items;
}

void DemoTest::initTestCase() {
    const QTemporaryDir folder;
    QVERIFY(writeDemoBundle(folder.path().toStdString()).has_value());
    TestCase store;
    store.import({folder.path()});
    QVERIFY(store.writer()->change(demo::addReviewEntries).has_value());
    m_report = store.report();
}

void DemoTest::everyEngineIsRead() {
    for (const QJsonObject& file : listOf("files")) {
        const QString path = file["path"].toString();
        const bool junk = path.contains("/logs/") || path.endsWith("ticket.txt");
        QVERIFY2(file["status"] == (junk ? "skipped" : "imported"), qPrintable(path));
    }
    QSet<QString> engines;
    for (const QJsonObject& run : listOf("jobs") + listOf("queries")) {
        engines.insert(run["engine"].toString());
        QVERIFY2(!run["sql"].isString() || run["parsed"].toBool(), qPrintable(run["sql"].toString()));
    }
    QCOMPARE(engines, (QSet<QString>{"spark", "mapreduce", "hive", "impala", "sql"}));
    QCOMPARE(listOf("tables").size(), 3);
}

void DemoTest::mostWorkIsHealthy() {
    const auto isQuiet = [](const QJsonObject& run) {
        const QJsonObject checks = run["checks"].toObject();
        return std::none_of(checks.begin(), checks.end(), [](const QJsonValue& verdict) {
            return verdict["result"] == "fail" || verdict["result"] == "warn";
        });
    };
    for (const char* kind : {"jobs", "queries"})
        QVERIFY2(std::ranges::count_if(listOf(kind), isQuiet) * 10 > listOf(kind).size() * 8, kind);
}

void DemoTest::theChangeIsExplained() {
    QString causes;
    for (const QJsonObject& change : listOf("changes")) {
        const qint64 startMs = change["start_ms"].toInteger();
        const int day = change["after"].toDouble() < change["before"].toDouble() ? demo::dayOfFix : demo::badTuesday;
        QVERIFY2(startMs >= demo::timeOn(day, 0) && startMs < demo::timeOn(day + 1, 0),
                 qPrintable(change["series"].toString()));
        if (change["series"].toString().startsWith("nightly-etl") && change["metric"] == "duration")
            causes = change["causes"].toVariant().toStringList().join('\n');
    }
    for (const char* culprit : {"join_revenue", "spark.sql.shuffle.partitions", "sales.orders"})
        QVERIFY2(causes.contains(culprit), qPrintable(causes));
}

void DemoTest::theTroubleIsFound() {
    QSet<QString> found;
    for (const QJsonObject& item : listOf("jobs") + listOf("queries") + listOf("tables")) {
        found.insert(item["status"].toString());
        const QJsonObject checks = item["checks"].toObject();
        for (const QString& check : checks.keys())
            if (checks[check]["result"] == "fail")
                found.insert(check);
        for (const auto& issue : item["issues"].toArray())
            found.insert(issue.toObject().value("id").toString());
    }
    for (const char* trouble : {"failed", "rejected-from-pool", "admission-wait", "missing-table-statistics",
                                "disk-spillage", "skew-task-duration", "delta-small-files", "merge-source-not-unique"})
        QVERIFY2(found.contains(trouble), trouble);
}

void DemoTest::theQueueIsBlamedOnMissingStatistics() {
    const QList<QJsonObject> findings = listOf("findings");
    const auto firstOf = [&findings](const char* type) {
        return std::ranges::find_if(
            findings, [type](const QJsonObject& finding) { return finding["id"].toString().startsWith(type); });
    };
    const auto cause = firstOf("missing-table-statistics");
    QVERIFY(cause < firstOf("admission-wait") && cause < firstOf("timeout"));
    QVERIFY((*cause)["symptoms"].toArray().contains("admission-wait"));
}

void DemoTest::theNightlyEtlComesFirst() {
    const QJsonObject first = listOf("findings").value(0);
    QVERIFY2(first["title"].toString().contains("nightly-etl"), qPrintable(first["title"].toString()));
    QCOMPARE(first["settings"]["spark.sql.shuffle.partitions"], "96");
    QVERIFY(std::abs(first["impact_ms"].toInteger() - 3 * hourMs) < 15 * minuteMs);
}

void DemoTest::aJobThatRanOutOfMemoryIsNamedAndNotItsTable() {
    QStringList titles;
    for (const QJsonObject& finding : listOf("findings"))
        if (finding["check"] == "out-of-memory")
            titles += finding["title"].toString();
    QCOMPARE(titles, {"Out of memory: churn-features"});
}

void DemoTest::oneFixPaidAndTargetsAreMissed() {
    QCOMPARE(listOf("fixes").size(), 1);
    const QJsonObject fix = listOf("fixes").first();
    QVERIFY(fix["title"].toString().contains("churn-features"));
    QCOMPARE(fix["state"], "paid");
    QVERIFY(fix["core_ms_held"]["saved"].toDouble() > 100 * hourMs && fix["money"].isNull());

    QCOMPARE(listOf("targets").size(), 4);
    for (const QJsonObject& target : listOf("targets"))
        if (target["title"].toString().startsWith("nightly-etl")) {
            QCOMPARE(target["runs"].toInt(), 28 + 31);
            QCOMPARE(target["misses"].toArray().size(), 8);
        }
}

void DemoTest::isTheSameEveryTime() {
    const auto written = [] {
        std::string all;
        for (const auto write :
             {demo::writeHiveJobs, demo::writeDeltaTables, demo::writeIcebergTables, demo::writeSqlFiles})
            write([&all](const std::string& path, const std::string& bytes) { all.append(path).append(bytes); });
        return all;
    };
    const std::string first = written();
    QVERIFY(!first.empty() && first == written());
}

void DemoTest::saysWhenItCannotBeWritten() {
    TestCase store;
    QVERIFY(!writeDemoBundle(store.write("a-file", "").toStdString()).has_value());
}

PLUMBLINE_TEST(DemoTest)

} // namespace plumbline::test

#include "DemoTest.moc"
