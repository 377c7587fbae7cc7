#include "core/report/JsonWriter.h"

#include "core/base/JsonText.h"

#include <QJsonObject>

#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace plumbline {
namespace {

/// Most texts are printable ASCII, which needs no escapes. The loop has no early exit, so that it is vectorised.
bool isPlainJsonText(std::string_view text) {
    unsigned special = 0;
    for (const char c : text)
        special |= static_cast<unsigned>(static_cast<signed char>(c) < ' ') | static_cast<unsigned>(c == '"') |
                   static_cast<unsigned>(c == '\\');
    return special == 0;
}

using NumberDigits = std::array<char, 32>;

std::string_view digitsOf(auto value, NumberDigits& digits) {
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

} // namespace

void JsonWriter::beginValue() {
    if (std::exchange(m_needsComma, true))
        m_text += ',';
}

void JsonWriter::raw(std::string_view json) {
    beginValue();
    m_text += json;
}

void JsonWriter::quoted(std::string_view value) {
    if (!isPlainJsonText(value))
        return raw(jsonString(value));
    beginValue();
    m_text += '"';
    m_text += value;
    m_text += '"';
}

JsonWriter& JsonWriter::operator[](std::string_view key) {
    quoted(key);
    m_text += ':';
    m_needsComma = false;
    return *this;
}

void JsonWriter::null() {
    raw("null");
}

void JsonWriter::boolean(bool value) {
    raw(value ? "true" : "false");
}

void JsonWriter::figure(Figure value) {
    NumberDigits digits;
    raw(value ? digitsOf(*value, digits) : "null");
}

void JsonWriter::number(std::optional<double> value) {
    constexpr double largestExact = 9e15;
    NumberDigits digits;
    if (!value || !std::isfinite(*value))
        null();
    else if (std::abs(*value) < largestExact && std::trunc(*value) == *value)
        figure(static_cast<std::int64_t>(*value));
    else
        raw(digitsOf(*value, digits));
}

void JsonWriter::text(std::string_view value) {
    value.empty() ? null() : quoted(value);
}

void JsonWriter::name(NameKind kind, std::string_view value) {
    m_wording.hidesNames() ? text(m_wording.name(kind, value).toStdString()) : text(value);
}

void JsonWriter::requiredName(NameKind kind, std::string_view value) {
    value.empty() ? quoted(value) : name(kind, value);
}

void JsonWriter::names(NameKind kind, const std::vector<std::string>& values) {
    array([&] {
        for (const std::string& value : values)
            requiredName(kind, value);
    });
}

// JSON is in English, so a pattern without arguments is already its words.
void JsonWriter::words(const Message& message) {
    message.arguments.empty() ? text(message.pattern.english) : text(m_wording(message).toStdString());
}

void JsonWriter::embed(const QJsonValue& value) {
    value.isObject() ? raw(QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact).toStdString()) : null();
}

} // namespace plumbline
