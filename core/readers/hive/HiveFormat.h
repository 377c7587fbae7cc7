#pragma once

#include "core/readers/Assembler.h"
#include "core/readers/Reader.h"

namespace plumbline {

std::vector<Reader> hiveReaders();
void assembleTezSession(Assembly& assembly);
void assembleTezDag(Assembly& assembly);

} // namespace plumbline
