#pragma once

#include "core/model/Source.h"
#include "core/store/Database.h"

namespace plumbline {

/// At the end of an import, deletes the files whose place its own have taken: the same file as it was before it grew
/// or was edited, or as it was read with other options or by an older reader. In doubt, both stay. Returns whether
/// any file went.
bool replaceEarlierFiles(Database& database, Reading reading);

} // namespace plumbline
