#pragma once

#include "core/base/Scratch.h"
#include "core/bundle/StoredSource.h"

#include <fstream>

namespace plumbline::bundle {

/// A copy of a stream in a scratch folder, for a reader that must seek or needs a file's name.
class Spool {
public:
    explicit Spool(ByteSource& bytes);

    /// False if it could not be written.
    [[nodiscard]] bool isWhole() const { return m_whole; }
    [[nodiscard]] QString path() const { return m_folder.filePath("spool"); }
    /// Reads the copy from its start, and ends with the stream's own fault, if any.
    [[nodiscard]] StoredSource source(Allowance& allowance);

private:
    ScratchFolder m_folder;
    std::fstream m_file;
    StoredSource::Traits m_traits;
    bool m_whole = false;
};

} // namespace plumbline::bundle
