#include "core/report/Redaction.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"
#include "tests/ui/TestWindow.h"
#include "ui/pages/queries/SqlView.h"
#include "ui/widgets/CountList.h"
#include "ui/widgets/FindingCard.h"
#include "ui/widgets/TableView.h"

#include <QHeaderView>
#include <QTabBar>
#include <QTest>
#include <QTextBlock>

namespace plumbline::test {

class QueriesPageTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase();
    void init();
    void cleanup() { m_window.reset(); }
    void everyCountListsThatManyRows();
    void searchAndSort();
    void theErrorComesFirst();
    void cardsJumpToUnderlinedCulprits();
    void popularItemsListTheirStatements();
    void mergeClausesMatchTheirLegs();
    void checkSqlAsOneTypes();

private:
    ui::TableView& table() { return m_window->find<ui::TableView>("queries"); }
    QStringList column(int index);
    void search(const char* text);
    void openOnly(const char* text);

    TestCase m_case;
    std::unique_ptr<TestWindow> m_window;
};

namespace {

QStringList markedTexts(const ui::SqlView& view, QTextFormat::Property property) {
    QStringList texts;
    for (const QTextEdit::ExtraSelection& mark : view.extraSelections())
        if (mark.format.hasProperty(property))
            texts += mark.cursor.selectedText();
    return texts;
}

} // namespace

void QueriesPageTest::initTestCase() {
    m_case.import({m_case.write("log.csv", "sql,status,start_time,duration_ms,user\n"
                                           "select a from orders where state = 1,OK,2026-03-01,30,ana\n"
                                           "select b from orders where state = 2,OK,2026-03-02,,<b>ben</b>\n"
                                           "select c from orders where state = 3,Cancelled,2026-03-03,200,ana\n"
                                           "select * from nope,AnalysisException: no such table,2026-03-04,1,ana\n"),
                   m_case.write("etl.sql", "CREATE TABLE stock (item INT, amount INT);\n"
                                           "SELECT '😀é' -- a comment\nFROM shops CROSS JOIN items WHERE open = 1;\n"
                                           "MERGE INTO stock USING delivery d ON stock.item = d.item\n"
                                           "WHEN MATCHED THEN UPDATE SET amount = d.amount\n"
                                           "WHEN NOT MATCHED THEN INSERT VALUES (d.item, d.amount);\n")});
}

void QueriesPageTest::init() {
    m_window = std::make_unique<TestWindow>(m_case.casePath());
    m_window->turnTo(ui::PageId::Queries);
}

QStringList QueriesPageTest::column(int index) {
    QStringList cells;
    for (int row = 0; row < table().model()->rowCount(); ++row)
        cells += table().model()->index(row, index).data().toString();
    return cells;
}

void QueriesPageTest::search(const char* text) {
    m_window->navigator().setFilter({.search = text});
    m_window->settle();
}

void QueriesPageTest::openOnly(const char* text) {
    search(text);
    QCOMPARE(table().model()->rowCount(), 1);
    QTest::mouseClick(table().viewport(), Qt::LeftButton, {},
                      table().visualRect(table().model()->index(0, 0)).center());
    m_window->settle();
}

void QueriesPageTest::everyCountListsThatManyRows() {
    auto& counts = m_window->find<ui::CountList>();
    const std::vector<ui::CountItem> items = counts.countItems();
    QMap<QString, qint64> byLabel;
    for (int row = 0; const ui::CountItem& item : items) {
        counts.scrollToItem(counts.item(row));
        QTest::mouseClick(counts.viewport(), Qt::LeftButton, {}, counts.visualItemRect(counts.item(row++)).center());
        if (!item.filter)
            continue;
        m_window->settle();
        QCOMPARE(table().model()->rowCount(), item.count);
        byLabel[item.label] = *item.count;
    }
    QCOMPARE(byLabel["All Queries"], 7);
    QCOMPARE(byLabel["Failed – Any Reason"], 2);
    QCOMPARE(byLabel["Passed All Health Checks"], 0); // none has a profile
    QCOMPARE(byLabel["SELECT"], 5);
    QCOMPARE(byLabel["All DDL"], 1);
    QCOMPARE(byLabel["All DML"], 1);
}

void QueriesPageTest::searchAndSort() {
    for (const char* text : {"\"", "NEAR(a b) OR *", "'; drop --"}) {
        search(text);
        QCOMPARE(table().model()->rowCount(), 0);
    }
    search("ORDER stat");
    constexpr int duration = 5;
    table().sortByColumn(duration, Qt::DescendingOrder);
    m_window->settle();
    QCOMPARE(column(duration), QStringList({"200 ms", "30 ms", "–"}));
    table().sortByColumn(duration, Qt::AscendingOrder);
    m_window->settle();
    QCOMPARE(column(duration), QStringList({"30 ms", "200 ms", "–"}));
    table().sortByColumn(duration + 3, Qt::AscendingOrder);
    m_window->settle();
    QCOMPARE(column(duration + 3), QStringList({"<b>ben</b>", "ana", "ana"}));
}

void QueriesPageTest::theErrorComesFirst() {
    openOnly("nope");
    QList<ui::FindingCard*> cards = m_window->all<ui::FindingCard>();
    std::ranges::sort(cards, {}, [](const QWidget* card) { return card->mapToGlobal(QPoint()).y(); });
    QCOMPARE(cards.size(), 2);
    QCOMPARE(cards[0]->text().message, "AnalysisException: no such table");
    QCOMPARE(cards[1]->text().check, "no-filters");
    QVERIFY(m_window->visibleText().contains("More rules would run with these facts"));
}

void QueriesPageTest::cardsJumpToUnderlinedCulprits() {
    openOnly("shops");
    auto& sql = m_window->find<ui::SqlView>("querySql");
    const QStringList underlined = markedTexts(sql, QTextFormat::TextUnderlineStyle);
    QCOMPARE(underlined.size(), 1);
    QVERIFY2(underlined[0].startsWith("CROSS JOIN"), qPrintable(underlined[0]));
    QCOMPARE(m_window->find<ui::FindingCard>().text().where, "Line 2, column 12");
    m_window->press("Show in SQL");
    QCOMPARE(sql.textCursor().blockNumber(), 1);
    QCOMPARE(sql.textCursor().positionInBlock(), 11);
    m_window->photograph("query-issues");

    m_window->openCase().setDisguise(redact);
    m_window->settle();
    QVERIFY(!m_window->visibleText().contains("shops") && !sql.toPlainText().contains("shops"));
    QVERIFY(markedTexts(sql, QTextFormat::TextUnderlineStyle).value(0).startsWith("CROSS JOIN"));
}

void QueriesPageTest::popularItemsListTheirStatements() {
    openOnly("ben");
    m_window->photograph("query-popular");
    m_window->press("List all statements");
    QCOMPARE(column(0).filter("from orders where state").size(), 3);
    QCOMPARE(table().model()->rowCount(), 3);
}

void QueriesPageTest::mergeClausesMatchTheirLegs() {
    openOnly("delivery");
    m_window->openTab("MERGE rewrite");
    auto& original = m_window->find<ui::SqlView>("queryMergeOriginal");
    auto& rewrite = m_window->find<ui::SqlView>("queryMergeRewrite");
    QTextCursor clause(original.document()->findBlockByNumber(2));
    clause.movePosition(QTextCursor::NextWord);
    QTest::mouseClick(original.viewport(), Qt::LeftButton, {}, original.cursorRect(clause).center());
    QVERIFY2(rewrite.textCursor().block().text().endsWith("-- insert"), qPrintable(rewrite.toPlainText()));
    QCOMPARE(original.extraSelections()[1].format.background(), rewrite.extraSelections()[1].format.background());
    QVERIFY(original.extraSelections()[0].format.background() != rewrite.extraSelections()[1].format.background());
    m_window->photograph("query-merge");
}

void QueriesPageTest::checkSqlAsOneTypes() {
    m_window->openTab("Check SQL");
    auto& editor = m_window->find<ui::SqlView>("checkSql");
    QTest::keyClicks(&editor, "use dw;");
    QTest::keyClick(&editor, Qt::Key_Return);
    QTest::keyClicks(&editor, "select a from t where )");
    QVERIFY(QTest::qWaitFor([&] { return m_window->all<ui::FindingCard>().size() == 1; }));
    QCOMPARE(m_window->find<ui::FindingCard>().text().title, "Syntax error");
    QCOMPARE(m_window->find<ui::FindingCard>().text().where, "Line 2, column 23");
    QCOMPARE(markedTexts(editor, QTextFormat::TextUnderlineStyle), QStringList{")"});
    m_window->photograph("check-sql");

    QTest::keyClick(&editor, Qt::Key_Backspace);
    QTest::keyClicks(&editor, "b = 1");
    QVERIFY(QTest::qWaitFor([&] { return m_window->visibleText().contains("No SQL issues."); }));
    QVERIFY(editor.extraSelections().isEmpty());
}

PLUMBLINE_TEST(QueriesPageTest)

} // namespace plumbline::test

#include "QueriesPageTest.moc"
