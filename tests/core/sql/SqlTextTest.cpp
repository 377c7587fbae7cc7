#include "core/checks/sql/SqlChecks.h"
#include "core/report/Wording.h"
#include "core/sql/FactBook.h"
#include "core/sql/Fingerprint.h"
#include "core/sql/MergeRewrite.h"
#include "core/sql/Script.h"
#include "tests/support/SqlCases.h"

#include <QRandomGenerator>

#include <future>

namespace plumbline::test {

class SqlTextTest : public QObject {
    Q_OBJECT
private slots:
    void statements_data() { addSqlCases("statements.txt", "type", "tables"); }
    void statements();
    void errorsSayWhereAndWhat();
    void nestingIsLimited();
    void chainsStayFlat();
    void mangledStatementsAreSafe();
    void scriptsAreSplit();
    void blocksGiveTheirStatements();
    void notebookCellsNeedNoSemicolon();
    void variablesAreFilledIn();
    void dialectsAreGuessed();
    void createTableGivesFacts();
    void fingerprintsIgnoreSpelling();
    void fingerprintsTellStatementsApart();
};

namespace {

SqlReview reviewOfText(std::string text, Dialect dialect = Dialect::Spark) {
    sql::FactBook facts;
    return reviewStatement({.sql = std::move(text), .dialect = dialect}, facts, SqlLimits(),
                           [](SharedKey) { return 10; });
}

std::vector<std::string> sampleStatements() {
    std::vector<std::string> texts;
    for (const char* file : {"sql/statements.txt", "sql/issues.txt"})
        for (const QByteArray& line : readFile(dataPath(file)).split('\n'))
            if (!line.startsWith('#') && line.startsWith("hive") && !line.contains("SET hive"))
                texts.push_back(line.split('|').mid(3).join('|').toStdString());
    return texts;
}

std::string piecesOf(std::string_view script) {
    std::vector<std::string> pieces;
    for (const sql::ScriptStatement& statement : sql::splitScript(script, Dialect::Hive))
        pieces.push_back(statement.database.empty() ? statement.sql : statement.database + ':' + statement.sql);
    return joined(pieces, "|");
}

} // namespace

void SqlTextTest::statements() {
    QFETCH(QByteArray, dialect);
    QFETCH(QByteArray, type);
    QFETCH(QByteArray, tables);
    QFETCH(QByteArray, sql);
    const SqlReview review = reviewOfText(sql.toStdString(), *fromName<Dialect>(dialect.toStdString()));
    QCOMPARE(toQString(nameOf(*review.type)), type);
    QCOMPARE(toQString(joined(review.tables, " ")), tables);
    QCOMPARE(review.parsed, type != "N/A");
}

void SqlTextTest::errorsSayWhereAndWhat() {
    const auto errorOf = [](std::string_view text) {
        const sql::SyntaxError error = sql::findSyntaxError(text, Dialect::Hive).value();
        return QString("%1:%2 %3")
            .arg(error.position.line)
            .arg(error.position.column)
            .arg(Wording::forPrograms()(error.message));
    };
    QCOMPARE(errorOf("SELECT a\r\nFROM t WHERE 'é' = ,"), "2:20 Expected an expression, but found “,”.");
    QCOMPARE(errorOf("SELECT CASE WHEN a THEN 1 FROM t"), "1:27 Expected WHEN, ELSE or END, but found “FROM”.");
    QCOMPARE(errorOf("SELECT (1"), "1:10 Expected “)”, but the statement ends.");
    QCOMPARE(errorOf("SELECT 'open"), "1:8 Expected a closing quote for this one.");
    QCOMPARE(errorOf(std::string(sql::maxStatementBytes + 1, ' ')).left(40),
             "1:1 The statement is longer than the lim");
}

void SqlTextTest::nestingIsLimited() {
    struct Shape {
        std::string_view head, open, core, close;
    };
    const std::vector<Shape> shapes{
        {"SELECT ", "(", "1", ")"},          {"SELECT ", "f(", "1", ")"},
        {"SELECT ", "NOT ", "a", ""},        {"SELECT ", "- ", "a", ""},
        {"SELECT ", "", "a", "[1]"},         {"SELECT ", "CASE WHEN a THEN ", "1", " END"},
        {"SELECT ", "", "a", " IS NULL"},    {"", "SELECT * FROM (", "SELECT 1", ") v"},
        {"", "(", "SELECT 1", ")"},          {"SELECT 1 FROM ", "(", "a", " JOIN b USING (k))"},
        {"", "EXPLAIN ", "SELECT 1", ""},    {"", "WITH w AS (", "SELECT 1", ") SELECT * FROM w"},
        {"FROM t ", "", "", "|> SELECT a "}, {"", "SELECT 1 FROM t WHERE a IN (", "SELECT 1", ")"}};
    for (const Shape& shape : shapes) {
        const auto reviewAt = [&shape](int depth) {
            const std::string text = joined({std::string(shape.head), repeated(shape.open, depth),
                                             std::string(shape.core), repeated(shape.close, depth)},
                                            "");
            return std::async(std::launch::async, reviewOfText, text, Dialect::Spark).get();
        };
        QVERIFY2(reviewAt(sql::maxNesting / 2 - 2).parsed, shape.core.data());
        QCOMPARE(Wording::forPrograms()(reviewAt(5000).error.value().message),
                 "The statement nests deeper than the limit of 400 levels.");
    }
}

void SqlTextTest::chainsStayFlat() {
    constexpr int links = 10'000;
    QVERIFY(reviewOfText("SELECT 1 FROM t WHERE a = 0" + repeated(" OR a = 1", links)).parsed);
    QVERIFY(reviewOfText("SELECT a FROM t" + repeated(" UNION SELECT a FROM t", links)).parsed);
    QVERIFY(reviewOfText("SELECT a" + repeated(" + 2 * b", links) + " FROM t" + repeated(", t", 1000)).parsed);
    // Each CTE reads the last one twice, so a column has 2^1000 paths to its table.
    QVERIFY(reviewOfText("WITH w AS (SELECT * FROM t)" + repeated(", w AS (SELECT * FROM w a, w b)", 1000) +
                         " SELECT x FROM w WHERE y = 1")
                .parsed);
}

void SqlTextTest::mangledStatementsAreSafe() {
    QRandomGenerator random(1);
    const std::vector<std::string> texts = sampleStatements();
    sql::FactBook facts;
    for (int round = 0; round < 2000; ++round) {
        const auto anyText = [&] { return texts[random.bounded(static_cast<int>(texts.size()))]; };
        const auto anyGap = [&](const std::string& text) {
            return std::min(text.find(' ', random.bounded(static_cast<int>(text.size()))), text.size());
        };
        const std::string head = anyText();
        const std::string tail = anyText();
        const std::string text = head.substr(0, anyGap(head)) + tail.substr(anyGap(tail));
        const SqlReview review = reviewOfText(text, static_cast<Dialect>(round % 3));
        QVERIFY2(!review.error || review.error->span.end <= text.size(), text.c_str());
        for (const SqlIssue& issue : review.issues)
            for (const TextSpan span : issue.verdict.evidence.spans)
                QVERIFY2(span.begin <= span.end && span.end <= text.size(), text.c_str());
        QCOMPARE(sql::rewriteMerge(text, review.dialect, "", facts).has_value(),
                 review.type == sql::StatementType::Merge);
    }
}

void SqlTextTest::scriptsAreSplit() {
    QCOMPARE(piecesOf("\xEF\xBB\xBF-- a;\r\nSELECT ';' /* ; */ , `;` -- end\r\n;; /* only */ ; SELECT (1; SELECT 2"),
             "SELECT ';' /* ; */ , `;`|SELECT (1|SELECT 2");
    QCOMPARE(piecesOf("dfs -rm /tmp/*; SET a=it's; !ls\nSET b=';' -- c;\n; SELECT 'open; SELECT 1"),
             "dfs -rm /tmp/*|SET a=it's|!ls|SET b=';'|SELECT 'open|SELECT 1");
    QCOMPARE(piecesOf("USE `Mart`; SELECT 1; USE CATALOG c; SELECT 2"),
             "USE `Mart`|mart:SELECT 1|mart:USE CATALOG c|mart:SELECT 2");
}

void SqlTextTest::blocksGiveTheirStatements() {
    QCOMPARE(
        piecesOf("night: BEGIN ATOMIC DECLARE n INT; DECLARE EXIT HANDLER FOR SQLSTATE '22012', a.b BEGIN VALUES (0); "
                 "END; IF CASE WHEN a THEN b END THEN SELECT 1; ELSEIF c THEN SELECT 2; ELSE SELECT 3; END IF; "
                 "END night; SELECT 4"),
        "DECLARE n INT|VALUES (0)|SELECT 1|SELECT 2|SELECT 3|SELECT 4");
    QCOMPARE(
        piecesOf("BEGIN again: WHILE n < 3 DO SELECT 1; LEAVE again; END WHILE again; REPEAT SELECT 2; UNTIL n > 1 "
                 "END REPEAT; FOR r AS SELECT 0 DO CASE n WHEN 1 THEN SELECT 3; WHEN 2 THEN SELECT 4; END CASE; "
                 "END FOR; END"),
        "SELECT 1|SELECT 2|SELECT 3|SELECT 4");
    QCOMPARE(piecesOf("CREATE OR REPLACE PROCEDURE p() AS BEGIN DELETE FROM t; END;"),
             "CREATE OR REPLACE PROCEDURE p() AS|DELETE FROM t");
    // A transaction is no block, and control flow that is broken or outside one is shown as an error.
    QCOMPARE(piecesOf("BEGIN; BEGIN WORK; END; BEGIN IF a SELECT 1; END; ELSE"),
             "BEGIN|BEGIN WORK|END|IF a SELECT 1|ELSE");
}

void SqlTextTest::notebookCellsNeedNoSemicolon() {
    const std::string border = "\n\n-- COMMAND ----------\n\n";
    const std::string notebook = joined({"-- Databricks notebook source\nUSE dw", "-- MAGIC %md It's slow", "SET a=1",
                                         "SELECT 1;\nSELECT 2", "SELECT 3"},
                                        border);
    QCOMPARE(piecesOf(notebook), "USE dw|dw:SET a=1|dw:SELECT 1|dw:SELECT 2|dw:SELECT 3");
    QCOMPARE(sql::guessDialect(notebook), Dialect::Spark);
}

void SqlTextTest::variablesAreFilledIn() {
    const std::string script = "SET hivevar:d=dw; SET t=${d}.sales; SELECT ${x=1} FROM ${hiveconf:t} s WHERE '${d}'";
    const sql::ScriptStatement select = sql::splitScript(script, Dialect::Hive).back();
    QCOMPARE(select.sql, "SELECT ${x=1} FROM dw.sales s WHERE 'dw'");
    const TextSpan written = select.inScript({22, 29});
    QCOMPARE(script.substr(written.begin, written.end - written.begin), "${hiveconf:t} s");

    std::size_t bytes = 0;
    for (const auto& statement : sql::splitScript("SET a=x;" + repeated("SET a=${a}${a};", 26), Dialect::Hive))
        bytes += statement.sql.size();
    QVERIFY(bytes < 17 * megabyte);
}

void SqlTextTest::dialectsAreGuessed() {
    QCOMPARE(sql::guessDialect("SELECT 'compute stats' FROM t -- USING delta"), Dialect::Hive);
    QCOMPARE(sql::guessDialect("SELECT 1; COMPUTE STATS t"), Dialect::Impala);
    QCOMPARE(sql::guessDialect("/* reads /data/* */ SELECT 1"), Dialect::Impala);
    QCOMPARE(sql::guessDialect("CREATE TABLE t (a INT) USING delta"), Dialect::Spark);
}

void SqlTextTest::createTableGivesFacts() {
    const auto factsOf = [](std::string_view text) {
        const TableFacts facts = sql::declaredFacts(text, Dialect::Hive, "dw").value();
        return joined({facts.name, joined(facts.columns, ","), joined(facts.partitionColumns, ","),
                       std::string(facts.format ? nameOf(*facts.format) : "")},
                      " ");
    };
    QCOMPARE(factsOf("CREATE TABLE T (`A` INT, key INT) PARTITIONED BY (d DATE) STORED AS ORC TBLPROPERTIES "
                     "('transactional'='TRUE')"),
             "dw.t a,key,d d acid");
    QCOMPARE(factsOf("CREATE TABLE x.t (a INT) TBLPROPERTIES ('transactional'='true', "
                     "'transactional_properties'='insert_only')"),
             "x.t a  other");
    QCOMPARE(factsOf("CREATE TABLE t (a INT, d DATE) USING delta PARTITIONED BY (d)"), "dw.t a,d d delta");
    QCOMPARE(factsOf("CREATE TABLE t (a INT, d DATE) PARTITIONED BY SPEC (bucket(4, a), month(d)) STORED BY ICEBERG"),
             "dw.t a,d a,d iceberg");
    QCOMPARE(factsOf("CREATE TABLE t (a INT, PRIMARY KEY (a)) PARTITION BY HASH (a) PARTITIONS 4 STORED AS KUDU"),
             "dw.t a a kudu");
    QCOMPARE(factsOf("CREATE TRANSACTIONAL TABLE t (a INT) STORED AS ORC"), "dw.t a  acid");
    QCOMPARE(factsOf("CREATE TRANSACTIONAL TABLE t (a INT) TBLPROPERTIES ('transactional_properties'='insert_only')"),
             "dw.t a  other");
    QCOMPARE(factsOf("ALTER TABLE t SET TBLPROPERTIES ('transactional'='true')"), "dw.t   acid");
    QCOMPARE(factsOf("ALTER TABLE t CONVERT TO ICEBERG"), "dw.t   iceberg");
    QCOMPARE(factsOf("CONVERT TO DELTA t NO STATISTICS"), "dw.t   delta");
    QVERIFY(!sql::declaredFacts("ALTER TABLE t SET TBLPROPERTIES ('a'='b')", Dialect::Hive, ""));
    QVERIFY(!sql::declaredFacts("CREATE TABLE t_{n} (a INT)", Dialect::Hive, ""));
    QVERIFY(!sql::declaredFacts("CREATE TABLE t_${n} (a INT)", Dialect::Hive, ""));
    QVERIFY(!sql::declaredFacts("CREATE VIEW v AS SELECT 1", Dialect::Hive, ""));
}

void SqlTextTest::fingerprintsIgnoreSpelling() {
    QRandomGenerator random(2);
    const auto anyOf = [&](std::initializer_list<const char*> choices) {
        return std::data(choices)[random.bounded(static_cast<int>(choices.size()))];
    };
    for (const std::string& text : sampleStatements()) {
        for (int round = 0; round < 10; ++round) {
            std::string respelled;
            for (const sql::Token& token : sql::tokenize(text, Dialect::Hive)) {
                respelled += anyOf({" ", "\r\n\t", " /* it's; */ ", " -- \"note\n", "\xC2\xA0"});
                if (token.kind == sql::TokenKind::Number || token.kind == sql::TokenKind::String)
                    respelled += anyOf({"7", "1.5e3", "10L", "''", "'a\\'b -- c'", "\"FROM\"", "X'ff'"});
                else if (token.in(text).contains('{')) // a template's own words have a case
                    respelled += token.in(text);
                else
                    for (const char c : token.in(text))
                        respelled += isLetter(c) && random.bounded(2) == 1 ? static_cast<char>(c ^ ' ') : c;
            }
            QVERIFY2(sql::fingerprint(respelled, Dialect::Hive) == sql::fingerprint(text, Dialect::Hive),
                     respelled.c_str());
        }
    }
}

void SqlTextTest::fingerprintsTellStatementsApart() {
    const auto same = [](std::string_view one, std::string_view other) {
        return sql::fingerprint(one, Dialect::Hive) == reviewOfText(std::string(other), Dialect::Hive).fingerprint;
    };
    QVERIFY(
        same("SELECT a FROM t WHERE k IN (1) AND v > 2", "SELECT `a` FROM t WHERE k IN (-1, 'x', NULL) AND v > -2;"));
    QVERIFY(same("INSERT INTO t VALUES (1, TRUE)", "INSERT INTO t VALUES (2, NULL), (3, DATE '2024-01-01')"));
    QVERIFY(same("SELEC 1", "selec 2"));
    QVERIFY(!same("SELECT a FROM t", "SELECT a FROM u"));
    QVERIFY(!same("SELECT a - 1", "SELECT a + 1"));
    QVERIFY(!same("SELECT f(1)", "SELECT f(1, 2)"));
    QVERIFY(!same("SELECT a IS NULL", "SELECT a IS TRUE"));
}

PLUMBLINE_TEST(SqlTextTest)

} // namespace plumbline::test

#include "SqlTextTest.moc"
