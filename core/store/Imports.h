#pragma once

#include "core/model/Source.h"
#include "core/store/Database.h"

namespace plumbline {

/// In order of path.
std::vector<Import> loadImports(Database& database);
Import loadImport(Database& database, ImportId id);

/// The number for an import that is about to begin.
Reading nextReading(Database& database);
/// The import that takes the files of a location. Options that are not given are those of its last one, but standard
/// input has no past. With another environment or time zone it is a new import, so that the files which are no longer
/// at the location keep theirs.
Import beginImport(Database& database, const Import& given, Reading reading);
/// An import of the same location and options as `like`, made if there is none.
ImportId importLike(Database& database, const Import& like);
/// The imports that have a file which `reading` met.
std::vector<ImportId> importsOf(Database& database, Reading reading);

void saveImportOptions(Database& database, ImportId import, const ImportOptions& options);
void deleteImport(Database& database, ImportId import);
void deleteEmptyImports(Database& database);

} // namespace plumbline
