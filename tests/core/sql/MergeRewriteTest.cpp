#include "core/sql/MergeRewrite.h"
#include "core/sql/FactBook.h"
#include "core/store/Database.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

namespace plumbline::test {

class MergeRewriteTest : public QObject {
    Q_OBJECT
private slots:
    void recordedCases();
    void randomMergesAgreeWithANestedLoop();
    void partitionsComeLastAndStarsExpand();
    void unknownColumnsAreListed();
    void eachTableIsWarnedOfOnce();
    void legsPointAtTheirClauses();
};

namespace {

using TableRow = std::array<Figure, 3>;
using TableRows = std::vector<TableRow>;
/// The target afterwards, sorted; absent if a row was matched twice.
using MergeResult = std::optional<TableRows>;

std::string printedRewrite(std::string_view script) {
    sql::FactBook facts;
    const std::string text = sql::rewriteMerges(script, Dialect::Spark, facts).text;
    return std::string(trimmed(text.substr(text.find('\n'))));
}

void fillTable(Database& database, const std::string& insert, const TableRows& rows) {
    for (const TableRow& row : rows)
        database.execute(insert, row[0], row[1], row[2]);
}

/// Runs each leg of the printed text on the old rows in SQLite, then applies them all.
MergeResult runRewrite(const std::string& rewrite, const TableRows& target, const TableRows& source,
                       const std::string& sourceColumns) {
    Database database(":memory:", Database::Access::Write);
    database.executeScript("CREATE TABLE target (a, b, c, ROW__ID INTEGER PRIMARY KEY); CREATE TABLE source (" +
                           sourceColumns + ")");
    fillTable(database, "INSERT INTO target (a, b, c) VALUES (?, ?, ?)", target);
    fillTable(database, "INSERT INTO source VALUES (?, ?, ?)", source);
    static const QRegularExpression legPattern(
        "^\\w+(?: \\((.*)\\))? -- (\\w+)\n  (SELECT .*)\n  (WHERE .*(\n  GROUP.*)?)");
    const QStringList parts = QString::fromStdString(rewrite)
                                  .chopped(1)
                                  .replace("<=>", "IS")
                                  .replace("cardinality_violation", "")
                                  .split("\nINSERT INTO ");
    std::vector<std::optional<TableRow>> after(target.begin(), target.end());
    for (const QString& text : parts.mid(1)) {
        const QRegularExpressionMatch leg = legPattern.match(text);
        const QStringList columns = (leg.captured(1).isEmpty() ? "a, b, c" : leg.captured(1)).split(", ");
        for (Rows rows =
                 database.select(QStringList{leg.captured(3), parts[0], leg.captured(4)}.join(u' ').toStdString());
             rows.next();) {
            if (leg.captured(2) == "cardinality")
                return std::nullopt;
            const bool inserts = leg.captured(2) == "insert";
            std::optional<TableRow>& row = inserts ? after.emplace_back() : after.at(rows.get<std::size_t>(0) - 1);
            row = leg.captured(2) == "delete" ? std::nullopt : std::optional(TableRow{});
            for (int i = 0; row && i < columns.size(); ++i)
                row->at(columns[i][0].unicode() - 'a') = rows.get<Figure>(inserts ? i : i + 1);
        }
    }
    TableRows kept;
    for (const std::optional<TableRow>& row : after)
        if (row)
            kept.push_back(*row);
    std::ranges::sort(kept);
    return kept;
}

TableRows rowsFromJson(const QJsonValue& list) {
    TableRows rows;
    for (const auto cells : list.toArray()) {
        TableRow& row = rows.emplace_back();
        for (int i = 0; i < 3; ++i)
            row.at(i) = cells[i].isNull() ? Figure() : cells[i].toInteger();
    }
    return rows;
}

/// A piece of SQL, and its value for a pair of rows in SQL's three-valued logic.
struct Formula {
    std::string text;
    std::function<Figure(const TableRow& target, const TableRow& source)> value;
};

/// A random MERGE of two tables whose columns have the same names, and a nested loop that carries it out.
class RandomMerge {
public:
    enum Kind : std::uint8_t { Matched, NotMatched, BySource };

    explicit RandomMerge(quint32 seed) : m_random(seed), m_on(condition(Matched, 1)) {
        text = "CREATE TABLE target (a INT, b INT, c INT); CREATE TABLE source (a INT, b INT, c INT);"
               "MERGE INTO target t USING source s ON " +
               m_on.text;
        for (int count = 1 + draw(5); count > 0; --count)
            addClause(static_cast<Kind>(draw(3)));
    }

    std::string text;

    TableRows table() {
        TableRows rows(draw(5));
        for (TableRow& row : rows)
            for (Figure& cell : row)
                cell = draw(4) == 0 ? Figure() : draw(4);
        return rows;
    }

    [[nodiscard]] MergeResult run(const TableRows& target, const TableRows& source) const {
        TableRows after;
        for (const TableRow& row : target) {
            TableRows matches;
            std::ranges::copy_if(source, std::back_inserter(matches),
                                 [&](const TableRow& other) { return m_on.value(row, other) == 1; });
            if (matches.size() > 1 && std::ranges::count(m_clauses, Matched, &Clause::kind) > 0)
                return std::nullopt;
            act(matches.empty() ? BySource : Matched, row, matches.empty() ? TableRow{} : matches.front(), after);
        }
        for (const TableRow& row : source)
            if (std::ranges::none_of(target, [&](const TableRow& other) { return m_on.value(other, row) == 1; }))
                act(NotMatched, {}, row, after);
        std::ranges::sort(after);
        return after;
    }

private:
    struct Clause {
        Kind kind = Matched;
        std::optional<Formula> condition;
        std::map<int, Formula> values; ///< by column; none for a DELETE
    };

    int draw(int choices) { return m_random.bounded(choices); }

    /// An unmatched clause sees one side, and names its columns without a qualifier.
    Formula operand(Kind kind) {
        const int column = draw(4);
        if (column == 3)
            return {"2", [](const TableRow&, const TableRow&) { return 2; }};
        const bool ofSource = kind == Matched ? draw(2) == 1 : kind == NotMatched;
        return {
            std::string(kind != Matched ? "" : (ofSource ? "s." : "t.")) + static_cast<char>('a' + column),
            [=](const TableRow& target, const TableRow& source) { return (ofSource ? source : target).at(column); }};
    }

    Formula condition(Kind kind, int depth) {
        const int form = depth > 0 ? draw(5) : draw(3);
        const Formula left = form < 3 ? operand(kind) : condition(kind, depth - 1);
        const Formula right = form < 3 ? operand(kind) : condition(kind, depth - 1);
        return {left.text + std::array{" = ", " < ", " <=> ", " AND ", " OR "}.at(form) + right.text,
                [=](const TableRow& target, const TableRow& source) -> Figure {
                    const Figure one = left.value(target, source);
                    const Figure other = right.value(target, source);
                    const int decisive = form == 4 ? 1 : 0;
                    if (form == 2)
                        return one == other;
                    if (form > 2 && (one == decisive || other == decisive))
                        return decisive;
                    if (!one || !other)
                        return std::nullopt;
                    return form > 2 ? 1 - decisive : static_cast<int>(form == 0 ? one == other : one < other);
                }};
    }

    void addClause(Kind kind) {
        Clause clause{.kind = kind};
        text += std::array{" WHEN MATCHED", " WHEN NOT MATCHED", " WHEN NOT MATCHED BY SOURCE"}.at(kind);
        if (draw(3) > 0) {
            clause.condition = condition(kind, 1);
            text += " AND " + clause.condition->text;
        }
        std::vector<std::string> names;
        std::vector<std::string> values;
        for (int count = kind == NotMatched ? 1 + draw(3) : draw(3), column = draw(3); count > 0; --count) {
            column = (column + 1) % 3;
            names.emplace_back(1, static_cast<char>('a' + column));
            clause.values[column] = operand(kind);
            values.push_back((kind == NotMatched ? "" : names.back() + " = ").append(clause.values[column].text));
        }
        if (kind == NotMatched)
            text += " THEN INSERT (" + joined(names, ", ") + ") VALUES (" + joined(values, ", ") + ")";
        else
            text += values.empty() ? " THEN DELETE" : " THEN UPDATE SET " + joined(values, ", ");
        m_clauses.push_back(std::move(clause));
    }

    void act(Kind kind, const TableRow& target, const TableRow& source, TableRows& after) const {
        const auto clause = std::ranges::find_if(m_clauses, [&](const Clause& some) {
            return some.kind == kind && (!some.condition || some.condition->value(target, source) == 1);
        });
        if (clause == m_clauses.end() ? kind == NotMatched : clause->values.empty())
            return;
        after.push_back(target);
        if (clause != m_clauses.end())
            for (const auto& [column, formula] : clause->values)
                after.back().at(column) = formula.value(target, source);
    }

    QRandomGenerator m_random;
    Formula m_on;
    std::vector<Clause> m_clauses;
};

} // namespace

void MergeRewriteTest::recordedCases() {
    const QJsonArray cases = QJsonDocument::fromJson(readFile(dataPath("sql/merge-cases.json"))).array();
    QVERIFY(!cases.isEmpty());
    for (const QJsonValue recorded : cases) {
        const std::string rewrite = printedRewrite(recorded["sql"].toString().toStdString());
        QCOMPARE(QString::fromStdString(rewrite), recorded["rewrite"].toString());
        TableRows after = rowsFromJson(recorded["after"]);
        std::ranges::sort(after);
        QVERIFY2(runRewrite(rewrite, rowsFromJson(recorded["target"]), rowsFromJson(recorded["source"]), "x, y, z") ==
                     (recorded["error"].isString() ? MergeResult() : after),
                 rewrite.c_str());
    }
}

void MergeRewriteTest::randomMergesAgreeWithANestedLoop() {
    int changed = 0;
    int refused = 0;
    for (quint32 seed = 0; seed < 600; ++seed) {
        RandomMerge merge(seed);
        TableRows target = merge.table();
        const TableRows source = merge.table();
        const MergeResult expected = merge.run(target, source);
        QVERIFY2(runRewrite(printedRewrite(merge.text), target, source, "a, b, c") == expected, merge.text.c_str());
        std::ranges::sort(target);
        changed += expected && expected != target ? 1 : 0;
        refused += expected ? 0 : 1;
    }
    QVERIFY(changed > 200 && refused > 30);
}

void MergeRewriteTest::partitionsComeLastAndStarsExpand() {
    const std::string rewrite = printedRewrite(
        "CREATE TABLE dw.t (day DATE, k INT, v INT) PARTITIONED BY (day);"
        "WITH s AS (TABLE u) MERGE INTO dw.t AS x USING s ON x.k = s.k WHEN MATCHED AND s.gone THEN DELETE "
        "WHEN MATCHED THEN UPDATE SET * WHEN NOT MATCHED THEN INSERT VALUES (day, 1, 2)");
    QVERIFY(rewrite.starts_with("WITH s AS (TABLE u)\nFROM dw.t AS x RIGHT OUTER JOIN s ON x.k = s.k\n"));
    QVERIFY(rewrite.contains("INTO dw.t PARTITION (day) -- delete\n  SELECT x.ROW__ID, x.day\n"));
    QVERIFY(rewrite.contains("INTO dw.t PARTITION (day) -- update\n  SELECT x.ROW__ID, s.k, s.v, s.day\n"));
    QVERIFY(rewrite.contains("INTO dw.t PARTITION (day) -- insert\n  SELECT 1, 2, s.day\n"));
}

void MergeRewriteTest::unknownColumnsAreListed() {
    sql::FactBook facts;
    const sql::ScriptRewrite rewrite = sql::rewriteMerges(
        "MERGE INTO t USING s ON t.k = s.k WHEN MATCHED THEN UPDATE SET t.a = 1, c = 2 WHEN NOT MATCHED THEN INSERT *;"
        "MERGE INTO t USING s WHEN",
        Dialect::Hive, facts);
    QVERIFY(rewrite.text.starts_with("-- ") && rewrite.text.contains("must not be run"));
    QVERIFY(rewrite.text.contains("INTO t (ROW__ID, a, c) -- update\n  SELECT t.ROW__ID, 1, 2\n"));
    QVERIFY(rewrite.text.contains("INTO t -- insert\n  SELECT s.*\n"));
    QCOMPARE(rewrite.warnings.size(), 1U);
    QCOMPARE(rewrite.errors.size(), 1U);
}

void MergeRewriteTest::eachTableIsWarnedOfOnce() {
    std::string script;
    for (const char* table : {"t", "u", "t"})
        script.append("MERGE INTO ").append(table).append(" USING s ON k = s.j WHEN MATCHED THEN UPDATE SET a = 1;");
    sql::FactBook facts;
    const sql::ScriptRewrite rewrite = sql::rewriteMerges(script, Dialect::Hive, facts);
    QCOMPARE(rewrite.warnings.size(), 2U);
    QCOMPARE(rewrite.warnings[0].arguments.at(0).text, "t");
    QCOMPARE(rewrite.warnings[1].arguments.at(0).text, "u");
}

void MergeRewriteTest::legsPointAtTheirClauses() {
    const std::string text =
        "MERGE INTO t USING s ON t.k = s.k WHEN MATCHED THEN DELETE WHEN MATCHED THEN UPDATE SET *";
    const auto slice = [](const std::string& whole, TextSpan span) {
        return whole.substr(span.begin, span.end - span.begin);
    };
    sql::FactBook facts;
    const sql::MergeRewrite rewrite = sql::rewriteMerge(text, Dialect::Spark, "", facts).value();
    QCOMPARE(rewrite.legs.size(), 2U);
    QCOMPARE(slice(text, rewrite.legs[0].clause.value()), "WHEN MATCHED THEN DELETE");
    QVERIFY(slice(rewrite.text, rewrite.legs[0].span).starts_with("INSERT INTO t -- delete"));
    QVERIFY(!rewrite.legs[1].clause);
    QCOMPARE(slice(text, rewrite.unreachable.at(0)), "WHEN MATCHED THEN UPDATE SET *");
}

PLUMBLINE_TEST(MergeRewriteTest)

} // namespace plumbline::test

#include "MergeRewriteTest.moc"
