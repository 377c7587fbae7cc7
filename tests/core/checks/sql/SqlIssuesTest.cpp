#include "core/checks/sql/SqlCatalogue.h"
#include "core/checks/sql/SqlChecks.h"
#include "core/report/Wording.h"
#include "core/sql/FactBook.h"
#include "tests/support/SqlCases.h"

namespace plumbline::test {

class SqlIssuesTest : public QObject {
    Q_OBJECT
private slots:
    void catalogueFollowsTheMask();
    void rules_data() { addSqlCases("issues.txt", "issue", "culprit"); }
    void rules();
    void limitsAreExactAndChangeable();
    void missingFactsAreNamed();
    void adviceDoesNoHarm();
    void onlyUsefulFiltersAreShared();
    void sameMeansEqualTrees();
    void sourceTablesGiveTheDatabase();
    void factsMergeByTrust();
    void pathsFindTheirTables();
};

namespace {

sql::FactBook sampleFacts() {
    sql::FactBook book;
    const auto add = [&book](TableFacts facts) {
        facts.allPartitionColumnsKnown = true;
        book.set(std::move(facts));
    };
    add({.name = "dw.big",
         .rows = 100'000'000,
         .columns = {"id", "k", "v", "day"},
         .partitionColumns = {"day"},
         .distinctValues = {{"id", 1'000'000}, {"k", 999'999}}});
    add({.name = "wide", .bytes = 10 * gigabyte});
    add({.name = "small", .rows = 99'999'999, .bytes = 10 * gigabyte - 1, .format = TableFormat::Other});
    add({.name = "mutable", .format = TableFormat::Kudu});
    for (const int partitions : {30'000, 30'001, 50'001, 100'001})
        add({.name = "p" + std::to_string(partitions), .partitions = partitions});
    return book;
}

std::optional<Verdict> issueIn(const Query& query, std::string_view id, const Thresholds& thresholds = {}) {
    sql::FactBook facts = sampleFacts();
    const SqlLimits limits(thresholds);
    const SqlReview review = reviewStatement(query, facts, limits, [](SharedKey) { return 1; });
    const auto issue =
        std::ranges::find(review.issues, id, [](const SqlIssue& some) { return std::string_view(some.verdict.check); });
    const bool inMask =
        digestStatement(query, facts, limits).issues[std::to_underlying(fromName<SqlIssueId>(id).value())];
    if (!review.parsed || !findCheck(id) || inMask != (issue != review.issues.end()))
        QTest::qFail("does not parse, or the review and the mask disagree", __FILE__, __LINE__);
    return issue != review.issues.end() ? std::optional(issue->verdict) : std::nullopt;
}

} // namespace

void SqlIssuesTest::catalogueFollowsTheMask() {
    QCOMPARE(sqlCatalogue().size(), 25U);
    for (const SqlIssueId issue : valuesOf<SqlIssueId>())
        QVERIFY(sqlCatalogue()[std::to_underlying(issue)].id == nameOf(issue));
}

void SqlIssuesTest::rules() {
    QFETCH(QByteArray, dialect);
    QFETCH(QByteArray, issue);
    QFETCH(QByteArray, culprit);
    QFETCH(QByteArray, sql);
    const bool raised = !issue.startsWith('-');
    const auto verdict = issueIn({.sql = sql.toStdString(), .dialect = fromName<Dialect>(dialect.toStdString())},
                                 issue.mid(raised ? 0 : 1).toStdString());
    QCOMPARE(verdict.has_value(), raised);
    if (!raised)
        return;
    const TextSpan span = verdict->evidence.spans.at(0);
    QCOMPARE(sql.mid(span.begin, span.end - span.begin), culprit);
    QVERIFY(!verdict->message.empty() && !verdict->advice.empty());
}

void SqlIssuesTest::limitsAreExactAndChangeable() {
    const auto limitHolds = [](std::string_view id, std::string_view first, std::string_view more, int limit) {
        const auto query = [&](int count) { return Query{.sql = std::string(first) + repeated(more, count - 1)}; };
        Thresholds higher;
        higher.byCheck[std::string(id)].byLimit[std::string(findCheck(id)->limits.front().key)] = limit + 1;
        return !issueIn(query(limit), id) && issueIn(query(limit + 1), id) && !issueIn(query(limit + 1), id, higher);
    };
    QVERIFY(limitHolds("many-joins", "SELECT 1 FROM t, t", ", t", 5));
    QVERIFY(limitHolds("many-inline-views", "SELECT 1 FROM (SELECT 1) v", ", (SELECT 1) v", 10));
    QVERIFY(limitHolds("many-query-blocks", "SELECT 1", " UNION ALL SELECT 1", 50));
    QVERIFY(
        limitHolds("many-where-expressions", "SELECT 1 FROM t WHERE a IN (1, 2)", " OR NOT a BETWEEN 1 AND 2", 2000));
}

void SqlIssuesTest::missingFactsAreNamed() {
    sql::FactBook facts = sampleFacts();
    const SqlReview review = reviewStatement({.sql = "SELECT 1 FROM big JOIN orders USING (k)"}, facts, SqlLimits(),
                                             [](SharedKey) { return 1; });
    QCOMPARE(
        Wording::forPrograms()(review.missingFacts.at(0).message),
        "With the rows or bytes of orders, these checks would run: Join across large tables, Join on a large table.");
    QCOMPARE(review.missingFacts.at(1).tables, std::vector<std::string>{"orders"});
}

void SqlIssuesTest::adviceDoesNoHarm() {
    const auto adviceOn = [](std::string_view id, const char* sql) {
        return Wording::forPrograms()(issueIn({.sql = sql}, id).value().advice);
    };
    QVERIFY(adviceOn("filter-on-large-table", "SELECT 1 FROM big WHERE v LIKE 'a%'").contains("by big.v,"));
    QVERIFY(adviceOn("filter-on-large-table", "SELECT 1 FROM big WHERE v LIKE '%a%' AND k = 1").contains("by big.k,"));
    QVERIFY(adviceOn("filter-on-large-table", "SELECT 1 FROM big WHERE v LIKE '%a%'").startsWith("No layout"));
    QVERIFY(adviceOn("missing-partition-filter", "SELECT 1 FROM big b LEFT JOIN small s ON b.day = 1 AND b.k = s.k")
                .contains("Move it to WHERE"));
    QVERIFY(adviceOn("merge-missing-partition-filter",
                     "MERGE INTO big t USING s ON t.id = s.id WHEN NOT MATCHED THEN INSERT *")
                .contains("inserted a second time"));
    QVERIFY(adviceOn("unsupported-update-delete", "DELETE FROM small").contains("deletes every row"));
    QVERIFY(!adviceOn("unsupported-update-delete", "DELETE FROM other").contains("OVERWRITE"));
}

void SqlIssuesTest::onlyUsefulFiltersAreShared() {
    sql::FactBook facts = sampleFacts();
    const auto analyse = [&facts](const char* sql) { return digestStatement({.sql = sql}, facts, SqlLimits()); };
    QCOMPARE(analyse("SELECT 1 FROM big WHERE k = 1").share.items.size(), 1U);
    QCOMPARE(analyse("SELECT 1 FROM big WHERE day = 1").share.items.size(), 0U);
    // The subquery is the one item.
    QCOMPARE(analyse("SELECT 1 FROM small s WHERE EXISTS (SELECT 1 FROM big b WHERE b.k = s.k)").share.items.size(),
             1U);
    QCOMPARE(joined(analyse("SELECT 1 FROM t WHERE a = 1 AND (b LIKE 'x%' OR year(c) > 1) AND d LIKE '%x%' AND e <> 1 "
                            "AND f LIKE concat('%', 'x') AND instr(g, 'x') > 0 AND h RLIKE 'x' AND i IS NOT NULL")
                        .tables.at(0)
                        .filteredColumns,
                    " "),
             "a b c");
}

void SqlIssuesTest::sameMeansEqualTrees() {
    const auto shareOf = [](std::string text, std::string environment = "") {
        sql::FactBook facts;
        return digestStatement({.sql = std::move(text), .environment = std::move(environment)}, facts, SqlLimits())
            .share;
    };
    const WorkloadShare plain = shareOf("SELECT CASE WHEN a THEN 'x' END n FROM t WHERE k > 1 ORDER BY n");
    QCOMPARE(plain.items.size(), 2U);
    QVERIFY(plain ==
            shareOf("select /*+ h */ (case when (x.`A`) then 'x' end) AS m from T x where (x.k>1) order by m"));
    QVERIFY(plain.items == shareOf("SELECT CASE WHEN a THEN 'x' END FROM t WHERE 2 < k").items);
    QVERIFY(plain.items != shareOf("SELECT CASE WHEN a THEN 'X' END FROM t WHERE k > 1").items);
    QVERIFY(plain.items != shareOf("SELECT CASE WHEN a THEN 'x' END FROM t WHERE k < 1").items);
    QVERIFY(plain.items != shareOf("SELECT CASE WHEN a THEN 'x' END FROM t WHERE k > 1", "test").items);
}

void SqlIssuesTest::sourceTablesGiveTheDatabase() {
    sql::FactBook facts;
    Query query{.sql = "SELECT 1 FROM other.t, t"};
    for (const char* table : {"other.t", "dw.t"})
        query.tables.emplace_back().table = table;
    const SqlReview review = reviewStatement(query, facts, SqlLimits(), [](SharedKey) { return 1; });
    QCOMPARE(joined(review.tables, " "), "dw.t other.t");
}

void SqlIssuesTest::factsMergeByTrust() {
    const sql::MergedFacts merged = sql::mergeFacts(
        {{.source = FactSource::StatisticsFile, .rows = 1},
         {.source = FactSource::ImpalaPlan, .observedMs = 9, .rows = 2, .bytes = 3},
         {.source = FactSource::ImpalaPlan, .observedMs = 8, .bytes = 4, .partitionColumns = {"b"}},
         {.source = FactSource::Ddl, .partitionColumns = {"a", "b"}, .allPartitionColumnsKnown = true}});
    QCOMPARE(merged.facts.rows, 1);
    QCOMPARE(merged.facts.bytes, 3);
    QCOMPARE(merged.from.bytes, FactSource::ImpalaPlan);
    QCOMPARE(joined(merged.facts.partitionColumns, ","), "a,b");

    sql::FactBook book;
    for (const char* name : {"a.t", "b.t", "a.u", "default.u"})
        book.set({.name = name});
    QVERIFY(!book.find("t") && !book.find("c.u"));
    QCOMPARE(book.find("u")->facts.name, "default.u");
}

void SqlIssuesTest::pathsFindTheirTables() {
    const auto logged = [](const char* name) {
        return TableFacts{.name = name, .source = FactSource::TableLog, .bytes = 1, .format = TableFormat::Delta};
    };
    const std::vector<TableFacts> tables{{.name = "dw.moved", .location = "s3a://lake/Gold/v2/"},
                                         {.name = "managed", .format = TableFormat::Delta},
                                         logged("clicks"),
                                         logged("a.orders"),
                                         logged("b.orders")};
    sql::FactBook book([&tables](std::string_view bare) {
        std::vector<TableFacts> named = tables;
        std::erase_if(named,
                      [bare](const TableFacts& table) { return !bare.empty() && sql::bareName(table.name) != bare; });
        return named;
    });
    const auto nameAt = [&book](const std::string& path) {
        const sql::KnownTable* known = book.find("delta." + path);
        return known ? known->facts.name : "";
    };
    QCOMPARE(nameAt("s3://lake/gold/v2"), "dw.moved");
    QCOMPARE(nameAt("/silver/v2"), "");
    QCOMPARE(nameAt("dbfs:/mnt/clicks/"), "clicks");
    QCOMPARE(nameAt("/warehouse/b.db/orders"), "b.orders");
    QCOMPARE(nameAt("/lake/orders"), "");
    QCOMPARE(nameAt("/scratch/managed"), "");
}

PLUMBLINE_TEST(SqlIssuesTest)

} // namespace plumbline::test

#include "SqlIssuesTest.moc"
