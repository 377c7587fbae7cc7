#pragma once

#include "core/report/Wording.h"
#include "core/store/Database.h"

#include <QJsonArray>
#include <QJsonObject>

namespace plumbline {

/// The JSON report's `tables`.
QJsonArray tablesJson(Database& database, const Wording& wording);
/// A table's properties, or a commit's parameters or metrics.
QJsonObject tableSettingsJson(const std::vector<Setting>& settings, const Wording& wording);

} // namespace plumbline
