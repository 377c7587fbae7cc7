#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

namespace plumbline::test {

/// Real runs of Spark 4.1, each with one planted problem.
class RecordedCausesTest : public QObject {
    Q_OBJECT
private slots:
    void onlyTheCauseIsFlagged_data() {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("words");
        QTest::newRow("big-collect") << "large-result" << "toPandas at /data/app/job.py:350";
        QTest::newRow("broadcast-failure") << "out-of-memory" << "to broadcast them";
        QTest::newRow("coalesce-one") << "too-few-tasks" << "coalesce()";
        QTest::newRow("executor-out-of-memory") << "out-of-memory" << "collect_list";
        QTest::newRow("global-window") << "too-few-tasks" << "no PARTITION BY";
        QTest::newRow("oversized-executors") << "oversized-memory" << "119 MB";
        QTest::newRow("recomputed-frame") << "repeated-work" << "orders";
        QTest::newRow("schema-inference-csv") << "schema-inference" << "invoices";
        QTest::newRow("schema-inference-json") << "schema-inference" << "shipments";
        QTest::newRow("stream-falls-behind") << "stream-falling-behind" << "payments";
        QTest::newRow("unsplittable-gzip") << "too-few-tasks" << "could not split";
    }

    void onlyTheCauseIsFlagged() {
        QFETCH(QString, check);
        QFETCH(QString, words);
        TestCase test;
        test.import({dataPath(QString("spark/causes/%1.zstd").arg(QTest::currentDataTag()))});
        const QJsonObject checks = test.report().value("jobs").toArray().at(0).toObject().value("checks").toObject();
        for (const char* id :
             {"too-few-tasks", "too-many-tasks", "repeated-work", "schema-inference", "many-small-jobs", "large-result",
              "driver-bound", "out-of-memory", "oversized-memory", "stream-falling-behind", "stream-state-growth"}) {
            const QString result = checks.value(id).toObject().value("result").toString();
            QVERIFY2((result == "warn" || result == "fail") == (check == id), id);
        }
        const QString message = checks.value(check).toObject().value("message").toString();
        QVERIFY2(message.contains(words), qPrintable(message));
    }
};

PLUMBLINE_TEST(RecordedCausesTest)

} // namespace plumbline::test

#include "RecordedCausesTest.moc"
