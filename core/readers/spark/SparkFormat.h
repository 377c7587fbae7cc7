#pragma once

#include "core/readers/Reader.h"

namespace plumbline {

std::vector<Reader> sparkReaders();

} // namespace plumbline
