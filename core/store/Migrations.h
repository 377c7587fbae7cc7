#pragma once

#include "core/store/Database.h"

namespace plumbline {

/// "PLMB", in the header of every case file.
inline constexpr std::uint32_t caseApplicationId = 0x504C4D42;

/// The scripts in `folder` are named `<version>-<anything>.sql`. Those of a released version never change.
inline constexpr const char* migrationFolder = ":/migrations";

int latestSchemaVersion(const char* folder = migrationFolder);
int schemaVersion(Database& database);
/// Runs the scripts of each later version, in order of version and name, all in one transaction.
void migrate(Database& database, const char* folder = migrationFolder);

} // namespace plumbline
