#pragma once

#include "core/checks/Catalogue.h"

#include <expected>

namespace plumbline {

/// Reads `{"<check id>": {"<limit>": value}}`. A check, limit or value that makes no sense is an error.
std::expected<Thresholds, Message> readThresholdsFile(const std::string& path);

} // namespace plumbline
