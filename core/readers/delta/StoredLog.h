#pragma once

#include "core/readers/Assembler.h"
#include "core/readers/delta/Statistics.h"

#include <algorithm>
#include <expected>
#include <map>

namespace plumbline::delta {

/// One table's fragments, as the files of its log.
class StoredLog {
public:
    using Load = std::function<std::string(const Fragment&)>;
    /// A log file is known by the fragment of its head.
    using File = const Fragment*;
    using Checkpoint = std::vector<File>;

    struct VersionFiles {
        File commit = nullptr;
        File checksum = nullptr;
        std::vector<Checkpoint> checkpoints; ///< those that have all their parts
    };

    /// `fragments` must outlive it.
    StoredLog(std::span<const Fragment> fragments, Load load);

    /// The versions that have a commit or a complete checkpoint.
    [[nodiscard]] const std::map<std::int64_t, VersionFiles>& versions() const { return m_versions; }
    /// A checkpoint's parts and sidecars, or why it cannot be used. That is empty if it was only passed over.
    [[nodiscard]] std::expected<std::vector<File>, Message> filesOf(const Checkpoint& checkpoint) const;

    [[nodiscard]] bool hasOutdatedFiles() const {
        return std::ranges::any_of(m_files, [](const auto& named) { return named.second->outdated(); });
    }
    [[nodiscard]] LogFile head(File file) const;
    [[nodiscard]] FileBlock block(File file, std::int64_t offset) const;
    [[nodiscard]] StatisticsBlock statistics(File file, std::int64_t offset) const;

private:
    [[nodiscard]] std::string bytesOf(File file, const std::string& part) const;
    void listVersions();

    Load m_load;
    std::map<std::string_view, File> m_files;
    std::map<std::pair<FileId, std::string_view>, const Fragment*> m_blocks;
    std::map<std::int64_t, VersionFiles> m_versions;
};

} // namespace plumbline::delta
