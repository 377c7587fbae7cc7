#include "core/report/DeltaWords.h"

#include "core/checks/table/Retention.h"
#include "core/model/Calendar.h"
#include "core/readers/common/Secrets.h"

namespace plumbline {

std::pair<QString, QString> deltaSettingWords(const Setting& setting, const Wording& wording) {
    // A constraint's name, and any name outside Delta's own, is the table owner's choice.
    const bool isDeltas = !setting.name.contains('.') ||
                          (setting.name.starts_with("delta.") && !setting.name.starts_with("delta.constraints."));
    const bool isHarmless = isHarmlessSetting(setting.name, setting.value) || delta::parseInterval(setting.value);
    return {wording.name(isDeltas ? NameKind::Public : NameKind::Column, setting.name),
            wording.name(isHarmless ? NameKind::Public : NameKind::Error, setting.value)};
}

QString operationWords(const delta::Version& version, const Wording& wording) {
    if (version.holeEnd)
        return wording(version.holeEnd == version.number ? Message::tr("(missing)")
                                                         : Message::tr("(missing, to %1)").plain(*version.holeEnd));
    if (!version.hasCommit)
        return wording(Text::tr("(checkpoint only)"));
    return version.info.operation.empty() ? wording(Text::tr("(not recorded)")) : toQString(version.info.operation);
}

QString commitTimeWords(Figure timeMs) {
    return timeMs ? plainTime(*timeMs) : QStringLiteral("–");
}

QString changeValueWords(const delta::ChangeValue& value, const Wording& wording) {
    return value.kind == delta::ChangeValue::Kind::Null ? QStringLiteral("NULL") : wording.cell(value.text);
}

} // namespace plumbline
