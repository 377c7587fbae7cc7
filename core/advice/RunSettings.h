#pragma once

#include "core/model/Basics.h"

#include <span>
#include <string_view>

namespace plumbline::advice {

/// The settings that a run recorded, and its engine's version. It points into what it is given.
class RunSettings {
public:
    /// `overrides` are those that the program or the session changed while it ran.
    RunSettings(std::span<const Setting> settings, std::string_view version, std::span<const Setting> overrides = {});

    /// Empty, or absent, if the run does not record it.
    [[nodiscard]] std::string_view text(std::string_view name) const;
    [[nodiscard]] std::optional<bool> flag(std::string_view name) const;
    [[nodiscard]] Figure count(std::string_view name) const;
    [[nodiscard]] std::optional<double> number(std::string_view name) const;
    /// Reads "4g" or "512MB". A bare number counts `bareUnit` bytes each. Absent unless it is above 0.
    [[nodiscard]] Figure bytes(std::string_view name, std::int64_t bareUnit = 1) const;

    [[nodiscard]] bool isOverridden(std::string_view name) const;
    /// False if the version is not known.
    [[nodiscard]] bool isAtLeast(int major, int minor) const;
    [[nodiscard]] bool knowsVersion() const { return m_version.has_value(); }

private:
    std::span<const Setting> m_settings;
    std::span<const Setting> m_overrides;
    std::optional<std::pair<std::int64_t, std::int64_t>> m_version;
};

/// The least round number that is not under `value`: a power of two, or one and a half times one.
std::int64_t roundedUp(double value);

} // namespace plumbline::advice
