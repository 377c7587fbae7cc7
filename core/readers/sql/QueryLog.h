#pragma once

#include "core/readers/Reader.h"

namespace plumbline::sqlfiles {

/// CSV, also with tabs or semicolons.
bool isSheetLog(std::string_view head, std::string_view path);
ReadResult readSheetLog(InputFile& file, ReadContext& context);

/// JSON or JSON lines.
bool isJsonLog(std::string_view head, std::string_view path);
/// For a first record that is longer than the head.
bool isJsonLogLate(InputFile& file);
ReadResult readJsonLog(InputFile& file, ReadContext& context);

} // namespace plumbline::sqlfiles
