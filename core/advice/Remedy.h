#pragma once

#include "core/model/Verdict.h"

namespace plumbline::advice {

/// How a setting is written for the user to copy.
enum class SettingSyntax : std::uint8_t { SubmitOption, SparkSession, ClusterConfig, SetStatement, HadoopOption };

Message settingLine(const Setting& setting, SettingSyntax syntax);

/// What to do about a verdict: words, and perhaps one fix of settings or code. An adviser that declines to offer a
/// setting still says in words what would help.
class Remedy {
public:
    Remedy() = default;
    explicit Remedy(Message words) { say(std::move(words)); }

    Remedy& say(Message words);
    /// Proposes a value. `present` is the effective one, if it is known; the same value is never proposed again.
    Remedy& set(const Setting& setting, std::string_view present, SettingSyntax syntax);
    /// Proposes a statement or a line of code.
    Remedy& write(Message code);
    Remedy& add(const Remedy& other);

    [[nodiscard]] bool hasFix() const { return !m_fix.empty(); }
    /// Sets the verdict's advice, fix and settings.
    void applyTo(Verdict& verdict) const;

private:
    std::vector<Message> m_words;
    std::vector<Message> m_present;
    std::vector<Message> m_fix;
    std::vector<Setting> m_settings;
};

} // namespace plumbline::advice
