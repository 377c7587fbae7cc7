#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

/// The folders of a location in lower case, the innermost first. An archive counts as a folder without its suffixes.
std::vector<std::string> foldersUpwards(std::string_view location);

/// Without its last slash and its scheme, as one bucket is both `s3://` and `s3a://`.
std::string_view comparableFolder(std::string_view location);

/// The database that a warehouse's `sales.db` folder stands for. Empty for any other folder.
std::string_view databaseOfFolder(std::string_view folder);

/// What to call a table whose metadata has no name: its folder, with the database if that is in a `db.db` folder.
std::string tableNameOfFolder(std::string_view location);

} // namespace plumbline
