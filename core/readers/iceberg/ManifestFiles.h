#pragma once

#include "core/readers/iceberg/Records.h"

namespace plumbline::iceberg {

/// Gives the manifest, the manifest list or the trouble with it, and none of them for an Avro file of another kind.
FolderFile parseManifestOrList(std::string_view bytes);

} // namespace plumbline::iceberg
