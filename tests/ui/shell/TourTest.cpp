#include "core/demo/Demo.h"
#include "core/report/Language.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"
#include "tests/ui/TestWindow.h"
#include "ui/charts/Timeline.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/TableView.h"

#include <QAccessible>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>

namespace plumbline::test {
namespace {

constexpr QSize smallestScreen{1280, 720};

/// Opens every tab of the pages that it is led to, and notes what is cut off or has no name for a screen reader.
class Tour {
public:
    Tour(const QString& casePath, QString language) : m_ui(casePath, smallestScreen), m_language(std::move(language)) {}

    void visit(const QString& name, ui::PageId page, const Filter& filter = {}) {
        m_ui.navigator().list(page, filter);
        m_ui.settle();
        openTabs(name, {});
    }

    void visitFirstRow(const QString& name, ui::PageId page, const Filter& filter) {
        m_ui.navigator().list(page, filter);
        m_ui.settle();
        const QList<QTabBar*> listsTabs = m_ui.all<QTabBar>();
        m_ui.find<ui::TableView>().selectRow(0);
        m_ui.settle();
        openTabs(name, listsTabs);
    }

    void compareSelected(const QString& name) {
        m_ui.navigator().compare({.first = m_ui.navigator().place().selection});
        m_ui.settle();
        inspect(name);
    }

    [[nodiscard]] QString faults() const { return m_faults.join(u'\n'); }
    [[nodiscard]] int views() const { return m_views; }

private:
    void openTabs(const QString& name, QList<QTabBar*> done) {
        QList<QTabBar*> bars = m_ui.all<QTabBar>();
        bars.removeIf([&done](QTabBar* bar) { return done.contains(bar); });
        if (bars.isEmpty())
            return inspect(name);
        QTabBar* bar = bars.first();
        done += bar;
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (!bar->isTabVisible(tab) || !bar->isTabEnabled(tab))
                continue;
            bar->setCurrentIndex(tab);
            m_ui.settle();
            openTabs(name + QString::number(tab), done);
        }
        bar->setCurrentIndex(0);
        m_ui.settle();
    }

    void inspect(const QString& name) {
        ++m_views;
        m_ui.window().grab(); // columns widen once they are painted
        m_ui.settle();
        m_ui.photograph(QString("tour-%1-%2").arg(m_language, name));
        const auto note = [&](const char* fault, const QString& what) {
            if (const QString line = QString("%1: %2").arg(fault, what); m_faults.filter(line).isEmpty())
                m_faults += QString("%1, %2").arg(name, line);
        };
        if (m_ui.window().size() != smallestScreen)
            note("too large", "the window");
        // A screen of 1600x900 at a scale of 1.5, less a task bar.
        const QSize least = m_ui.window().minimumSizeHint();
        if (least.boundedTo(ui::MainWindow::openingSizeOn({1067, 560})) != least)
            note("too large for a scaled screen", QString("%1x%2").arg(least.width()).arg(least.height()));
        for (const QLabel* label : m_ui.all<QLabel>())
            if (!label->wordWrap() && !dynamic_cast<const ui::ElidedLabel*>(label) && isSqueezed(label))
                note("cut off", label->text());
        for (const QLabel* label : m_ui.all<QLabel>())
            if (isCovered(*label))
                note("covered", label->text());
        for (const QPushButton* button : m_ui.all<QPushButton>())
            if (isSqueezed(button))
                note("cut off", button->text());
        for (const QTabBar* bar : m_ui.all<QTabBar>())
            if (isSqueezed(bar))
                note("tabs cut off", bar->tabText(0));
        for (const QScrollArea* area : m_ui.all<QScrollArea>())
            if (area->widget()->width() > area->viewport()->width() && !area->horizontalScrollBar()->isVisible())
                note("wider than its area", name);
        for (const QHeaderView* header : m_ui.all<QHeaderView>())
            for (int column = 0; column < header->count(); ++column)
                if (!header->isSectionHidden(column) && header->sectionSize(column) < titleWidth(*header, column))
                    note("heading cut off", header->model()->headerData(column, Qt::Horizontal).toString());
        for (const QTableView* table : m_ui.all<QTableView>())
            for (const QString& figure : cutFigures(*table))
                note("figure cut off", figure);
        for (QWidget* widget : m_ui.all<QWidget>())
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() && spokenName(widget).isEmpty())
                note("no name", widget->metaObject()->className() + widget->objectName());
    }

    static QStringList cutFigures(const QTableView& table) {
        constexpr int padding = 16;
        QStringList cut;
        for (int row = std::max(table.rowAt(0), 0); row < table.model()->rowCount(); ++row) {
            for (int column = 0; column < table.model()->columnCount(); ++column) {
                const QModelIndex cell = table.model()->index(row, column);
                const QString text = cell.data().toString();
                if (table.viewport()->visibleRegion().contains(table.visualRect(cell).center()) &&
                    !table.isColumnHidden(column) && (cell.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight) != 0 &&
                    table.fontMetrics().horizontalAdvance(text) + padding > table.columnWidth(column))
                    cut += text;
            }
        }
        return cut;
    }

    /// Whether a chart is laid over the label.
    bool isCovered(const QLabel& label) {
        const QRect place(label.mapToGlobal(QPoint()), label.size());
        return !label.visibleRegion().isEmpty() &&
               std::ranges::any_of(m_ui.all<ui::Timeline>(), [&](const QWidget* chart) {
                   return !chart->isAncestorOf(&label) &&
                          chart->visibleRegion().translated(chart->mapToGlobal(QPoint())).intersects(place);
               });
    }

    static bool isSqueezed(const QWidget* widget) { return widget->width() < widget->sizeHint().width(); }
    static int titleWidth(const QHeaderView& header, int column) {
        return header.fontMetrics().horizontalAdvance(header.model()->headerData(column, Qt::Horizontal).toString());
    }
    static QString spokenName(QWidget* widget) {
        return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
    }

    TestWindow m_ui;
    QString m_language;
    QStringList m_faults;
    int m_views = 0;
};

} // namespace

class TourTest : public QObject {
    Q_OBJECT

    TestCase m_demo;

private slots:
    void initTestCase() {
        const QTemporaryDir bundle;
        QVERIFY(writeDemoBundle(bundle.path().toStdString()));
        m_demo.import({bundle.path()}, {.timeZone = "UTC"});
    }

    void cleanup() { useLanguage(QLocale::system()); }

    void everyPageFitsAndHasNames_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "en";
        QTest::newRow("German") << "de";
    }

    void everyPageFitsAndHasNames() {
        using enum ui::PageId;
        QFETCH(const QString, language);
        useLanguage(QLocale(language));
        Tour tour(m_demo.casePath(), language);
        tour.visit("overview", Overview);
        tour.visit("jobs", Jobs);
        tour.visitFirstRow("spark", Jobs, {.health = Health::FailedChecks, .engine = Engine::Spark});
        tour.compareSelected("compare-runs");
        tour.visitFirstRow("mapreduce", Jobs, {.engine = Engine::MapReduce});
        tour.visit("queries", Queries);
        tour.visitFirstRow("impala", Queries, {.health = Health::FailedChecks, .engine = Engine::Impala});
        tour.compareSelected("compare-queries");
        tour.visitFirstRow("hive", Queries, {.engine = Engine::Hive});
        tour.visitFirstRow("sparksql", Queries, {.engine = Engine::Spark});
        tour.visit("tables", Tables);
        tour.visit("delta", Tables, {.check = "delta-small-files"});
        tour.visit("compare", Compare);
        tour.visit("resources", ui::PageId::Resources);
        tour.visit("hosts", Hosts);
        tour.visit("console", Console);
        tour.visit("sources", Sources);
        if (!tour.faults().isEmpty())
            qWarning().noquote() << tour.faults();
        QVERIFY(tour.faults().isEmpty());
        QVERIFY(tour.views() > 30);
    }
};
PLUMBLINE_TEST(TourTest)

} // namespace plumbline::test

#include "TourTest.moc"
