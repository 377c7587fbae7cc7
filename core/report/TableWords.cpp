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

} // namespace

std::pair<QString, QString> tableSettingWords(const Setting& setting, const Wording& wording) {
    // A constraint's name, and any name outside Delta's own, is the table owner's choice.
    const bool isDeltas = !setting.name.contains('.') ||
                          (setting.name.starts_with("delta.") && !setting.name.starts_with("delta.constraints."));
    const bool isHarmless = isHarmlessSetting(setting.name, setting.value) || isInterval(setting.value);
    return {wording.name(isDeltas ? NameKind::Public : NameKind::Column, setting.name),
            wording.name(isHarmless ? NameKind::Public : NameKind::Error, setting.value)};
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
