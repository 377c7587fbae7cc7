#pragma once

#include "core/readers/OldFragment.h"
#include "core/readers/Reader.h"

namespace plumbline {

std::vector<Reader> impalaReaders();
void upgradeImpalaFragment(OldFragment& fragment);

/// Whether a pasted text is an Impala profile, plan or exec summary. It is quick enough for the window's thread.
bool looksLikeProfile(std::string_view text);

} // namespace plumbline
