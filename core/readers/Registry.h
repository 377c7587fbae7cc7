#pragma once

#include "core/readers/Reader.h"

namespace plumbline {

/// Every reader, in the order in which they are asked.
std::span<const Reader> registeredReaders();

struct FileOutcome {
    std::string_view format; ///< empty if no reader knew the file
    ReadSummary summary;     ///< if `Failed` or `Skipped`, its fragments are to be dropped
};

/// Finds the file's reader and runs it. Whatever goes wrong, with the stream too, ends up in the outcome.
FileOutcome readBundleFile(InputFile& file, ReadContext& context);

} // namespace plumbline
