#pragma once

#include "core/model/Source.h"
#include "core/store/Database.h"

namespace plumbline {

std::vector<Import> loadImports(Database& database);
/// Every published file with its final status, in order of path.
std::vector<SourceFile> loadSourceFiles(Database& database);

} // namespace plumbline
