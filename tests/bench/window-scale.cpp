// Works through the real window on a large case. Each line has a step, the milliseconds until all of its answers are
// shown, the longest that the event loop stood still meanwhile, and the rows listed.

#include "core/store/fields/FilterText.h"
#include "ui/models/RunList.h"
#include "ui/shell/CaseActions.h"
#include "ui/shell/MainWindow.h"
#include "ui/widgets/TableView.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSettings>
#include <QTabWidget>
#include <QTimer>

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <iostream>

namespace plumbline {
namespace {

using ui::PageId;

class TimedWindow {
public:
    explicit TimedWindow(const QString& casePath) {
        QElapsedTimer started;
        started.start();
        m_window = std::make_unique<ui::MainWindow>();
        m_window->workspace().openCase.open(casePath);
        m_window->show();
        QApplication::processEvents();
        waitAndPrint("start", started, 0);
    }

    void step(std::string_view name, const std::function<void()>& act) {
        QElapsedTimer started;
        started.start();
        act();
        waitAndPrint(name, started, started.elapsed());
    }

    void turn(std::string_view name, PageId page) {
        step(name, [&] { navigator().list(page, {}); });
    }
    void filter(std::string_view name, const Filter& chosen) {
        step(name, [&] { navigator().setFilter(chosen); });
    }
    void filterByText(std::string_view list, std::string_view terms) {
        filter(std::string(list).append(": ").append(terms), {.terms = parseFilterText(terms).terms});
    }
    void suggest(std::string_view name, const QString& text) {
        auto* box = visible<QLineEdit>("search");
        box->setText(text);
        QKeyEvent down(QEvent::KeyPress, Qt::Key_Down, Qt::NoModifier);
        QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, Qt::NoModifier);
        step(name, [&] { QApplication::sendEvent(box, &down); });
        QApplication::sendEvent(box, &escape);
        box->clear();
    }
    void groupBy(std::string_view list, ColumnId column) {
        auto* choice = visible<QComboBox>("groupBy");
        step(std::string(list).append(": group by ").append(column->id),
             [&] { choice->setCurrentIndex(choice->findData(static_cast<int>(column.index()))); });
    }
    void clickFirstRow(std::string_view name, int column) {
        auto* table = visible<ui::TableView>();
        step(name, [&] { emit table->clicked(table->model()->index(0, column)); });
    }
    void sort(std::string_view name, Subject subject, ColumnId column) {
        step(name, [&] {
            visible<ui::TableView>()->sortByColumn(ui::RunList::placeOf(subject, column), Qt::DescendingOrder);
        });
    }
    void selectFirst(std::string_view name) {
        step(name, [&] { visible<ui::TableView>()->selectRow(0); });
    }
    void showTab(std::string_view name, int tab) {
        step(name, [&] { visible<QTabWidget>("runsTabs")->setCurrentIndex(tab); });
    }
    void import(std::string_view name, const QString& path) {
        step(name, [&] { m_window->caseActions().importPaths({path}); });
    }

private:
    ui::Navigator& navigator() { return m_window->workspace().navigator; }

    template <class Widget> Widget* visible(const QString& name = {}) {
        for (Widget* widget : m_window->findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }

    void waitAndPrint(std::string_view name, const QElapsedTimer& started, qint64 stallMs) {
        QEventLoop loop;
        QTimer tick;
        tick.setTimerType(Qt::PreciseTimer);
        QElapsedTimer sinceTick;
        int quietTicks = 0;
        QObject::connect(&tick, &QTimer::timeout, &loop, [&] {
            stallMs = std::max(stallMs, sinceTick.restart());
            quietTicks = m_window->workspace().openCase.idle() ? quietTicks + 1 : 0;
            // An answer is painted, and may ask the next question, a turn later.
            if (quietTicks == 3)
                loop.quit();
        });
        sinceTick.start();
        tick.start(1);
        loop.exec();
        const auto* table = visible<ui::TableView>();
        std::cout << name << '\t' << started.elapsed() << '\t' << stallMs << '\t'
                  << (table ? table->model()->rowCount() : 0) << '\n';
    }

    std::unique_ptr<ui::MainWindow> m_window;
};

constexpr std::int64_t benchMonthMs = 1'772'323'200'000;
constexpr TimeRange benchWeek{benchMonthMs + 7 * dayMs, benchMonthMs + 14 * dayMs};

void workThroughJobs(TimedWindow& window) {
    window.turn("open Jobs", PageId::Jobs);
    window.sort("jobs: sort by duration", Subject::Job, "duration");
    window.sort("jobs: sort by name", Subject::Job, "title");
    window.sort("jobs: sort by start", Subject::Job, "start");
    window.filter("jobs: filter by health", {.health = Health::Passed});
    window.filter("jobs: search a rare word", {.search = "job-17"});
    window.filter("jobs: search a common word", {.search = "job"});
    for (const char* terms : {"duration>10s", "host:w3", "name:job-17 hour:9-10"})
        window.filterByText("jobs", terms);
    window.selectFirst("jobs: select one");
    window.filter("jobs: clear the filter", {});
    window.showTab("open Groups of jobs", 1);
    for (const ColumnId column : {ColumnId("host"), ColumnId("hour"), ColumnId("duration")})
        window.groupBy("jobs", column);
    window.clickFirstRow("jobs: open a group", 0);
}

void workThroughHosts(TimedWindow& window) {
    window.turn("hosts: open the page", PageId::Hosts);
    window.filter("hosts: filter by a week", {.time = benchWeek});
    window.filter("hosts: clear the filter", {});
    window.clickFirstRow("hosts: open the jobs of one", 0);
}

void workThroughQueries(TimedWindow& window) {
    window.turn("open Queries", PageId::Queries);
    window.sort("queries: sort by duration", Subject::Query, "duration");
    window.sort("queries: sort by user", Subject::Query, "user");
    window.sort("queries: sort by statement", Subject::Query, "title");
    window.sort("queries: sort by start", Subject::Query, "start");
    window.filter("queries: filter by status", {.health = Health::Unsuccessful});
    window.filter("queries: filter by issue", {.issue = "no-filters"});
    window.filter("queries: filter by user", {.user = "user7"});
    window.filter("queries: filter by table", {.table = "dw.events_17"});
    window.filter("queries: filter by a week", {.time = benchWeek});
    window.filter("queries: search a rare word", {.search = "events_17"});
    window.filter("queries: search a common word", {.search = "select"});
    for (const char* terms : {"duration>10s user:user7", "table:events_17 hour:9-10", "-status:failed input>1GB"})
        window.filterByText("queries", terms);
    window.suggest("search box: complete a table", "table:events_1");
    window.suggest("search box: find by a word", "events_1");
    window.selectFirst("queries: select one");
    window.filter("queries: clear the filter", {});
    window.showTab("open Groups of queries", 1);
    for (const ColumnId column : {ColumnId("user"), ColumnId("table"), ColumnId("hour"), ColumnId("duration")})
        window.groupBy("queries", column);
    window.clickFirstRow("queries: open a group", 0);
    window.filter("queries: leave the group", {});
}

} // namespace
} // namespace plumbline

int main(int argc, char** argv) {
    using namespace plumbline;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (argc != 3) {
        std::cerr << "usage: plumbline-window-scale CASE BUNDLE-TO-ADD\n";
        return 2;
    }
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    TimedWindow window(argv[1]);
    window.filter("overview: filter by a week", {.time = benchWeek});
    window.filter("overview: clear the filter", {});
    window.filter("overview: search a rare word", {.search = "events_17"});
    workThroughJobs(window);
    workThroughHosts(window);
    window.turn("open Compare", PageId::Compare);
    window.turn("open Resources", PageId::Resources);
    window.filter("resources: filter by a week", {.time = benchWeek});
    window.turn("open the SQL console", PageId::Console);
    window.turn("open Sources", PageId::Sources);
    workThroughQueries(window);
    window.import("import, with Queries in view", argv[2]);
    window.turn("open Overview", PageId::Overview);
}
