#pragma once

#include "core/readers/iceberg/Records.h"

namespace plumbline::iceberg {

inline constexpr std::string_view metadataFormat = "iceberg-metadata";

std::string_view lastPartOf(std::string_view path);
/// Of a file's name, or of a path or URI as the metadata spells it.
NameId nameIdOf(std::string_view path);

/// N of `vN.metadata.json` or `N-UUID.metadata.json`, gzipped or not. Other names were never committed.
Figure commitNumberOf(std::string_view name);

/// The folder that holds `metadata`, or the file's own if that has another name.
std::string_view tableFolderAbove(std::string_view file);
/// The same, as Sources shows it.
std::string shownTableFolder(std::string_view file);

/// A fragment's part is its file's name after one of these.
inline constexpr std::string_view metadataPart = "metadata/";
inline constexpr std::string_view avroPart = "avro/";

} // namespace plumbline::iceberg
