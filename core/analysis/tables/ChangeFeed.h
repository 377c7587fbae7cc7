#pragma once

#include "core/readers/delta/ChangeRows.h"
#include "core/store/Database.h"

#include <set>

namespace plumbline {

/// Both ends are included.
struct ChangeRequest {
    std::int64_t first = 0;
    Figure last;    ///< the newest by default
    Figure maxRows; ///< spares copying the files of commits that come after so many rows
};

/// A table's change data feed over some versions. The counts come from the case. The rows are in the table's data
/// files, which the case does not keep, so they are read from the bundle where it was imported.
class ChangeFeed {
public:
    /// Fails, naming the version, if a commit is missing or was made with the feed off.
    static std::expected<ChangeFeed, Message> open(Database& database, EntityId table, const ChangeRequest& request);

    [[nodiscard]] const std::vector<delta::Field>& columns() const { return m_metadata.columns; }
    [[nodiscard]] const std::vector<delta::Version>& versions() const { return m_versions; }
    /// Whether the bundle has all the files of that version's rows.
    [[nodiscard]] bool hasRows(std::int64_t version) const { return !m_lackingFiles.contains(version); }
    /// Some version has changes, and none has its files.
    [[nodiscard]] bool hasOnlyCounts() const { return m_files.empty() && !m_lackingFiles.empty(); }
    /// Names the versions that have only counts; empty if there is none.
    [[nodiscard]] Message whatIsMissing() const;

    /// Gives the rows in order of version. Gives false if some were left out, by `take` or by `maxRows`.
    [[nodiscard]] std::expected<bool, Message> read(const delta::TakeRow& take) const;

private:
    void dropFilesPast(std::int64_t maxRows);
    void copyFiles(Database& database, const std::string& folder);

    delta::Metadata m_metadata;
    std::vector<delta::Version> m_versions;
    std::vector<delta::FeedFile> m_files;
    delta::FileCopies m_copies;
    std::set<std::int64_t> m_lackingFiles;
    bool m_isCut = false;
};

} // namespace plumbline
