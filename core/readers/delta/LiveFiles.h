#pragma once

#include "core/model/Layout.h"
#include "core/readers/delta/StoredLog.h"

#include <unordered_map>

namespace plumbline::delta {

/// A data file as one action describes it. The indexes are those of its LiveFiles.
struct DataFile {
    PathId path{};
    std::int64_t bytes = 0;
    Figure records;
    std::int64_t hiddenRows = 0;
    std::uint32_t partition = 0;
    std::uint32_t coverage = 0;
    std::uint32_t block = 0;
    std::uint32_t action = 0;
    bool hasVector = false;
    bool isOutside = false;

    [[nodiscard]] Figure liveRows() const;
};

/// Sums over the live files.
struct FileTotals {
    std::int64_t files = 0;
    std::int64_t bytes = 0;
    std::int64_t records = 0; ///< with the hidden rows
    std::int64_t hiddenRows = 0;
    std::int64_t filesWithVectors = 0;
    std::int64_t filesOutside = 0;
    std::int64_t filesWithoutRowCount = 0;

    [[nodiscard]] Figure rows() const;
};

/// A table's files while its log is replayed.
class LiveFiles {
public:
    using Visit = std::function<void(const FileAction& action, DataFile file)>;

    LiveFiles();
    /// Calls `visit` for each file action of a log file.
    void read(const StoredLog& log, StoredLog::File file, const LogFile& head, const Visit& visit);

    /// Starts a commit. Its lines have no order, so none of them can remove a file that it adds.
    void beginCommit() { m_firstBlockOfCommit = static_cast<std::uint32_t>(m_blocks.size()); }
    void add(std::uint64_t identity, const DataFile& file);
    /// Returns the file as it was added, if it was live.
    std::optional<DataFile> remove(std::uint64_t identity);
    void noteRemoval(PathId path, std::int64_t timeMs, std::int64_t bytes);
    /// Forgets the live files, but not the removals.
    void clear();

    [[nodiscard]] const FileTotals& totals() const { return m_totals; }
    [[nodiscard]] const std::string& partition(std::uint32_t index) const {
        return m_partitions.items.at(index)->first;
    }
    [[nodiscard]] Layout layout(const TableSchema& schema, bool expectsColumnStatistics) const;
    /// One for each of `leaves`.
    [[nodiscard]] std::vector<ColumnRange> ranges(const StoredLog& log, const std::vector<LeafColumn>& leaves) const;

private:
    template <class Item> struct Numbered {
        std::map<Item, std::uint32_t> numbers;
        std::vector<const std::pair<const Item, std::uint32_t>*> items;
        std::uint32_t numberOf(const Item& item);
    };

    std::vector<std::uint32_t> numberCoverages(const FileBlock& block);
    void count(const DataFile& file, int sign);
    [[nodiscard]] std::vector<Partition> partitions(const TableSchema& schema, bool expectsColumnStatistics) const;
    [[nodiscard]] std::vector<ColumnCoverage> coverage() const;
    [[nodiscard]] std::vector<RemovedFiles> removals() const;

    std::unordered_map<std::uint64_t, DataFile> m_live;
    std::unordered_map<PathId, RemovedFiles> m_removed;
    FileTotals m_totals;
    Numbered<std::string> m_partitions;
    Numbered<std::string> m_columns;
    Numbered<Coverage> m_coverages;
    std::vector<std::pair<StoredLog::File, std::int64_t>> m_blocks;
    std::uint32_t m_firstBlockOfCommit = 0;
};

} // namespace plumbline::delta
