#include "core/report/VerdictJson.h"

#include <cmath>

namespace plumbline {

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

QJsonObject evidenceJson(const Evidence& evidence, const Wording& wording) {
    QJsonObject object;
    const auto put = [&object](const QString& key, const QJsonValue& value) {
        if (!value.isNull())
            object.insert(key, value);
    };
    for (const Measurement& measurement : evidence.more)
        put(toQString(measurement.key), numberJson(measurement.value));
    put("value", numberJson(evidence.value));
    put("limit", numberJson(evidence.limit));
    if (evidence.value || evidence.limit)
        put("unit", enumJson(evidence.unit));
    put("stage", textJson(wording.name(NameKind::Job, evidence.stage)));
    put("stage_attempt", figureJson(evidence.stageAttempt));
    put("task", figureJson(evidence.task));
    put("operator", figureJson(evidence.operatorId));
    put("call_site", textJson(wording.name(NameKind::Path, evidence.callSite)));
    put("counter", textJson(toQString(evidence.counter)));
    put("host", textJson(wording.name(NameKind::Host, evidence.host)));
    put("file", textJson(wording.name(NameKind::Path, evidence.file)));
    if (!evidence.tables.empty())
        put("tables", namesJson(evidence.tables, NameKind::Table, wording));
    return object;
}

QJsonValue settingsJson(const Verdict& verdict) {
    QJsonObject settings;
    for (const Setting& setting : verdict.settings)
        settings.insert(toQString(setting.name), toQString(setting.value));
    return settings.isEmpty() ? QJsonValue() : settings;
}

QJsonObject checksJson(const std::vector<Verdict>& verdicts, const Wording& wording) {
    QJsonObject checks;
    for (const Verdict& verdict : verdicts) {
        QJsonObject object{
            {"result", enumJson(verdict.result)},          {"message", textJson(wording(verdict.message))},
            {"advice", textJson(wording(verdict.advice))}, {"fix", textJson(wording(verdict.fix))},
            {"impact_ms", figureJson(verdict.impactMs)},   {"evidence", evidenceJson(verdict.evidence, wording)}};
        if (verdict.wasteCoreMs)
            object.insert("waste_core_ms", figureJson(verdict.wasteCoreMs));
        if (verdict.wasteMemoryMbMs)
            object.insert("waste_memory_mb_ms", figureJson(verdict.wasteMemoryMbMs));
        if (!verdict.settings.empty())
            object.insert("settings", settingsJson(verdict));
        checks.insert(toQString(verdict.check), object);
    }
    return checks;
}

} // namespace plumbline
