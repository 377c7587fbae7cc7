#include "core/report/VerdictJson.h"

#include <QJsonDocument>

#include <cmath>

namespace plumbline {
namespace {

/// What is absent is left out here, as most evidence has only a few members.
void writeEvidenceMembers(JsonWriter& json, const Evidence& evidence) {
    const auto number = [&json](std::string_view key, std::optional<double> value) {
        if (value && std::isfinite(*value))
            json[key].number(value);
    };
    const auto figure = [&json](std::string_view key, Figure value) {
        if (value)
            json[key].figure(value);
    };
    const auto name = [&json](std::string_view key, NameKind kind, std::string_view value) {
        if (!value.empty())
            json[key].name(kind, value);
    };
    for (const Measurement& measurement : evidence.more)
        number(measurement.key, measurement.value);
    number("value", evidence.value);
    number("limit", evidence.limit);
    if (evidence.value || evidence.limit)
        json["unit"].choice(evidence.unit);
    name("stage", NameKind::Job, evidence.stage);
    figure("stage_attempt", evidence.stageAttempt);
    figure("task", evidence.task);
    figure("operator", evidence.operatorId);
    name("call_site", NameKind::Path, evidence.callSite);
    name("counter", NameKind::Public, evidence.counter);
    name("host", NameKind::Host, evidence.host);
    name("file", NameKind::Path, evidence.file);
    if (!evidence.tables.empty())
        json["tables"].names(NameKind::Table, evidence.tables);
}

void writeVerdictMembers(JsonWriter& json, const Verdict& verdict) {
    json["result"].choice(verdict.result);
    json["message"].words(verdict.message);
    json["advice"].words(verdict.advice);
    json["fix"].words(verdict.fix);
    json["impact_ms"].figure(verdict.impactMs);
    json["evidence"].object([&] { writeEvidenceMembers(json, verdict.evidence); });
    if (verdict.wasteCoreMs)
        json["waste_core_ms"].figure(verdict.wasteCoreMs);
    if (verdict.wasteMemoryMbMs)
        json["waste_memory_mb_ms"].figure(verdict.wasteMemoryMbMs);
    if (!verdict.settings.empty())
        json["settings"].embed(settingsJson(verdict));
}

} // namespace

QJsonValue figureJson(Figure value) {
    return value ? QJsonValue(static_cast<qint64>(*value)) : QJsonValue();
}

QJsonValue numberJson(std::optional<double> value) {
    return value && std::isfinite(*value) ? QJsonValue(*value) : QJsonValue();
}

QJsonValue textJson(const QString& text) {
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonArray namesJson(const std::vector<std::string>& names, NameKind kind, const Wording& wording) {
    QJsonArray array;
    for (const std::string& name : names)
        array.append(wording.name(kind, name));
    return array;
}

QJsonValue settingsJson(const Verdict& verdict) {
    QJsonObject settings;
    for (const Setting& setting : verdict.settings)
        settings.insert(toQString(setting.name), toQString(setting.value));
    return settings.isEmpty() ? QJsonValue() : settings;
}

void writeChecks(JsonWriter& json, const std::vector<Verdict>& verdicts) {
    json.object([&] {
        for (const Verdict& verdict : verdicts)
            json[verdict.check].object([&] { writeVerdictMembers(json, verdict); });
    });
}

QJsonObject evidenceJson(const Evidence& evidence, const Wording& wording) {
    JsonWriter json(wording);
    json.object([&] { writeEvidenceMembers(json, evidence); });
    return QJsonDocument::fromJson(QByteArray::fromStdString(json.take())).object();
}

QJsonObject checksJson(const std::vector<Verdict>& verdicts, const Wording& wording) {
    JsonWriter json(wording);
    writeChecks(json, verdicts);
    return QJsonDocument::fromJson(QByteArray::fromStdString(json.take())).object();
}

} // namespace plumbline
