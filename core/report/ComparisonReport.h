#pragma once

#include "core/analysis/compare/RunComparison.h"
#include "core/report/Wording.h"

#include <QByteArray>

namespace plumbline {

/// A difference, with its plus or minus sign; a dash if it is absent.
QString signedNumber(const Wording& wording, std::optional<double> value, Unit unit);

/// For a terminal: control characters from the bundle are replaced.
QString comparisonText(const RunComparison& comparison, const Wording& wording);
QByteArray comparisonJson(const RunComparison& comparison, const Wording& wording);

} // namespace plumbline
