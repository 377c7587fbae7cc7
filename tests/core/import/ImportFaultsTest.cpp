#include "core/analysis/Analysis.h"
#include "core/import/Assembling.h"
#include "core/report/Wording.h"
#include "core/store/Pending.h"
#include "tests/support/FullDisk.h"
#include "tests/support/QueryLogs.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"
#include "tests/support/WithoutRoot.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

#include <random>
#include <thread>

namespace plumbline::test {
namespace {

/// A thread that is told to stop, and waited for, when it goes. libc++ 19 lacks std::jthread.
class Meddler {
public:
    explicit Meddler(const std::function<void(const std::atomic<bool>&)>& work) : m_thread(work, std::cref(m_stop)) {}
    Meddler(const Meddler&) = delete;
    Meddler& operator=(const Meddler&) = delete;
    ~Meddler() {
        m_stop = true;
        m_thread.join();
    }

private:
    std::atomic<bool> m_stop = false;
    std::thread m_thread;
};

} // namespace

/// After each fault the case is sound, has each file wholly or not at all, and a second import completes it.
class ImportFaultsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase();
    void survivesKill();
    void survivesCancel();
    void survivesAStopAfterEachBatch();
    void survivesAFileThatGrowsWhileRead();
    void aLogCutAnywhereIsReplacedByTheWhole();
    void survivesAFolderThatVanishes();
    void survivesAFullDisk();
    void readsACaseInAReadOnlyFolder();
    void sharesACaseWithTheCommandLine();

private:
    static constexpr int logs = 6;
    static constexpr int queriesInLog = 60;

    void startImport(QProcess& process, const TestCase& target) const;
    void verifyRecovery(TestCase& target) const;

    QTemporaryDir m_bundle;
    QJsonObject m_whole;
    qint64 m_importMs = 0; ///< only to aim faults inside an import
};

void ImportFaultsTest::startImport(QProcess& process, const TestCase& target) const {
    process.start(QCoreApplication::applicationDirPath() + "/plumbline-cli",
                  {"import", m_bundle.path(), "--cache", target.casePath()});
}

void ImportFaultsTest::verifyRecovery(TestCase& target) const {
    const QJsonObject left =
        QJsonDocument::fromJson(runCli({"report", "--format", "json", "--cache", target.casePath()}).output).object();
    QCOMPARE(left["schema"], 1);
    QCOMPARE(left["queries"].toArray().size(), left["files"].toArray().size() * queriesInLog);
    QCOMPARE(target.database().value<std::string>("PRAGMA integrity_check"), "ok");
    target.import({m_bundle.path()});
    QVERIFY(target.report() == m_whole);
    QCOMPARE(target.database().value<int>("SELECT count(*) FROM fragments"), logs * queriesInLog);
}

void ImportFaultsTest::initTestCase() {
    for (int i = 0; i < logs; ++i)
        writeFile(m_bundle.filePath(QString("log%1.csv").arg(i)),
                  queryLogOf("log" + QByteArray::number(i), queriesInLog));
    TestCase clean;
    QElapsedTimer timer;
    timer.start();
    QCOMPARE(runCli({"import", m_bundle.path(), "--cache", clean.casePath()}).status, 0);
    m_importMs = timer.elapsed() + 1;
    m_whole = clean.report();
    QCOMPARE(m_whole["queries"].toArray().size(), logs * queriesInLog);
}

void ImportFaultsTest::survivesKill() {
    std::mt19937 random(3);
    for (int round = 0; round < 3 && !QTest::currentTestFailed(); ++round) {
        TestCase target;
        for (int kills = 0; kills < 2; ++kills) {
            QProcess import;
            startImport(import, target);
            import.waitForFinished(static_cast<int>(random() % m_importMs));
            import.kill();
            import.waitForFinished();
        }
        verifyRecovery(target);
    }
    TestCase killedWhileLocking;
    writeFile(killedWhileLocking.casePath() + ".lock", "");
    verifyRecovery(killedWhileLocking);
}

void ImportFaultsTest::survivesCancel() {
    const std::array<std::function<bool(const WriteProgress&)>, 2> moments{
        [](const WriteProgress& progress) { return progress.walk.doneBytes > 0; },
        [](const WriteProgress& progress) { return progress.analysing.load(); }};
    for (const auto& hasCome : moments) {
        TestCase target;
        WriteProgress progress;
        {
            const auto writer = CaseWriter::open(target.casePath().toStdString(), progress);
            const Meddler canceller([&](const std::atomic<bool>& stop) {
                while (!stop && !hasCome(progress))
                    std::this_thread::yield();
                progress.walk.cancelled = true;
            });
            QVERIFY((*writer)->import({.paths = {m_bundle.path().toStdString()}, .showRowsEarly = true}));
        }
        verifyRecovery(target);
    }
}

/// The workers are already in the next batch when one is committed.
void ImportFaultsTest::survivesAStopAfterEachBatch() {
    constexpr int queries = 4500;
    struct Stopped {};
    TestCase target;
    target.import({target.write("long.csv", queryLogOf("long", queries))});
    const auto opened = openCase(target.casePath().toStdString(), Database::Access::Write);
    Database& database = **opened;
    const auto outcome = [&database] {
        return database.value<std::string>(
            "SELECT format('%d %d %d %d %d', count(*), sum(length(sql_issues)), (SELECT sum(length(data)) FROM "
            "query_words), "
            "(SELECT count(*) FROM statement_items), (SELECT sum(count) FROM workload_counts)) FROM queries");
    };
    const auto whole = outcome();
    QVERIFY(whole->starts_with(std::to_string(queries)));
    database.execute("INSERT INTO pending SELECT ?, id FROM queries", Work::MergeQuery);
    Workers workers(3);
    int stops = 0;
    for (const Thresholds thresholds; anyPending(database); ++stops) {
        const auto due = [&database] {
            return database.value<int>("SELECT count(*) FROM pending WHERE work = ?", Work::MergeQuery);
        };
        Transaction transaction(database);
        AnalysisContext context{database, workers, thresholds, [&, before = due()] {
                                    if (due() != before)
                                        throw Stopped();
                                }};
        try {
            assembleEntities(context);
            analysePending(context);
        } catch (const Stopped&) {
            QCOMPARE(outcome(), whole);
        }
        transaction.commit();
    }
    QVERIFY(stops > 2);
    QCOMPARE(outcome(), whole);
}

void ImportFaultsTest::survivesAFileThatGrowsWhileRead() {
    const QByteArray whole = queryLogOf("growing", 600);
    TestCase target;
    QFile log(target.write("log.csv", whole.left(1000)));
    QVERIFY(log.open(QIODevice::Append | QIODevice::Unbuffered));
    {
        // In pieces that end within rows.
        const Meddler cluster([&](const std::atomic<bool>& /*stop*/) {
            for (qsizetype written = 1000; written < whole.size(); written += log.write(whole.mid(written, 77)))
                std::this_thread::sleep_for(std::chrono::microseconds(200));
        });
        while (QFileInfo(log.fileName()).size() < whole.size())
            target.import({log.fileName()});
    }
    target.import({log.fileName()});
    TestCase clean;
    clean.import({log.fileName()});
    QVERIFY(target.report() == clean.report());
}

void ImportFaultsTest::aLogCutAnywhereIsReplacedByTheWhole() {
    const QByteArray withIds = queryLogOf("cut", 4);
    for (const QByteArray& whole : {withIds, QByteArray(withIds).replace("query_id", "remark")}) {
        TestCase target;
        for (qsizetype size = whole.indexOf("cut-2") - 20; size < whole.size(); size += 5) {
            target.import({target.write("log.csv", whole.left(size))});
            for (const QJsonValue query : target.report()["queries"].toArray())
                QVERIFY(query["start_ms"].toInteger() >= 1'700'000'000'000);
        }
        const QString log = target.write("log.csv", whole);
        target.import({log});
        TestCase clean;
        clean.import({log});
        QCOMPARE(target.report(), clean.report());
    }
}

void ImportFaultsTest::survivesAFolderThatVanishes() {
    const QString moved = m_bundle.path() + "-moved";
    TestCase target;
    WriteProgress progress;
    {
        const auto writer = CaseWriter::open(target.casePath().toStdString(), progress, 1);
        const Meddler mover([&](const std::atomic<bool>& stop) {
            while (!stop && progress.walk.doneBytes == 0)
                std::this_thread::yield();
            QDir().rename(m_bundle.path(), moved);
        });
        QVERIFY((*writer)->import({.paths = {m_bundle.path().toStdString()}}));
    }
    QVERIFY(QDir().rename(moved, m_bundle.path()));
    target.import({m_bundle.path()});
    verifyRecovery(target);
}

void ImportFaultsTest::survivesAFullDisk() {
#ifdef Q_OS_LINUX
    TestCase target;
    QProcess import;
    fillDiskAt(import, 100 * kilobyte);
    startImport(import, target);
    QVERIFY(import.waitForFinished(-1));
    QCOMPARE(import.exitCode(), 3);
    QVERIFY(import.readAllStandardError().contains("space"));
    verifyRecovery(target);
#else
    QSKIP("It needs a limit on the size of files.");
#endif
}

void ImportFaultsTest::readsACaseInAReadOnlyFolder() {
#ifdef Q_OS_LINUX
    TestCase target;
    target.import({m_bundle.filePath("log0.csv")});
    const QString folder = QFileInfo(target.casePath()).path();
    const QFile::Permissions before = QFile::permissions(folder);
    QVERIFY(QFile::setPermissions(target.casePath(), QFile::ReadOwner | QFile::ReadGroup));
    QVERIFY(QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup));
    WriteProgress progress;
    const auto writer = withoutRoot([&] { return CaseWriter::open(target.casePath().toStdString(), progress); });
    const std::optional<int> queries = withoutRoot([&] {
        const auto reader = openCase(target.casePath().toStdString(), Database::Access::Read);
        return reader ? (*reader)->value<int>("SELECT count(*) FROM queries") : std::nullopt;
    });
    QFile::setPermissions(folder, before);
    QCOMPARE(queries, queriesInLog);
    QVERIFY(!writer);
    QVERIFY(Wording::forPrograms()(writer.error()).contains("folder"));
#else
    QSKIP("It needs POSIX permissions.");
#endif
}

void ImportFaultsTest::sharesACaseWithTheCommandLine() {
    TestCase target;
    target.import({m_bundle.filePath("log0.csv")});
    {
        const auto app = target.writer();
        const CommandResult refused = runCli({"import", m_bundle.path(), "--cache", target.casePath()});
        QCOMPARE(refused.status, 3);
        QVERIFY(refused.errors.contains("Another program"));
        QCOMPARE(runCli({"report", "--cache", target.casePath()}).status, 0);
    }
    QVERIFY(target.writer()->removeImport(ImportId{1}));
    verifyRecovery(target);
}

PLUMBLINE_TEST(ImportFaultsTest)

} // namespace plumbline::test

#include "ImportFaultsTest.moc"
