#pragma once

#include "core/report/Wording.h"
#include "core/store/Database.h"

#include <QJsonArray>

namespace plumbline {

/// The JSON report's `tables`.
QJsonArray tablesJson(Database& database, const Wording& wording);

} // namespace plumbline
