#include "core/advice/Remedy.h"

#include "core/base/Strings.h"

namespace plumbline::advice {

Message settingLine(const Setting& setting, SettingSyntax syntax) {
    // A list of Java options has spaces, which a shell would split.
    const bool spaced = setting.value.contains(' ');
    const auto line = [&](const char* pattern) {
        return Message::verbatim(pattern).text(setting.name).text(setting.value);
    };
    switch (syntax) {
    case SettingSyntax::SubmitOption: return line(spaced ? "--conf '%1=%2'" : "--conf %1=%2");
    case SettingSyntax::SparkSession: return line("spark.conf.set(\"%1\", \"%2\")");
    case SettingSyntax::ClusterConfig: return line("%1 %2");
    case SettingSyntax::SetStatement: return line("SET %1=%2;");
    case SettingSyntax::HadoopOption: break;
    }
    return line(spaced ? "-D%1='%2'" : "-D%1=%2");
}

Remedy& Remedy::say(Message words) {
    if (!words.empty())
        m_words.push_back(std::move(words));
    return *this;
}

Remedy& Remedy::set(const Setting& setting, std::string_view present, SettingSyntax syntax) {
    if (equalsIgnoringCase(present, setting.value))
        return *this;
    if (!present.empty())
        m_present.push_back(Message::verbatim("%1=%2").text(setting.name).text(present));
    m_settings.push_back(setting);
    return write(settingLine(setting, syntax));
}

Remedy& Remedy::write(Message code) {
    m_fix.push_back(std::move(code));
    return *this;
}

Remedy& Remedy::add(const Remedy& other) {
    m_words.insert(m_words.end(), other.m_words.begin(), other.m_words.end());
    m_present.insert(m_present.end(), other.m_present.begin(), other.m_present.end());
    m_fix.insert(m_fix.end(), other.m_fix.begin(), other.m_fix.end());
    m_settings.insert(m_settings.end(), other.m_settings.begin(), other.m_settings.end());
    return *this;
}

void Remedy::applyTo(Verdict& verdict) const {
    std::vector<Message> words = m_words;
    if (!m_present.empty())
        words.push_back(Message::tr("This run had %1.").message(Message::list(m_present)));
    verdict.advice = Message::sentences(std::move(words));
    verdict.fix = Message::lines(m_fix);
    verdict.settings = m_settings;
}

} // namespace plumbline::advice
