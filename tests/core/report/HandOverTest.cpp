#include "core/demo/DemoCase.h"
#include "core/report/Composition.h"
#include "core/report/Redaction.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <algorithm>
#include <optional>

namespace plumbline::test {

class HandOverTest : public QObject {
    Q_OBJECT

    static Document documentOf(TestCase& testCase, const ReportChoice& choice, Medium medium = Medium::Paper,
                               const Wording& wording = Wording::forPeople()) {
        Database& database = testCase.database();
        const Transaction view(database);
        return composeReport({database, chosenScope(database, choice), wording}, medium);
    }

    static ReportParts partsOf(TestCase& testCase, const ReportChoice& choice = {}) {
        Database& database = testCase.database();
        const Transaction view(database);
        return gatherParts({database, chosenScope(database, choice), Wording::forPeople()}, Medium::Paper);
    }

    static QStringList headingsOf(const Document& document) {
        QStringList headings;
        for (const DocumentBlock& block : document.blocks())
            if (block.kind == DocumentBlock::Kind::Section)
                headings += block.text;
        return headings;
    }

    static QString textOf(const Document& document) {
        QBuffer text;
        text.open(QIODevice::WriteOnly);
        writeAsText(document, text);
        return QString::fromUtf8(text.data()).simplified();
    }

    /// A query on each of those days since 1970.
    static void addDays(TestCase& testCase, int first, int last) {
        QByteArray log = "sql,status,start_ms,duration_ms,engine\n";
        for (int day = first; day <= last; ++day)
            log += "select a from t where b = 1,OK," + QByteArray::number(day * dayMs + hourMs) + ",2000,impala\n";
        testCase.import({testCase.write(QString("log-%1.csv").arg(first), log)});
    }

    static constexpr int firstOfMarch = 20'513; // 2026
    std::optional<TestCase> m_demo;

private slots:
    void initTestCase() {
        m_demo.emplace();
        QVERIFY(importDemo(*m_demo->writer()));
    }

    void pageOneSaysWhatToFix() {
        const QString text = textOf(documentOf(*m_demo, {.title = "March review", .customer = "Acme"}));
        const QString pageOne = text.left(text.indexOf("Contents"));
        for (const char* expected : {"March review", "Prepared for Acme", "Times are in UTC", "This report covers",
                                     "1. Too few tasks: nightly-etl-*", "Set spark.sql.shuffle.partitions=96."})
            QVERIFY2(pageOne.contains(expected), qPrintable(expected + pageOne));
    }

    void eachCauseHasOneSection() {
        const Document document = documentOf(*m_demo, {});
        const QString headings = headingsOf(document).join(u'\n');
        QCOMPARE(headings.count("nightly-etl"), 1);
        QVERIFY2(!headings.contains("timed out") && !headings.contains("Slower: "), qPrintable(headings));
        for (const char* expected : {"What it has made slower", "This part of the plan", "The longest tasks of stage"})
            QVERIFY2(textOf(document).contains(expected), expected);
    }

    void noHeadingIsSql() {
        ReportChoice choice;
        for (const ReportPart& part : partsOf(*m_demo).all)
            if (part.kind == ReportPart::Kind::OneFinding)
                choice.placements[part.key] = Placement::Line;
        for (const ReportPart& part : partsOf(*m_demo, choice).all)
            if (part.kind == ReportPart::Kind::OneChange)
                choice.placements[part.key] = Placement::Section;
        const QString headings = headingsOf(documentOf(*m_demo, choice, Medium::Html)).join(u'\n');
        QVERIFY2(headings.contains("Slower: a query on sales.") && !headings.contains("SELECT"), qPrintable(headings));
    }

    void shorteningAFindingAddsNoOtherSection() {
        const qsizetype sections = headingsOf(documentOf(*m_demo, {})).size();
        const ReportChoice choice{.placements = {{partsOf(*m_demo).all.front().key, Placement::Line}}};
        QCOMPARE(headingsOf(documentOf(*m_demo, choice)).size(), sections - 1);
    }

    void followsTheChoice() {
        const std::vector<ReportPart> parts = partsOf(*m_demo).all;
        const ReportChoice choice{.order = {"sources", "resources", parts[2].key, "gone", parts[1].key},
                                  .placements = {{parts[0].key, Placement::LeftOut}, {"targets", Placement::LeftOut}}};
        const Document document = documentOf(*m_demo, choice);
        const QStringList headings = headingsOf(document);
        QCOMPARE(headings.mid(0, 2), QStringList({"Resources", "1. " + parts[2].title}));
        QVERIFY(!headings.filter(parts[1].title).isEmpty() && !headings.contains("Targets"));
        QVERIFY(headings.last().startsWith("Appendix"));
        QVERIFY(!textOf(document).contains(parts[0].title) && !textOf(document).contains("Slower: nightly-etl"));
    }

    void hiddenNamesLeaveOutWhatWasTyped() {
        Wording hiding = Wording::forPeople();
        hiding.setDisguise(redact);
        const ReportChoice choice{
            .title = "The first of all", .customer = "Acme", .summary = "Ask the boss.", .summaryLasts = true};
        QVERIFY(textOf(documentOf(*m_demo, choice)).contains("Ask the boss."));
        for (const Medium medium : {Medium::Paper, Medium::Slides}) {
            const QString text = textOf(documentOf(*m_demo, choice, medium, hiding));
            QVERIFY(text.contains("This report covers") && text.contains("pseudonyms"));
            for (const char* name : {"first of all", "Acme", "boss", "nightly", "order_lines", "sessionize", "churn"})
                QVERIFY2(!text.contains(name), name);
        }
    }

    void aBundleOfOneQueryHasFindingsToo() {
        TestCase test;
        test.import({test.write("log.csv", "sql,status,error,start_ms,duration_ms,engine\n"
                                           "select a from t,EXCEPTION,Disk is full,1772323200000,9000,impala\n")});
        const Document document = documentOf(test, {});
        QVERIFY2(textOf(document).contains("What to fix first"), qPrintable(textOf(document)));
        QCOMPARE(headingsOf(document).first(), "1. Failed query: Disk is full");
        QCOMPARE(headingsOf(document).last(), "Appendix: Queries");
    }

    void commandsDoNotCountAsQueries() {
        TestCase test;
        test.import({dataPath("spark/sql.zstd")});
        const auto listed = test.database().value<int>("SELECT count(*) FROM queries WHERE NOT ran_no_tasks").value();
        QVERIFY(listed < test.report().value("summary")["queries"].toInt());
        QVERIFY(textOf(documentOf(test, {})).contains(QString("covers 1 job and %1 queries").arg(listed)));
    }

    void aStoppedSessionKeepsWhatItDid() {
        std::vector runs{madeRun("Spark shell", 0, minuteMs), madeRun("Spark shell", 1, minuteMs)};
        for (MadeJob& run : runs) {
            run.job.status = JobStatus::Killed;
            run.job.detail.resources = {.coreMsHeld = 4 * minuteMs, .coreMsUsed = minuteMs};
        }
        TestCase test;
        addJobs(test, runs);
        const QString text = textOf(documentOf(test, {}));
        QVERIFY2(text.contains("were stopped by a user") && text.contains("left 75% of their capacity unused"),
                 qPrintable(text));
    }

    void aFailureThatIsLeftOutIsNoCancellation() {
        std::vector runs{madeRun("SparkReport", 0, minuteMs), madeRun("Spark shell", 1, minuteMs)};
        QVERIFY(!runs[0].job.isInteractive());
        runs[0].job.status = JobStatus::Failed;
        runs[1].job.status = JobStatus::Killed;
        TestCase test;
        addJobs(test, runs);
        const QString text =
            textOf(documentOf(test, {.placements = {{partsOf(test).all.front().key, Placement::LeftOut}}}));
        QVERIFY2(text.contains("Nothing was found") && !text.contains("count as failed"), qPrintable(text));
    }

    void aSparkPlanSaysThatItsTimesAreOfTasks() {
        TestCase test;
        test.import({dataPath("spark/plans/exploding-join-slow.zstd")});
        const QString text = textOf(documentOf(test, {}));
        QVERIFY2(text.contains("Operator Rows Task time") && text.contains("changes the result"), qPrintable(text));
    }

    void textHasWhatIfFigures() { QVERIFY(textOf(documentOf(*m_demo, {}, Medium::Text)).contains("96, as it ran")); }

    void sourcesLeaveOutTheSendersFolder() {
        TestCase test;
        const QString script = test.write("latin.sql", "SELECT 'M\xFCller'");
        const QByteArray text = runCli({"report", script}).output;
        const QByteArray sources = text.mid(text.indexOf("Appendix: Sources"));
        QVERIFY2(text.simplified().contains("One source is incomplete"), text);
        QVERIFY2(sources.contains("latin.sql") && !sources.contains(script.toUtf8()), text);
    }

    void aDocumentSurvivesSaving() {
        const Document document = documentOf(*m_demo, {}, Medium::Slides);
        const QByteArray saved = document.saved();
        const std::optional<Document> restored = Document::restored(saved);
        QVERIFY(restored && restored->medium() == Medium::Slides);
        QCOMPARE(textOf(*restored), textOf(document));
        QVERIFY(!Document::restored(saved.first(saved.size() / 2)) && !Document::restored({}));
    }

    void nextMonthIsOneCommand() {
        TestCase testCase;
        addDays(testCase, firstOfMarch - 28, firstOfMarch + 30);
        ReportChoice choice{.customer = "Acme", .summary = "March was calm.", .period = PeriodLength::Month};
        choice.summarySpan = partsOf(testCase, choice).span();
        changeCase(testCase, [&choice](Database& database) { saveReportChoice(database, choice); });
        const QStringList command{"report", "--cache", testCase.casePath()};
        const QByteArray march = runCli(command).output;
        QVERIFY2(march.contains("March was calm.") && march.contains("March 2026 against February 2026"), march);

        addDays(testCase, firstOfMarch + 31, firstOfMarch + 62); // to the 2nd of May
        const CommandResult april = runCli(command);
        QVERIFY2(april.output.contains("April 2026 against March 2026"), april.output);
        QVERIFY(april.output.contains("Prepared for Acme") && april.output.contains("covers 30 queries"));
        QVERIFY(!april.output.contains("calm") && april.errors.contains("written for other runs"));

        QVERIFY(runCli(command + QStringList{"--standard"}).output.contains("covers 91 queries"));
        const auto queriesInJson = [&command](const QStringList& flags) {
            const QByteArray json = runCli(command + QStringList{"--format", "json"} + flags).output;
            return QJsonDocument::fromJson(json)["summary"]["queries"].toInt();
        };
        QCOMPARE(queriesInJson({}), 91);
        QCOMPARE(queriesInJson({"--period", "month", "--since", "2026-02-10"}), 28);
        QCOMPARE(runCli(command + QStringList{"--format", "pdf"}).status, 2);
    }

    void retriesFoldIntoTheQueryThatFailed() {
        TestCase testCase;
        testCase.import({dataPath("spark/sql.zstd")});
        const QJsonObject report = testCase.report();
        QVERIFY(report["jobs"][0]["checks"]["task-retries"]["result"].toString() != "pass");
        int explained = 0;
        for (const QJsonValue finding : report["findings"].toArray()) {
            QVERIFY(finding["check"] != "task-retries");
            if (finding["symptoms"].toArray().contains("task-retries"))
                explained += finding["title"].toString().contains("DIVIDE_BY_ZERO") ? 1 : 2;
        }
        QCOMPARE(explained, 1);
    }
};
PLUMBLINE_TEST(HandOverTest)

} // namespace plumbline::test

#include "HandOverTest.moc"
