#include "core/store/Sources.h"
#include "core/store/window/SavedViews.h"
#include "tests/support/QueryLogs.h"
#include "tests/support/Suite.h"
#include "tests/ui/NightlyLogs.h"
#include "tests/ui/TestWindow.h"
#include "ui/dialogs/ReportExport.h"
#include "ui/shell/CaseActions.h"
#include "ui/shell/Slides.h"
#include "ui/widgets/CountList.h"
#include "ui/widgets/TableView.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSemaphore>
#include <QTest>
#include <QThread>
#include <QTimer>

namespace plumbline::test {

using ui::PageId;

class ShellTest : public QObject {
    Q_OBJECT

    /// Fills in the next modal dialog, and presses its button with that text.
    static void answer(const QString& buttonText, const std::function<void(QWidget&)>& fill = {}) {
        QTimer::singleShot(0, [buttonText, fill] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (!dialog) {
                answer(buttonText, fill);
                return;
            }
            if (fill)
                fill(*dialog);
            for (QPushButton* button : dialog->findChildren<QPushButton*>())
                if (button->text().remove(u'&') == buttonText)
                    button->click();
        });
    }

    static int jobsListed(TestWindow& ui, const Filter& filter = {}) {
        ui.navigator().list(PageId::Jobs, filter);
        ui.settle();
        return ui.find<ui::TableView>("jobs").model()->rowCount();
    }

    static void pressKey(TestWindow& ui, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        ui.window().activateWindow();
        ui.settle();
        QTest::keyClick(&ui.window(), key, modifiers);
        ui.settle();
    }

private slots:
    void readsOffItsThreadAndDropsStaleAnswers() {
        TestCase testCase;
        TestWindow ui(testCase.casePath());
        ui::CaseReader reader(ui.openCase());
        QList<QThread*> answers;
        const auto keep = [&answers](QThread* thread) { answers += thread; };
        const auto slow = [](Database& database) {
            database.execute(
                "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 2000000) SELECT count(*) FROM n");
            return QThread::currentThread();
        };
        reader.ask(slow, keep);
        reader.ask([](Database&) { return QThread::currentThread(); }, keep);
        ui.settle();
        QCOMPARE(answers.size(), 1);
        QVERIFY(answers.first() != QThread::currentThread());
        QVERIFY(ui.all<QFrame>("banner").isEmpty());

        reader.ask([](Database& database) { return database.value<int>("SELECT * FROM missing"); },
                   [](auto) { QFAIL("answered"); });
        ui.settle();
        QCOMPARE(ui.all<QFrame>("banner").size(), 1);
    }

    void aDroppedReadEndsAtItsNextStatement() {
        TestCase testCase;
        TestWindow ui(testCase.casePath());
        ui::CaseReader reader(ui.openCase());
        QSemaphore begun;
        QSemaphore dropped;
        bool wentOn = false;
        reader.ask(
            [&](Database& database) {
                begun.release();
                dropped.acquire();
                database.execute("SELECT 1");
                return wentOn = true;
            },
            [](bool) {});
        begun.acquire();
        reader.drop();
        dropped.release();
        ui.settle();
        QVERIFY(!wentOn);
        QVERIFY(ui.all<QFrame>("banner").isEmpty());
    }

    void refusesAForeignCaseAndImportsNothing() {
        TestCase testCase;
        TestWindow ui(testCase.casePath());
        const QString foreign = testCase.write("letter.plumbline", "Dear reader");
        ui.openCase().open(foreign);
        ui.window().caseActions().importPaths({writeNightlyLogs(testCase)});
        ui.settle();
        QVERIFY(ui.visibleText().contains("is not a Plumbline case file"));
        QCOMPARE(readFile(foreign), "Dear reader");
        QCOMPARE(ui.openCase().path(), testCase.casePath());
        QCOMPARE(ui.openCase().facts().size.imports, 0);
    }

    void linksTroubleToSourcesWhereAnImportIsEditedAndRemoved() {
        TestCase testCase;
        const QString logs = writeNightlyLogs(testCase);
        QFile::remove(logs + "/app-2");
        writeFile(logs + "/app-0", readFile(logs + "/app-0").chopped(30));
        TestWindow ui(testCase.casePath());
        ui.window().caseActions().offer({logs});
        ui.settle();
        ui.press("See Sources");
        QVERIFY(ui.visibleText().contains("Spark has no runs on 2026-03-03."));
        QCOMPARE(ui.find<ui::TableView>("files").model()->index(0, 1).data().toString(), "Partial");

        ui.openTab("Imports");
        answer("OK", [](QWidget& dialog) { dialog.findChild<QLineEdit*>("environment")->setText("staging"); });
        ui.press(QString::fromUtf8("Environment, time zone and encoding…"));
        QCOMPARE(jobsListed(ui, {.search = "staging"}), 7);

        ui.press("Back");
        answer("Remove");
        ui.press(QString::fromUtf8("Remove…"));
        QVERIFY(ui.visibleText().contains("Drop a bundle here"));
    }

    void closesInTheMiddleOfAnImport() {
        constexpr int logs = 4;
        constexpr int queriesInLog = 3000;
        TestCase testCase;
        QStringList paths;
        for (int log = 0; log < logs; ++log)
            paths += testCase.write(QString("%1.csv").arg(log), queryLogOf(QByteArray::number(log), queriesInLog));
        const auto count = [&testCase](const char* sql) { return testCase.database().value<int>(sql).value_or(-1); };
        for (const bool untilAnalysis : {false, true}) {
            TestWindow ui(testCase.casePath());
            ui.window().caseActions().importPaths(paths);
            for (auto now = ui.openCase().progress(); now && !(untilAnalysis ? now->analysing : now->doneBytes > 0);
                 now = ui.openCase().progress())
                QCoreApplication::processEvents();
            QVERIFY(ui.window().close());
        }
        QVERIFY(!QFile::exists(testCase.casePath() + ".lock"));
        QCOMPARE(testCase.database().value<std::string>("PRAGMA integrity_check"), "ok");

        TestWindow reopened(testCase.casePath());
        QCOMPARE(reopened.openCase().facts().size.queries, count("SELECT count(*) FROM files") * queriesInLog);
        reopened.window().caseActions().importPaths(paths);
        reopened.settle();
        QCOMPARE(reopened.openCase().facts().size.queries, logs * queriesInLog);
        QCOMPARE(count("SELECT count(*) FROM pending"), 0);
    }

    void offersAddOrNewCase() {
        TestCase testCase;
        const QString logs = writeNightlyLogs(testCase);
        testCase.import({logs + "/app-0"});
        TestWindow ui(testCase.casePath());
        answer("Add");
        ui.window().caseActions().offer({logs + "/app-1"});
        QCOMPARE(jobsListed(ui), 2);
        answer("New case");
        ui.window().caseActions().offer({logs + "/app-2"});
        ui.settle();
        QCOMPARE(jobsListed(ui), 1);
        QCOMPARE(ui::recentCases().mid(0, 2), QStringList({ui.openCase().path(), testCase.casePath()}));
        QFile::remove(ui.openCase().path());
    }

    void appliesLimitsFromSettings() {
        TestCase testCase;
        testCase.import({writeNightlyLogs(testCase)});
        TestWindow ui(testCase.casePath());
        const Filter retries{.check = "task-retries"};
        QCOMPARE(jobsListed(ui, retries), 1);
        qsizetype boxes = 0;
        answer("OK", [&boxes](QWidget& dialog) {
            boxes = dialog.findChildren<QDoubleSpinBox*>().size();
            dialog.findChild<QDoubleSpinBox*>("task-retries/failed-share")->setValue(20);
            dialog.findChild<QCheckBox*>()->setChecked(true);
        });
        ui.press("Settings");
        for (const Subject subject : valuesOf<Subject>())
            for (const CheckInfo& check : catalogue(subject))
                boxes -= std::ssize(check.limits);
        QCOMPARE(boxes, 0);
        QCOMPARE(jobsListed(ui, retries), 0);
        QCOMPARE(ui.openCase().facts().thresholds.byCheck.size(), 1U);
        QVERIFY(ui.visibleText().contains("Strict mode"));
    }

    void savesAViewInTheCase() {
        TestCase testCase;
        testCase.import({writeNightlyLogs(testCase)});
        const Filter failures{.search = "orders", .time = {.sinceMs = 1}, .health = Health::Unsuccessful};
        const auto pick = [](TestWindow& ui, const QString& text) {
            for (const QPushButton* button : ui.all<QPushButton>()) {
                if (button->accessibleName() != "Views")
                    continue;
                emit button->menu()->aboutToShow();
                for (QAction* action : button->menu()->actions())
                    if (action->text().startsWith(text))
                        action->trigger();
            }
            ui.settle();
        };
        {
            TestWindow ui(testCase.casePath());
            QCOMPARE(jobsListed(ui, failures), 1);
            answer("OK", [](QWidget& dialog) { dialog.findChild<QLineEdit*>()->setText("Broken nights"); });
            pick(ui, "Save this view");
        }
        TestWindow ui(testCase.casePath());
        pick(ui, "Broken nights");
        QVERIFY(ui.navigator().place() == (ui::Place{.page = PageId::Jobs, .filter = failures}));
    }

    void hidesNamesInTheWindowAndInReports() {
        TestCase testCase;
        testCase.import({writeNightlyLogs(testCase, "MARKER-job", "MARKER-error")});
        TestWindow ui(testCase.casePath());
        jobsListed(ui);
        ui.navigator().select(EntityId{static_cast<ui::CellModel*>(ui.find<ui::TableView>("jobs").model())->keyAt(0)});
        ui.settle();
        QVERIFY(ui.visibleText().contains("MARKER-job") && ui.visibleText().contains("MARKER-error"));
        ui.press("Hide names");
        for (const char* tab : {"Findings", "Trend", "Stages", "Tasks", "Failures", "Groups"}) {
            ui.openTab(tab);
            for (const char* name : {"MARKER", "etl-robot", "worker-2"})
                QVERIFY2(!ui.visibleText().contains(name), tab);
        }

        const Transaction view(testCase.database());
        using Extent = ui::ReportRequest::Extent;
        const QString html = testCase.write("report.html", "");
        for (const auto& [extent, hide] :
             {std::pair(Extent::Case, false), std::pair(Extent::Filter, true), std::pair(Extent::Selection, false)}) {
            QCOMPARE(ui::writeReport(testCase.database(), ui.navigator().place(), {extent, hide, html}), "");
            QCOMPARE(readFile(html).contains("MARKER"), !hide);
        }
        QCOMPARE(ui::writeReport(testCase.database(), {}, {.hideNames = true, .path = html, .keyPath = html + ".csv"}),
                 "");
        QVERIFY(!readFile(html).contains("MARKER") && readFile(html + ".csv").contains("MARKER"));
        QCOMPARE(ui::writeReport(testCase.database(), {}, {.path = html + ".pdf", .medium = Medium::Paper}), "");
        QVERIFY(readFile(html + ".pdf").startsWith("%PDF"));
        QVERIFY(
            ui::writeReport(testCase.database(), {}, {.path = html + "/no/folder.html"}).startsWith("Cannot write"));
    }

    void presentsTheFindings() {
        TestCase testCase;
        testCase.import({writeNightlyLogs(testCase)});
        TestWindow ui(testCase.casePath());
        ui.turnTo(PageId::Jobs);
        const int usual = ui::em(1);
        pressKey(ui, Qt::Key_F5);
        QVERIFY(ui::em(1) > usual && ui.all<ui::CountList>().isEmpty());
        pressKey(ui, Qt::Key_Right);
        const auto& slides = ui.find<ui::Slides>();
        QVERIFY(slides.current().text().startsWith("Workload report"));
        for (int step = 0; step < 3; ++step)
            pressKey(ui, Qt::Key_Right);
        QVERIFY(ui.visibleText().contains("4 of ") && slides.current().text().startsWith("1. "));
        ui.press("Show evidence");
        QVERIFY(!ui.all<QFrame>("jobDetail").isEmpty());
        pressKey(ui, Qt::Key_Escape);
        QVERIFY(ui::em(1) == usual && !ui.all<ui::CountList>().isEmpty());
    }

    void opensAPastedProfile() {
        TestCase testCase;
        testCase.import({writeNightlyLogs(testCase)});
        TestWindow ui(testCase.casePath());
        QApplication::clipboard()->setText("a shopping list");
        pressKey(ui, Qt::Key_V, Qt::ControlModifier);
        QVERIFY(ui.visibleText().contains("The clipboard holds no Impala profile"));
        QApplication::clipboard()->setText(
            "Query (id=1a2b3c4d5e6f7a8b:0123456700000000):\n  Summary:\n"
            "    Start Time: 2026-03-02 09:00:00.000000000\n    End Time: 2026-03-02 09:00:04.000000000\n"
            "    Query Type: QUERY\n    Query State: FINISHED\n    Query Status: OK\n    User: ada\n"
            "    Sql Statement: select 1\n");
        pressKey(ui, Qt::Key_K, Qt::ControlModifier);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_V, Qt::ControlModifier);
        ui.settle();
        QCOMPARE(ui.navigator().place().page, PageId::Queries);
        QVERIFY(ui.navigator().place().selection && ui.navigator().place().filter.search.empty());
    }

    void opensTheDemoInACaseOfItsOwn() {
        TestCase testCase;
        TestWindow ui(testCase.casePath());
        ui.press("Try the demo");
        QVERIFY(ui.visibleText().contains("Made-up demo data"));
        QVERIFY(jobsListed(ui, {.health = Health::FailedChecks}) > 0);
        QVERIFY(loadImports(testCase.database()).empty());
        QVERIFY(!ui::recentCases().contains(ui.openCase().path()));
    }
};
PLUMBLINE_TEST(ShellTest)

} // namespace plumbline::test

#include "ShellTest.moc"
