#pragma once

#include "core/readers/Reader.h"

#include <memory>
#include <vector>

namespace plumbline {

/// The end-of-walk steps of one walk, in the order of `inputFormats`. A format that has none has null.
using HeldByFormat = std::vector<std::unique_ptr<HeldFiles>>;
HeldByFormat beginWalk();

struct FileOutcome {
    std::string_view format; ///< empty if no reader knew the file
    ReadSummary summary;     ///< if `Failed` or `Skipped`, its fragments are to be dropped
};

/// Finds the file's reader and runs it. Whatever goes wrong, with the stream too, ends up in the outcome.
FileOutcome readBundleFile(InputFile& file, ReadContext& context, const HeldByFormat& held);

} // namespace plumbline
