#include "core/report/Wording.h"

#include "core/model/Calendar.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace plumbline {

Wording Wording::forPeople() {
    // The C locale does not group digits, and people who have it read English.
    return {QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale(), true};
}

Wording Wording::forPrograms() {
    return {QLocale(QLocale::English, QLocale::UnitedStates), false};
}

QString Wording::operator()(Text text) const {
    if (!m_translated)
        return toQString(text.english);
    return QCoreApplication::translate("Core", std::string(text.english).c_str());
}

QString Wording::operator()(const Message& message) const {
    // One pass, so that a "%2" inside a name stays as it is.
    const QString pattern = (*this)(message.pattern);
    QString words;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int place = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (place >= 1 && static_cast<std::size_t>(place) <= message.arguments.size()) {
            words += argument(message.arguments[static_cast<std::size_t>(place) - 1]);
            ++i;
        } else {
            words += pattern[i];
        }
    }
    return words;
}

QString Wording::argument(const Message::Argument& argument) const {
    using enum Message::Argument::Kind;
    if (argument.kind == Number)
        return number(argument.number.value_or(NAN), argument.unit);
    if (argument.kind == Name)
        return name(argument.nameKind, argument.text);
    QStringList parts;
    for (const Message& part : argument.parts)
        parts += (*this)(part);
    return parts.join(argument.kind == List ? ", " : argument.kind == Lines ? "\n" : " ");
}

QString Wording::name(NameKind kind, std::string_view text) const {
    return m_disguise && kind != NameKind::Public && !text.empty() ? toQString(m_disguise(kind, text))
                                                                   : toQString(text);
}

QString Wording::cell(std::string_view text) const {
    return hidesNames() ? QStringLiteral("?") : toQString(text);
}

QString Wording::figure(Figure value, Unit unit) const {
    return number(value ? static_cast<double>(*value) : NAN, unit);
}

QString Wording::number(double value, Unit unit) const {
    if (std::isnan(value))
        return QStringLiteral("–");
    if (std::isinf(value))
        return QStringLiteral("∞");
    switch (unit) {
    case Unit::Count: return rounded(value);
    case Unit::Plain: return QString::number(value, 'g', 16);
    case Unit::Bytes: return size(value);
    case Unit::Millis: return duration(value);
    case Unit::Share: return rounded(value * 100) + u'%';
    case Unit::Factor: return rounded(value) + QStringLiteral("×");
    case Unit::BytesPerSecond: return size(value) + "/s";
    case Unit::RowsPerSecond: return (*this)(Text::tr("%1 rows/s")).arg(rounded(value));
    case Unit::CoreMillis: return heldTime(value, Text::tr("%1 core-%2"));
    case Unit::MbMillis: return heldTime(value / 1024, Text::tr("%1 GB-%2"));
    case Unit::Money:
        return value > 0 && value < 0.005 ? m_locale.toString(value, 'f', 4) : m_locale.toString(value, 'f', 2);
    case Unit::Time: break;
    }
    const std::int64_t epochMs = std::llround(std::clamp(value, -1e15, 1e15));
    return m_locale.toString(m_translated ? dateTimeOf(epochMs) : clockDateTime(epochMs),
                             (*this)(Text::tr("yyyy-MM-dd HH:mm")));
}

QString Wording::zoneName() const {
    return m_translated ? toQString(shownZone().name()) : QStringLiteral("UTC");
}

// Whole from 10 up, and two significant digits below that.
QString Wording::rounded(double value) const {
    const double magnitude = std::abs(value);
    if (magnitude < 0.001)
        return m_locale.toString(0);
    return magnitude >= 9.95 ? m_locale.toString(std::round(value), 'f', 0) : m_locale.toString(value, 'g', 2);
}

QString Wording::size(double bytes) const {
    constexpr std::array units{"B", "KB", "MB", "GB", "TB", "PB"};
    std::size_t unit = 0;
    for (; std::abs(bytes) >= 1023.5 && unit + 1 < units.size(); ++unit)
        bytes /= 1024;
    return rounded(bytes) + u' ' + units.at(unit);
}

QString Wording::heldTime(double ms, Text pattern) const {
    const double magnitude = std::abs(ms);
    if (magnitude >= 6 * minuteMs || ms == 0)
        return (*this)(pattern).arg(rounded(ms / hourMs), QStringLiteral("h"));
    return (*this)(pattern).arg(rounded(ms / secondMs), QStringLiteral("s"));
}

QString Wording::duration(double ms) const {
    if (ms < 0)
        return m_locale.negativeSign() + duration(-ms);
    if (ms < 999.5)
        return rounded(ms) + " ms";
    if (ms < 59'500)
        return rounded(ms / secondMs) + " s";
    const auto pair = [this](double smalls, const char* large, const char* small) {
        const double rest = std::fmod(smalls, 60);
        const QString whole = m_locale.toString(std::floor(smalls / 60), 'f', 0) + large;
        return rest == 0 ? whole : whole + u' ' + m_locale.toString(rest, 'f', 0) + small;
    };
    return ms < hourMs - 500 ? pair(std::round(ms / secondMs), " min", " s")
                             : pair(std::round(ms / minuteMs), " h", " min");
}

} // namespace plumbline
