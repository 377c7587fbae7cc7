#include "ui/shell/Slides.h"

#include "core/analysis/changes/Changes.h"
#include "core/analysis/findings/Findings.h"
#include "ui/charts/TrendPanel.h"
#include "ui/models/Terms.h"
#include "ui/widgets/FindingCard.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include "core/report/CostWords.h"
#include <QBoxLayout>
#include <QScrollArea>

namespace plumbline::ui {
namespace {

PageId pageOfSubject(Subject subject) {
    return subject == Subject::Job ? PageId::Jobs : subject == Subject::Table ? PageId::Tables : PageId::Queries;
}

} // namespace

struct Slides::Slide {
    QString title;
    QString remark;
    CardText card;
    PageId page = PageId::Jobs;
    EntityId example{};
    TrendPlot trend;
};

Slides::Slides(Workspace& workspace) : m_workspace(workspace), m_reader(workspace.openCase) {
    auto* content = new QWidget;
    m_column = makeColumn(content, 10);
    m_column->setContentsMargins(16, 10, 16, 0);
    makeColumn(this)->addWidget(makeScrolling(content));
}

Slides::~Slides() = default;

int Slides::count() const {
    return static_cast<int>(m_slides.size());
}

void Slides::reload() {
    m_reader.ask([range = m_workspace.navigator.place().filter.time, wording = m_workspace.openCase.wording()](
                     Database& database) { return load(database, range, wording); },
                 [this](std::vector<Slide> slides) {
                     m_slides = std::move(slides);
                     emit loaded();
                 });
}

std::vector<Slides::Slide> Slides::load(Database& database, const TimeRange& range, const Wording& wording) {
    constexpr std::size_t mostChanges = 5;
    constexpr std::size_t mostFindings = 15;
    std::vector<Slide> slides;
    const auto add = [&](Slide slide, Metric metric) {
        if (const std::optional<Trend> trend = loadTrendOfRun(database, slide.example))
            slide.trend = trendPlotOf(*trend, metric, wording);
        slide.trend.currentKey = static_cast<std::int64_t>(slide.example);
        slides.push_back(std::move(slide));
    };
    const auto lost = [&wording](Figure ms) {
        return ms > 0 ? tr("About %1 lost").arg(wording.figure(ms, Unit::Millis)) : QString();
    };
    for (const Change& change : loadChanges(database, range)) {
        if (slides.size() == mostChanges)
            break;
        add({.title = wording(change.series.label()),
             .remark = lost(lostMs(change)),
             .card = {.result = lostMs(change) ? Result::Fail : Result::Unknown,
                      .title = wording(describeChange(change)),
                      .message = wording(Message::lines(causesOf(database, change))),
                      .badge = tr("Change")},
             .page = pageOfSubject(change.series.subject),
             .example = change.first},
            change.metric);
    }
    for (const Finding& finding : rankFindings(database, range, mostFindings).findings) {
        if (finding.muted || finding.minor)
            continue;
        Slide slide{.title = wording(finding.title),
                    .card = cardTextOf(finding.example, wording),
                    .page = pageOfSubject(finding.subject),
                    .example = finding.worst};
        QStringList facts{wording(describeItems(finding)), cardTextOf(verdictOf(finding), wording).impact,
                          wording.name(NameKind::Error, finding.note)};
        facts.removeAll(QString());
        slide.remark = facts.join(" · ");
        for (const Message& line : describeExample(database, finding))
            slide.card.remarks += wording(line);
        if (const Message symptoms = describeSymptoms(finding); !symptoms.empty())
            slide.card.remarks += wording(symptoms);
        slide.card.where.clear();
        slide.card.title = finding.items.size() > 1 ? tr("The worst of them") : slide.card.title;
        add(std::move(slide), Metric::Duration);
    }
    return slides;
}

void Slides::turnTo(int index) {
    const Slide& slide = m_slides.at(index);
    Navigator* navigator = &m_workspace.navigator;
    clearLayout(m_column);
    m_column->addWidget(new ElidedLabel(slide.title, TextStyle::Figure));
    if (!slide.remark.isEmpty())
        m_column->addWidget(new ElidedLabel(slide.remark, TextStyle::Body, Tone::Muted));
    auto* card = new FindingCard(slide.card);
    card->addLink(tr("Show evidence"),
                  [navigator, page = slide.page, id = slide.example] { navigator->open(page, id); });
    m_column->addWidget(card);
    if (slide.trend.points.size() < 2) {
        m_column->addStretch(1);
        return;
    }
    auto* chart = new TrendChart("trend");
    chart->setPlot(slide.trend, m_workspace.openCase.wording());
    connect(chart, &TrendChart::pointClicked, navigator,
            [navigator, page = slide.page](std::int64_t key) { navigator->open(page, EntityId{key}); });
    auto* panel = new Panel;
    panel->body()->addWidget(chart);
    m_column->addWidget(panel, 1);
}

} // namespace plumbline::ui
