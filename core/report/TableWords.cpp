#include "core/report/TableWords.h"

#include "core/model/Calendar.h"
#include "core/readers/common/Secrets.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

bool isInterval(std::string_view text) {
    static const QRegularExpression interval(
        QRegularExpression::anchoredPattern(
            R"(\s*(interval)?(\s*[0-9.]+\s+(week|day|hour|minute|(milli|micro|nano)?second)s?)+\s*)"),
        QRegularExpression::CaseInsensitiveOption);
    return interval.match(toQString(text)).hasMatch();
}

/// Those that go on to name a column are not.
bool isIcebergsOwnName(std::string_view name) {
    const std::string_view group = name.substr(0, name.find('.'));
    return (group == "write" || group == "read" || group == "commit" || group == "history" || group == "gc") &&
           !name.contains(".column.");
}

} // namespace

std::pair<QString, QString> tableSettingWords(const Setting& setting, const Wording& wording) {
    // A constraint's name, and any name outside the format's own, is the table owner's choice.
    const bool isFormats = !setting.name.contains('.') || isIcebergsOwnName(setting.name) ||
                           (setting.name.starts_with("delta.") && !setting.name.starts_with("delta.constraints."));
    const bool isHarmless = isHarmlessSetting(setting.name, setting.value) || isInterval(setting.value);
    return {wording.name(isFormats ? NameKind::Public : NameKind::Column, setting.name),
            wording.name(isHarmless ? NameKind::Public : NameKind::Error, setting.value)};
}

QString refNameWords(const IcebergRef& ref, const Wording& wording) {
    return wording.name(ref.name == "main" ? NameKind::Public : NameKind::Job, ref.name);
}

QString operationWords(const Version& version, const Wording& wording) {
    if (version.holeEnd)
        return wording(version.holeEnd == version.number ? Message::tr("(missing)")
                                                         : Message::tr("(missing, to %1)").plain(*version.holeEnd));
    if (!version.hasCommit)
        return wording(Text::tr("(checkpoint only)"));
    return version.commit.operation.empty() ? wording(Text::tr("(not recorded)")) : toQString(version.commit.operation);
}

QString commitTimeWords(Figure timeMs) {
    return timeMs ? plainTime(*timeMs) : QStringLiteral("–");
}

QString changeValueWords(const ChangeValue& value, const Wording& wording) {
    return wording.cell(value.kind == ChangeValue::Kind::Null ? "NULL" : value.text);
}

} // namespace plumbline
