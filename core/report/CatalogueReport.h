#pragma once

#include "core/checks/Catalogue.h"
#include "core/report/Wording.h"

namespace plumbline {

// Every check and SQL issue with its advice and its limits under `thresholds`.

QByteArray catalogueJson(const Thresholds& thresholds);
QString catalogueText(const Thresholds& thresholds, const Wording& wording);
/// The manual's page of checks.
QString catalogueMarkdown();

Text titleOf(Subject subject);

} // namespace plumbline
