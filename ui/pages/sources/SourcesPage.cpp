#include "ui/pages/sources/SourcesPage.h"

#include "core/analysis/inventory/Shortfalls.h"
#include "core/model/Calendar.h"
#include "core/store/Sources.h"
#include "ui/charts/Timeline.h"
#include "ui/models/Terms.h"
#include "ui/pages/sources/FileList.h"
#include "ui/pages/sources/ImportList.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

namespace plumbline::ui {
namespace {

class SourcesPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::SourcesPage)
public:
    explicit SourcesPage(Workspace& workspace);

protected:
    void reload() override;
    void resizeEvent(QResizeEvent*) override { makeRoomForTotals(); }

private:
    struct Loaded {
        std::vector<Import> imports;
        std::shared_ptr<const std::vector<SourceFile>> files;
        std::vector<Coverage> coverage;
        std::vector<Message> shortfalls;
    };
    /// What a bar of the calendar stands for.
    struct Stretch {
        Engine engine = Engine::Spark;
        bool jobs = false;
        TimeRange time;
        std::int64_t runs = 0;
    };

    void makeRoomForTotals();
    void showTotals(const Loaded& loaded);
    void showCalendar(const std::vector<Coverage>& coverage);
    void showShortfalls(const std::vector<Message>& shortfalls);

    QSplitter* m_splitter = nullptr;
    QWidget* m_top = new QWidget;
    QLayout* m_totals = makeFlow(nullptr, em(1.2));
    Timeline* m_calendar = new Timeline("coverage");
    QBoxLayout* m_shortfalls = nullptr;
    QTabWidget* m_tabs = makeTabs("sourceTabs");
    FileList* m_files;
    ImportList* m_imports;
    std::vector<Stretch> m_stretches;
    CaseReader m_reader;
};

SourcesPage::SourcesPage(Workspace& workspace)
    : Page(workspace), m_files(new FileList(workspace.openCase)), m_imports(new ImportList(workspace.openCase)),
      m_reader(workspace.openCase) {
    auto* arrived = new Panel(tr("What arrived"));
    arrived->body()->addLayout(m_totals);
    arrived->body()->addWidget(m_calendar, 1);
    arrived->body()->addStretch();
    auto* wanted = new Panel(tr("What is missing, and what to ask for"));
    auto* list = new QWidget;
    m_shortfalls = makeColumn(list);
    wanted->body()->addWidget(makeScrolling(list), 1);
    QBoxLayout* row = makeRow(m_top);
    row->addWidget(arrived, 2);
    row->addWidget(wanted, 1);

    m_tabs->addTab(m_files, {});
    m_tabs->addTab(m_imports, {});
    auto* bottom = new Panel({}, false);
    bottom->body()->addWidget(m_tabs);
    m_splitter = makeSplitter("sources", Qt::Vertical, {makeScrolling(m_top), bottom}, {1, 3});
    makeColumn(this)->addWidget(m_splitter);
    connect(m_calendar, &Timeline::spanClicked, this, [this](std::int64_t key) {
        const Stretch& stretch = m_stretches.at(key);
        if (stretch.runs > 0)
            navigator().list(stretch.jobs ? PageId::Jobs : PageId::Queries,
                             {.time = stretch.time, .engine = stretch.engine});
    });
}

void SourcesPage::reload() {
    const auto work = [](Database& database) {
        Loaded loaded{loadImports(database), std::make_shared<std::vector<SourceFile>>(loadSourceFiles(database)),
                      loadCoverage(database)};
        loaded.shortfalls = shortfallsOf(loaded.coverage, *loaded.files);
        return loaded;
    };
    m_reader.ask(work, [this](const Loaded& loaded) {
        showTotals(loaded);
        showCalendar(loaded.coverage);
        showShortfalls(loaded.shortfalls);
        // The new totals are shown, and so measured, on the next turn of the event loop.
        QMetaObject::invokeMethod(this, &SourcesPage::makeRoomForTotals, Qt::QueuedConnection);
        m_tabs->setTabText(0, tr("Files (%1)").arg(wording().figure(std::ssize(*loaded.files), Unit::Count)));
        m_tabs->setTabText(1, tr("Imports (%1)").arg(wording().figure(std::ssize(loaded.imports), Unit::Count)));
        m_files->setFiles(loaded.files, toQString(place().filter.search));
        m_imports->setImports(loaded.imports, *loaded.files);
    });
}

/// A splitter does not ask how high the totals are once they wrap.
void SourcesPage::makeRoomForTotals() {
    const int needed = m_top->heightForWidth(width());
    if (m_splitter->sizes().first() < needed)
        m_splitter->setSizes({needed, m_splitter->height() - m_splitter->handleWidth() - needed});
}

void SourcesPage::showTotals(const Loaded& loaded) {
    clearLayout(m_totals);
    Figure bytes = 0;
    for (const SourceFile& file : *loaded.files)
        accumulate(bytes, file.bytes);
    const auto count = [this](std::int64_t value) { return wording().figure(value, Unit::Count); };
    m_totals->addWidget(makeStat(tr("Files"), count(std::ssize(*loaded.files)), wording().figure(bytes, Unit::Bytes)));
    for (const Coverage& engine : loaded.coverage) {
        QString kind = engine.jobs == 1 ? tr("job") : tr("jobs");
        if (engine.jobs == 0)
            kind = engine.queries == 1 ? tr("query") : tr("queries");
        else if (engine.queries > 0)
            kind = (engine.queries == 1 ? tr("%1, with %2 query") : tr("%1, with %2 queries"))
                       .arg(kind, count(engine.queries));
        m_totals->addWidget(
            makeStat(titleOf(engine.engine), count(engine.jobs > 0 ? engine.jobs : engine.queries), kind));
    }
    if (const std::int64_t tables = openCase().facts().size.tables; tables > 0)
        m_totals->addWidget(makeStat(tr("Tables"), count(tables), tr("Delta Lake or Iceberg")));
}

void SourcesPage::showCalendar(const std::vector<Coverage>& coverage) {
    TimelinePlot plot{.title = tr("Days covered"),
                      .kinds = {{tr("Has runs"), Tone::Accent}, {tr("Gap"), Tone::Warn}},
                      .roomy = true,
                      .calendar = true};
    m_stretches.clear();
    for (const Coverage& engine : coverage) {
        if (engine.runsByDay.empty())
            continue;
        const auto add = [&](DayRange days, std::int64_t runs) {
            plot.spans.push_back({startOfDay(days.first), startOfDay(days.end), std::ssize(m_stretches), plot.lanes,
                                  static_cast<std::uint8_t>(runs == 0)});
            m_stretches.push_back(
                {engine.engine, engine.jobs > 0, {startOfDay(days.first), startOfDay(days.end)}, runs});
        };
        for (const auto& [day, runs] : engine.runsByDay)
            add({day, day + 1}, runs);
        for (const DayRange& gap : gapsOf(engine))
            add(gap, 0);
        plot.bands.push_back({titleOf(engine.engine), plot.lanes++});
    }
    plot.describe = [this](std::int64_t key) {
        const Stretch& stretch = m_stretches.at(key);
        return (stretch.runs == 1 ? tr("%1\n%2 run") : tr("%1\n%2 runs"))
            .arg(titleOf(wording(), stretch.time), wording().figure(stretch.runs, Unit::Count));
    };
    m_calendar->setVisible(plot.lanes > 0);
    m_calendar->setPlot(std::move(plot));
}

void SourcesPage::showShortfalls(const std::vector<Message>& shortfalls) {
    clearLayout(m_shortfalls);
    for (const Message& shortfall : shortfalls) {
        auto* entry = new QWidget;
        QBoxLayout* row = makeRow(entry);
        row->addWidget(makeIcon(icon("chevron-right", Tone::Accent)), 0, Qt::AlignTop);
        row->addWidget(makeParagraph(wording()(shortfall)), 1);
        m_shortfalls->addWidget(entry);
    }
    if (shortfalls.empty())
        m_shortfalls->addWidget(
            makePlaceholder("pass", tr("Nothing is missing"), tr("Every file was read, and no engine has a gap.")), 1);
    m_shortfalls->addStretch();
}

} // namespace

Page* makeSourcesPage(Workspace& workspace) {
    return new SourcesPage(workspace);
}

} // namespace plumbline::ui
