#pragma once

#include "core/readers/Reader.h"

namespace plumbline::sqlfiles {

bool isStatisticsFile(std::string_view head, std::string_view path);
ReadResult readStatisticsFile(InputFile& file, ReadContext& context);

} // namespace plumbline::sqlfiles
