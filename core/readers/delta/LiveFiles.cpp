#include "core/readers/delta/LiveFiles.h"

#include "core/base/Strings.h"

#include <QByteArrayView>

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace plumbline::delta {
namespace {

/// Keeps the least or the greatest value of one column.
class Extreme {
public:
    Extreme(const LeafColumn& leaf, bool greatest)
        : m_isNumber(leaf.isNumber()), m_isTime(leaf.isTime()), m_greatest(greatest) {}

    void take(std::string_view text) {
        Key key{.text = std::string(text)};
        if (m_isNumber) {
            bool valid = false;
            key.number = QByteArrayView(text).toDouble(&valid);
            key.whole = parseFigure(text);
            if (!valid || std::isnan(key.number))
                return;
        } else if (m_isTime) {
            // Statistics from Parquet have a space where those from JSON have a T.
            std::ranges::replace(key.text, ' ', 'T');
        }
        if (!m_best || (m_greatest ? key > *m_best : key < *m_best))
            m_best = std::move(key);
    }

    [[nodiscard]] std::optional<std::string> text() const {
        return m_best ? std::optional(m_best->text) : std::nullopt;
    }

private:
    struct Key {
        double number = 0;
        Figure whole;
        std::string text;
        auto operator<=>(const Key&) const = default;
    };
    bool m_isNumber;
    bool m_isTime;
    bool m_greatest;
    std::optional<Key> m_best;
};

struct RangeSoFar {
    Extreme minimum;
    Extreme maximum;
    Figure nulls;

    void take(const StatisticsBlock::Column& column, const std::vector<bool>& live) {
        const auto forLive = [&live](const StatisticList& list, auto use) {
            list.forEach([&](std::size_t action, std::string_view value) {
                if (action < live.size() && live[action])
                    use(value);
            });
        };
        forLive(column.minima, [this](std::string_view value) { minimum.take(value); });
        forLive(column.maxima, [this](std::string_view value) { maximum.take(value); });
        forLive(column.nullCounts, [this](std::string_view value) { accumulate(nulls, parseFigure(value)); });
    }
};

std::vector<Setting> valuesByColumn(std::string_view partition, const TableSchema& schema) {
    std::vector<Setting> values;
    for (const std::string& name : schema.partitionColumns) {
        const auto column = std::ranges::find_if(
            schema.columns, [&name](const TableColumn& each) { return equalsIgnoringCase(each.name, name); });
        if (const auto value = partitionValue(partition, column != schema.columns.end() ? column->physicalName : name))
            values.push_back({name, std::string(*value)});
    }
    return values;
}

} // namespace

Figure FileTotals::rows() const {
    if (filesWithoutRowCount > 0)
        return std::nullopt;
    return records > hiddenRows ? saturatingSum(records, -std::max<std::int64_t>(hiddenRows, 0)) : 0;
}

Figure DataFile::liveRows() const {
    return records ? Figure(std::max<std::int64_t>(*records - hiddenRows, 0)) : std::nullopt;
}

template <class Item> std::uint32_t LiveFiles::Numbered<Item>::numberOf(const Item& item) {
    const auto [place, isNew] = numbers.try_emplace(item, static_cast<std::uint32_t>(items.size()));
    if (isNew)
        items.push_back(&*place);
    return place->second;
}

LiveFiles::LiveFiles() {
    m_partitions.numberOf({});
    m_coverages.numberOf({});
}

void LiveFiles::read(const StoredLog& log, StoredLog::File file, const LogFile& head, const Visit& visit) {
    for (const std::int64_t offset : head.blocks) {
        const FileBlock block = log.block(file, offset);
        std::vector<std::uint32_t> partitions;
        partitions.reserve(block.partitions.size());
        for (const std::string& partition : block.partitions)
            partitions.push_back(m_partitions.numberOf(partition));
        const std::vector<std::uint32_t> coverages = numberCoverages(block);
        const auto blockIndex = static_cast<std::uint32_t>(m_blocks.size());
        m_blocks.emplace_back(file, offset);

        std::uint32_t index = 0;
        for (const FileAction& action : block.actions)
            visit(action, {.path = action.path,
                           .bytes = action.sizeBytes.value_or(0),
                           .records = action.records,
                           .hiddenRows = action.hiddenRows(),
                           .partition = action.partition ? partitions.at(*action.partition) : 0,
                           .coverage = action.coverage ? coverages.at(*action.coverage) : 0,
                           .block = blockIndex,
                           .action = index++,
                           .hasVector = action.vector.has_value(),
                           .isOutside = action.isOutside});
    }
}

std::vector<std::uint32_t> LiveFiles::numberCoverages(const FileBlock& block) {
    std::vector<std::uint32_t> columns;
    columns.reserve(block.columns.size());
    for (const std::string& column : block.columns)
        columns.push_back(m_columns.numberOf(column));
    std::vector<std::uint32_t> numbers;
    numbers.reserve(block.coverages.size());
    for (Coverage coverage : block.coverages) {
        for (std::uint32_t& mark : coverage.marks)
            mark = columns.at(mark / Coverage::columnStep) * Coverage::columnStep + mark % Coverage::columnStep;
        numbers.push_back(m_coverages.numberOf(coverage));
    }
    return numbers;
}

void LiveFiles::add(std::uint64_t identity, const DataFile& file) {
    const auto [place, isNew] = m_live.try_emplace(identity, file);
    if (!isNew)
        count(std::exchange(place->second, file), -1);
    count(file, 1);
}

std::optional<DataFile> LiveFiles::remove(std::uint64_t identity) {
    const auto found = m_live.find(identity);
    if (found == m_live.end())
        return std::nullopt;
    const DataFile file = found->second;
    if (file.block < m_firstBlockOfCommit) {
        count(file, -1);
        m_live.erase(found);
    }
    return file;
}

void LiveFiles::noteRemoval(PathId path, std::int64_t timeMs, std::int64_t bytes) {
    if (RemovedFiles& last = m_removed[path]; timeMs >= last.timeMs)
        last = {.timeMs = timeMs, .files = 1, .bytes = bytes};
}

void LiveFiles::clear() {
    m_live.clear();
    m_totals = {};
}

void LiveFiles::count(const DataFile& file, int sign) {
    m_totals.files += sign;
    m_totals.bytes = saturatingSum(m_totals.bytes, sign * file.bytes);
    m_totals.records = saturatingSum(m_totals.records, sign * file.records.value_or(0));
    m_totals.hiddenRows = saturatingSum(m_totals.hiddenRows, sign * file.hiddenRows);
    m_totals.filesWithVectors += file.hasVector ? sign : 0;
    m_totals.filesOutside += file.isOutside ? sign : 0;
    m_totals.filesWithoutRowCount += file.records ? 0 : sign;
}

Layout LiveFiles::layout(const TableSchema& schema, bool expectsColumnStatistics) const {
    return {.partitions = partitions(schema, expectsColumnStatistics),
            .coverage = coverage(),
            .removed = removals(),
            .storedRows = m_totals.records};
}

std::vector<Partition> LiveFiles::partitions(const TableSchema& schema, bool expectsColumnStatistics) const {
    std::vector<Partition> byNumber(m_partitions.items.size(), Partition{.rows = 0});
    for (const auto& [identity, file] : m_live) {
        Partition& partition = byNumber[file.partition];
        partition.fileBytes.push_back(file.bytes);
        partition.bytes = saturatingSum(partition.bytes, file.bytes);
        // A row count alone lets no query skip the file. Coverage 0 is that of no column.
        const bool skippable = file.coverage != 0 || !expectsColumnStatistics || file.records == 0;
        partition.filesWithoutStatistics += file.records && skippable ? 0 : 1;
        partition.rows =
            partition.rows && file.records ? Figure(saturatingSum(*partition.rows, *file.liveRows())) : std::nullopt;
    }
    std::vector<Partition> inOrder;
    for (const auto& [values, number] : m_partitions.numbers) {
        Partition& partition = byNumber[number];
        if (partition.fileBytes.empty())
            continue;
        partition.values = valuesByColumn(values, schema);
        std::ranges::sort(partition.fileBytes);
        inOrder.push_back(std::move(partition));
    }
    return inOrder;
}

std::vector<ColumnCoverage> LiveFiles::coverage() const {
    std::vector<std::int64_t> files(m_coverages.items.size());
    for (const auto& [identity, file] : m_live)
        ++files[file.coverage];
    std::vector<ColumnCoverage> columns(m_columns.items.size());
    for (const auto& [coverage, number] : m_coverages.numbers) {
        for (const std::uint32_t mark : coverage.marks) {
            ColumnCoverage& column = columns[mark / Coverage::columnStep];
            column.withMinimum += (mark & Coverage::hasMinimum) != 0 ? files[number] : 0;
            column.withNullCount += (mark & Coverage::hasNullCount) != 0 ? files[number] : 0;
            column.withLongText += (mark & Coverage::hasLongText) != 0 ? files[number] : 0;
        }
    }
    for (const auto& [path, number] : m_columns.numbers)
        columns[number].physicalPath = path;
    std::erase_if(columns, [](const ColumnCoverage& each) { return each.withMinimum + each.withNullCount == 0; });
    std::ranges::sort(columns, {}, &ColumnCoverage::physicalPath);
    return columns;
}

std::vector<RemovedFiles> LiveFiles::removals() const {
    if (m_removed.empty())
        return {};
    std::unordered_set<PathId> liveAgain;
    for (const auto& [identity, file] : m_live)
        if (m_removed.contains(file.path))
            liveAgain.insert(file.path);
    std::map<std::int64_t, RemovedFiles> byTime;
    for (const auto& [path, removal] : m_removed) {
        if (liveAgain.contains(path))
            continue;
        RemovedFiles& sum = byTime[removal.timeMs];
        sum = {.timeMs = removal.timeMs, .files = sum.files + 1, .bytes = saturatingSum(sum.bytes, removal.bytes)};
    }
    std::vector<RemovedFiles> inOrder;
    inOrder.reserve(byTime.size());
    for (const auto& [timeMs, removal] : byTime)
        inOrder.push_back(removal);
    return inOrder;
}

std::vector<ColumnRange> LiveFiles::ranges(const StoredLog& log, const std::vector<LeafColumn>& leaves) const {
    std::vector<std::vector<bool>> liveActions(m_blocks.size());
    for (const auto& [identity, file] : m_live) {
        std::vector<bool>& live = liveActions[file.block];
        live.resize(std::max<std::size_t>(live.size(), file.action + 1));
        live[file.action] = true;
    }
    std::map<std::string_view, RangeSoFar> byPath;
    for (const LeafColumn& leaf : leaves)
        byPath.try_emplace(leaf.physicalPath, RangeSoFar{{leaf, false}, {leaf, true}});
    for (std::size_t block = 0; block < m_blocks.size(); ++block) {
        if (liveActions[block].empty())
            continue;
        const StatisticsBlock statistics = log.statistics(m_blocks[block].first, m_blocks[block].second);
        for (const StatisticsBlock::Column& column : statistics.columns)
            if (const auto range = byPath.find(column.physicalPath); range != byPath.end())
                range->second.take(column, liveActions[block]);
    }
    std::vector<ColumnRange> ranges;
    ranges.reserve(leaves.size());
    for (const LeafColumn& leaf : leaves) {
        const RangeSoFar& range = byPath.at(leaf.physicalPath);
        ranges.push_back({range.minimum.text(), range.maximum.text(), range.nulls});
    }
    return ranges;
}

} // namespace plumbline::delta
