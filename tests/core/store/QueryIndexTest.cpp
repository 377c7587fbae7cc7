#include "core/store/QueryIndex.h"
#include "core/store/QueryList.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QRandomGenerator>
#include <QTest>

namespace plumbline::test {

class QueryIndexTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase();
    void agreesWithSql();
    void survivesRowsThatComeAndGo();

private:
    TestCase m_case;
};

namespace {

Filter randomQueryFilter(QRandomGenerator& random) {
    const auto sometimes = [&random] { return random.bounded(5) == 0; };
    const auto anyCheck = [&random](Subject subject) { return std::string(catalogue(subject)[random.bounded(2)].id); };
    Filter filter;
    filter.health = sometimes() ? static_cast<Health>(random.bounded(5)) : Health::Any;
    filter.search = sometimes() ? "t1" : "";
    filter.time = {sometimes() ? Figure(1'000'000) : std::nullopt, sometimes() ? Figure(4'000'000) : std::nullopt};
    filter.queryStatus = sometimes() ? std::optional(QueryStatus::Cancelled) : std::nullopt;
    filter.check = sometimes() ? anyCheck(sometimes() ? Subject::Job : Subject::Query) : "";
    filter.checkResult = sometimes()   ? std::optional(Result::Fail)
                         : sometimes() ? std::optional(Result::Warn)
                                       : std::nullopt;
    filter.issue = sometimes() ? "no-filters" : "";
    filter.statementType = sometimes() ? "SELECT" : "";
    filter.statementClass = sometimes() ? "DDL" : "";
    filter.user = sometimes() ? "u1" : "";
    filter.table = sometimes() ? "t2" : "";
    return filter;
}

} // namespace

void QueryIndexTest::initTestCase() {
    QRandomGenerator random(11);
    const auto pick = [&random](const QStringList& choices) { return choices[random.bounded(choices.size())]; };
    QString log = "sql,status,start_ms,duration_ms,user\n";
    for (int row = 0; row < 300; ++row)
        log += QString("%1%2,%3,%4,%5,%6\n")
                   .arg(pick({"select * from t", "drop table t", "delete from t", "selct t"}), pick({"1", "2", "3"}),
                        pick({"OK", "OK", "Cancelled", "running", "Disk I/O error", ""}),
                        pick({"", "1000000", "4000000", QString::number(random.bounded(5'000'000))}),
                        pick({"", "0", QString::number(random.generate64() >> 20U)}), pick({"", "u1", "u2", "U3"}));
    m_case.import({m_case.write("log.csv", log.toUtf8())});
    // Stands in for the health checks of profiles.
    QVERIFY(m_case.writer()->change([](Database& database) {
        database.execute("UPDATE queries SET checked = 1, fail_mask = id % 4, warn_mask = id % 7 % 4 WHERE id % 3");
    }));
}

void QueryIndexTest::agreesWithSql() {
    const std::array<std::pair<QueryColumn, std::string>, 7> orders{{{QueryColumn::Start, "start_ms"},
                                                                     {QueryColumn::Duration, "duration_ms"},
                                                                     {QueryColumn::Status, "status"},
                                                                     {QueryColumn::User, "user"},
                                                                     {QueryColumn::Type, "statement_type"},
                                                                     {QueryColumn::Rows, "rows_produced"},
                                                                     {QueryColumn::Id, "query_id"}}};
    Database& database = m_case.database();
    QRandomGenerator random(12);
    QueryIndex index;
    int filled = 0;
    for (std::size_t round = 0; round < 500; ++round) {
        const Filter filter = randomQueryFilter(random);
        const auto& [order, column] = orders.at(round % orders.size());
        const bool descending = round % 2 == 0;
        std::vector<EntityId> expected;
        const std::string orderBy =
            QString("ORDER BY %1 %2 NULLS LAST, id").arg(column.c_str(), descending ? "DESC" : "ASC").toStdString();
        for (Rows rows = queryConditions(filter).select(database, "SELECT id FROM queries", orderBy); rows.next();)
            expected.push_back(rows.get<EntityId>(0));
        QVERIFY2(index.list(database, filter, order, descending).ids == expected, qPrintable(QString::number(round)));
        QCOMPARE(index.count(database, filter).of(filter.health), std::ssize(expected));
        filled += expected.empty() ? 0 : 1;
    }
    QVERIFY(filled > 300);
}

void QueryIndexTest::survivesRowsThatComeAndGo() {
    TestCase test;
    test.import({test.write("a.sql", "use b; use a")});
    QueryIndex index;
    const std::vector<EntityId> before = index.list(test.database(), {}, QueryColumn::Start, false).ids;
    test.import({test.write("a.sql", "use c; use d; use e")});
    QCOMPARE(index.list(test.database(), {}, QueryColumn::Statement, false).ids.size(), before.size());
    QCOMPARE(QueryIndex().count(test.database(), {}).byType.at("USE"), 3);
}

PLUMBLINE_TEST(QueryIndexTest)

} // namespace plumbline::test

#include "QueryIndexTest.moc"
