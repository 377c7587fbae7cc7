#include "core/report/TrendSvg.h"
#include "core/model/Calendar.h"
#include "core/report/Ticks.h"

#include <QXmlStreamWriter>

#include <algorithm>

namespace plumbline {
namespace {

constexpr double plotLeft = 78;
constexpr double plotTop = 10;
constexpr std::size_t mostPlottedRuns = 600;

struct PlottedRun {
    std::int64_t startMs = 0;
    TrendPoint point;
    bool failed = false;
};

/// A run that is faster than its baseline is no cause for alarm.
TrendPoint shownPointOf(const TrendRun& run, Metric metric) {
    TrendPoint point = run.points[metric];
    if (metric == Metric::Duration && isFlagged(point.result) && !run.failed &&
        static_cast<double>(point.value.value_or(0)) < point.median)
        point.result = Result::Pass;
    return point;
}

class TrendPainter {
public:
    TrendPainter(std::vector<PlottedRun> runs, QSize size, QByteArray& svg)
        : m_runs(std::move(runs)), m_xml(&svg), m_right(size.width() - 12), m_bottom(size.height() - 24) {
        for (const PlottedRun& run : m_runs)
            m_top = std::max(m_top, static_cast<double>(*run.point.value) * 1.05);
        m_xml.writeStartElement("svg");
        m_xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
        attributes({{"width", number(size.width())},
                    {"height", number(size.height())},
                    {"viewBox", QString("0 0 %1 %2").arg(size.width()).arg(size.height())},
                    {"font-family", "sans-serif"},
                    {"font-size", "10"}});
    }

    void axes(Unit unit, const Wording& wording) {
        const std::vector<double> ticks = valueTicks(m_top, unit);
        m_top = ticks.back();
        for (const double tick : ticks) {
            line({plotLeft, y(tick), m_right, y(tick)}, "#d9dee7");
            label(plotLeft - 8, y(tick) + 3, "end", wording.number(tick, tick == 0 ? Unit::Count : unit));
        }
        label(plotLeft, m_bottom + 18, "start", wording.figure(m_runs.front().startMs, Unit::Time));
        label(m_right, m_bottom + 18, "end", wording.figure(m_runs.back().startMs, Unit::Time));
    }

    void baseline() {
        QStringList band;
        QStringList median;
        for (const auto& [startMs, point, failed] : m_runs) {
            if (!point.median || !point.low || !point.high)
                continue;
            band.append(place(startMs, *point.high));
            band.prepend(place(startMs, *point.low));
            median.append(place(startMs, *point.median));
        }
        shape("polygon", {{"points", band.join(u' ')}, {"fill", "#0072b2"}, {"fill-opacity", "0.12"}});
        shape("polyline", {{"points", median.join(u' ')}, {"fill", "none"}, {"stroke", "#0072b2"}});
    }

    void marker(std::int64_t startMs) { line({x(startMs), plotTop, x(startMs), m_bottom}, "#1c2330", "4 3"); }

    void earlierLevel(const EarlierLevel& level) {
        line({x(level.fromMs), y(level.value), x(level.untilMs), y(level.value)}, "#1c2330", "2 3");
    }

    void note(const DateNote& note, std::size_t number, const Wording& wording) {
        constexpr qsizetype mostLetters = 40;
        const double left = x(std::max(startOfDay(note.day), m_runs.front().startMs));
        const bool atRight = left > (plotLeft + m_right) / 2;
        line({left, plotTop, left, m_bottom}, "#8a93a3", "1 3");
        label(left + (atRight ? -4 : 4), plotTop + 9 + 11 * static_cast<double>(number % 3), atRight ? "end" : "start",
              wording(note.words()).left(mostLetters));
    }

    // A run that fails its baseline is a square, and one that did not succeed is a cross, so that the chart reads
    // without colour.
    void points() {
        constexpr std::array colours{"#0072b2", "#e69f00", "#c43c00", "#8a93a3"};
        for (const auto& [startMs, point, failed] : m_runs) {
            const double half = m_runs.size() > 100 ? 2 : 3.5;
            if (failed) {
                const double left = x(startMs);
                const double top = y(static_cast<double>(*point.value));
                for (const double reach : {-4.0, 4.0})
                    line({left - reach, top - 4, left + reach, top + 4}, "#c43c00");
                continue;
            }
            shape("rect", {{"x", number(x(startMs) - half)},
                           {"y", number(y(static_cast<double>(*point.value)) - half)},
                           {"width", number(2 * half)},
                           {"height", number(2 * half)},
                           {"rx", number(point.result == Result::Fail ? 0 : half)},
                           {"fill", colours.at(std::to_underlying(point.result))}});
        }
    }

    void finish() { m_xml.writeEndElement(); }

private:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;

    static QString number(double value) { return QString::number(value, 'f', 1); }

    [[nodiscard]] double x(std::int64_t startMs) const {
        constexpr double margin = 8;
        const auto first = static_cast<double>(m_runs.front().startMs);
        const double span = std::max(1.0, static_cast<double>(m_runs.back().startMs) - first);
        const double share = std::clamp((static_cast<double>(startMs) - first) / span, 0.0, 1.0);
        return plotLeft + margin + share * (m_right - plotLeft - 2 * margin);
    }
    [[nodiscard]] double y(double value) const {
        return m_bottom - std::clamp(value / m_top, 0.0, 1.0) * (m_bottom - plotTop);
    }
    [[nodiscard]] QString place(std::int64_t startMs, double value) const {
        return number(x(startMs)) + u',' + number(y(value));
    }

    void attributes(Attributes all) {
        for (const auto& [name, value] : all)
            m_xml.writeAttribute(name, value);
    }

    void shape(const char* name, Attributes all) {
        m_xml.writeEmptyElement(name);
        attributes(all);
    }

    void line(const std::array<double, 4>& ends, const char* colour, const char* dashes = "none") {
        shape("line", {{"x1", number(ends[0])},
                       {"y1", number(ends[1])},
                       {"x2", number(ends[2])},
                       {"y2", number(ends[3])},
                       {"stroke", colour},
                       {"stroke-dasharray", dashes}});
    }

    void label(double left, double top, const char* anchor, const QString& text) {
        m_xml.writeStartElement("text");
        attributes({{"x", number(left)}, {"y", number(top)}, {"text-anchor", anchor}, {"fill", "#5b6577"}});
        m_xml.writeCharacters(text);
        m_xml.writeEndElement();
    }

    std::vector<PlottedRun> m_runs;
    QXmlStreamWriter m_xml;
    double m_right;
    double m_bottom;
    double m_top = 1;
};

} // namespace

QByteArray trendSvg(const Trend& trend, Metric metric, const Wording& wording, QSize size) {
    std::vector<PlottedRun> runs;
    const std::size_t stride = trend.runs.size() / mostPlottedRuns + 1;
    // A long series is thinned, but each stretch that has a failure shows one.
    std::size_t nextFailure = 0;
    for (std::size_t i = 0; i < trend.runs.size(); ++i) {
        const TrendRun& run = trend.runs[i];
        if (!run.points[metric].value || (i % stride != 0 && !(run.failed && i >= nextFailure)))
            continue;
        runs.push_back({run.startMs, shownPointOf(run, metric), run.failed});
        nextFailure = run.failed ? i + stride : nextFailure;
    }
    QByteArray svg;
    if (runs.empty())
        return svg;
    TrendPainter painter(std::move(runs), size, svg);
    painter.axes(unitOf(metric, trend.series.subject), wording);
    painter.baseline();
    for (const Change& change : trend.changes)
        if (change.metric == metric)
            painter.marker(change.startMs);
    for (const EarlierLevel& level : earlierLevelsOf(trend, metric))
        painter.earlierLevel(level);
    for (std::size_t i = 0; i < trend.notes.size(); ++i)
        painter.note(trend.notes[i], i, wording);
    painter.points();
    painter.finish();
    return svg;
}

void composeTrend(const Trend& trend, Metric metric, const Wording& wording, Document& document) {
    if (!document.showsCharts())
        return;
    const auto ifAnyRun = [&trend](const auto& has, const Message& words) {
        return std::ranges::any_of(trend.runs, has) ? words : Message();
    };
    const Message key = Message::sentences(
        {ifAnyRun([metric](const TrendRun& run) { return run.points[metric].median.has_value(); },
                  Message::tr("The band is the usual range, going by the runs before.")),
         ifAnyRun(
             [metric](const TrendRun& run) { return !run.failed && shownPointOf(run, metric).result == Result::Fail; },
             Message::tr("Squares are far outside it.")),
         ifAnyRun(
             [metric](const TrendRun& run) { return !run.failed && shownPointOf(run, metric).result == Result::Warn; },
             Message::tr("Orange runs are outside it.")),
         ifAnyRun([](const TrendRun& run) { return run.failed; }, Message::tr("Crosses are runs that failed.")),
         std::ranges::count(trend.changes, metric, &Change::metric) > 0
             ? Message::tr("The dashed line marks a lasting change.")
             : Message()});
    const Text caption = metric == Metric::Duration ? Text::tr("Duration of each run")
                         : metric == Metric::Input  ? Text::tr("Input of each run")
                                                    : Text::tr("Output of each run");
    document.chart(trendSvg(trend, metric, wording, document.chartSize()), wording(caption), wording(key));
}

} // namespace plumbline
