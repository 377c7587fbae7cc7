#pragma once

#include "core/model/Verdict.h"
#include "core/report/JsonWriter.h"

#include <QJsonArray>
#include <QJsonObject>

namespace plumbline {

// Pieces of every JSON output. What is absent or empty becomes null.

QJsonValue figureJson(Figure value);
QJsonValue numberJson(std::optional<double> value);
QJsonValue textJson(const QString& text);
QJsonArray namesJson(const std::vector<std::string>& names, NameKind kind, const Wording& wording);

template <NamedEnum Enum> QJsonValue enumJson(Enum value) {
    return toQString(nameOf(value));
}
template <NamedEnum Enum> QJsonValue enumJson(std::optional<Enum> value) {
    return value ? enumJson(*value) : QJsonValue();
}

QJsonObject evidenceJson(const Evidence& evidence, const Wording& wording);
/// By check id.
void writeChecks(JsonWriter& json, const std::vector<Verdict>& verdicts);
QJsonObject checksJson(const std::vector<Verdict>& verdicts, const Wording& wording);
/// The settings that its fix changes, by name; null if it changes none.
QJsonValue settingsJson(const Verdict& verdict);

} // namespace plumbline
