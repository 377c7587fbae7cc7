#include "core/analysis/statements/StatementReviewer.h"
#include "core/store/Queries.h"
#include "core/store/columns/RunListing.h"
#include "core/store/statements/Statements.h"
#include "core/store/tables/TableUsers.h"
#include "tests/support/SqlCases.h"
#include "tests/support/TestCase.h"

#include <set>

namespace plumbline::test {

class StatementAnalysisTest : public QObject {
    Q_OBJECT
private slots:
    void laterImportsUpdateEarlierFindings();
    void onlyAffectedQueriesAreAnalysedAgain();
    void repeatsCountOnlyForInserts();
    void typedTextSeesTheCase();
    void anyTextIsASearch();
};

namespace {

constexpr const char* salesStatistics = "table,rows,partition_columns\ndw.sales,200000000,day\n";

/// The stored issues of a query, which must be the ones that its review words.
QString storedIssues(TestCase& test, std::string_view queryId) {
    Database& database = test.database();
    const Transaction view(database);
    const EntityId id = findQueries(database, queryId).at(0);
    const CheckSet stored(*database.value<std::string>("SELECT sql_issues FROM queries WHERE id = ?", id));
    std::set<std::string> reviewed;
    QStringList ids;
    for (const SqlIssue& issue : StatementReviewer(database, {}).review(*loadQuery(database, id)).issues) {
        ids << QString::fromStdString(issue.verdict.check);
        reviewed.insert(issue.verdict.check);
    }
    const bool same = reviewed.size() == stored.size() &&
                      std::ranges::all_of(reviewed, [&](const std::string& issue) { return stored.contains(issue); });
    return same ? ids.join(u' ') : "the stored issues and the review differ";
}

std::size_t searchHits(TestCase& test, std::string_view typed) {
    return listRuns(test.database(), Subject::Query, {.search = std::string(typed)}).ids.size();
}

} // namespace

void StatementAnalysisTest::laterImportsUpdateEarlierFindings() {
    TestCase test;
    const ImportId first =
        test.import({test.write("a.sql", "SELECT a FROM sales WHERE k = 1; SELECT b FROM sales WHERE k = 2")})
            .imports.at(0);
    QCOMPARE(storedIssues(test, "a.sql:1"), "");
    const ImportId third = test.import({test.write("b.sql", "SELECT c FROM sales s WHERE 3 = s.k")}).imports.at(0);
    QCOMPARE(storedIssues(test, "a.sql:1"), "popular-filter");
    const ImportId facts = test.import({test.write("statistics.csv", salesStatistics)}).imports.at(0);
    QCOMPARE(storedIssues(test, "a.sql:1"), "missing-partition-filter filter-on-large-table popular-filter");
    const NameUse use = loadNameUses(test.database(), {}).at(0);
    QCOMPARE(use.knownName, "dw.sales");
    QCOMPARE(use.queries, 3);
    QCOMPARE(loadFilterCounts(test.database(), {{.name = "sales"}}).at("k"), 3);

    QVERIFY(test.writer()->removeImport(third));
    QCOMPARE(storedIssues(test, "a.sql:1"), "missing-partition-filter filter-on-large-table");
    QVERIFY(test.writer()->removeImport(facts));
    QCOMPARE(storedIssues(test, "a.sql:1"), "");
    QVERIFY(test.writer()->removeImport(first));
    for (const std::string table :
         {"statements", "statement_items", "workload_counts", "footprint_tables", "table_facts"})
        QCOMPARE(test.database().value<int>("SELECT count(*) FROM " + table), 0);
    QCOMPARE(searchHits(test, "sales"), 0U);
}

void StatementAnalysisTest::onlyAffectedQueriesAreAnalysedAgain() {
    TestCase test;
    test.import(
        {test.write("a.sql", "SELECT 1 FROM dw.sales; SELECT 1 FROM other"), test.write("1.csv", salesStatistics)});
    // An analysis would fill the fingerprint in again.
    QVERIFY(
        test.writer()->change([](Database& database) { database.execute("UPDATE queries SET fingerprint = NULL"); }));
    const auto analysed = [&] { return test.database().value<int>("SELECT count(fingerprint) FROM queries"); };
    test.import({test.write("2.csv", "table,rows,partition_columns\ndw.sales,300000000,day\n")});
    QCOMPARE(analysed(), 0);
    test.import({test.write("3.csv", "table,rows,partition_columns\ndw.sales,5,day\n")});
    QCOMPARE(analysed(), 1);
}

void StatementAnalysisTest::repeatsCountOnlyForInserts() {
    TestCase test;
    const std::string pair = "INSERT INTO t VALUES (1); SELECT a FROM t WHERE k = 1;";
    test.import({test.write("a.sql", QByteArray::fromStdString(repeated(pair, 9)))});
    test.import({test.write("b.sql", QByteArray::fromStdString(pair))}, {.environment = "other"});
    QCOMPARE(storedIssues(test, "a.sql:1"), "");
    test.import({test.write("c.sql", "INSERT INTO t VALUES (2)")});
    QCOMPARE(storedIssues(test, "a.sql:1"), "many-single-row-inserts");
    QCOMPARE(storedIssues(test, "a.sql:2"), "");
    QCOMPARE(storedIssues(test, "b.sql:1"), "");
}

void StatementAnalysisTest::typedTextSeesTheCase() {
    TestCase test;
    test.import({test.write("a.sql", "SELECT a FROM sales WHERE day = 1; SELECT b FROM sales WHERE day = 1; "
                                     "select b from sales where day=1"),
                 test.write("statistics.csv", "table,rows\ndw.sales,2000\n")});
    Database& database = test.database();
    const Transaction view(database);
    StatementReviewer reviewer(database, {});
    QVERIFY(reviewer.reviewScript("SELECT a FROM sales WHERE day = 1", std::nullopt).at(0).review.issues.empty());
    const std::vector<ScriptReview> typed =
        reviewer.reviewScript("SELECT c FROM sales WHERE day = 2; SELECT FROM; CREATE TABLE t (k INT) STORED AS KUDU; "
                              "DELETE FROM t WHERE k > 1",
                              std::nullopt);
    const SharedItem& filter = typed.at(0).review.issues.at(0).items.at(0);
    QCOMPARE(filter.statements, 3);
    QCOMPARE(queriesSharing(database, filter.key, 10).size(), 2U);
    QVERIFY(typed.at(1).review.error);
    QVERIFY(typed.at(3).review.issues.empty());
}

void StatementAnalysisTest::anyTextIsASearch() {
    TestCase test;
    test.import({test.write("log.csv", "query_id,user,sql\nab12:cd34,Ana,SELECT ss_sold_date FROM store_sales\n"
                                       "ef56,ben,SELECT 'Größe ÄRGER' FROM web_sales WHERE a OR b\n")});
    for (const char* one : {"STORE_SALES", "sold_da", "ab12:cd34", "ana sales", "ärger", "„größe“", "OR", "(web*"})
        QVERIFY2(searchHits(test, one) == 1, one);
    QCOMPARE(searchHits(test, "sales"), 2U);
    for (const char* none : {"ana ben", "\"", "*", "NEAR(", "words:x", "^-+", "\xFF", "se"})
        QVERIFY2(searchHits(test, none) == 0, none);
    QCOMPARE(searchHits(test, " \t"), 2U);
}

PLUMBLINE_TEST(StatementAnalysisTest)

} // namespace plumbline::test

#include "StatementAnalysisTest.moc"
