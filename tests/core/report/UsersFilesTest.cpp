#include "tests/support/Archives.h"
#include "tests/support/DeltaLog.h"
#include "tests/support/MadeProfile.h"
#include "tests/support/QueryLogs.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"
#include "tests/support/WithoutRoot.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#ifdef Q_OS_UNIX
#include <QStringEncoder>
#include <csignal>
#include <sys/stat.h>
#endif

namespace plumbline::test {
namespace {

QStringList namesIn(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

/// A report that has begun its output, and waits for the rest to be read.
class StalledReport : public QProcess {
public:
    StalledReport(const QString& log, const QString& temporaryFolder) {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert("TMPDIR", temporaryFolder);
        setProcessEnvironment(variables);
        start(QCoreApplication::applicationDirPath() + "/plumbline-cli", {"report", log, "--format", "json"});
        waitForReadyRead(-1);
    }
};

QByteArray packedBy7Zip(TestCase& test, const QStringList& options, const QString& archive) {
    QProcess program;
    program.setWorkingDirectory(QFileInfo(test.casePath()).path());
    program.start(QStandardPaths::findExecutable("7zz").isEmpty() ? "7z" : "7zz",
                  QStringList{"a", "-tzip", archive} + options);
    program.waitForFinished(-1);
    const QString path = QDir(program.workingDirectory()).filePath(archive);
    return QFileInfo::exists(path) ? readFile(path) : QByteArray();
}

QJsonObject reportOn(const QStringList& arguments, const QByteArray& input = {}) {
    return QJsonDocument::fromJson(runCli(QStringList{"report", "--format", "json"} + arguments, input).output)
        .object();
}

} // namespace

/// What the command line may not do to the files around it, and the archives that it must name or read.
class UsersFilesTest : public QObject {
    Q_OBJECT
private slots:
    void theOutputReplacesNothingOfValue() {
        TestCase test;
        TestCase other;
        const QString script = test.write("in/load.sql", "SELECT a FROM t;");
        const QString folder = QFileInfo(script).path();
        const QString log = test.write("in/log.csv", queryLogOf("a", 2));
        deltalog::writeFeedTable(folder + "/orders");
        const QString zip = test.write("bundle.zip", zipOf({{"a.sql", "SELECT 1;"}}));
        const QString link = folder + "/../link.html";
        QVERIFY(QFile::link(script, link));
        test.import({zip});
        const QString commit = deltalog::logPath(folder + "/orders", 1);
        const QString data = test.write("in/orders/more.parquet", deltalog::parquet("rows"));
        const QList<QStringList> commands{{"report", script, "-o", script},
                                          {"report", script, "-o", link},
                                          {"report", folder, "-o", log},
                                          {"report", script, "--redact", "--redaction-key", script},
                                          {"rewrite-merge", script, "-o", script},
                                          {"report", script, "-o", other.casePath()},
                                          {"report", "--cache", test.casePath(), "-o", zip},
                                          {"history", folder + "/orders", "-o", commit},
                                          {"table-changes", folder + "/orders", "1", "-o", data},
                                          {"checks", "-o", commit}};
        for (const QStringList& command : commands) {
            const QByteArray before = readFile(command.last());
            const CommandResult result = runCli(command);
            QVERIFY2(result.status == 2 && readFile(command.last()) == before, qPrintable(command.join(u' ')));
        }
        QCOMPARE(runCli({"checks", "-o", deltalog::logPath(folder + "/orders", 9)}).status, 2);
        for (int run = 0; run < 2; ++run)
            QCOMPARE(runCli({"report", folder, "--format", "html", "-o", folder + "/report.html"}).status, 0);
    }

    void theOutputGoesIntoAPipe() {
#ifdef Q_OS_UNIX
        TestCase test;
        const QString script = test.write("load.sql", "SELECT a FROM t;");
        const QByteArray pipe = QFile::encodeName(script + ".pipe");
        QCOMPARE(mkfifo(pipe, S_IRUSR | S_IWUSR), 0);
        QProcess reader;
        reader.start("cat", {pipe});
        QCOMPARE(runCli({"report", script, "-o", pipe}).status, 0);
        QVERIFY(!QFileInfo(pipe).isFile());
        QVERIFY(reader.waitForFinished() && reader.readAll().contains("SELECT a FROM t"));
#endif
    }

    void theOutputSparesTheSecretForPseudonyms() {
        TestCase test;
        const QString secret = test.write("settings/plumbline/redaction-secret", "kept");
        QProcess cli;
        cli.setEnvironment(QProcess::systemEnvironment() << "XDG_CONFIG_HOME=" + secret.section(u'/', 0, -3));
        cli.start(QCoreApplication::applicationDirPath() + "/plumbline-cli", {"checks", "-o", secret});
        QVERIFY(cli.waitForFinished(-1));
        QCOMPARE(cli.exitCode(), 2);
        QCOMPARE(readFile(secret), "kept");
    }

    void noSignalLeavesACaseBehind() {
#ifdef Q_OS_UNIX
        TestCase test;
        const QString log = test.write("log.csv", queryLogOf("a", 1000));
        const QTemporaryDir temporary;
        for (const int signal : {SIGPIPE, SIGHUP, SIGINT, SIGTERM, SIGUSR1, SIGKILL}) {
            // A shell that runs the tests in the background has them ignore an interrupt.
            const auto earlier = signal == SIGKILL ? SIG_DFL : std::signal(signal, SIG_DFL);
            StalledReport report(log, temporary.path());
            if (signal != SIGKILL)
                std::signal(signal, earlier);
            QCOMPARE(namesIn(temporary.path()).size(), 1);
            kill(static_cast<pid_t>(report.processId()), signal);
            QVERIFY(report.waitForFinished(-1));
            QCOMPARE(report.exitStatus(), QProcess::CrashExit);
            QCOMPARE(namesIn(temporary.path()).size(), signal == SIGKILL ? 1 : 0);
        }
        // The next start clears what the kill left, but not what a running program uses.
        const QStringList left = namesIn(temporary.path());
        StalledReport running(log, temporary.path());
        StalledReport next(log, temporary.path());
        QCOMPARE(namesIn(temporary.path()).size(), 2);
        QVERIFY(!namesIn(temporary.path()).contains(left.first()));
        QVERIFY(running.waitForFinished(-1) && next.waitForFinished(-1));
        QCOMPARE(namesIn(temporary.path()), QStringList());
#else
        QSKIP("It needs POSIX signals.");
#endif
    }

    void readingAReadOnlyCaseLeavesNothing() {
#ifdef Q_OS_LINUX
        const TestCase made;
        withoutRoot([saved = readFile(made.casePath())] {
            const QTemporaryDir folder;
            const QString path = writeFile(folder.filePath("a.plumbline"), saved);
            QVERIFY(QFile::setPermissions(path, QFile::ReadOwner));
            WriteProgress progress;
            QVERIFY(openCase(path.toStdString(), Database::Access::Read));
            QVERIFY(!CaseWriter::open(path.toStdString(), progress));
            QCOMPARE(namesIn(folder.path()), QStringList{"a.plumbline"});

            QVERIFY(QFile::setPermissions(writeFile(path + "-shm", ""), QFile::ReadOwner));
            QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
            QVERIFY(CaseWriter::open(path.toStdString(), progress));
        });
#else
        QSKIP("It needs POSIX permissions.");
#endif
    }

    void readsDeflate64() {
        TestCase test;
        test.write("logs/a.csv", queryLogOf("a", 30));
        test.write("logs/b.csv", queryLogOf("b", 40));
        test.write("logs/c.sql", "SELECT 1;"); // too short to pack, so it is stored
        const QByteArray zip = packedBy7Zip(test, {"-mm=Deflate64", "logs/a.csv", "logs/b.csv", "logs/c.sql"}, "a.zip");
        QCOMPARE(zip.mid(8, 2), QByteArray("\x09\x00", 2));
        const auto queriesOf = [](const QJsonObject& report) { return report["queries"].toArray().size(); };
        QCOMPARE(queriesOf(reportOn({test.write("a.zip", zip)})), 71);
        QCOMPARE(queriesOf(reportOn({"-"}, zip)), 71);
        QCOMPARE(queriesOf(reportOn({test.write("outer.tar", tarOf({{"a.zip", zip}}))})), 71);

        QByteArray damaged = zip;
        damaged[200] = static_cast<char>(~damaged[200]);
        const QJsonObject report = reportOn({test.write("damaged.zip", damaged)});
        QVERIFY(report["files"][0]["status"] != "imported");
    }

    void namesASplitZip() {
        TestCase test;
        test.write("a.csv", queryLogOf("a", 2000));
        packedBy7Zip(test, {"-mx=0", "-v100k", "a.csv"}, "parts/raw.zip");
        // The last part of `zip -s` has only the end of the data, and an end record with its own number.
        QByteArray last = zipOf({{"a.sql", "SELECT 1;"}});
        test.write("parts/b.z01", "PK\x07\x08" + last.first(20));
        last[last.lastIndexOf("PK\x05\x06") + 4] = 1;
        const QJsonArray files =
            reportOn({QFileInfo(test.write("parts/b.zip", last.sliced(20))).path()})["files"].toArray();
        QVERIFY(files.size() >= 4);
        for (const QJsonValue file : files)
            QVERIFY2(file["status"] == "failed" && file["message"].toString().contains("split"),
                     qPrintable(file["path"].toString()));
    }

    void readsAnotherEncodingOnRequest() {
        TestCase test;
        const QString script = test.write("a.sql", "SELECT 1;\nSELECT '\x95\x5C' FROM t;");
        const QJsonValue file = reportOn({script})["files"][0];
        QVERIFY2(file["status"] == "partial" && file["message"].toString().contains("ine 2"),
                 qPrintable(file["message"].toString()));
        QCOMPARE(reportOn({script, "--encoding", "Shift_JIS"})["queries"][1]["sql"].toString(),
                 QString::fromUtf8("SELECT '表' FROM t"));
        QCOMPARE(runCli({"report", script, "--encoding", "Klingon"}).status, 2);
    }

    void readsUtf16WithoutAMarkOnRequest() {
        TestCase test;
        for (const auto& [name, text] :
             {std::pair("a.sql", u"SELECT '表' FROM t;"), {"a.csv", u"user,sql\nann,SELECT '表' FROM t\n"}}) {
            const QString path =
                test.write(name, QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(QStringView(text))));
            QVERIFY(reportOn({path})["files"][0]["message"].toString().contains("UTF-16"));
            QCOMPARE(reportOn({path, "--encoding", "UTF-16LE"})["queries"][0]["sql"].toString(),
                     QString::fromUtf8("SELECT '表' FROM t"));
        }
    }

    void saysWhereALogOrProfileIsNotUtf8() {
        TestCase test;
        const QString log = test.write(
            "app-1", "{\"Event\":\"SparkListenerLogStart\",\"Spark Version\":\"3.5.1\"}"
                     "\n"
                     "{\"Event\":\"SparkListenerApplicationStart\",\"App ID\":\"a\",\"Timestamp\":1,\"App Name\":\"M"
                     "\xFCller\"}\n");
        const QString profile =
            test.write("profile.txt",
                       MadeProfile().info("Summary", "Sql Statement", "SELECT 'M\xFCller'").printed(ProfileForm::Text));
        for (const auto& [path, place] : {std::pair(log, "Line 2 is not UTF-8"), {profile, "00000000 is not UTF-8"}}) {
            const QJsonValue file = reportOn({path})["files"][0];
            QCOMPARE(file["status"].toString(), "partial");
            QVERIFY2(file["message"].toString().contains(place), qPrintable(file["message"].toString()));
        }
    }

    void countsStatementsThatDoNotParse() {
        const QJsonObject report = reportOn({"-"}, "SELECT a FROM t;\nSELECT b FROM u;\nSELECT c,\n  d FROM FROM v;");
        QCOMPARE(report["summary"]["unparsed_statements"].toInt(), 1);
        QCOMPARE(report["queries"][2]["syntax_error_line"].toInt(), 2);
        QCOMPARE(report["queries"][2]["syntax_error_column"].toInt(), 10);
        QVERIFY(report["queries"][0]["syntax_error_line"].isNull());
    }
};

PLUMBLINE_TEST(UsersFilesTest)

} // namespace plumbline::test

#include "UsersFilesTest.moc"
