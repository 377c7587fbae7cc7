#pragma once

#include "core/readers/Assembler.h"
#include "core/readers/Reader.h"

namespace plumbline {

std::vector<Reader> deltaReaders();
std::unique_ptr<HeldFiles> holdDeltaCheckpoints();

} // namespace plumbline
