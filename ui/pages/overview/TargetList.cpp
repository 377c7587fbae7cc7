#include "ui/pages/overview/TargetList.h"

#include "core/report/review/ReviewWords.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"
#include "ui/widgets/TargetDialog.h"

#include <QMenu>

#include <utility>

namespace plumbline::ui {

TargetList::TargetList(Workspace& workspace)
    : m_workspace(workspace),
      m_model(new ListModel({{.title = tr("Series"), .width = 8, .stretch = true},
                             {.title = tr("Target"), .width = 7},
                             {.title = tr("Met"), .unit = Unit::Share, .width = 4},
                             {.title = tr("Misses"), .unit = Unit::Count, .width = 5},
                             {.title = tr("Worst overrun"), .unit = Unit::Millis, .optional = true},
                             {.title = tr("Last miss"), .unit = Unit::Time, .optional = true}},
                            this)),
      m_table(new TableView("targets", tr("Targets"), m_model)), m_reader(workspace.openCase) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_table->fitRows(10);
    QBoxLayout* heading = makeRow();
    heading->setContentsMargins(4, 0, 4, 0);
    heading->addStrut(em(1.5));
    heading->addWidget(makeLabel(tr("Targets"), TextStyle::Heading));
    heading->addWidget(new ElidedLabel(tr("Click a series to list its misses."), TextStyle::Caption, Tone::Muted), 1);
    auto* panel = new Panel({}, false);
    panel->body()->addWidget(m_table);
    QBoxLayout* column = makeColumn(this, 4);
    column->addLayout(heading);
    column->addWidget(panel);
    column->addStretch();
    hide();

    const auto openKey = [this](std::int64_t key) { open(m_results.at(key)); };
    connect(m_table, &TableView::keyActivated, this, openKey);
    connect(m_table, &TableView::clicked, this,
            [this, openKey](const QModelIndex& index) { openKey(m_model->keyAt(index.row())); });
    connect(m_table, &TableView::menuOpening, this, &TargetList::addActions);
}

void TargetList::reload() {
    m_reader.ask([range = m_workspace.navigator.place().filter.time](
                     Database& database) { return judgeTargets(database, range); },
                 [this](std::vector<TargetResult> results) {
                     m_results = std::move(results);
                     present();
                 });
}

void TargetList::present() {
    const Wording& wording = m_workspace.openCase.wording();
    std::vector<Row> rows;
    rows.reserve(m_results.size());
    for (const TargetResult& result : m_results) {
        const bool missed = !result.misses.empty();
        Cell met = numberCell(wording, result.shareMet(), Unit::Share);
        met.tone = missed ? Tone::Fail : result.judged > 0 ? Tone::Pass : Tone::Muted;
        Cell misses = figureCell(wording, std::ssize(result.misses), Unit::Count);
        misses.text = tr("%1 of %2").arg(misses.text, wording.figure(result.judged, Unit::Count));
        rows.push_back({std::ssize(rows),
                        {{.text = wording(result.series.label()).simplified()},
                         {.text = wording(describeTarget(result.target))},
                         met,
                         misses,
                         figureCell(wording, result.worstOverrunMs(), Unit::Millis),
                         figureCell(wording, missed ? result.misses.back().startMs : std::nullopt, Unit::Time)}});
    }
    m_model->setRows(std::move(rows));
    setVisible(!m_results.empty());
}

void TargetList::addActions(QMenu* menu) {
    const std::vector<std::int64_t> keys = m_table->selectedKeys();
    if (keys.size() != 1)
        return;
    menu->addAction(tr("Change its target…"), this, [this, result = m_results.at(keys.front())] {
        const QString name = m_workspace.openCase.wording()(result.series.label()).simplified();
        (new TargetDialog(m_workspace.openCase, result.series.id, name, result.target, std::nullopt, this))->open();
    });
}

void TargetList::open(const TargetResult& result) {
    Filter rows{.time = m_workspace.navigator.place().filter.time, .label = result.series.label()};
    if (result.misses.empty())
        rows.series = result.series.id;
    else
        rows.label = Message::tr("Missed the target: %1").message(result.series.label());
    rows.ids.reserve(result.misses.size());
    for (const TargetMiss& miss : result.misses)
        rows.ids.push_back(miss.run);
    m_workspace.navigator.list(result.series.subject == Subject::Job ? PageId::Jobs : PageId::Queries, rows);
}

} // namespace plumbline::ui
