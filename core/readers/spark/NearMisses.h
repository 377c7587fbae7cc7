#pragma once

#include "core/readers/Reader.h"

namespace plumbline::spark {

/// Files from Spark that people send in place of an event log.
bool isNearMiss(std::string_view head, std::string_view path);
/// Skips the file, and says what to ask for.
ReadResult explainNearMiss(InputFile& file, ReadContext& context);

} // namespace plumbline::spark
