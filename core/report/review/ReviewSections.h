#pragma once

#include "core/report/Document.h"
#include "core/report/Report.h"

#include <QJsonArray>

// Targets and marked fixes in reports. A report on a filter or a selection has those of its own series only.

namespace plumbline {

/// Each adds nothing if the case has none.
void composeTargets(const Report& report, Document& document);
void composeFixes(const Report& report, Document& document);

QJsonArray targetsJson(const Report& report);
QJsonArray fixesJson(const Report& report);

} // namespace plumbline
