#include "core/analysis/hosts/HostList.h"

#include "core/model/HostName.h"
#include "core/store/Jobs.h"
#include "core/store/columns/RunListing.h"
#include "core/store/fields/FilterText.h"
#include "tests/support/MadeCase.h"
#include "tests/support/MadeProfile.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {
namespace {

/// Ten tasks of 10 s on each of h1 to h3. `change` gets those of h3, with their numbers.
MadeJob madeOnThreeHosts(const std::string& id, const std::function<void(Task&, int)>& change) {
    std::vector<Task> tasks(30, madeTask(0, 10'000));
    for (int i = 0; i < 30; ++i) {
        tasks[i].host = 1 + i / 10;
        tasks[i].inputBytes = megabyte;
        if (i >= 20)
            change(tasks[i], i - 20);
    }
    MadeJob made;
    made.job.id = id;
    made.addStage("0", std::move(tasks));
    return made;
}

ListedHost listedHostNamed(TestCase& test, std::string_view name) {
    return listHosts(test.database(), {.search = std::string(name)}).at(0);
}

} // namespace

class HostsTest : public QObject {
    Q_OBJECT

private slots:
    void failuresAreHeldAgainstPeers_data() {
        QTest::addColumn<int>("failures");
        QTest::addColumn<int>("cause");
        QTest::addColumn<bool>("standsOut");
        QTest::newRow("two are too few") << 2 << 0 << false;
        QTest::newRow("three") << 3 << 0 << true;
        QTest::newRow("failed fetches are another host's fault") << 5 << 9 << false;
    }
    void failuresAreHeldAgainstPeers() {
        QFETCH(int, failures);
        QFETCH(int, cause);
        QFETCH(bool, standsOut);
        TestCase test;
        const auto fail = [&](Task& task, int number) {
            task.outcome = number < failures ? TaskOutcome::Failed : TaskOutcome::Succeeded;
            task.cause = number < failures ? cause : 0;
        };
        const auto jobs = addJobs(test, {madeOnThreeHosts("bad", fail), madeOnThreeHosts("good", [](Task&, int) {})});
        const ListedHost host = listHosts(test.database(), {}).at(0);
        const HostRate& rate = host[HostTrouble::Failures];
        QCOMPARE(host.name, "h3");
        QCOMPARE(host.jobs, 2);
        QCOMPARE(rate.share(), failures / 20.0);
        QCOMPARE(rate.peersShare(), 0.0);
        QVERIFY(rate.jobs == std::vector{jobs[0]});
        QCOMPARE(host.standsOut(HostTrouble::Failures), standsOut);
        QCOMPARE(listedHostNamed(test, "h1")[HostTrouble::Failures].peersShare(), failures / 40.0);
        QCOMPARE(host[HostTrouble::LostExecutors].share(), std::nullopt);
    }

    void aJobThatFailsEverywhereBlamesNoHost() {
        MadeJob made = madeOnThreeHosts("a", [](Task&, int) {});
        for (Task& task : made.tasks[0].tasks)
            task.outcome = TaskOutcome::Failed;
        MadeJob alone = madeRun("alone", 0, 5);
        alone.tasks[0].tasks[0].host = 5;
        TestCase test;
        addJobs(test, {made, alone});
        for (const ListedHost& host : listHosts(test.database(), {})) {
            QVERIFY(!host.standsOut(HostTrouble::Failures));
            QCOMPARE(host.hasPeers(), host.name != "h5");
        }
    }

    void workDoneAloneDoesNotDiluteARate() {
        MadeJob alone = madeOnThreeHosts("alone", [](Task&, int) {});
        for (Task& task : alone.tasks[0].tasks)
            task.host = 3;
        TestCase test;
        addJobs(test, {alone, madeOnThreeHosts("shared", [](Task& task, int) { task.outcome = TaskOutcome::Failed; })});
        const HostRate rate = listedHostNamed(test, "h3")[HostTrouble::Failures];
        QCOMPARE(rate.of, 40);
        QCOMPARE(rate.share(), 1.0);
    }

    void slowTasksAllowForTheirData_data() {
        QTest::addColumn<int>("ms");
        QTest::addColumn<int>("megabytes");
        QTest::addColumn<int>("slow");
        QTest::newRow("just under twice") << 19'999 << 1 << 0;
        QTest::newRow("twice") << 20'000 << 1 << 10;
        QTest::newRow("twice, with twice the data") << 20'000 << 2 << 0;
    }
    void slowTasksAllowForTheirData() {
        QFETCH(int, ms);
        QFETCH(int, megabytes);
        QFETCH(int, slow);
        TestCase test;
        addJobs(test, {madeOnThreeHosts("a", [&](Task& task, int) {
                    task.endMs = ms;
                    task.inputBytes = megabytes * megabyte;
                })});
        const ListedHost host = listedHostNamed(test, "h3");
        QCOMPARE(host[HostTrouble::SlowWork].count, slow);
        QCOMPARE(host.standsOut(HostTrouble::SlowWork), slow > 0);
    }

    void lostExecutorsAddUpAndGoWithTheirJobs() {
        std::vector<MadeJob> made;
        for (const char* id : {"a", "b", "c"})
            made.emplace_back(madeOnThreeHosts(id, [](Task&, int) {})).job.detail.executors = {
                {.id = "1", .host = "h1"}, {.id = "2", .host = "h2", .lost = true}};
        TestCase test;
        const std::vector<EntityId> jobs = addJobs(test, made);
        QVERIFY(listedHostNamed(test, "h2").standsOut(HostTrouble::LostExecutors));
        QVERIFY(test.writer()->setThresholds({.strict = true}));
        changeCase(test, [&](Database& database) { removeJob(database, jobs[0]); });
        QCOMPARE(listedHostNamed(test, "h2")[HostTrouble::LostExecutors].count, 2);
        QVERIFY(!listedHostNamed(test, "h2").standsOut(HostTrouble::LostExecutors));
        QCOMPARE(test.database().value<int>("SELECT count(*) FROM host_runs"), 6);
    }

    void oneJobsLostExecutorsBlameNoHost() {
        MadeJob made = madeOnThreeHosts("a", [](Task&, int) {});
        made.job.detail.executors.assign(4, {.host = "h1"});
        made.job.detail.executors.resize(8, {.host = "h2", .lost = true});
        TestCase test;
        addJobs(test, {made});
        QCOMPARE(listedHostNamed(test, "h2")[HostTrouble::LostExecutors].count, 4);
        QVERIFY(!listedHostNamed(test, "h2").standsOut(HostTrouble::LostExecutors));
    }

    void impalaHostsGoByTheirMachines() {
        TestCase test;
        test.import({test.write("profile.txt", MadeProfile().printed(ProfileForm::Text))});
        const std::vector<ListedHost> hosts = listHosts(test.database(), {});
        QVERIFY(hosts.size() > 1);
        for (const ListedHost& host : hosts) {
            QVERIFY(!host.name.contains(':') && host.queries == 1 && !host[HostTrouble::Failures].share());
            const Filter filter{.terms = parseFilterText("host:" + host.name.substr(0, host.name.find('.'))).terms};
            QCOMPARE(listRuns(test.database(), Subject::Query, filter).ids.size(), 1U);
        }
        QCOMPARE(test.database().value<int>("SELECT count(*) FROM host_runs"), 0);
        QCOMPARE(withoutPort("[::1]:27000"), "[::1]");
        QCOMPARE(withoutPort("fe80::1"), "fe80::1");
    }

    void theViewAddsUpToEachJobOfAMigratedCase() {
        TestCase test;
        writeFile(test.casePath(), readFile(dataPath("cases/version-2.plumbline")));
        QVERIFY(test.writer()->change());
        Database& database = test.database();
        // Thirteen attempts of the Tez DAG never got a host.
        QCOMPARE(database.column<std::string>(R"(
            SELECT format('%d of %d, %d ms more', sum(host.task_attempts), job.task_attempts, job.task_ms - sum(host.task_ms))
            FROM job_runs AS job JOIN host_runs AS host USING (id) GROUP BY id ORDER BY job.task_attempts)"),
                 (std::vector<std::string>{"3 of 3, 0 ms more", "7 of 7, 0 ms more", "7 of 20, 0 ms more",
                                           "22 of 22, 0 ms more"}));
    }
};

PLUMBLINE_TEST(HostsTest)

} // namespace plumbline::test

#include "HostsTest.moc"
