#include "tests/support/FullDisk.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QProcess>
#include <QTest>

#include <random>

namespace plumbline::test {

/// Kills and full disks while tables and jobs are imported, and while a released case is migrated. The same command,
/// given again, must leave the case that it makes undisturbed.
class InterruptedCaseTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("released");
        QTest::addColumn<QStringList>("inputs");
        QTest::newRow("tables and jobs") << QString()
                                         << QStringList{dataPath("iceberg"), dataPath("hive/protobuf"),
                                                        dataPath("sql-logs"), dataPath("spark/failed-job.zstd")};
        QTest::newRow("migration") << dataPath("cases/version-2-marked.plumbline")
                                   << QStringList{dataPath("iceberg/rolled-back.tar.gz")};
    }

    void init() {
        TestCase clean;
        prepare(clean);
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(runCli(importCommand(clean)).status, 0);
        m_importMs = timer.elapsed() + 1;
        m_caseBytes = QFileInfo(clean.casePath()).size();
        m_whole = clean.report();
        QVERIFY(!m_whole["tables"].toArray().isEmpty() && !m_whole["jobs"].toArray().isEmpty());
    }

    void survivesKill() {
        std::mt19937 random(20);
        for (int round = 0; round < 4 && !QTest::currentTestFailed(); ++round) {
            TestCase target;
            prepare(target);
            for (int kills = 0; kills < 2; ++kills) {
                QProcess import;
                start(import, target);
                import.waitForFinished(static_cast<int>(random() % m_importMs));
                import.kill();
                import.waitForFinished();
            }
            verifyRecovery(target);
        }
    }

    void survivesAFullDisk() {
#ifdef Q_OS_LINUX
        for (const int percent : {10, 50, 90}) {
            TestCase target;
            prepare(target);
            QProcess import;
            fillDiskAt(import, m_caseBytes * percent / 100);
            start(import, target);
            QVERIFY(import.waitForFinished(-1));
            QCOMPARE(import.exitStatus(), QProcess::NormalExit);
            // With room for most of the case, the import may be whole in the write-ahead log.
            if (percent < 90 || import.exitCode() != 0) {
                QCOMPARE(import.exitCode(), 3);
                QVERIFY(import.readAllStandardError().contains("space"));
            }
            verifyRecovery(target);
        }
#else
        QSKIP("It needs a limit on the size of files.");
#endif
    }

private:
    static void prepare(const TestCase& target) {
        QFETCH_GLOBAL(QString, released);
        if (!released.isEmpty())
            writeFile(target.casePath(), readFile(released));
    }

    static QStringList importCommand(const TestCase& target) {
        QFETCH_GLOBAL(QStringList, inputs);
        return QStringList{"import", "--cache", target.casePath()} + inputs;
    }

    static void start(QProcess& process, const TestCase& target) {
        process.start(QCoreApplication::applicationDirPath() + "/plumbline-cli", importCommand(target));
    }

    void verifyRecovery(TestCase& target) const {
        QCOMPARE(runCli(importCommand(target)).status, 0);
        // The released case had this credential.
        QVERIFY(!readFile(target.casePath()).contains("Canary7xQ"));
        QCOMPARE(target.database().value<std::string>("PRAGMA integrity_check"), "ok");
        QVERIFY(target.report() == m_whole);
    }

    QJsonObject m_whole;
    qint64 m_caseBytes = 0;
    qint64 m_importMs = 0; ///< only to aim the kills inside an import
};

PLUMBLINE_TEST(InterruptedCaseTest)

} // namespace plumbline::test

#include "InterruptedCaseTest.moc"
