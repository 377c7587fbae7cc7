#pragma once

#include "core/readers/Reader.h"

namespace plumbline::sqlfiles {

/// Any text with a name such as `.sql` or `.hql`, and any other whose first statements parse.
bool isScriptFile(std::string_view head, std::string_view path);
ReadResult readScriptFile(InputFile& file, ReadContext& context);

} // namespace plumbline::sqlfiles
