#pragma once

#include "core/report/Wording.h"
#include "core/store/Database.h"

#include <QJsonArray>
#include <QJsonObject>

namespace plumbline {

/// The JSON report's `tables`.
QJsonArray tablesJson(Database& database, const Wording& wording);
/// A table's properties, or a commit's parameters or metrics.
/// A string, as many readers of JSON would round a number of 64 bits.
QJsonValue snapshotIdJson(Figure id);
QJsonObject tableSettingsJson(const std::vector<Setting>& settings, const Wording& wording);

} // namespace plumbline
