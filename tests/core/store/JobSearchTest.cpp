#include "core/analysis/inventory/Shortfalls.h"
#include "core/report/Wording.h"
#include "core/store/columns/RunListing.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {

class JobSearchTest : public QObject {
    Q_OBJECT

    static std::int64_t listed(TestCase& testCase, const Filter& filter) {
        return std::ssize(listRuns(testCase.database(), Subject::Job, filter).ids);
    }

private slots:
    void anyTextIsASearch() {
        TestCase testCase;
        const std::vector<EntityId> ids =
            addJobs(testCase, {madeRun("50%_o'clock\\", 0, 1), madeRun("plain load", 1, 1)});
        for (const char* search : {"%", "_", "'", "\\", "o'CLOCK", "load plain"})
            QCOMPARE(listed(testCase, {.search = search}), 1);
        for (const char* search : {"\" OR 1 --", "?", "plain clock"})
            QCOMPARE(listed(testCase, {.search = search}), 0);
        QCOMPARE(listed(testCase, {.search = std::string(100'000, 'x')}), 0);
        QCOMPARE(listed(testCase, {.ids = {ids.back()}}), 1);
    }

    void searchIgnoresCaseInAnyScript() {
        TestCase testCase;
        addJobs(testCase, {madeRun("Überweisung [a]^*?", 0, 1), madeRun("ЗАГРУЗКА", 1, 1)});
        for (const char* search : {"üBERW", "загруз", "ü [a]^*?"})
            QCOMPARE(listed(testCase, {.search = search}), 1);
        for (const char* search : {"ü*", "ü?", "ü[b]", "ü^", "ü]", "ä"})
            QCOMPARE(listed(testCase, {.search = search}), 0);
    }

    void filesShareOnlyAReasonThatTheyHave() {
        const auto failed = [](const char* path, Message cause) {
            return SourceFile{.path = path,
                              .status = FileStatus::Failed,
                              .message = Message::verbatim("Unreadable. %1").message(std::move(cause))};
        };
        const std::vector files{failed("a", Message::verbatim("It is encrypted.")),
                                failed("b", Message::verbatim("It ends in line %1.").count(3)),
                                failed("c", Message::verbatim("It ends in line %1.").count(9))};
        QStringList lines;
        for (const Message& shortfall : shortfallsOf({}, files))
            lines += Wording::forPrograms()(shortfall);
        QCOMPARE(lines, QStringList({"b, and 1 more like it: Unreadable. It ends in line 3.",
                                     "a: Unreadable. It is encrypted."}));
    }

    void onlyADailyEngineHasGaps() {
        const Coverage daily{.runsByDay = {{10, 1}, {11, 1}, {14, 1}, {15, 1}, {16, 1}}};
        QVERIFY(gapsOf(daily) == (std::vector<DayRange>{{12, 14}}));
        QVERIFY(gapsOf({.runsByDay = {{0, 1}, {7, 1}, {14, 1}, {21, 1}}}).empty());
        QVERIFY(gapsOf({}).empty());
    }
};
PLUMBLINE_TEST(JobSearchTest)

} // namespace plumbline::test

#include "JobSearchTest.moc"
