#pragma once

#include "core/readers/Reader.h"

namespace plumbline::spark {

bool isEventLog(std::string_view head, std::string_view path);
ReadResult readEventLog(InputFile& file, ReadContext& context);

} // namespace plumbline::spark
