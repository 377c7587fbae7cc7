#include "ui/pages/jobs/WhatIfView.h"

#include "core/advice/sizing/WhatIf.h"
#include "core/store/Jobs.h"
#include "core/store/resources/Prices.h"
#include "ui/charts/SizeChart.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QLocale>
#include <QScrollArea>

#include <algorithm>
#include <cmath>

namespace plumbline::ui {
namespace {

/// What a size costs: money where the user has entered a price, and otherwise core-hours.
class SizeCosts {
public:
    SizeCosts(Prices prices, const Job& job) : m_prices(std::move(prices)), m_environment(job.environment) {
        const Resources& resources = job.detail.resources;
        // Executors keep their size, so the memory held follows the cores held.
        if (resources.memoryMbMsHeld && resources.coreMsHeld > 0)
            m_mbPerCore = static_cast<double>(*resources.memoryMbMsHeld) / static_cast<double>(*resources.coreMsHeld);
    }

    [[nodiscard]] bool isMoney() const { return moneyOf(1).value_or(0) > 0; }
    [[nodiscard]] double of(double coreMs) const {
        return isMoney() ? moneyOf(coreMs).value_or(0) : coreHoursOf(coreMs);
    }
    [[nodiscard]] QString wordsOf(double cost) const {
        const QString number = cost >= 100                ? QLocale().toString(cost, 'f', 0)
                               : isMoney() && cost >= 0.1 ? QLocale().toString(cost, 'f', 2)
                                                          : QLocale().toString(cost, 'g', 3);
        return isMoney() ? QString("%1 %2").arg(number, toQString(m_prices.currency)).trimmed() : number;
    }
    [[nodiscard]] QString title() const {
        return isMoney() ? WhatIfView::tr("Cost") : WhatIfView::tr("Cost in core-hours");
    }

private:
    [[nodiscard]] std::optional<double> moneyOf(double coreMs) const {
        return m_prices.costOf(m_environment, coreMs,
                               m_mbPerCore.transform([coreMs](double mb) { return mb * coreMs; }));
    }

    Prices m_prices;
    std::string m_environment;
    std::optional<double> m_mbPerCore;
};

Cell sizeChangeCell(double value, double actual, const Wording& wording) {
    const double change = std::round((value / actual - 1) * 100) / 100;
    const QString sign = change > 0 ? QStringLiteral("+") : change < 0 ? QStringLiteral("−") : QString();
    return {.text = sign + wording.number(std::abs(change), Unit::Share), .number = change};
}

std::vector<Column> sizeColumns() {
    return {{.title = WhatIfView::tr("Cores"), .unit = Unit::Count},
            {.title = WhatIfView::tr("Duration"), .unit = Unit::Millis, .bar = true},
            {.title = WhatIfView::tr("Change in duration"), .unit = Unit::Share},
            {.title = WhatIfView::tr("Cost"), .unit = Unit::Factor, .bar = true, .width = 8},
            {.title = WhatIfView::tr("Change in cost"), .unit = Unit::Share},
            {.title = WhatIfView::tr("Remark"), .width = 7, .stretch = true}};
}

std::vector<advice::SizeEstimate> curveWith(const advice::WhatIf& whatIf,
                                            const std::optional<advice::SizeEstimate>& recommended) {
    std::vector<advice::SizeEstimate> sizes = whatIf.curve();
    if (!recommended)
        return sizes;
    const auto place = std::ranges::lower_bound(sizes, recommended->cores, {}, &advice::SizeEstimate::cores);
    if (place == sizes.end() || place->cores != recommended->cores)
        sizes.insert(place, *recommended);
    return sizes;
}

} // namespace

struct WhatIfView::Loaded {
    QString headline;
    QString advice;
    QString fix;
    Tone tone = Tone::Muted;
    QString remarks;
    SizePlot durations;
    SizePlot costs;
    std::vector<Row> rows;

    void addSize(const advice::SizeEstimate& size, const advice::WhatIf& whatIf, SizePlot::Mark mark, double cost,
                 const Wording& wording) {
        const advice::SizeEstimate& actual = whatIf.actual();
        const bool isActual = mark == SizePlot::Mark::Actual;
        const QString tip = isActual ? WhatIfView::tr("This run") : wording(whatIf.describe(size));
        const Cell duration = numberCell(wording, size.durationMs, Unit::Millis);
        durations.points.push_back({size.cores, size.durationMs, mark, tip + u'\n' + duration.text});
        costs.points.push_back({size.cores, cost, mark, tip + u'\n' + costs.wordsOf(cost)});
        rows.push_back({size.cores,
                        {figureCell(wording, size.cores, Unit::Count), duration,
                         isActual ? Cell() : sizeChangeCell(size.durationMs, actual.durationMs, wording),
                         Cell{.text = costs.wordsOf(cost), .number = cost},
                         isActual ? Cell() : sizeChangeCell(size.coreMsHeld, actual.coreMsHeld, wording),
                         isActual ? Cell{.text = WhatIfView::tr("This run"), .tone = Tone::Accent}
                         : mark == SizePlot::Mark::None
                             ? Cell()
                             : Cell{.text = WhatIfView::tr("Recommended"), .tone = Tone::Pass, .icon = "pass"}}});
    }
};

WhatIfView::WhatIfView(OpenCase& openCase)
    : m_case(openCase), m_words(makeColumn()), m_estimates(new QWidget), m_durations(new SizeChart("size-durations")),
      m_costs(new SizeChart("size-costs")), m_sizes(new ListModel(sizeColumns(), nullptr)),
      m_table(new TableView("sizes", tr("Sizes"), m_sizes)), m_remarks(makeColumn()), m_reader(openCase) {
    constexpr int mostSizes = 12;
    m_table->fitRows(mostSizes);
    QBoxLayout* charts = makeRow(nullptr, 18);
    for (SizeChart* chart : {m_durations, m_costs}) {
        chart->setMaximumHeight(em(18));
        charts->addWidget(chart);
    }
    QBoxLayout* estimates = makeColumn(m_estimates, 10);
    estimates->addLayout(charts, 1);
    estimates->addLayout(m_remarks);
    estimates->addWidget(m_table);
    auto* content = new QWidget;
    QBoxLayout* column = makeColumn(content, 10);
    column->setContentsMargins(14, 10, 14, 10);
    column->addLayout(m_words);
    column->addWidget(m_estimates, 1);
    column->addStretch();
    makeColumn(this)->addWidget(makeScrolling(content));
}

void WhatIfView::setJob(std::shared_ptr<const ShownJob> shown) {
    if (!m_shown || m_shown->id != shown->id)
        present({.headline = tr("Replaying the job's tasks…")});
    m_shown = std::move(shown);
    m_reader.drop();
    m_stale = true;
    if (isVisible())
        load();
}

void WhatIfView::showEvent(QShowEvent*) {
    if (m_stale)
        load();
}

void WhatIfView::load() {
    m_stale = false;
    m_reader.ask(
        [shown = m_shown, wording = m_case.wording()](Database& database) { return replay(database, *shown, wording); },
        [this](Loaded loaded) { present(std::move(loaded)); });
}

WhatIfView::Loaded WhatIfView::replay(Database& database, const ShownJob& shown, const Wording& wording) {
    const advice::WhatIf whatIf(shown.job, shown.stages, [&](std::size_t position) {
        return loadTasks(database, shown.id, static_cast<std::int64_t>(position));
    });
    if (!whatIf.hasEstimates())
        return {.headline = tr("There is no estimate for this run."), .advice = wording(whatIf.whySilent())};

    const SizeCosts costs(loadPrices(database), shown.job);
    Loaded loaded{
        .headline = tr("No other size is clearly better."),
        .advice = tr("No number of executors that it could ask for saves a tenth of the cost or of the duration "
                     "without adding more than a tenth to the other."),
        .remarks = tr("Replayed on its own cores, the job is within %1 of its real duration. Each task is taken to "
                      "last as long as it did, so the estimates leave out changes in spills, caching and contention.")
                       .arg(wording.number(std::max(0.001, std::abs(whatIf.replayError().value_or(0))), Unit::Share)),
        .durations = {tr("Duration"),
                      Unit::Millis,
                      [wording](double ms) { return wording.number(ms, Unit::Millis); },
                      {}},
        .costs = {costs.title(), Unit::Factor, [costs](double cost) { return costs.wordsOf(cost); }, {}}};
    const std::optional<advice::SizeEstimate> recommended = whatIf.recommendedSize();
    if (recommended) {
        Verdict worded;
        whatIf.remedyFor(*recommended).applyTo(worded);
        loaded.headline = wording(whatIf.describe(*recommended));
        loaded.advice = wording(worded.advice);
        loaded.fix = wording(worded.fix);
        loaded.tone = Tone::Pass;
    }
    for (const advice::SizeEstimate& size : curveWith(whatIf, recommended))
        loaded.addSize(size, whatIf,
                       size.cores == whatIf.actual().cores               ? SizePlot::Mark::Actual
                       : recommended && size.cores == recommended->cores ? SizePlot::Mark::Recommended
                                                                         : SizePlot::Mark::None,
                       costs.of(size.coreMsHeld), wording);
    return loaded;
}

void WhatIfView::present(Loaded loaded) {
    clearLayout(m_words);
    clearLayout(m_remarks);
    QFrame* box = makeTinted(loaded.tone);
    QBoxLayout* column = makeColumn(box, 4);
    column->setContentsMargins(12, 8, 12, 8);
    column->addWidget(makeParagraph(loaded.headline, Tone::Text, TextStyle::Strong));
    if (!loaded.advice.isEmpty())
        column->addWidget(makeParagraph(loaded.advice));
    if (!loaded.fix.isEmpty())
        column->addWidget(makeCodeBlock(loaded.fix));
    m_words->addWidget(box);
    m_remarks->addWidget(makeParagraph(loaded.remarks, Tone::Muted, TextStyle::Caption));
    m_estimates->setVisible(!loaded.rows.empty());
    m_durations->setPlot(std::move(loaded.durations));
    m_costs->setPlot(std::move(loaded.costs));
    m_sizes->setRows(std::move(loaded.rows));
}

} // namespace plumbline::ui
