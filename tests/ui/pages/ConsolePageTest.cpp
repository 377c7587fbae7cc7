#include "core/model/Calendar.h"
#include "core/store/CaseZone.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"
#include "tests/ui/TestWindow.h"
#include "ui/dialogs/ZoneDialog.h"
#include "ui/pages/console/SqlExamples.h"
#include "ui/pages/queries/SqlView.h"
#include "ui/widgets/TableView.h"

#include <QApplication>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTest>
#include <QTimer>

namespace plumbline::test {

class ConsolePageTest : public QObject {
    Q_OBJECT
private slots:
    void init() {
        m_case = std::make_unique<TestCase>();
        // 01:30 UTC, which is 09:30 in Singapore.
        m_case->import(
            {dataPath("mapreduce/retries.jhist"),
             m_case->write("log.csv",
                           "query_id,user,start_ms,sql\nq1,alice7,1774575000000,SELECT * FROM sales.orders\n")});
        m_window = std::make_unique<TestWindow>(m_case->casePath());
        m_window->turnTo(ui::PageId::Console);
    }

    void cleanup() {
        m_window.reset();
        setShownZone(*TimeZone::named({}));
    }

    void everyExampleRuns() {
        for (const ui::SqlExample& example : ui::sqlExamples()) {
            choose("Examples", example.title);
            QVERIFY2(status().contains(", in "), qPrintable(example.title + status()));
        }
        m_window->photograph("console");
    }

    void theZoneOfTheCaseDecidesTheHour() {
        const QString example = "Who queried each table between 9 and 10?";
        choose("Examples", example);
        QVERIFY(!m_window->visibleText().contains("alice7"));
        m_window->press("UTC");
        auto& dialog = m_window->find<ui::ZoneDialog>();
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), "singapore\r");
        m_window->settle();
        QCOMPARE(loadCaseZone(m_case->database()).name(), "Asia/Singapore");
        choose("Examples", example);
        QVERIFY(m_window->visibleText().contains("alice7"));
        m_window->turnTo(ui::PageId::Queries);
        QVERIFY(m_window->visibleText().contains("2026-03-27 09:30") && m_window->visibleText().contains("Singapore"));
    }

    void aMistakeIsExplained() {
        run("DELETE FROM job_runs");
        QVERIFY(status().startsWith("Only a SELECT"));
        run("SELECT * FROM jobs");
        QVERIFY(status().contains("The views are job_runs"));
    }

    void cancelStopsAnEndlessStatement() {
        editor().setPlainText("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n");
        button("Run").click();
        QTest::qWait(50);
        QCOMPARE(status(), "Running…");
        m_window->press("Cancel");
        QCOMPARE(status(), "Cancelled.");
        run("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n");
        QVERIFY(status().startsWith("The first 10,000 rows"));
    }

    void hidesNamesInRowsAndText() {
        const QString typed = "SELECT upper(user) FROM query_runs WHERE user <> 'bob7'";
        run(typed);
        QVERIFY(m_window->visibleText().contains("ALICE7"));
        m_window->press("Hide names");
        QVERIFY(m_window->visibleText().contains("USER-"));
        QVERIFY(!m_window->visibleText().contains("ALICE7") && !editor().toPlainText().contains("bob7"));
        m_window->press("Hide names");
        QCOMPARE(editor().toPlainText(), typed);
    }

    void aRowOpensItsRun() {
        run("SELECT id FROM job_runs");
        auto& table = m_window->find<ui::TableView>("consoleResult");
        table.setCurrentIndex(table.model()->index(0, 0));
        QTest::keyClick(&table, Qt::Key_Return);
        m_window->settle();
        QCOMPARE(m_window->navigator().place().page, ui::PageId::Jobs);
        QVERIFY(m_window->navigator().place().selection);
    }

    void savedQueriesStayInTheCase() {
        editor().setPlainText("SELECT 6 * 7 AS answer");
        QTimer::singleShot(0, this, [] {
            auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
            dialog->setTextValue("Mine");
            dialog->accept();
        });
        choose("Saved queries", "Save this query…");
        m_window = std::make_unique<TestWindow>(m_case->casePath());
        m_window->turnTo(ui::PageId::Console);
        choose("Saved queries", "Mine");
        QCOMPARE(m_window->find<ui::TableView>("consoleResult").model()->index(0, 0).data().toString(), "42");
    }

private:
    ui::SqlView& editor() { return m_window->find<ui::SqlView>("consoleSql"); }
    QString status() { return m_window->find<QLabel>("consoleStatus").text(); }

    QPushButton& button(const QString& text) {
        const QList<QPushButton*> buttons = m_window->all<QPushButton>();
        return **std::ranges::find(buttons, text, &QPushButton::text);
    }

    void run(const QString& sql) {
        editor().setPlainText(sql);
        m_window->press("Run");
    }

    void choose(const QString& buttonText, const QString& entry) {
        QMenu* menu = button(buttonText).menu();
        emit menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        (*std::ranges::find(actions, entry, &QAction::text))->trigger();
        m_window->settle();
    }

    std::unique_ptr<TestCase> m_case;
    std::unique_ptr<TestWindow> m_window;
};

PLUMBLINE_TEST(ConsolePageTest)

} // namespace plumbline::test

#include "ConsolePageTest.moc"
