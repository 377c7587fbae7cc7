#pragma once

#include "core/readers/Reader.h"

namespace plumbline::mapreduce {

inline constexpr std::string_view confPart = "conf";

bool isConfiguration(std::string_view head, std::string_view path);
ReadResult readConfiguration(InputFile& file, ReadContext& context);

} // namespace plumbline::mapreduce
