#include "ui/pages/overview/FixList.h"

#include "core/report/review/ReviewWords.h"
#include "core/store/resources/Prices.h"
#include "ui/charts/TrendPanel.h"
#include "ui/models/Terms.h"
#include "ui/pages/overview/FixDialog.h"
#include "ui/widgets/FindingCard.h"

#include <QLayout>

#include <utility>

namespace plumbline::ui {
namespace {

PageId pageOfFix(const FixResult& fix) {
    return fix.subject == Subject::Job ? PageId::Jobs : PageId::Queries;
}

} // namespace

FixList::FixList(Workspace& workspace)
    : RankedList(workspace, "fixes", tr("Did it work?"), 5), m_reader(workspace.openCase) {
    hide();
}

FixList::Loaded FixList::load(Database& database) {
    Loaded loaded{.fixes = measureFixes(database), .currency = loadPrices(database).currency};
    for (const FixResult& fix : loaded.fixes)
        if (auto trend =
                fix.series && !loaded.trends.contains(*fix.series) ? loadTrend(database, *fix.series) : std::nullopt)
            loaded.trends.emplace(*fix.series, std::move(*trend));
    return loaded;
}

void FixList::reload() {
    m_reader.ask(&FixList::load, [this](Loaded loaded) {
        m_loaded = std::move(loaded);
        present();
    });
}

void FixList::present() {
    std::vector<Entry> entries;
    entries.reserve(m_loaded.fixes.size());
    for (const FixResult& fix : m_loaded.fixes) {
        const Cell look = cellOf(resultOf(fix.state));
        const Message saving = describeSaving(fix);
        entries.push_back({.key = fix.mark.finding,
                           .icon = look.icon,
                           .tone = look.tone,
                           .title = wording()(fix.mark.title),
                           .figure = saving.empty() ? wording()(labelOf(fix.state)) : wording()(saving)});
    }
    setEntries(std::move(entries), tr("by all runs of the case"), {});
    setVisible(!m_loaded.fixes.empty());
}

QWidget* FixList::makeCard(std::size_t entry) {
    const FixResult& fix = m_loaded.fixes.at(entry);
    QStringList lines;
    for (const Message& sentence : describeFix(fix, m_loaded.currency))
        lines += (lines.isEmpty() ? QString() : QStringLiteral("• ")) + wording()(sentence);
    auto* card = new FindingCard({.result = resultOf(fix.state),
                                  .title = wording()(fix.mark.title),
                                  .where = tr("Fixed on %1").arg(wording().figure(fix.mark.fixedMs, Unit::Time)),
                                  .message = lines.join(u'\n'),
                                  .impact = wording()(describeSaving(fix)),
                                  .badge = wording()(labelOf(fix.state))});
    addLinks(*card, fix);
    if (const auto trend = fix.series ? m_loaded.trends.find(*fix.series) : m_loaded.trends.end();
        trend != m_loaded.trends.end()) {
        auto* chart = new TrendChart("fixTrend");
        TrendPlot plot = trendPlotOf(trend->second, Metric::Duration, wording());
        plot.markers = {{fix.mark.fixedMs, tr("Fixed")}};
        // A baseline also objects to a run that is much quicker, which is what a fix is for.
        for (TrendPlot::Point& point : plot.points)
            if (point.timeMs >= fix.mark.fixedMs && point.value < point.median && isFlagged(point.result) &&
                point.tip.isEmpty())
                point.result = Result::Pass;
        chart->setPlot(std::move(plot), wording());
        chart->setFixedHeight(em(8.5));
        connect(chart, &TrendChart::pointClicked, this,
                [this, page = pageOfFix(fix)](std::int64_t key) { workspace().navigator.open(page, EntityId{key}); });
        card->layout()->addWidget(chart);
    }
    return card;
}

void FixList::addLinks(FindingCard& card, const FixResult& fix) {
    Navigator* navigator = &workspace().navigator;
    const auto addList = [&](const QString& label, const std::vector<EntityId>& runs, Message title) {
        card.addLink(label, [navigator, page = pageOfFix(fix),
                             rows = Filter{.ids = runs, .label = std::move(title).message(fix.mark.title)}] {
            navigator->list(page, rows);
        });
    };
    if (!fix.returns.empty())
        addList(tr("List the runs with it"), fix.returns, Message::tr("Seen again: %1"));
    else if (!fix.runsSince.empty())
        addList(tr("List the runs since"), fix.runsSince, Message::tr("Since the fix: %1"));
    else if (fix.table)
        card.addLink(tr("Open"), [navigator, table = *fix.table] { navigator->open(PageId::Tables, table); });
    card.addLink(tr("Change the date…"),
                 [this, mark = fix.mark] { (new FixDialog(workspace().openCase, mark, std::nullopt, this))->open(); });
    card.addLink(tr("Remove the mark"), [this, id = fix.mark.finding] {
        workspace().openCase.edit([id](Database& database) { removeFixMark(database, id); });
    });
}

} // namespace plumbline::ui
