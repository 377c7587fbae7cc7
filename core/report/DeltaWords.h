#pragma once

#include "core/readers/delta/ChangeRows.h"
#include "core/report/Wording.h"

// What the window and the command line both say of Delta tables.

namespace plumbline {

/// The name and value of a property, parameter or metric.
std::pair<QString, QString> deltaSettingWords(const Setting& setting, const Wording& wording);
/// A commit's operation, or what stands in its place.
QString operationWords(const delta::Version& version, const Wording& wording);
/// To the second, in UTC.
QString commitTimeWords(Figure timeMs);
QString changeValueWords(const delta::ChangeValue& value, const Wording& wording);

} // namespace plumbline
