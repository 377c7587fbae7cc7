#include "core/report/review/PeriodReport.h"

#include "core/model/Calendar.h"
#include "core/report/ComparisonReport.h"
#include "core/report/Composition.h"
#include "core/report/Csv.h"
#include "core/report/TerminalText.h"
#include "core/report/Ticks.h"
#include "core/report/TrendSvg.h"
#include "core/report/review/ReviewSections.h"
#include "core/report/review/ReviewWords.h"
#include "core/store/CaseFile.h"

#include <QXmlStreamWriter>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

namespace plumbline {
namespace {

/// A bar for each slice, the earlier period in grey. It holds no name from the bundle.
class PeriodBars {
public:
    explicit PeriodBars(QByteArray& svg) : m_xml(&svg) {}

    void draw(const PeriodTotals& totals, Tally tally, const Wording& wording) {
        double largest = 0;
        double bars = 0;
        for (const TalliedPeriod& period : totals.periods) {
            bars += static_cast<double>(period.slices.size());
            for (const PeriodSlice& slice : period.slices)
                largest = std::max(largest, slice.tallies[tally].value_or(0));
        }
        if (largest <= 0)
            return;
        m_xml.writeStartElement("svg");
        m_xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
        figures({{"width", wideChartSize.width()}, {"height", wideChartSize.height()}, {"font-size", 10}});
        m_xml.writeAttribute("viewBox", QString("0 0 %1 %2").arg(wideChartSize.width()).arg(wideChartSize.height()));
        m_xml.writeAttribute("font-family", "sans-serif");
        const std::vector<double> ticks = valueTicks(largest, unitOf(tally));
        largest = ticks.back();
        for (const double tick : ticks) {
            const double share = tick / largest;
            box({left, bottom - share * height, width, 1}, "#d9dee7");
            label(left - 8, bottom - share * height + 3, "end", wording.number(tick, unitOf(tally)));
        }
        double x = left;
        for (const TalliedPeriod& period : totals.periods) {
            const bool later = &period == &totals.periods.back();
            label(later ? left + width : left, bottom + 18, later ? "end" : "start",
                  titleOfPeriod(period.range, wording));
            for (const PeriodSlice& slice : period.slices) {
                const double length = slice.tallies[tally].value_or(0) / largest * height;
                box({x, bottom - length, 0.8 * width / bars, length}, later ? "#0072b2" : "#8a93a3");
                x += width / bars;
            }
        }
        m_xml.writeEndElement();
    }

private:
    static constexpr double left = 78;
    static constexpr double width = wideChartSize.width() - left - 12;
    static constexpr double bottom = wideChartSize.height() - 24;
    static constexpr double height = bottom - 10;

    void figures(std::initializer_list<std::pair<const char*, double>> attributes) {
        for (const auto& [name, value] : attributes)
            m_xml.writeAttribute(name, QString::number(value, 'g', 5));
    }

    void box(const std::array<double, 4>& place, const char* colour) {
        m_xml.writeEmptyElement("rect");
        figures({{"x", place[0]}, {"y", place[1]}, {"width", place[2]}, {"height", place[3]}});
        m_xml.writeAttribute("fill", colour);
    }

    void label(double x, double y, const char* anchor, const QString& text) {
        m_xml.writeStartElement("text");
        figures({{"x", x}, {"y", y}});
        m_xml.writeAttribute("text-anchor", anchor);
        m_xml.writeAttribute("fill", "#5b6577");
        m_xml.writeCharacters(text);
        m_xml.writeEndElement();
    }

    QXmlStreamWriter m_xml;
};

class PeriodComposer {
public:
    PeriodComposer(const PeriodTotals& totals, const PeriodRequest& request, const Wording& wording, Document& document)
        : m_totals(totals), m_request(request), m_wording(wording), m_document(document) {}

    void compose() {
        totals();
        movers(Text::tr("Biggest movers by team"), Text::tr("Team"), m_totals.teams);
        movers(Text::tr("Biggest movers by series"), Text::tr("Series"), m_totals.series);
    }

private:
    void totals() {
        DocumentTable table{.rows = {heading({}) << m_wording(Text::tr("Change per day"))},
                            .figureColumns = {1, 2, 3, 4, 5}};
        QStringList remarks;
        for (const Tally tally : valuesOf<Tally>()) {
            if (!m_totals.has(tally))
                continue;
            table.rows +=
                row(titleOf(tally), totalMovementOf(m_totals, tally, Basis::Total), tally)
                << signedNumber(m_wording, totalMovementOf(m_totals, tally, Basis::PerDay).share(), Unit::Share);
            if (const Message known = describeCoverage(m_totals, tally); !known.empty())
                remarks += titleOf(tally) + ": " + m_wording(known);
        }
        m_document.table(table);
        m_document.remark(remarks.join(u' '));
        QByteArray svg;
        PeriodBars(svg).draw(m_totals, m_request.tally, m_wording);
        m_document.chart(svg, titleOf(m_request.tally));
    }

    void movers(Text title, Text what, const std::vector<Mover>& movers) {
        const std::size_t mostMovers = m_document.isPaged() ? 6 : 10;
        constexpr qsizetype titleCharacters = 60;
        const std::vector<std::size_t> ranked = rankMovers(m_totals, movers, m_request.tally, m_request.basis);
        if (ranked.empty())
            return;
        DocumentTable table{.rows = {heading(m_wording(what))}, .figureColumns = {1, 2, 3, 4}};
        for (const std::size_t place : std::span(ranked).first(std::min(ranked.size(), mostMovers)))
            table.rows +=
                row(inertLine(m_wording(movers[place].label).simplified(), titleCharacters),
                    movementOf(m_totals, movers[place].sides, m_request.tally, m_request.basis), m_request.tally);
        const QString figure = titleOf(m_request.tally);
        m_document.subsection(m_wording(title), m_request.basis == Basis::PerDay
                                                    ? m_wording(Message::tr("%1 per day").text(figure.toStdString()))
                                                    : figure);
        m_document.table(table);
    }

    [[nodiscard]] QString titleOf(Tally tally) const { return m_wording(titleOfTally(tally, m_totals.currency)); }

    [[nodiscard]] QStringList heading(const QString& first) const {
        return {first, titleOfPeriod(m_totals.periods[0].range, m_wording),
                titleOfPeriod(m_totals.periods[1].range, m_wording), m_wording(Text::tr("Change")),
                QStringLiteral("%")};
    }

    [[nodiscard]] QStringList row(const QString& title, const Movement& movement, Tally tally) const {
        return {title, m_wording.number(movement.before.value_or(NAN), unitOf(tally)),
                m_wording.number(movement.after.value_or(NAN), unitOf(tally)),
                signedNumber(m_wording, movement.change(), unitOf(tally)),
                signedNumber(m_wording, movement.share(), Unit::Share)};
    }

    const PeriodTotals& m_totals;
    const PeriodRequest& m_request;
    const Wording& m_wording;
    Document& m_document;
};

} // namespace

QString titleOfPeriods(const PeriodRequest& request, const Wording& wording) {
    return wording(Message::tr("%1 against %2")
                       .text(titleOfPeriod(request.after, wording).toStdString())
                       .text(titleOfPeriod(request.before, wording).toStdString()));
}

void composePeriods(Database& database, PeriodRequest request, const Wording& wording, Document& document) {
    const PeriodTotals totals = tallyPeriods(database, request.before, request.after);
    request.tally = totals.mainTally();
    document.section(titleOfPeriods(request, wording), wording(describeCoverage(totals, wording)));
    PeriodComposer(totals, request, wording, document).compose();
}

void composePeriodReport(Database& database, const PeriodRequest& request, const Wording& wording, Document& document) {
    const PeriodTotals totals = tallyPeriods(database, request.before, request.after);
    const bool madeUp = loadCaseValue(database, CaseValue::MadeUp).has_value();
    document.title(titleOfPeriods({totals.periods[0].range, totals.periods[1].range}, wording),
                   wording(Message::sentences({Message::tr("Times are in %1.").text(wording.zoneName().toStdString()),
                                               describeCoverage(totals, wording),
                                               madeUp ? Message::tr("The data is made up.") : Message()})));
    document.section(wording(Text::tr("Totals")));
    PeriodComposer(totals, request, wording, document).compose();

    const ReportScope scope = wholeCaseScope(database, totals.periods[1].range);
    const Report report{database, scope, wording};
    composeTargets(report, document);
    composeFixes(report, document);
    composeWhatToFix(report, document);
}

void writePeriodCsv(Database& database, const PeriodRequest& request, const Wording& wording, QIODevice& out) {
    const PeriodTotals totals = tallyPeriods(database, request.before, request.after);
    CsvWriter csv(out, CsvWriter::Audience::Spreadsheet);
    QStringList header{"level", "name", "since_utc", "until_utc", "days_covered"};
    for (const Tally tally : valuesOf<Tally>())
        header += toQString(nameOf(tally));
    csv.row(header);
    const auto write = [&](const char* level, const QString& name, const std::array<Tallies, 2>& sides) {
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const TalliedPeriod& period = totals.periods.at(side);
            csv.text(level).text(name).text(utcTime(*period.range.sinceMs)).text(utcTime(*period.range.untilMs));
            csv.number(period.coveredDays);
            for (const Tally tally : valuesOf<Tally>()) {
                const Movement movement = movementOf(totals, sides, tally, Basis::Total);
                csv.number(side == 0 ? movement.before : movement.after);
            }
            csv.endRow();
        }
    };
    write("case", {}, {totals.periods[0].total, totals.periods[1].total});
    for (const auto& [level, movers] : {std::pair("team", &totals.teams), std::pair("series", &totals.series)})
        for (const Mover& mover : *movers)
            write(level, wording(mover.label), mover.sides);
}

} // namespace plumbline
