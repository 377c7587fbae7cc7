#pragma once

#include "core/report/Wording.h"

#include <QJsonValue>

#include <string>

namespace plumbline {

/// Appends compact JSON to a string. Building a QJsonObject for each run takes longer than importing the run.
/// What is absent, and an empty text, becomes null.
class JsonWriter {
public:
    explicit JsonWriter(const Wording& wording) : m_wording(wording) {}

    [[nodiscard]] const Wording& wording() const { return m_wording; }
    [[nodiscard]] std::string take() { return std::move(m_text); }

    /// Begins a member of the open object. Its value follows.
    JsonWriter& operator[](std::string_view key);

    void object(const auto& writeMembers) { enclose('{', writeMembers, '}'); }
    void array(const auto& writeItems) { enclose('[', writeItems, ']'); }
    void null();
    void boolean(bool value);
    void figure(Figure value);
    void number(std::optional<double> value);
    void text(std::string_view value);
    void name(NameKind kind, std::string_view value);
    /// The same, but an empty name stays an empty text.
    void requiredName(NameKind kind, std::string_view value);
    void names(NameKind kind, const std::vector<std::string>& values);
    void words(const Message& message);
    template <NamedEnum Enum> void choice(Enum value) { text(nameOf(value)); }
    template <NamedEnum Enum> void choice(std::optional<Enum> value) { value ? choice(*value) : null(); }
    /// An object, or null for anything else.
    void embed(const QJsonValue& value);

private:
    void enclose(char open, const auto& writeContent, char close) {
        beginValue();
        m_text += open;
        m_needsComma = false;
        writeContent();
        m_text += close;
        m_needsComma = true;
    }
    void beginValue();
    void raw(std::string_view json);
    void quoted(std::string_view value);

    const Wording& m_wording;
    std::string m_text;
    bool m_needsComma = false;
};

} // namespace plumbline
