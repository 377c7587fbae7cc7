#include "ui/pages/overview/ChangeList.h"

#include "core/analysis/changes/Changes.h"
#include "core/model/Calendar.h"
#include "core/report/handover/Sections.h"
#include "ui/charts/TrendChart.h"
#include "ui/charts/TrendPanel.h"
#include "ui/widgets/FindingCard.h"

#include <QLayout>

namespace plumbline::ui {
namespace {

constexpr std::size_t mostChangeMarkers = 3;
constexpr std::size_t mostShownCauses = 4;

PageId pageOfSeries(const SeriesInfo& series) {
    return series.subject == Subject::Job ? PageId::Jobs : PageId::Queries;
}

} // namespace

struct ChangeList::Look {
    QString word;
    Result result = Result::Warn;
};

ChangeList::ChangeList(Workspace& workspace)
    : RankedList(workspace, "changes", tr("What changed"), 5), m_reader(workspace.openCase),
      m_explainer(workspace.openCase) {}

void ChangeList::reload() {
    m_reader.ask([range = workspace().navigator.place().filter.time](
                     Database& database) { return loadChanges(database, range); },
                 [this](std::vector<Change> changes) { present(std::move(changes)); });
}

std::string ChangeList::explainBy(const std::vector<Finding>& findings) {
    constexpr std::size_t mostExplained = 30;
    const bool hadAny = !std::exchange(m_findings, {}).empty();
    for (std::size_t entry = 0; entry < std::min(m_changes.size(), mostExplained); ++entry) {
        const auto teller = std::ranges::find_if(findings, [&](const Finding& finding) {
            return !finding.setAside() && tellsOf(finding, m_changes[entry]);
        });
        if (teller == findings.end())
            continue;
        m_findings[entry] = {.id = teller->id, .title = teller->title, .example = teller->example};
    }
    if (m_explained && (hadAny || !m_findings.empty()))
        rebuild();
    return m_findings.contains(0) ? m_findings.at(0).id : std::string();
}

ChangeList::Look ChangeList::lookOf(const Change& change) const {
    const bool rose = change.after > change.before;
    if (change.metric == Metric::Duration)
        return rose ? Look{tr("Slower"), change.ongoing ? Result::Fail : Result::Warn}
                    : Look{tr("Faster"), Result::Pass};
    if (change.metric == Metric::Input)
        return {rose ? tr("More input") : tr("Less input")};
    return {rose ? tr("More output") : tr("Less output")};
}

void ChangeList::present(std::vector<Change> changes) {
    m_changes = std::move(changes);
    m_explained.reset();
    m_findings.clear();
    m_explainer.drop();
    std::vector<Entry> entries;
    std::vector<ActivityTimeline::Marker> markers;
    for (const Change& change : m_changes) {
        const Look look = lookOf(change);
        const Unit unit = unitOf(change.metric, change.series.subject);
        const QString day = shownTime(change.startMs, tr("ddd MMM d"));
        entries.push_back(
            {.key = std::to_string(static_cast<std::int64_t>(change.first)).append(nameOf(change.metric)),
             .icon = toQString(nameOf(look.result)),
             .tone = toneOf(look.result),
             .title = QString("%1: %2").arg(look.word, wording()(change.series.label())),
             .figure = QString("%1 → %2 · %3")
                           .arg(wording().number(change.before, unit), wording().number(change.after, unit), day)});
        if (change.kind == Change::Kind::Step && markers.size() < mostChangeMarkers)
            markers.push_back({change.startMs, QString("%1: %2").arg(look.word, day)});
    }
    emit markersChanged(markers);
    setEntries(std::move(entries),
               m_changes.empty() ? QString()
                                 : tr("%1 in all").arg(wording().figure(std::ssize(m_changes), Unit::Count)),
               tr("No lasting change was found. Finding one takes several runs of the same job or query, before and "
                  "after it."));
}

QWidget* ChangeList::makeCard(std::size_t entry) {
    const Change& change = m_changes.at(entry);
    if (!m_explained || m_explained->entry != entry) {
        m_explainer.ask(
            [entry, change](Database& database) {
                return Explanation{entry, causesOf(database, change), loadTrend(database, change.series.id)};
            },
            [this](Explanation explanation) {
                m_explained = std::move(explanation);
                rebuild();
            });
        return nullptr;
    }

    const Look look = lookOf(change);
    QStringList lines{wording()(describeChange(change))};
    for (std::size_t i = 0; i < std::min(m_explained->causes.size(), mostShownCauses); ++i)
        lines += "• " + wording()(m_explained->causes[i]);
    const Figure lost = lostMs(change);
    CardText text{.result = look.result,
                  .title = wording()(change.series.label()),
                  .where = tr("Since %1").arg(shownTime(change.startMs, tr("dddd, MMMM d"))),
                  .message = lines.join(u'\n'),
                  .impact = lost > 0 ? tr("About %1 lost").arg(wording().figure(lost, Unit::Millis)) : QString(),
                  .badge = look.word};
    if (const auto finding = m_findings.find(entry); finding != m_findings.end() && hasRemedy(finding->second)) {
        const Verdict& example = finding->second.example;
        text.advice = wording()(example.advice);
        text.fix = wording()(example.fix);
        text.remarks += tr("The finding behind it: %1").arg(wording()(finding->second.title));
    }
    auto* card = new FindingCard(std::move(text));
    Navigator* navigator = &workspace().navigator;
    const PageId page = pageOfSeries(change.series);
    if (!change.runsBefore.empty() && !change.runsAfter.empty())
        card->addLink(tr("Compare before and after"),
                      [navigator, runs = Comparison{.first = change.runsBefore.back(),
                                                    .second = change.runsAfter.front()}] { navigator->compare(runs); });
    card->addLink(tr("Open the first run"), [navigator, page, id = change.first] { navigator->open(page, id); });
    card->addLink(tr("List all runs"),
                  [navigator, page, rows = Filter{.series = change.series.id, .label = change.series.label()}] {
                      navigator->list(page, rows);
                  });
    if (m_explained->trend)
        card->layout()->addWidget(makeTrend(change, *m_explained->trend));
    return card;
}

QWidget* ChangeList::makeTrend(const Change& change, const Trend& trend) {
    auto* chart = new TrendChart("changeTrend");
    chart->setPlot(trendPlotOf(trend, change.metric, wording()), wording());
    chart->setFixedHeight(em(8.5));
    connect(chart, &TrendChart::pointClicked, this, [this, page = pageOfSeries(change.series)](std::int64_t key) {
        workspace().navigator.open(page, EntityId{key});
    });
    return chart;
}

} // namespace plumbline::ui
