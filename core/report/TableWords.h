#pragma once

#include "core/model/ChangeFeed.h"
#include "core/model/TableExtras.h"
#include "core/report/Wording.h"

// What the window and the command line both say of tables and their history.

namespace plumbline {

/// The name and value of a property, parameter or metric.
std::pair<QString, QString> tableSettingWords(const Setting& setting, const Wording& wording);
/// A commit's operation, or what stands in its place.
QString operationWords(const Version& version, const Wording& wording);
/// To the second.
QString commitTimeWords(Figure timeMs);
QString changeValueWords(const ChangeValue& value, const Wording& wording);

QString refNameWords(const IcebergRef& ref, const Wording& wording);

} // namespace plumbline
