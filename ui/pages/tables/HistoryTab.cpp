#include "ui/pages/tables/TableTab.h"

#include "core/report/TableWords.h"
#include "ui/charts/VersionChart.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QSplitter>

namespace plumbline::ui {
namespace {

VersionPlot::Point pointOf(const Version& version, const Wording& wording) {
    VersionPlot::Point point{.version = version.number,
                             .values = {version.files, version.bytes, version.rows},
                             .tip = operationWords(version, wording) + " · " + commitTimeWords(version.timeMs)};
    if (version.delta.hasCheckpoint)
        point.marks.push_back(VersionPlot::Mark::Checkpoint);
    if (version.kind == Version::Kind::Compaction)
        point.marks.push_back(VersionPlot::Mark::Optimize);
    if (version.kind == Version::Kind::Cleanup)
        point.marks.push_back(VersionPlot::Mark::Vacuum);
    return point;
}

QString commitDetails(const Version& version, const Wording& wording) {
    const Commit& commit = version.commit;
    QStringList lines{toQString(commit.operation), wording.name(NameKind::User, commit.user), toQString(commit.engine)};
    if (version.snapshotId)
        lines.prepend(TableTab::tr("Snapshot %1").arg(*version.snapshotId));
    for (const std::vector<Setting>* settings : {&commit.parameters, &commit.metrics}) {
        for (const Setting& setting : *settings) {
            const auto [name, value] = tableSettingWords(setting, wording);
            lines += name + ": " + value.left(200);
        }
    }
    lines.removeAll(QString());
    return lines.mid(0, 30).join(u'\n');
}

Row historyRow(const Version& version, const Wording& wording) {
    const auto ofCommit = [&](std::int64_t count) {
        return figureCell(wording, version.hasCommit ? Figure(count) : std::nullopt, Unit::Count);
    };
    return {.key = version.number,
            .cells = {versionCell(version.number),
                      commitTimeCell(version.timeMs),
                      {.text = operationWords(version, wording),
                       .tone = version.holeEnd ? Tone::Warn : Tone::Text,
                       .icon = version.holeEnd               ? "warn"
                               : version.delta.hasCheckpoint ? "bookmark"
                                                             : "",
                       .tip = commitDetails(version, wording)},
                      figureCell(wording, version.files, Unit::Count),
                      figureCell(wording, version.bytes, Unit::Bytes),
                      figureCell(wording, version.rows, Unit::Count),
                      ofCommit(version.addedFiles),
                      ofCommit(version.removedFiles),
                      nameCell(wording, NameKind::User, version.commit.user)}};
}

class HistoryTab : public TableTab {
public:
    explicit HistoryTab(Workspace& workspace) : TableTab(workspace) {
        auto* above = new QWidget;
        QBoxLayout* column = makeColumn(above);
        column->setContentsMargins(12, 8, 12, 4);
        column->addWidget(m_chart);
        QBoxLayout* layout = makeColumn(this, 0);
        layout->addWidget(makeSplitter("tableHistorySplit", Qt::Vertical, {above, m_versions}, {1, 1}), 1);
        layout->addWidget(m_more);
        connect(m_chart, &VersionChart::versionChosen, this, &TableTab::versionChosen);
        connect(m_versions, &TableView::keySelected, this, &TableTab::versionChosen);
    }

    void present(const ShownTable& shown) override {
        const std::int64_t current = shown.opened->table.summary.version;
        m_versions->setCurrentKey(current);
        if (std::exchange(m_table, shown.newest) == shown.newest && !m_chart->plot().points.empty() && !m_loading) {
            VersionPlot plot = m_chart->plot();
            plot.current = current;
            m_chart->setPlot(std::move(plot), wording());
            return;
        }
        m_loading = true;
        reader().ask([table = shown.newest, current,
                      words = wording()](Database&) { return arrange(table->table, current, words); },
                     [this](Arranged arranged) {
                         m_loading = false;
                         m_more->setVisible(arranged.plot.points.size() > mostRows);
                         m_chart->setPlot(std::move(arranged.plot), wording());
                         m_model->setRows(std::move(arranged.rows));
                     });
    }

private:
    struct Arranged {
        VersionPlot plot;
        std::vector<Row> rows;
    };

    static Arranged arrange(const Table& table, std::int64_t current, const Wording& wording) {
        Arranged arranged{
            {.lanes = {{TableTab::tr("Files")}, {TableTab::tr("Size"), Unit::Bytes}, {TableTab::tr("Rows")}},
             .firstWithData = table.summary.oldestVersionWithData,
             .current = current}};
        for (const Version& version : table.history)
            arranged.plot.points.push_back(pointOf(version, wording));
        for (auto each = table.history.rbegin(); each != table.history.rend() && arranged.rows.size() < mostRows;
             ++each)
            arranged.rows.push_back(historyRow(*each, wording));
        return arranged;
    }

    std::shared_ptr<const OpenedTable> m_table;
    bool m_loading = false;
    VersionChart* m_chart = new VersionChart("tableHistoryChart");
    ListModel* m_model = new ListModel({{.title = TableTab::tr("Version"), .unit = Unit::Plain},
                                        {.title = TableTab::tr("Time"), .unit = Unit::Time, .width = 9.5},
                                        {.title = TableTab::tr("Operation"), .width = 8, .stretch = true},
                                        {.title = TableTab::tr("Files"), .unit = Unit::Count, .width = 4.5},
                                        {.title = TableTab::tr("Size"), .unit = Unit::Bytes, .width = 4.5},
                                        {.title = TableTab::tr("Rows"), .unit = Unit::Count, .width = 7.5},
                                        {.title = TableTab::tr("Files added"), .unit = Unit::Count, .optional = true},
                                        {.title = TableTab::tr("Files removed"), .unit = Unit::Count, .optional = true},
                                        {.title = TableTab::tr("User"), .optional = true}},
                                       this);
    TableView* m_versions = new TableView("tableVersions", TableTab::tr("Versions"), m_model);
    QLabel* m_more = makeLabel(TableTab::tr("Only the newest versions are listed. The chart has them all."),
                               TextStyle::Caption, Tone::Muted);
};

} // namespace

TableTab* makeHistoryTab(Workspace& workspace) {
    return new HistoryTab(workspace);
}

} // namespace plumbline::ui
