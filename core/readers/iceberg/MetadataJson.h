#pragma once

#include "core/readers/iceberg/Records.h"

namespace plumbline::iceberg {

/// Gives the metadata or the trouble with it, and neither for valid JSON of another kind, such as a view's.
FolderFile parseMetadata(std::string_view text);

/// `last-updated-ms`, found without parsing. It only says which files are worth parsing.
Figure peekUpdatedMs(std::string_view text);

/// The columns of a schema in JSON, as a manifest's header has it.
std::vector<TableColumn> parseColumns(std::string_view text);

} // namespace plumbline::iceberg
