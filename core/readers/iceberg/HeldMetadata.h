#pragma once

#include "core/readers/Reader.h"
#include "core/readers/iceberg/Records.h"

#include <map>
#include <mutex>

namespace plumbline::iceberg {

/// Stores one file of the table whose folder holds `location`. `part` is `metadataPart` or `avroPart`.
void addFolderFile(FragmentSink& sink, std::string_view location, std::string_view part, const FolderFile& file);

/// Each commit writes all of a table's snapshots into a new metadata file, so to parse and store every file would be
/// quadratic. This keeps the text of each folder's newest few until the walk ends, and only the names of the others.
class HeldMetadata final : public HeldFiles {
public:
    /// Takes `text` and returns true, unless too much is held already.
    bool hold(const std::string& path, const std::string& location, std::int64_t updatedMs, std::string& text);
    void release(Workers& workers, const std::atomic<bool>& cancelled, const Store& store) override;

private:
    struct HeldText {
        std::string path;
        std::int64_t bytes = 0;
        std::string text;
    };
    /// By time, number and location, the newest first.
    using Texts = std::map<std::tuple<std::int64_t, Figure, std::string>, HeldText, std::greater<>>;
    struct HeldFolder {
        Texts newest;
        Texts earlier; ///< without their text
        std::int64_t bytes = 0;
    };

    static void releaseFolder(HeldFolder& folder, const std::atomic<bool>& cancelled, const Store& store);

    std::mutex m_mutex;
    std::map<std::string, HeldFolder> m_folders;
    std::int64_t m_bytes = 0;
};

} // namespace plumbline::iceberg
