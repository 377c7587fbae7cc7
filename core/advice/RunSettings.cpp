#include "core/advice/RunSettings.h"

#include "core/base/Strings.h"
#include "core/model/MemorySizes.h"

#include <QByteArray>

#include <algorithm>
#include <bit>
#include <cmath>

namespace plumbline::advice {
namespace {

/// Takes the digits at the start of `text`, and the character after them.
Figure takeVersionPart(std::string_view& text) {
    const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
    const Figure part = parseFigure(text.substr(0, digits));
    text.remove_prefix(std::min(text.size(), digits + 1));
    return part;
}

} // namespace

RunSettings::RunSettings(std::span<const Setting> settings, std::string_view version,
                         std::span<const Setting> overrides)
    : m_settings(settings), m_overrides(overrides) {
    const Figure first = takeVersionPart(version);
    if (const Figure second = takeVersionPart(version); first && second)
        m_version = {*first, *second};
}

std::string_view RunSettings::text(std::string_view name) const {
    for (const std::span<const Setting> settings : {m_overrides, m_settings})
        if (const auto found = std::ranges::find(settings, name, &Setting::name); found != settings.end())
            return trimmed(found->value);
    return {};
}

std::optional<bool> RunSettings::flag(std::string_view name) const {
    const std::string_view value = text(name);
    if (equalsIgnoringCase(value, "true"))
        return true;
    return equalsIgnoringCase(value, "false") ? std::optional(false) : std::nullopt;
}

Figure RunSettings::count(std::string_view name) const {
    const Figure value = parseFigure(text(name));
    return value && *value >= INT32_MIN && *value <= INT32_MAX ? value : std::nullopt;
}

std::optional<double> RunSettings::number(std::string_view name) const {
    bool isNumber = false;
    const double value = QByteArray::fromStdString(std::string(text(name))).toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

Figure RunSettings::bytes(std::string_view name, std::int64_t bareUnit) const {
    // No engine takes a petabyte, and sums of such sizes must not overflow.
    constexpr std::int64_t largest = gigabyte * megabyte;
    const Figure size = parseMemorySize(text(name), bareUnit);
    return size > 0 ? Figure(std::min(*size, largest)) : std::nullopt;
}

bool RunSettings::isOverridden(std::string_view name) const {
    const auto found = std::ranges::find(m_overrides, name, &Setting::name);
    return found != m_overrides.end() && std::ranges::find(m_settings, *found) == m_settings.end();
}

bool RunSettings::isAtLeast(int major, int minor) const {
    return m_version && *m_version >= std::pair<std::int64_t, std::int64_t>(major, minor);
}

std::int64_t roundedUp(double value) {
    const auto least = static_cast<std::uint64_t>(std::isnan(value) ? 1 : std::ceil(std::clamp(value, 1.0, 0x1p60)));
    const std::uint64_t power = std::bit_ceil(least);
    const std::uint64_t between = power / 4 * 3;
    return static_cast<std::int64_t>(between >= least ? between : power);
}

} // namespace plumbline::advice
