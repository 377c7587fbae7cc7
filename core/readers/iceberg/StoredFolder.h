#pragma once

#include "core/readers/Assembler.h"
#include "core/readers/iceberg/Records.h"

#include <expected>
#include <unordered_map>

namespace plumbline::iceberg {

/// The metadata file that is taken for the current one. Only the table's catalog knows for sure.
struct CurrentMetadata {
    std::string name;
    TableMetadata table;
    Figure unloggedFiles; ///< committed ones that it does not log; absent if it logs some and is the only one
    std::vector<Message> doubts;
    bool mayBeStale = false; ///< a later file cannot be read
};

/// One table's fragments, as the files of its folder.
class StoredFolder {
public:
    /// `fragments` must outlive it.
    StoredFolder(std::span<const Fragment> fragments, FragmentLoader load);

    [[nodiscard]] std::expected<CurrentMetadata, Message> current() const;

    /// The errors name the file, and are empty if it is absent.
    [[nodiscard]] std::expected<std::vector<ListedManifest>, Message> manifestsOf(const TableSnapshot& snapshot) const;
    [[nodiscard]] std::expected<Manifest, Message> manifest(const ListedManifest& listed) const;

private:
    struct MetadataCandidate;

    [[nodiscard]] std::vector<MetadataCandidate> metadataFiles() const;
    void preferCommitted(std::vector<MetadataCandidate>& files, CurrentMetadata& current) const;
    [[nodiscard]] Figure countUnlogged(const CurrentMetadata& current, bool wasOpenedAlone) const;
    [[nodiscard]] FolderFile avroFile(NameId name) const;

    FragmentLoader m_load;
    std::vector<const Fragment*> m_metadata;
    std::unordered_multimap<NameId, const Fragment*> m_avro;
    std::unordered_map<ImportId, std::int64_t> m_filesOfImport;
};

} // namespace plumbline::iceberg
