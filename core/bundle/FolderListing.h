#pragma once

#include "core/model/Source.h"

#include <iosfwd>
#include <memory>

namespace plumbline::bundle {

/// A file on disk, or something there that cannot be read.
struct ListedFile {
    std::string location;
    std::string shownPath;
    Figure size;                            ///< present if it can be read
    FileStatus status = FileStatus::Failed; ///< if it cannot
    Message why;
};

/// Lists all that is under a location, depth first and in order of name.
class FolderListing {
public:
    FolderListing(const std::string& location, const std::string& shownPath);
    ~FolderListing();
    std::optional<ListedFile> next();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Opens a listed file without a buffer, so that reads go straight to their target. On failure, says why.
std::optional<Message> openListed(const ListedFile& file, std::ifstream& stream);

} // namespace plumbline::bundle
