#include "core/model/Calendar.h"
#include "tests/support/DeltaLog.h"
#include "tests/support/IcebergFolder.h"
#include "tests/support/MadeProfile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"
#include "tests/ui/TestWindow.h"
#include "ui/charts/BarChart.h"
#include "ui/charts/VersionChart.h"
#include "ui/widgets/TableView.h"

#include <QAbstractItemModelTester>
#include <QDateTimeEdit>
#include <QDir>
#include <QDoubleSpinBox>
#include <QTest>

namespace plumbline::test {

class TablesPageTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase();
    void listsEveryTableMostUsedFirst();
    void usageLeadsToTheQueries();
    void findingsLeadToTheirEvidence();
    void travelsInTime();
    void showsChanges();
    void showsAnIcebergTable();

private:
    TestCase m_case;
};

namespace {

QStringList tableColumn(TestWindow& ui, const QString& table, int column) {
    const QAbstractItemModel& model = *ui.find<ui::TableView>(table).model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row)
        texts += model.index(row, column).data().toString();
    return texts;
}

void clickTableRow(TestWindow& ui, const QString& table, const QString& text) {
    auto& view = ui.find<ui::TableView>(table);
    const QModelIndex cell = view.model()->index(static_cast<int>(tableColumn(ui, table, 0).indexOf(text)), 0);
    QVERIFY2(cell.isValid(), qPrintable(text));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(cell).center());
    ui.settle();
}

} // namespace

void TablesPageTest::initTestCase() {
    const QString table = QFileInfo(m_case.casePath()).dir().filePath("shop.db/orders");
    deltalog::writeFeedTable(table);
    m_case.import(
        {table, dataPath("delta/small-files.tar.gz"),
         m_case.write("q.sql",
                      "CREATE TABLE shop.items (sku STRING, kind STRING) PARTITIONED BY (day STRING);\n"
                      "SELECT sku FROM shop.items WHERE kind = 'a';\nSELECT day FROM shop.items WHERE kind > 'b';\n"
                      "INSERT INTO shop.orders SELECT * FROM shop.items WHERE kind LIKE 'c%';")});
}

void TablesPageTest::listsEveryTableMostUsedFirst() {
    TestWindow ui(m_case.casePath());
    ui.turnTo(ui::PageId::Tables);
    const QAbstractItemModelTester tester(ui.find<ui::TableView>("tables").model());
    QCOMPARE(tableColumn(ui, "tables", 0), (QStringList{"shop.items", "shop.orders", "small-files"}));
    QCOMPARE(tableColumn(ui, "tableFilters", 3), QStringList{"Partition candidate"});
    ui.photograph("tables-usage");
    ui.openTab("Facts");
    QVERIFY(tableColumn(ui, "tableFacts", 2).contains("CREATE TABLE"));

    ui.navigator().setFilter({.search = "ORD"});
    ui.settle();
    QCOMPARE(tableColumn(ui, "tables", 0), QStringList{"shop.orders"});
    ui.openTab("Facts");
    QCOMPARE(tableColumn(ui, "tableProperties", 0), QStringList{"delta.enableChangeDataFeed"});
    ui.photograph("tables-facts");
    ui.openTab("Usage");
    QCOMPARE(tableColumn(ui, "tableRuns", 2), QStringList{"Writes"});
    QVERIFY(ui.all<ui::TableView>("tableFilters").isEmpty());
    clickTableRow(ui, "tableRuns", tableColumn(ui, "tableRuns", 0).first());
    QTest::keyClick(&ui.find<ui::TableView>("tableRuns"), Qt::Key_Return);
    QCOMPARE(ui.navigator().place().page, ui::PageId::Queries);
    ui.settle();
}

void TablesPageTest::usageLeadsToTheQueries() {
    TestCase testCase;
    testCase.import({testCase.write("log.csv", "sql,user,start_ms,duration_ms\n"
                                               "select a from shop.items,etl,1772323200000,10\n"
                                               "select b from shop.items,bi,1772323300000,10\n"
                                               "select c from shop.orders,ops,1772323400000,10\n")});
    TestWindow ui(testCase.casePath());
    ui.turnTo(ui::PageId::Tables);
    QCOMPARE(tableColumn(ui, "tableRuns", 1), (QStringList{"bi", "etl"}));
    ui.press("List its queries");
    QCOMPARE(ui.find<ui::TableView>("queries").model()->rowCount(), 2);
}

void TablesPageTest::findingsLeadToTheirEvidence() {
    TestWindow ui(m_case.casePath());
    ui.turnTo(ui::PageId::Tables);
    clickTableRow(ui, "tables", "small-files");
    QVERIFY(ui.visibleText().contains("OPTIMIZE delta.`<the table's path>`;"));
    ui.photograph("tables-findings");
    ui.press("Show evidence");
    auto& histogram = ui.find<ui::BarChart>("tableFileSizes");
    QCOMPARE(histogram.plot().series.at(0).values.at(0), 80);
    QCOMPARE(tableColumn(ui, "tablePartitions", 1), QStringList(10, "8"));
    ui.photograph("tables-files");
    emit histogram.barClicked(1, -1);
    ui.settle();
    QCOMPARE(tableColumn(ui, "tablePartitions", 1), QStringList());
    ui.press("Show all");
    QCOMPARE(tableColumn(ui, "tablePartitions", 1).size(), 10);
}

void TablesPageTest::travelsInTime() {
    TestWindow ui(m_case.casePath());
    ui.turnTo(ui::PageId::Tables);
    clickTableRow(ui, "tables", "shop.orders");
    QVERIFY(ui.visibleText().contains("APPLY (PURGE)"));
    auto& version = ui.find<QDoubleSpinBox>("tableVersion");
    ui.press("Previous version");
    QVERIFY(!ui.visibleText().contains("APPLY (PURGE)"));

    ui.openTab("History");
    QCOMPARE(tableColumn(ui, "tableVersions", 5), (QStringList{"8", "10", "10"}));
    auto& chart = ui.find<ui::VersionChart>("tableHistoryChart");
    QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(0));
    ui.settle();
    QCOMPARE(version.value(), 0);
    ui.photograph("tables-history");

    auto& time = ui.find<QDateTimeEdit>("tableTime");
    time.setDateTime(clockDateTime(deltalog::startMs + 119'000));
    ui.settle();
    QCOMPARE(chart.plot().current, 1);
    time.setDateTime(clockDateTime(deltalog::startMs - 1000));
    ui.settle();
    QVERIFY(ui.visibleText().contains("no commit as early as"));
    ui.press("Back to the newest");
    QCOMPARE(version.value(), 2);

    ui.openTab("Schema");
    QCOMPARE(tableColumn(ui, "tableSchema", 2), (QStringList{"All files", "None", "Partition"}));
    QCOMPARE(tableColumn(ui, "tableSchema", 4).first(), "9");
    ui.photograph("tables-schema");
}

void TablesPageTest::showsChanges() {
    TestWindow ui(m_case.casePath());
    ui.turnTo(ui::PageId::Tables);
    clickTableRow(ui, "tables", "shop.orders");
    ui.openTab("Changes");
    QCOMPARE(tableColumn(ui, "tableChanges", 0).size(), 16);
    clickTableRow(ui, "tableChangeCounts", "1");
    QCOMPARE(tableColumn(ui, "tableChanges", 2), (QStringList{"row 1", "<b>one", "row 2", "=two"}));
    ui.photograph("tables-changes");

    QVERIFY(QFile::remove(QFileInfo(m_case.casePath()).dir().filePath("shop.db/orders/rows.parquet")));
    clickTableRow(ui, "tableChangeCounts", "0");
    QCOMPARE(tableColumn(ui, "tableChanges", 0), QStringList());
    QCOMPARE(tableColumn(ui, "tableChangeCounts", 3).last(), "10");
    QVERIFY(ui.visibleText().contains("not supplied"));

    clickTableRow(ui, "tables", "small-files");
    QVERIFY(ui.visibleText().contains("The change data feed is off"));
}

void TablesPageTest::showsAnIcebergTable() {
    TestCase iceberg;
    const std::string profile =
        MadeProfile().info("Summary", "Tables Missing Stats", "shop.orders").printed(ProfileForm::Text);
    iceberg.import({IcebergFolder()
                        .append(99, kilobyte)
                        .commit({{.path = "a", .day = 19'723}}, 1)
                        .save()
                        .writeTo(QFileInfo(iceberg.casePath()).dir().filePath("t")),
                    iceberg.write("profile.txt", QByteArray::fromStdString(profile))});
    TestWindow ui(iceberg.casePath());
    ui.turnTo(ui::PageId::Tables);
    clickTableRow(ui, "tables", "shop.orders");
    QVERIFY(ui.visibleText().contains("OPTIMIZE TABLE shop.orders"));
    QVERIFY(ui.visibleText().contains("Snapshot 9007199254740994"));
    ui.photograph("tables-iceberg");
    ui.openTab("Files");
    QCOMPARE(tableColumn(ui, "tablePartitions", 0), (QStringList{"(not partitioned)", "ts_day=2024-01-01"}));
    ui.press("Previous version");
    QVERIFY(ui.visibleText().contains("Snapshot 9007199254740993"));
    QCOMPARE(tableColumn(ui, "tablePartitions", 1), QStringList{"99"});
    ui.openTab("Facts");
    QVERIFY(tableColumn(ui, "tableFacts", 0).contains("Branch main"));
    ui.openTab("Usage");
    QCOMPARE(tableColumn(ui, "tableBlames", 2), QStringList{"1"});
    clickTableRow(ui, "tableBlames", tableColumn(ui, "tableBlames", 0).first());
    QTest::keyClick(&ui.find<ui::TableView>("tableBlames"), Qt::Key_Return);
    QCOMPARE(ui.navigator().place().page, ui::PageId::Queries);
    QCOMPARE(ui.navigator().place().filter.ids.size(), 1U);
    ui.settle();
}

PLUMBLINE_TEST(TablesPageTest)

} // namespace plumbline::test

#include "TablesPageTest.moc"
