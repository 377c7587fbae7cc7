#include "ui/pages/resources/UsageFigures.h"

#include "core/model/Calendar.h"
#include "core/report/UsageWords.h"
#include "ui/charts/ChartParts.h"

#include <algorithm>
#include <functional>

namespace plumbline::ui {
namespace {

/// Those that wasted anything, the largest first.
std::vector<CapacityUse> causesOfWaste(const UsageTotal& total) {
    std::vector<CapacityUse> causes;
    for (const CapacityUse use : valuesOf<CapacityUse>())
        if (isWaste(use) && total.parts[use] > 0)
            causes.push_back(use);
    std::ranges::stable_sort(causes, std::greater(), [&total](CapacityUse use) { return total.parts[use]; });
    return causes;
}

} // namespace

QString UsageFigures::amount(std::optional<double> value, UsageMeasure measure) const {
    return m_wording(amountInWords(value, measure, m_usage.prices));
}

QString UsageFigures::shares(const UsageTotal& total) const {
    QStringList parts;
    const auto add = [&](const QString& pattern, std::optional<double> part, double least) {
        if (const std::optional<double> share = total.shareOf(part); share >= least)
            parts += pattern.arg(m_wording.number(*share, Unit::Share));
    };
    add(tr("%1 used"), total.used(), 0);
    add(tr("%1 wasted"), total.wasted(), 0);
    add(tr("%1 not known"), total.parts[CapacityUse::Unknown], 0.005);
    return parts.join(" · ");
}

QString UsageFigures::emptyText() const {
    if (m_usage.root.sum.runs == 0)
        return tr("No job or query matches the filters.");
    if (m_usage.measure == UsageMeasure::Cost && m_usage.prices.empty())
        return tr("Enter your prices to see what these runs cost.");
    return tr("The logs of these runs do not tell this.");
}

BarPlot UsageFigures::trend(const std::vector<DateNote>& notes) const {
    const TimeSlices& slices = m_usage.slices;
    BarPlot plot{.title = m_usage.measure == UsageMeasure::Cost ? tr("Cost over time") : tr("Held over time"),
                 .unit = unitOf(m_usage.measure),
                 .series = {{.name = tr("Used"), .tone = Tone::Accent},
                            {.name = tr("Wasted"), .tone = Tone::Warn},
                            {.name = tr("Not known"), .tone = Tone::Muted}},
                 .emptyText = emptyText()};
    plot.labels = labelsOfSlices(slices);
    plot.span = {slices.firstMs, slices.endMs()};
    for (const UsageSum& slice : m_usage.trend) {
        const UsageTotal& total = slice[m_usage.measure];
        plot.series[0].values.push_back(total.used().value_or(0));
        plot.series[1].values.push_back(total.wasted().value_or(0));
        plot.series[2].values.push_back(total.parts[CapacityUse::Unknown]);
    }
    for (const DateNote& note : notes) {
        const bool ofFirstDay = note.day == dayOf(slices.firstMs);
        if (const auto slice = slices.sliceOf(ofFirstDay ? slices.firstMs : startOfDay(note.day))) {
            QString& text = plot.notes[static_cast<int>(*slice)];
            text += (text.isEmpty() ? "" : " · ") + m_wording(note.words());
        }
    }
    if (m_usage.root.sum[m_usage.measure].parts[CapacityUse::Unknown] == 0)
        plot.series.pop_back();
    return plot;
}

BarPlot UsageFigures::causes() const {
    const UsageTotal& total = m_usage.root.sum[m_usage.measure];
    BarPlot plot{.title = tr("Waste by cause"),
                 .unit = unitOf(m_usage.measure),
                 .orientation = Qt::Horizontal,
                 .series = {{.tone = Tone::Warn}},
                 .emptyText = total.wasted() ? tr("Nothing was wasted.") : tr("Not known")};
    for (const CapacityUse use : causesOfWaste(total)) {
        plot.labels += m_wording(labelOf(use));
        plot.series.front().values.push_back(total.parts[use]);
    }
    return plot;
}

std::vector<IciclePlot::Block> UsageFigures::blocksOf(const UsageNode& parent) const {
    std::vector<IciclePlot::Block> blocks;
    blocks.reserve(parent.children.size());
    for (const UsageNode& node : parent.children) {
        constexpr qsizetype longestLabel = 200;
        const UsageTotal& total = node.sum[m_usage.measure];
        const QString label = m_wording(node.label).simplified().left(longestLabel);
        const QString held = amount(total.held(), m_usage.measure);
        blocks.push_back({.label = label,
                          .amount = held,
                          .tip = QStringList{label, held, shares(total)}.join(u'\n'),
                          .size = total.parts.held(),
                          .usedShare = total.shareOf(total.used()).value_or(0),
                          .wastedShare = total.shareOf(total.wasted()).value_or(0),
                          .opens = node.opens() || node.place,
                          .children = blocksOf(node)});
    }
    return blocks;
}

IciclePlot UsageFigures::icicle() const {
    IciclePlot plot{.blocks = blocksOf(m_usage.root), .emptyText = emptyText()};
    for (const UsageNode* node = &m_usage.root; !node->children.empty(); node = &node->children.front())
        plot.levels += m_wording(labelOf(node->children.front().step.level));
    return plot;
}

std::vector<Column> UsageFigures::columns(UsageLevel level, UsageMeasure measure, const Wording& wording) {
    const Unit unit = unitOf(measure);
    return {{.title = wording(labelOf(level)), .width = 8, .stretch = true},
            {.title = measure == UsageMeasure::Cost ? tr("Cost") : tr("Held"), .unit = unit, .bar = true, .width = 6},
            {.title = tr("Wasted"), .unit = unit, .bar = true, .width = 6},
            {.title = tr("Main cause"), .width = 9.5, .optional = true},
            {.title = tr("Runs"), .unit = Unit::Count, .width = 3.6, .optional = true},
            {.title = tr("Used"), .unit = unit, .width = 6, .optional = true},
            {.title = tr("Known for"), .unit = Unit::Share, .optional = true}};
}

Cell UsageFigures::amountCell(std::optional<double> value) const {
    return {.text = amount(value, m_usage.measure), .number = value, .tone = value > 0 ? Tone::Text : Tone::Muted};
}

std::vector<Row> UsageFigures::rows() const {
    std::vector<Row> rows;
    rows.reserve(m_usage.root.children.size());
    for (const UsageNode& node : m_usage.root.children) {
        const UsageTotal& total = node.sum[m_usage.measure];
        const std::vector<CapacityUse> causes = causesOfWaste(total);
        Cell held = amountCell(total.held());
        held.tip = m_wording(describeCoverage(node.sum, m_usage.measure));
        Cell wasted = amountCell(total.wasted());
        wasted.tip = shares(total);
        const auto holding = static_cast<double>(node.sum.runsHolding(m_usage.measure));
        const auto known = holding > 0 ? std::optional(static_cast<double>(total.runs) / holding) : std::nullopt;
        rows.push_back({std::ssize(rows),
                        {{.text = m_wording(node.label).simplified(), .tone = node.isRest ? Tone::Muted : Tone::Text},
                         held,
                         wasted,
                         {.text = causes.empty() ? QString() : m_wording(labelOf(causes.front())), .tone = Tone::Muted},
                         figureCell(m_wording, node.sum.runs, Unit::Count),
                         amountCell(total.used()),
                         numberCell(m_wording, known, Unit::Share)}});
    }
    return rows;
}

} // namespace plumbline::ui
