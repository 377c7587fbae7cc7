#include "core/analysis/compare/PlanPairs.h"

#include "core/model/Plan.h"
#include "core/store/Queries.h"
#include "tests/support/MadeProfile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QRandomGenerator>
#include <QTest>

#include <algorithm>
#include <functional>
#include <set>

namespace plumbline::test {
namespace {

Operator madeStep(std::int64_t id, OperatorKind kind, const char* title, std::vector<std::int64_t> inputs) {
    return {.id = id, .kind = kind, .title = title, .inputs = std::move(inputs)};
}

Operator madeTableScan(std::int64_t id, const std::string& table) {
    return {.id = id, .kind = OperatorKind::Scan, .title = "Scan", .table = table};
}

/// "~Join(-Sort(a), +b)": replaced, removed and added operators have a sign.
QString outlineOfMerged(const std::vector<PairedOperator>& merged, std::int64_t id) {
    const PairedOperator& paired = *std::ranges::find(merged, id, [](const auto& each) { return each.node.id; });
    constexpr std::array signs{"", "~", "+", "-"};
    QStringList inputs;
    for (const std::int64_t input : paired.node.inputs)
        inputs += outlineOfMerged(merged, input);
    return signs.at(std::to_underlying(paired.change)) +
           QString::fromStdString(paired.node.table.empty() ? paired.node.title : paired.node.table) +
           (inputs.isEmpty() ? QString() : '(' + inputs.join(", ") + ')');
}

std::vector<Operator> randomPlanTree(QRandomGenerator& random) {
    constexpr std::array kinds{OperatorKind::Join, OperatorKind::Sort, OperatorKind::Project, OperatorKind::Scan};
    std::vector<Operator> plan(1 + random.bounded(25));
    for (int id = 0; id < std::ssize(plan); ++id) {
        plan[id] = {.id = id, .kind = kinds.at(random.bounded(4)), .title = std::to_string(random.bounded(6))};
        if (plan[id].kind == OperatorKind::Scan)
            plan[id].table = std::to_string(random.bounded(3));
        if (id > 0)
            plan[std::max(0, id - 1 - random.bounded(3))].inputs.push_back(id);
    }
    return plan;
}

} // namespace

class PlanPairsTest : public QObject {
    Q_OBJECT
private slots:
    void aJoinDoneAnotherWayIsTheSameJoin() {
        using enum OperatorKind;
        const std::vector before{madeStep(0, Join, "Merge", {1, 4}),    madeStep(1, Sort, "Sort", {2}),
                                 madeStep(2, Exchange, "Shuffle", {3}), madeTableScan(3, "a"),
                                 madeStep(4, Exchange, "Shuffle", {5}), madeTableScan(5, "b")};
        const std::vector after{madeStep(0, Join, "Hash", {1, 2}), madeTableScan(1, "a"),
                                madeStep(2, Exchange, "Broadcast", {3}), madeTableScan(3, "b")};
        QCOMPARE(outlineOfMerged(mergePlans(before, after), 0), "~Hash(-Sort(-Shuffle(a)), ~Broadcast(b))");
        QCOMPARE(outlineOfMerged(mergePlans(after, before), 0), "~Merge(+Sort(+Shuffle(a)), ~Shuffle(b))");
    }

    void aRemovedJoinKeepsItsRemovedSide() {
        using enum OperatorKind;
        const std::vector before{madeStep(0, Limit, "Limit", {1}), madeStep(1, Join, "Join", {2, 3}),
                                 madeTableScan(2, "a"), madeTableScan(3, "b")};
        const std::vector after{madeStep(7, Limit, "Limit", {8}), madeTableScan(8, "a")};
        QCOMPARE(outlineOfMerged(mergePlans(before, after), 7), "Limit(-Join(a, -b))");
    }

    void everyOperatorOfBothPlansIsThereOnce() {
        QRandomGenerator random(11);
        for (int round = 0; round < 500; ++round) {
            const std::vector<Operator> before = randomPlanTree(random);
            const std::vector<Operator> after = round % 5 == 0 ? before : randomPlanTree(random);
            std::multiset<std::int64_t> earlier;
            std::vector<Operator> nodes;
            std::size_t later = 0;
            for (const PairedOperator& paired : mergePlans(before, after)) {
                QVERIFY(round % 5 != 0 || (paired.change == PlanChange::Kept && paired.before->id == paired.node.id));
                if (paired.before)
                    earlier.insert(paired.before->id);
                later += paired.change == PlanChange::Removed ? 0 : 1;
                nodes.push_back(paired.node);
            }
            QCOMPARE(later, after.size());
            QCOMPARE(earlier.size(), before.size());
            QVERIFY(std::ranges::adjacent_find(earlier) == earlier.end());
            const PlanIndex index(nodes);
            std::size_t reached = 0;
            for (const Operator& node : nodes)
                reached += index.reader(node) ? 0 : index.subtree(node).size();
            QCOMPARE(reached, nodes.size());
        }
    }

    void theMedianRunStandsForABaseline() {
        TestCase testCase;
        std::vector<EntityId> runs;
        for (const int seconds : {30, 12, 20, 50}) {
            const std::string id = "a1:" + std::to_string(seconds);
            const MadeProfile made = MadeProfile(id).info("Summary", "End Time",
                                                          "2026-01-01 11:00:" + std::to_string(seconds) + ".000000000");
            testCase.import(
                {testCase.write(QString::number(seconds), QByteArray::fromStdString(made.printed(ProfileForm::Text)))});
            runs.push_back(findQueries(testCase.database(), id).at(0));
        }
        const std::vector<QueryPair> pairs =
            pairQueries(testCase.database(), Subject::Query, std::span(runs).first(3), runs[3]);
        QCOMPARE(pairs.size(), 1);
        QCOMPARE(pairs.front().before, runs[2]);
        QCOMPARE(pairs.front().duration.delta(), 30'000.0);
    }

    void aQueryOfOnlyOneJobIsListed() {
        TestCase testCase;
        testCase.import({dataPath("spark/sql.zstd"), dataPath("spark/plans/python-udf-slow.zstd")});
        Database& database = testCase.database();
        const Transaction view(database);
        const std::vector<EntityId> jobs =
            database.column<EntityId>("SELECT id FROM jobs ORDER BY name LIKE '%python-udf%'");
        const auto pairsOf = [&](EntityId before, EntityId after) {
            return pairQueries(database, Subject::Job, std::array{before}, after);
        };
        const auto isNew = [](const QueryPair& pair) { return !pair.before; };
        const auto isGone = [](const QueryPair& pair) { return !pair.after; };
        const std::vector<QueryPair> same = pairsOf(jobs[0], jobs[0]);
        QVERIFY(same.size() > 1 && std::ranges::none_of(same, isNew) && std::ranges::none_of(same, isGone));

        const std::vector<QueryPair> forwards = pairsOf(jobs[0], jobs[1]);
        const std::vector<QueryPair> backwards = pairsOf(jobs[1], jobs[0]);
        QVERIFY(std::ranges::any_of(forwards, isGone));
        QCOMPARE(std::ranges::count_if(forwards, std::not_fn(isNew)), std::ssize(same));
        QCOMPARE(std::ranges::count_if(backwards, isNew), std::ranges::count_if(forwards, isGone));
    }

    void impalaJoinsHaveTheirKeys_data() {
        QTest::addColumn<QByteArray>("predicates");
        QTest::addColumn<QStringList>("keys");
        QTest::newRow("two") << QByteArray("a.x = b.x, a.y IS NOT DISTINCT FROM b.y")
                             << QStringList{"a.x", "a.y", "b.x", "b.y"};
        QTest::newRow("calls") << QByteArray("if(a.x = 1, 2, 3) = concat(b.x, ')')")
                               << QStringList{"if(a.x = 1, 2, 3)", "concat(b.x, ')')"};
        QTest::newRow("cut off") << QByteArray("a.x = b.x, a.y = concat(b.") << QStringList{};
    }

    void impalaJoinsHaveTheirKeys() {
        QFETCH(const QByteArray, predicates);
        QFETCH(const QStringList, keys);
        TestCase testCase;
        const MadeProfile made = MadeProfile("a1:1").inPlan("o.customer = c.id", predicates.toStdString());
        testCase.import({testCase.write("profile", QByteArray::fromStdString(made.printed(ProfileForm::Text)))});
        const Plan plan = loadPlan(testCase.database(), findQueries(testCase.database(), "a1:1").at(0));
        const JoinFacts& join = std::ranges::find(plan.operators, OperatorKind::Join, &Operator::kind)->join;
        QStringList found;
        for (const std::vector<std::string>* side : {&join.leftKeys, &join.rightKeys})
            for (const std::string& key : *side)
                found += QString::fromStdString(key);
        QCOMPARE(found, keys);
    }
};
PLUMBLINE_TEST(PlanPairsTest)

} // namespace plumbline::test

#include "PlanPairsTest.moc"
