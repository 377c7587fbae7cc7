#include "core/store/fields/FilterText.h"

#include "core/analysis/groups/Groups.h"
#include "core/base/Codec.h"
#include "core/base/Strings.h"
#include "core/model/Calendar.h"
#include "core/report/Wording.h"
#include "core/store/columns/RunListing.h"
#include "core/store/fields/KnownNames.h"
#include "core/store/window/SavedViews.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace plumbline::test {

class FilterTextTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        constexpr std::int64_t firstOfMarchMs = 1'772'323'200'000;
        std::vector<QueryRecord> queries(4);
        queries[0].query = madeQuery("a", "SELECT 1 FROM sales.orders", firstOfMarchMs + hourMs, 10'000);
        queries[1].query =
            madeQuery("b", "SELECT 1 FROM sales.orders, hr.staff", firstOfMarchMs + 2 * hourMs - 1, 10'001);
        queries[2].query = madeQuery("c", "SELECT 1 FROM old.orders_2", firstOfMarchMs + 2 * hourMs, 500);
        queries[3].query = madeQuery("d", "SELECT 2", firstOfMarchMs + 23 * hourMs, 0);
        queries[0].query.user = "etl";
        queries[1].query.user = "ETL";
        queries[2].query.user = "Ana Lim";
        queries[2].query.status = QueryStatus::ExceededMemoryLimit;
        queries[2].query.pool = "root.bi";
        queries[3].query.durationMs.reset();
        addQueries(m_case, queries);
    }
    void cleanup() { setShownZone(*TimeZone::named({})); }

    void findsRuns_data() {
        QTest::addColumn<QString>("expected");
        const std::initializer_list<std::pair<const char*, const char*>> rows{{"duration>10s", "b"},
                                                                              {"duration>=10s", "ab"},
                                                                              {"duration < 10s", "c"},
                                                                              {"duration<=0.5s", "c"},
                                                                              {"duration:500ms-10s", "ac"},
                                                                              {"-duration>10s", "ac"},
                                                                              {"user:etl", "ab"},
                                                                              {"user=etl", "a"},
                                                                              {"-user:etl", "cd"},
                                                                              {"user:e*,\"ana lim\"", "abc"},
                                                                              {"user:et", ""},
                                                                              {"table:sales.orders", "ab"},
                                                                              {"table:orders", "ab"},
                                                                              {"table:orders table:staff", "b"},
                                                                              {"table:*.orders*", "abc"},
                                                                              {"pool:bi", "c"},
                                                                              {"status:failed", "c"},
                                                                              {"engine:impala,hive", "abcd"},
                                                                              {"hour:1-2", "ab"},
                                                                              {"hour:2", "c"},
                                                                              {"hour:23-1:30", "ad"},
                                                                              {"hour>=2", "cd"},
                                                                              {"hour:11pm", "d"},
                                                                              {"day:2026-03-01", "abcd"},
                                                                              {"day>2026-03-01", ""},
                                                                              {"staff user:etl", "b"},
                                                                              {"shuffle>0", ""}};
        for (const auto& [text, ids] : rows)
            QTest::newRow(text) << ids;
    }
    void findsRuns() {
        QFETCH(QString, expected);
        QVERIFY(parseFilterText(QTest::currentDataTag()).hint.empty());
        QCOMPARE(found(QTest::currentDataTag()), expected);
    }

    void hoursAndDaysAreThoseOfTheShownZone() {
        setShownZone(*TimeZone::named("Asia/Singapore"));
        QCOMPARE(found("hour:9-10"), "ab");
        QCOMPARE(found("day:2026-03-02"), "d");
        QStringList hours;
        for (const RunGroup& group : groupRuns(m_case.database(), Subject::Query, {}, "hour", {}))
            hours += QString("%1 %2").arg(toQString(typedFormOf(group.term.value()))).arg(group.count);
        QCOMPARE(hours, QStringList({"hour:07:00-08:00 1", "hour:09:00-10:00 2", "hour:10:00-11:00 1"}));
        setShownZone(*TimeZone::named("Asia/Kathmandu"));
        QCOMPARE(found("hour:6:45-7:45"), "ab");
    }

    void plainWordsStayPlain() {
        for (const char* text :
             {"two words", "ab12:cd34", "deadbeef:0", "hdfs://nn/a", "etl.sql:10", "user = 'x'", "-x", "a<b"}) {
            const TypedFilter typed = parseFilterText(text);
            QCOMPARE(typed.words, text);
            QVERIFY2(typed.terms.empty() && typed.hint.empty(), text);
        }
        QCOMPARE(parseFilterText(typedFormOfWords("user:etl x")).words, "user:etl x");
    }

    void mistakesGetHints_data() {
        QTest::addColumn<QString>("hint");
        QTest::newRow("usr:etl") << "Did you mean “user”?";
        QTest::newRow("colour:red") << "as plain text";
        QTest::newRow("duration>10") << "duration>10s";
        QTest::newRow("duration:10s") << "duration>10s";
        QTest::newRow("duration>99999999999999999999d") << "its unit";
        QTest::newRow("input>1s") << "KB, MB";
        QTest::newRow("hour:25") << "hour:9-10";
        QTest::newRow("hour:9-9") << "hour:9-10";
        QTest::newRow("day:2026-02-30") << "day:2026-04-03";
        QTest::newRow("day:9940-04-03") << "day:2026-04-03";
        QTest::newRow("user>5") << "not a number";
        QTest::newRow("user:") << "Write a name";
        QTest::newRow("user:\"ana") << "closing quote";
        QTest::newRow("engine:sprak") << "Did you mean “spark”?";
        QTest::newRow("status:wonderful") << "see the choices";
    }
    void mistakesGetHints() {
        QFETCH(QString, hint);
        const TypedFilter typed = parseFilterText(QTest::currentDataTag());
        QVERIFY(typed.terms.empty());
        QCOMPARE(typed.rest, QTest::currentDataTag());
        const QString said = Wording::forPrograms()(typed.hint);
        QVERIFY2(said.contains(hint), qPrintable(said));
    }

    void anyTermSurvivesBeingTypedAndSaved() {
        QRandomGenerator random(18);
        const auto pick = [&random](std::initializer_list<const char*> choices) {
            return choices.begin()[random.bounded(static_cast<int>(choices.size()))];
        };
        int terms = 0;
        for (int round = 0; round < 12'000; ++round) {
            std::string text;
            for (int words = 1 + random.bounded(3); words > 0; --words) {
                text.append(pick({"", "", "-", "\""}))
                    .append(pick({"duration", "input", "rows", "cost", "hour", "day", "User", "table", "engine", "x"}))
                    .append(pick({":", ":", "=", ">", "<=", " > ", ""}));
                for (int parts = 1 + random.bounded(3); parts > 0; --parts)
                    text += pick({"0", "9", "24", "1.5", "7s", "3GB", "pm", ":30", "-", "..", "2026-04-03", ",", "\"",
                                  "*", "spark", "é", " ", "999999999"});
                text += ' ';
            }
            const TypedFilter typed = parseFilterText(text);
            QVERIFY2(typed.rest.empty() || !typed.words.empty() || !typed.hint.empty(), text.c_str());
            for (const FieldTerm& term : typed.terms)
                QVERIFY2(parseFilterText(typedFormOf(term)).terms == std::vector{term}, text.c_str());
            QVERIFY(decode<Filter>(encode(Filter{.terms = typed.terms})).terms == typed.terms);
            terms += static_cast<int>(typed.terms.size());
        }
        QVERIFY(terms > 1000);
    }

    void viewsOfFormatTwoStillOpen() {
        // As the first release wrote it: a search in field 1, and a user in field 13.
        const std::string released = "\x0a\x08user:etl\x6a\x03"
                                     "etl";
        changeCase(m_case, [&](Database& database) {
            database.execute("INSERT INTO saved_views VALUES ('old', 'query', ?)", Blob{released});
        });
        QVERIFY(loadViews(m_case.database()).at(0).filter == Filter({.search = "user:etl", .user = "etl"}));
    }

    void everyGroupOpensItsOwnRuns() {
        Database& database = m_case.database();
        for (const ColumnId column : columnsOf(Subject::Query))
            for (const RunGroup& group :
                 column->groups() ? groupRuns(database, Subject::Query, {}, column, {}) : std::vector<RunGroup>())
                QCOMPARE(std::ssize(listRuns(database, Subject::Query, narrowedTo({}, group)).ids), group.count);
        QCOMPARE(groupRuns(database, Subject::Query, {}, "table", {}).size(), 4U);
        QCOMPARE(groupRuns(database, Subject::Query, {}, "duration", {}).size(), 3U);
    }

    void statementsThatNeverRanAreNamedByTheirText() {
        TestCase test;
        test.import({test.write("a.sql", "SELECT a FROM t; -- why\nSELECT b, c FROM u")});
        QStringList labels;
        for (const RunGroup& group : groupRuns(test.database(), Subject::Query, {}, "fingerprint", {}))
            labels += Wording::forPrograms()(group.label);
        QCOMPARE(labels, QStringList({"SELECT a FROM t", "SELECT b, c FROM u"}));
    }

    void offersTheCommonestNamesFirst() {
        const std::vector<KnownName> tables = findNames(m_case.database(), "table", "ORD", 5);
        QCOMPARE(tables.size(), 2U);
        QCOMPARE(tables[0].name, "sales.orders");
        QCOMPARE(tables[0].queries, 2);
    }

    void costFollowsThePrices() {
        TestCase test;
        MadeJob cheap = madeRun("cheap", 0, 1);
        MadeJob dear = madeRun("dear", 1, 1);
        cheap.job.detail.resources.coreMsHeld = hourMs;
        dear.job.detail.resources.coreMsHeld = 10 * hourMs;
        const std::vector<EntityId> jobs = addJobs(test, {cheap, dear, madeRun("unknown", 2, 1)});
        const Filter filter{.terms = parseFilterText("cost>0.5").terms};
        QVERIFY(listRuns(test.database(), Subject::Job, filter).ids.empty());
        changeCase(test,
                   [](Database& database) { savePrices(database, {.byEnvironment = {{"", {.coreHour = 0.5}}}}); });
        QVERIFY(listRuns(test.database(), Subject::Job, filter).ids == std::vector{jobs[1]});
        const std::vector<RunRow> rows = loadRunRows(test.database(), Subject::Job, jobs);
        QCOMPARE(rows[1].number("cost"), 5 * moneyParts);
        QCOMPARE(rows[2].number("cost"), std::nullopt);
    }

private:
    QString found(std::string_view text) {
        const TypedFilter typed = parseFilterText(text);
        Database& database = m_case.database();
        QString ids;
        for (const RunRow& run :
             loadRunRows(database, Subject::Query,
                         listRuns(database, Subject::Query, {.search = typed.words, .terms = typed.terms}).ids))
            ids += toQString(run.text("id"));
        return ids;
    }

    TestCase m_case;
};

PLUMBLINE_TEST(FilterTextTest)

} // namespace plumbline::test

#include "FilterTextTest.moc"
