#include "ui/profile/PoolPlots.h"

#include <QCoreApplication>

#include <algorithm>

namespace plumbline::ui {
namespace {

struct PoolWords {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::PoolWords)
};

enum class PoolSpan : std::uint8_t { Ran, RanSlowly, Waited, Refused, ThisWait };

std::pair<std::int64_t, std::int64_t> shownPartOf(Interval interval, const HeldPool& held) {
    return {wholeOf(std::clamp(interval.beginMs, held.shown.beginMs, held.shown.endMs)),
            wholeOf(std::clamp(interval.endMs, held.shown.beginMs, held.shown.endMs))};
}

QString nameOfNeighbour(const PoolNeighbour& neighbour, const Wording& wording) {
    return neighbour.sql.empty() ? wording.name(NameKind::Job, neighbour.name)
                                 : wording.name(NameKind::Sql, neighbour.sql).simplified();
}

QString causeOfNeighbour(const PoolNeighbour& neighbour, const Wording& wording) {
    const CheckInfo* check = findCheck(neighbour.cause);
    return check ? wording(check->title) : QString();
}

QString tipOfNeighbour(const PoolNeighbour& neighbour, const Wording& wording) {
    const PoolRun& run = neighbour.run;
    QStringList lines{wording.name(NameKind::Job, neighbour.name), wording.name(NameKind::User, neighbour.user)};
    if (run.waitMs() >= leastQueueWaitMs)
        lines +=
            (run.fate == PoolRun::Fate::TimedOut ? PoolWords::tr("Timed out after %1") : PoolWords::tr("Waited %1"))
                .arg(wording.number(run.waitMs(), Unit::Millis));
    if (run.heldMs() > 0)
        lines += PoolWords::tr("Ran for %1").arg(wording.number(run.heldMs(), Unit::Millis));
    if (run.memoryBytes)
        lines += PoolWords::tr("Memory: %1").arg(wording.figure(run.memoryBytes, Unit::Bytes));
    lines += causeOfNeighbour(neighbour, wording);
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace

TimelinePlot poolLanesOf(const HeldPool& held, const Wording& wording) {
    const bool isJob = held.pool.subject == Subject::Job;
    TimelinePlot plot{.kinds = {{PoolWords::tr("Ran"), Tone::Pass},
                                {PoolWords::tr("Ran, with a finding"), Tone::Warn},
                                {PoolWords::tr("Waited"), Tone::Muted},
                                {PoolWords::tr("Timed out"), Tone::Fail},
                                {PoolWords::tr("This wait"), Tone::Accent}},
                      .roomy = true};
    QStringList tips;
    for (const PoolNeighbour& neighbour : held.neighbours) {
        constexpr qsizetype longestLabel = 36;
        const PoolRun& run = neighbour.run;
        const bool isWaiter = run.id == held.waiter.id;
        const int lane = plot.lanes++;
        const QString name = nameOfNeighbour(neighbour, wording);
        plot.bands.push_back({isWaiter ? (isJob ? PoolWords::tr("This job") : PoolWords::tr("This query"))
                              : name.size() > longestLabel ? name.left(longestLabel) + u'…'
                                                           : name,
                              lane});
        const auto add = [&](Interval interval, PoolSpan kind) {
            if (const auto [beginMs, endMs] = shownPartOf(interval, held); endMs > beginMs)
                plot.spans.push_back({beginMs, endMs, lane, lane, std::to_underlying(kind)});
        };
        if (run.waitMs() >= leastQueueWaitMs)
            add(run.wait(), isWaiter                              ? PoolSpan::ThisWait
                            : run.fate == PoolRun::Fate::TimedOut ? PoolSpan::Refused
                                                                  : PoolSpan::Waited);
        add(run.hold(), neighbour.cause.empty() ? PoolSpan::Ran : PoolSpan::RanSlowly);
        tips += tipOfNeighbour(neighbour, wording);
    }
    if (!plot.spans.empty()) {
        plot.originMs = std::ranges::min(plot.spans, {}, &TimelinePlot::Span::beginMs).beginMs;
        plot.title = PoolWords::tr("From %1").arg(wording.figure(plot.originMs, Unit::Time));
    }
    plot.describe = [tips](std::int64_t key) { return tips.value(key); };
    return plot;
}

StackPlot poolStackOf(const HeldPool& held) {
    std::vector<PoolRun> runs(held.neighbours.size());
    std::ranges::transform(held.neighbours, runs.begin(), &PoolNeighbour::run);
    const bool byMemory = knowsAdmittedMemory(runs);
    const std::vector<double> weights = poolWeightsOf(runs, byMemory);
    StackPlot plot{.title = !byMemory                           ? PoolWords::tr("Running at once")
                            : held.pool.subject == Subject::Job ? PoolWords::tr("Memory held, each job's mean")
                                                                : PoolWords::tr("Admitted memory"),
                   .unit = byMemory ? Unit::Bytes : Unit::Count};
    if (const Figure limit = !held.model ? Figure()
                             : byMemory  ? held.model->limits.poolBytes
                                         : held.model->limits.running)
        plot.limit = static_cast<double>(*limit);
    for (std::size_t i = 0; i < runs.size(); ++i)
        if (const auto [beginMs, endMs] = shownPartOf(runs[i].hold(), held); endMs > beginMs)
            plot.blocks.push_back(
                {beginMs, endMs, weights[i], held.neighbours[i].cause.empty() ? Tone::Pass : Tone::Warn});
    return plot;
}

std::vector<Column> poolHolderColumns() {
    return {{.title = PoolWords::tr("Held by"), .width = 14, .stretch = true},
            {.title = PoolWords::tr("Share of the wait"), .unit = Unit::Share, .bar = true},
            {.title = PoolWords::tr("Ran for"), .unit = Unit::Millis},
            {.title = PoolWords::tr("Memory"), .unit = Unit::Bytes, .optional = true},
            {.title = PoolWords::tr("User"), .width = 6, .optional = true},
            {.title = PoolWords::tr("Why it was slow"), .width = 12}};
}

std::vector<Row> poolHolderRows(const HeldPool& held, const Wording& wording) {
    constexpr double leastShare = 0.0005;
    std::vector<Row> rows;
    for (std::int64_t key = 0; const PoolNeighbour& neighbour : held.neighbours) {
        if (neighbour.share >= leastShare)
            rows.push_back({key,
                            {{.text = nameOfNeighbour(neighbour, wording)},
                             numberCell(wording, neighbour.share, Unit::Share),
                             numberCell(wording, neighbour.run.heldMs(), Unit::Millis),
                             figureCell(wording, neighbour.run.memoryBytes, Unit::Bytes),
                             nameCell(wording, NameKind::User, neighbour.user),
                             {.text = causeOfNeighbour(neighbour, wording)}}});
        ++key;
    }
    return rows;
}

} // namespace plumbline::ui
