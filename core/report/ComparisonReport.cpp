#include "core/report/ComparisonReport.h"

#include "core/report/TerminalText.h"
#include "core/report/VerdictJson.h"

#include <QJsonDocument>

#include <cmath>

namespace plumbline {
namespace {

class ComparisonWriter {
public:
    ComparisonWriter(const RunComparison& comparison, const Wording& wording)
        : m_comparison(comparison), m_wording(wording) {}

    [[nodiscard]] QString text() const {
        QString text = alignedColumns(
            {sideRow(Text::tr("Before"), m_comparison.before), sideRow(Text::tr("After"), m_comparison.after)});
        if (!m_comparison.causes.empty())
            text += u'\n' + m_wording(Text::tr("Likely causes")) + u'\n';
        for (const Message& cause : m_comparison.causes)
            text += "- " + inertLine(m_wording(cause), 1000) + u'\n';
        return text + totalsTable() + partsTable() + settingsTable() + planTable();
    }

    [[nodiscard]] QJsonObject json() const {
        QJsonArray causes;
        for (const Message& cause : m_comparison.causes)
            causes += m_wording(cause);
        QJsonArray parts;
        for (const PartComparison& part : m_comparison.parts)
            parts += QJsonObject{
                {"kind", part.isStage ? "stage" : "operator"},     {"name", m_wording(part.name)},
                {"before_id", textJson(toQString(part.beforeId))}, {"after_id", textJson(toQString(part.afterId))},
                {"before_count", figureJson(part.beforeCount)},    {"after_count", figureJson(part.afterCount)},
                {"figures", differencesJson(part.figures)}};
        QJsonArray settings;
        for (const SettingDifference& setting : m_comparison.settings)
            settings += QJsonObject{{"name", toQString(setting.name)},
                                    {"before", textJson(m_wording(setting.before))},
                                    {"after", textJson(m_wording(setting.after))}};
        QJsonArray plan;
        for (const PlanDifference& step : m_comparison.plan)
            plan += QJsonObject{
                {"step", m_wording(step.step)}, {"before", figureJson(step.before)}, {"after", figureJson(step.after)}};
        return {{"schema", 1},
                {"subject", enumJson(m_comparison.subject)},
                {"before", sideJson(m_comparison.before)},
                {"after", sideJson(m_comparison.after)},
                {"causes", causes},
                {"totals", differencesJson(m_comparison.totals)},
                {"parts", parts},
                {"settings", settings},
                {"plan", plan}};
    }

private:
    [[nodiscard]] QJsonObject sideJson(const ComparedSide& side) const {
        return {{"id", textJson(m_wording.name(NameKind::Job, side.id))},
                {"name", textJson(m_wording(side.name))},
                {"runs", figureJson(std::ssize(side.runs))},
                {"status", textJson(toQString(side.status))},
                {"start_ms", figureJson(side.startMs)},
                {"engine_version", textJson(toQString(side.engineVersion))}};
    }

    static QJsonArray differencesJson(const std::vector<Difference>& differences) {
        QJsonArray array;
        for (const Difference& difference : differences)
            array += QJsonObject{{"measure", enumJson(difference.measure)},
                                 {"before", numberJson(difference.before)},
                                 {"after", numberJson(difference.after)},
                                 {"difference", numberJson(difference.delta())}};
        return array;
    }

    [[nodiscard]] QStringList sideRow(Text title, const ComparedSide& side) const {
        return {m_wording(title), m_wording.figure(side.startMs, Unit::Time), m_wording.name(NameKind::Job, side.id),
                toQString(side.status), inertLine(m_wording(side.name), nameWidth)};
    }

    /// Rows under a header that starts with `title`, or nothing if there are none.
    [[nodiscard]] QString table(Text title, QList<QStringList> rows, const QList<int>& figureColumns) const {
        if (rows.isEmpty())
            return {};
        QStringList header{m_wording(title), m_wording(Text::tr("Before")), m_wording(Text::tr("After"))};
        if (rows.first().size() > header.size())
            header += m_wording(Text::tr("Difference"));
        rows.prepend(header);
        return u'\n' + alignedColumns(rows, figureColumns);
    }

    [[nodiscard]] QStringList figureRow(const QString& name, const Difference& figure,
                                        std::optional<double> delta) const {
        const Unit unit = unitOf(figure.measure);
        return {name, m_wording.number(figure.before.value_or(NAN), unit),
                m_wording.number(figure.after.value_or(NAN), unit), signedNumber(m_wording, delta, unit),
                figure.share() ? signedNumber(m_wording, figure.share(), Unit::Share) : QString()};
    }

    [[nodiscard]] QString totalsTable() const {
        QList<QStringList> rows;
        for (const Difference& total : m_comparison.totals)
            rows += figureRow(m_wording(titleOf(total.measure)), total, total.delta());
        return table(Text::tr("Totals"), rows, {1, 2, 3, 4});
    }

    [[nodiscard]] QString partsTable() const {
        constexpr std::size_t mostParts = 25;
        const std::span parts(m_comparison.parts);
        QList<QStringList> rows;
        for (const PartComparison& part : parts.first(std::min(parts.size(), mostParts))) {
            const Difference duration = part.figure(Measure::Duration);
            const Measure measure = duration.before || duration.after ? Measure::Duration : Measure::Rows;
            rows +=
                figureRow(inertLine(m_wording(part.label()), nameWidth), part.figure(measure), part.growth(measure));
        }
        const bool stages = !parts.empty() && parts.front().isStage;
        QString text = table(stages ? Text::tr("Stages") : Text::tr("Operators"), rows, {1, 2, 3, 4});
        if (parts.size() > mostParts)
            text += m_wording(Message::tr("%1 more are in the JSON format.").count(parts.size() - mostParts)) + u'\n';
        return text;
    }

    [[nodiscard]] QString settingsTable() const {
        const auto shown = [this](const Message& value) {
            return inertLine(m_wording(value.empty() ? Message::tr("unset") : value), nameWidth);
        };
        QList<QStringList> rows;
        for (const SettingDifference& setting : m_comparison.settings)
            rows += QStringList{toQString(setting.name), shown(setting.before), shown(setting.after)};
        return table(Text::tr("Settings"), rows, {});
    }

    [[nodiscard]] QString planTable() const {
        QList<QStringList> rows;
        for (const PlanDifference& step : m_comparison.plan)
            rows += QStringList{m_wording(step.step), m_wording.figure(step.before, Unit::Count),
                                m_wording.figure(step.after, Unit::Count)};
        return table(Text::tr("Plan"), rows, {1, 2});
    }

    static constexpr qsizetype nameWidth = 60;
    const RunComparison& m_comparison;
    const Wording& m_wording;
};

} // namespace

QString signedNumber(const Wording& wording, std::optional<double> value, Unit unit) {
    const QString sign = value > 0 ? QStringLiteral("+") : value && *value < 0 ? QStringLiteral("−") : QString();
    return sign + wording.number(std::abs(value.value_or(NAN)), unit);
}

QString comparisonText(const RunComparison& comparison, const Wording& wording) {
    return ComparisonWriter(comparison, wording).text();
}

QByteArray comparisonJson(const RunComparison& comparison, const Wording& wording) {
    return QJsonDocument(ComparisonWriter(comparison, wording).json()).toJson();
}

} // namespace plumbline
