#include "core/model/Calendar.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace plumbline::test {
namespace {

QJsonObject jsonOf(const QStringList& arguments, const QByteArray& input = {}) {
    return QJsonDocument::fromJson(runCli(arguments + QStringList{"--format", "json"}, input).output).object();
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase();
    void cleanupTestCase() { QDir::setCurrent(m_startFolder); }
    void exitStatus_data();
    void exitStatus();
    void reportsTheRestWhenAFileFails();
    void filtersByTimeButKeepsBaselines();
    void otherLimitsLeaveTheCaseAlone();
    void readsStandardInput();
    void keepsTextInert();
    void rewritesAMerge();

private:
    [[nodiscard]] QString lastRunsResult(const QStringList& flags) const;

    std::optional<TestCase> m_case;
    QString m_startFolder = QDir::currentPath();
};

// Four runs of 10 minutes, then one of 13: past the baseline's share, but not its 5 minutes.
void CommandLineTest::initTestCase() {
    m_case.emplace();
    std::vector<MadeJob> runs;
    runs.reserve(5);
    for (int day = 0; day < 5; ++day)
        runs.push_back(madeRun("etl", day, (day == 4 ? 13 : 10) * minuteMs));
    addJobs(*m_case, runs);
    m_case->import({m_case->write("clean.sql", "SELECT a FROM t WHERE b = 1;")});
    QVERIFY(m_case->writer()->change());
    m_case->write("notes.txt", "Dear support, it is slow.");
    m_case->write("wide.json", R"({"baseline-duration": {"share": 0.5, "floor-share": 0.5}})");
    m_case->write("typo.json", R"({"baseline-duration": {"shares": 0.5}})");
    QDir::setCurrent(QFileInfo(m_case->casePath()).path());
}

void CommandLineTest::exitStatus_data() {
    QTest::addColumn<QString>("words");
    QTest::addColumn<int>("status");
    QTest::addColumn<QString>("said");
    QTest::newRow("help") << "--help" << 0 << "rewrite-merge";
    QTest::newRow("version") << "--version" << 0 << PLUMBLINE_VERSION;
    QTest::newRow("checks") << "checks" << 0 << "delta-small-files";
    QTest::newRow("skipped beside imported") << "report clean.sql notes.txt" << 0 << "Skipped: 1";
    QTest::newRow("only a warning") << "report --cache test.plumbline --fail-on fail" << 0 << "WARNING";
    QTest::newRow("fail on it") << "report --cache test.plumbline --fail-on warn" << 1 << "WARNING";
    QTest::newRow("strict") << "report --cache test.plumbline --strict --fail-on fail" << 1 << "Strict mode";
    QTest::newRow("compare") << "compare etl-4 baseline --cache test.plumbline" << 0 << "13 min";
    QTest::newRow("no command") << "" << 2 << "required";
    QTest::newRow("unknown flag") << "report --fast" << 2 << "--fast";
    QTest::newRow("unknown format") << "history t --format csv" << 2 << "csv";
    QTest::newRow("ambiguous date") << "report clean.sql --since 03/04/2026" << 2 << "03/04/2026";
    QTest::newRow("unknown zone") << "report clean.sql --timezone Mars" << 2 << "Mars";
    QTest::newRow("unknown limit") << "report clean.sql --thresholds typo.json" << 2 << "shares";
    QTest::newRow("unknown run") << "compare nope baseline --cache test.plumbline" << 2 << "nope";
    QTest::newRow("output over the case") << "report --cache test.plumbline -o test.plumbline" << 2 << "case file";
    QTest::newRow("nothing readable") << "report notes.txt" << 3 << "Nothing readable";
    QTest::newRow("foreign case") << "import clean.sql --cache notes.txt" << 3 << "not a Plumbline case";
    QTest::newRow("demo in a real case") << "import --demo --cache test.plumbline" << 3 << "made up";
    QTest::newRow("no table") << "history clean.sql" << 3 << "No Delta or Iceberg table";
    QTest::newRow("no merge") << "rewrite-merge clean.sql" << 3 << "no MERGE";
}

void CommandLineTest::exitStatus() {
    QFETCH(QString, words);
    QFETCH(int, status);
    QFETCH(QString, said);
    const CommandResult result = runCli(words.split(u' ', Qt::SkipEmptyParts));
    QVERIFY2(QString::fromUtf8(result.output + result.errors).contains(said), result.output + result.errors);
    QCOMPARE(result.status, status);
}

void CommandLineTest::reportsTheRestWhenAFileFails() {
    const CommandResult result = runCli({"report", "missing.zip", "clean.sql", "--format", "json"});
    QCOMPARE(result.status, 3);
    QVERIFY(result.errors.contains("missing.zip"));
    QCOMPARE(QJsonDocument::fromJson(result.output)["queries"][0]["id"], "clean.sql:1");
}

QString CommandLineTest::lastRunsResult(const QStringList& flags) const {
    const QJsonArray jobs = jsonOf(QStringList{"report", "--cache", m_case->casePath()} + flags)["jobs"].toArray();
    return jobs.isEmpty() ? QString() : jobs.last()["checks"]["baseline-duration"]["result"].toString();
}

void CommandLineTest::filtersByTimeButKeepsBaselines() {
    const QDateTime lastStart = clockDateTime(*madeRun("etl", 4, 0).job.startMs);
    const QString inTokyo = lastStart.addSecs(9 * 3600).toString("yyyy-MM-dd HH:mm:ss.zzz");
    QCOMPARE(lastRunsResult({"--since", inTokyo, "--timezone", "Asia/Tokyo"}), "warn");
    QCOMPARE(lastRunsResult({"--until", lastStart.toString(Qt::ISODateWithMs)}), "pass");
    QCOMPARE(lastRunsResult({"--since", QString::number(lastStart.toMSecsSinceEpoch() + 1)}), QString());
}

void CommandLineTest::otherLimitsLeaveTheCaseAlone() {
    QCOMPARE(lastRunsResult({"--strict"}), "fail");
    QCOMPARE(lastRunsResult({"--thresholds", "wide.json"}), "pass");
    QCOMPARE(lastRunsResult({}), "warn");
}

void CommandLineTest::readsStandardInput() {
    const QJsonObject report = jsonOf({"report", "-"}, "SELECT a FROM db.t WHERE b = 1;");
    QCOMPARE(report["queries"][0]["tables"][0], "db.t");
}

void CommandLineTest::keepsTextInert() {
    const QByteArray log = "user,query_status,sql\n=cmd,<script>\x1B[2J,SELECT '<img src=x>\x1B[2J' FROM t\n";
    const QByteArray html = runCli({"report", "-", "--format", "html"}, log).output;
    QVERIFY(html.contains("&lt;img src=x&gt;") && html.contains("&lt;script&gt;"));
    QVERIFY(!html.contains("<img src=x") && !html.contains("<script") && !html.contains("http:"));
    const QByteArray text = runCli({"report", "-"}, log).output;
    QVERIFY(text.contains("[2J") && !text.contains('\x1B'));
    QVERIFY(runCli({"report", "-", "--format", "csv"}, log).output.contains(",'=cmd,"));
}

void CommandLineTest::rewritesAMerge() {
    const CommandResult result =
        runCli({"rewrite-merge", "-"}, "\xEF\xBB\xBFMERGE INTO t USING s ON t.k = s.k WHEN MATCHED THEN DELETE");
    QCOMPARE(result.status, 0);
    QVERIFY(result.output.contains("INSERT INTO t -- delete"));
}

PLUMBLINE_TEST(CommandLineTest)

} // namespace plumbline::test

#include "CommandLineTest.moc"
