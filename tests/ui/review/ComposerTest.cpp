#include "core/demo/DemoCase.h"
#include "core/model/Calendar.h"
#include "core/report/Composition.h"
#include "tests/support/MadeCase.h"
#include "tests/support/Suite.h"
#include "tests/ui/TestWindow.h"
#include "ui/charts/BarChart.h"
#include "ui/dialogs/composer/PartList.h"
#include "ui/dialogs/composer/ReportComposer.h"
#include "ui/dialogs/composer/SheetPreview.h"
#include "ui/shell/Slides.h"
#include "ui/widgets/FindingCard.h"

#include "core/store/analysis/DateNotes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTest>

#include <optional>

namespace plumbline::test {

class ComposerTest : public QObject {
    Q_OBJECT

    Document demoAs(Medium medium, const ReportChoice& choice = {}) {
        Database& database = m_demo->database();
        const Transaction view(database);
        return composeReport({database, chosenScope(database, choice), Wording::forPeople()}, medium);
    }

    /// The first text that leaves its sheet or runs into another; empty if there is none.
    static QString misplacedText(const ui::Sheets& sheets) {
        const QRectF inside = QRectF(QPointF(), sheets.size).adjusted(40, 20, -40, -10);
        for (const ui::Sheet& sheet : sheets.all) {
            for (const ui::SheetMark& mark : sheet.marks) {
                const auto runsInto = [&mark](const ui::SheetMark& other) {
                    return &other != &mark && !other.text.isEmpty() &&
                           other.place.intersects(mark.place.adjusted(1, 1, -1, -1));
                };
                if (!mark.text.isEmpty() &&
                    (!inside.contains(mark.place) || std::ranges::any_of(sheet.marks, runsInto)))
                    return mark.text;
            }
        }
        return {};
    }

    static QString previewText(TestWindow& window) {
        const auto& composer = window.find<ui::ReportComposer>();
        if (!QTest::qWaitFor([&composer] { return composer.isCurrent(); }, 120'000))
            qFatal("The preview did not come");
        QString text;
        for (const ui::Sheet& sheet : window.find<ui::SheetPreview>().sheets().all)
            text += sheet.text() + u'\n';
        return text;
    }

    std::optional<TestCase> m_demo;

private slots:
    void initTestCase() {
        m_demo.emplace();
        QVERIFY(importDemo(*m_demo->writer()));
    }

    void theDemoHasAtMostEightPages() {
        const QString path = m_demo->write("report.pdf", "");
        const CommandResult result = runCli({"report", "--cache", m_demo->casePath(), "--format", "pdf", "-o", path});
        QVERIFY2(result.status == 0, result.errors);
        const auto pages = QString::fromLatin1(readFile(path)).count(QRegularExpression("/Type /Page\\b"));
        QVERIFY2(pages >= 4 && pages <= 8, qPrintable(QString::number(pages)));
    }

    void theContentsGiveEachSectionsPage() {
        const Document document = demoAs(Medium::Paper);
        const ui::Sheets pages = ui::layOut(document);
        QCOMPARE(misplacedText(pages), "");
        const QString contents = pages.all.front().text().section("Contents", 1);
        QVERIFY(document.listedSections().size() > 5);
        for (const qsizetype section : document.listedSections()) {
            const QString heading = document.blocks()[section].text;
            const int page = contents.section(heading + u' ', 1).section(u' ', 0, 0).toInt();
            const QString text = pages.all.value(page - 1).text();
            QVERIFY2(page > 1 && text.contains(heading), qPrintable(heading));
            QVERIFY(text.endsWith(QString("Page %1 of %2").arg(page).arg(pages.all.size())));
        }
    }

    void slidesAreSixteenToNine() {
        const ui::Sheets slides = ui::layOut(demoAs(Medium::Slides, {.period = PeriodLength::Month}));
        QCOMPARE(slides.size.width() * 9, slides.size.height() * 16);
        QCOMPARE(misplacedText(slides), "");
        QVERIFY(slides.all.at(3).text().startsWith("1. ") && slides.all.at(4).text().startsWith("2. "));
        QCOMPARE(slides.all.at(3).fix, "--conf spark.sql.shuffle.partitions=96");
    }

    void longTextsStayOnTheirSheets() {
        for (const Medium medium : {Medium::Paper, Medium::Slides}) {
            Document document(medium);
            document.title("Title", {});
            document.section(QString("heading ").repeated(60));
            document.paragraph(QString("it took 5 h 46 min ").repeated(300));
            document.advice("Advice", QString(900, u'x'), QString("line\n").repeated(90));
            DocumentTable table{.rows = {{"Name", "Size"}}, .figureColumns = {1}};
            table.rows += QList<QStringList>(70, {QString(200, u'y'), "12 GB"});
            document.table(table);
            const ui::Sheets sheets = ui::layOut(document);
            QCOMPARE(misplacedText(sheets), "");
            for (const ui::Sheet& sheet : sheets.all) {
                QCOMPARE(sheet.text().contains("12 GB"), sheet.text().contains("Name Size"));
                for (const ui::SheetMark& mark : sheet.marks)
                    QVERIFY2(!mark.text.endsWith(" 5") && !mark.text.endsWith("5 h") && !mark.text.endsWith("h 46"),
                             qPrintable(mark.text));
            }
        }
    }

    void overviewTellsAStoryOnce() {
        TestWindow window(m_demo->casePath());
        window.turnTo(ui::PageId::Overview);
        int withTheFix = 0;
        for (const ui::FindingCard* card : window.all<ui::FindingCard>())
            withTheFix += card->text().fix.contains("shuffle.partitions") ? 1 : 0;
        QCOMPARE(withTheFix, 1);
        const auto& findings = window.find<QWidget>("findings");
        const int half = findings.width();
        const std::int64_t firstOfMarch = startOfDay(dayOf(QDate(2026, 3, 1)));
        window.navigator().setFilter({.time = {firstOfMarch, firstOfMarch + 14 * dayMs}});
        window.settle();
        QVERIFY(window.visibleText().contains("No lasting change"));
        QVERIFY(QTest::qWaitFor([&] { return findings.width() > half * 3 / 2; }));
        window.photograph("overview-no-change");
    }

    void notesShowOnTheResourcesTrend() {
        changeCase(*m_demo, [](Database& database) { addDateNote(database, {dayOf(QDate(2026, 3, 5)), "new disks"}); });
        TestWindow window(m_demo->casePath());
        window.turnTo(ui::PageId::Resources);
        const ui::BarPlot& plot = window.find<ui::BarChart>("usageTrend").plot();
        const auto noted =
            std::ranges::find_if(plot.notes, [](const auto& note) { return note.second == "new disks"; });
        QVERIFY(noted != plot.notes.end() && plot.labels.at(noted->first).contains("Mar"));
        window.photograph("resources-notes");
    }

    void theChoiceIsKeptAndMakesThePresentation() {
        TestWindow window(m_demo->casePath());
        window.press("Report");
        QVERIFY(previewText(window).contains("1. Too few tasks"));
        QTest::keyClicks(&window.find<QLineEdit>("customer"), "Acme");
        auto& summary = window.find<QPlainTextEdit>("summary");
        QVERIFY(summary.toPlainText().startsWith("This report covers"));
        summary.selectAll();
        QTest::keyClicks(&summary, "Two things need you.");
        auto& parts = window.find<ui::PartList>();
        parts.setCurrentItem(parts.topLevelItem(1));
        window.press("Move up");
        parts.setCurrentItem(parts.topLevelItem(2));
        QTest::keyClick(&parts, Qt::Key_Space);
        const QString composed = previewText(window);
        for (const char* expected : {"Prepared for Acme", "Two things need you.", "1. Missing table statistics"})
            QVERIFY2(composed.contains(expected), expected);
        QVERIFY(!composed.contains("Shuffle input skew: sessionize-clicks"));
        QVERIFY(!parts.listsAll());
        window.press("List all");
        QVERIFY(parts.listsAll());

        window.press("Hide &names");
        const QString hidden = previewText(window) + window.find<QLineEdit>("customer").text() + summary.toPlainText();
        QVERIFY(!hidden.contains("Acme") && !hidden.contains("Two things") && !hidden.contains("order_lines"));
        window.press("Keep");

        const QByteArray text = runCli({"report", "--cache", m_demo->casePath()}).output;
        QVERIFY(text.contains("Prepared for Acme") && text.contains("Two things need you."));
        QVERIFY(text.contains("1. Missing table statistics"));
        window.press("Present");
        for (int step = 0; step < 4; ++step)
            window.press("Next slide");
        QVERIFY(window.find<ui::Slides>().current().text().startsWith("1. Missing table statistics"));
        window.press("End (Esc)");

        window.press("Report");
        QTest::keyClick(&window.find<QComboBox>("medium"), Qt::Key_Down);
        window.press("Restore the defaults");
        QVERIFY(previewText(window).contains("1. Too few tasks") && window.visibleText().contains(" slides"));
        window.press("Cancel");
        QVERIFY(!loadReportChoice(m_demo->database()).order.empty());
    }
};
PLUMBLINE_TEST(ComposerTest)

} // namespace plumbline::test

#include "ComposerTest.moc"
