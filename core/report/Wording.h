#pragma once

#include "core/model/Message.h"

#include <QLocale>
#include <QString>

#include <functional>

namespace plumbline {

/// Turns messages and figures into words. The result is plain text, never markup.
class Wording {
public:
    using Disguise = std::function<std::string(NameKind kind, std::string_view name)>;

    /// In the installed translation and the default locale: for the window, text and HTML.
    static Wording forPeople();
    /// In English and UTC, whatever the locale and the zone: for JSON and CSV.
    static Wording forPrograms();

    /// Every name then passes through `disguise`.
    void setDisguise(Disguise disguise) { m_disguise = std::move(disguise); }
    [[nodiscard]] bool hidesNames() const { return static_cast<bool>(m_disguise); }

    [[nodiscard]] QString operator()(const Message& message) const;
    [[nodiscard]] QString operator()(Text text) const;
    /// Text from a bundle. All that is shown or reported must come through here, so that it can be redacted.
    [[nodiscard]] QString name(NameKind kind, std::string_view text) const;
    /// A value from a table's rows. Redaction hides it whole, as even a pseudonym would tell which rows agree.
    [[nodiscard]] QString cell(std::string_view text) const;
    /// With a human unit: "1.4 GB", "3 min 20 s", "12%".
    [[nodiscard]] QString number(double value, Unit unit) const;
    /// The same, or a dash if absent.
    [[nodiscard]] QString figure(Figure value, Unit unit) const;
    /// The zone that times are shown in, such as "Asia/Singapore" or "UTC".
    [[nodiscard]] QString zoneName() const;

private:
    Wording(const QLocale& locale, bool translated) : m_locale(locale), m_translated(translated) {}
    [[nodiscard]] QString argument(const Message::Argument& argument) const;
    [[nodiscard]] QString rounded(double value) const;
    [[nodiscard]] QString size(double bytes) const;
    [[nodiscard]] QString duration(double ms) const;
    /// `pattern` takes the amount and its unit of time.
    [[nodiscard]] QString heldTime(double ms, Text pattern) const;

    QLocale m_locale;
    bool m_translated;
    Disguise m_disguise;
};

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace plumbline
