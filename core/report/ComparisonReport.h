#pragma once

#include "core/analysis/compare/RunComparison.h"
#include "core/report/Wording.h"

#include <QByteArray>

namespace plumbline {

/// For a terminal: control characters from the bundle are replaced.
QString comparisonText(const RunComparison& comparison, const Wording& wording);
QByteArray comparisonJson(const RunComparison& comparison, const Wording& wording);

} // namespace plumbline
