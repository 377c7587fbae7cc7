#pragma once

#include "core/store/Imports.h"

namespace plumbline {

/// Every published file with its final status, in order of path.
std::vector<SourceFile> loadSourceFiles(Database& database);

} // namespace plumbline
