#pragma once

#include "core/model/Basics.h"

#include <array>
#include <string_view>
#include <vector>

namespace plumbline::sqlfiles {

/// What a column of a query log says.
enum class Field : std::uint8_t {
    Sql,
    QueryId,
    SqlId,
    User,
    Database,
    Pool,
    Start,
    StartMs,
    Duration,
    Planning,
    Queued,
    PeakMemory,
    Rows,
    Bytes,
    Status,
    State,
    Error,
    Compute, ///< Databricks' struct with the warehouse's id
    Submitted,
    Admitted,
    Started,
    RowsAvailable,
    FirstRow,
    LastRow,
    Closed,
    Startup,
    ClientWait,
    Materialization,
    IoWait,
    EstimatedMemory,
    AdmittedMemory,
    SpilledBytes,
    LocalBytes,
    CacheBytes,
    Files,
    FileBytes,
    StatisticsMissing,
    StatisticsCorrupt,
    Summary, ///< a text that is kept as it is, under its column's `summaryKey`
    Engine,
};

/// A column that some log form has. Of two for the same field, the one with the lower rank wins.
struct LogColumn {
    std::string_view key;
    Field field = Field::Sql;
    std::string_view summaryKey;
    std::size_t rank = 0;
};

/// `key` is made by `columnKey`.
std::optional<LogColumn> findLogColumn(std::string_view key);
bool isSqlColumn(std::string_view key);

/// Whether a cell opens like a statement, which tells a query log from other files with a `query` column.
bool opensLikeSql(std::string_view text);

/// One row or object of a query log, whatever its form.
class LogRecord {
public:
    explicit LogRecord(std::int64_t row) : m_row(row) {}

    /// Call it for null cells too: that a column is there tells the form.
    void set(const LogColumn& column, std::string_view cell);

    [[nodiscard]] std::int64_t row() const { return m_row; }
    /// Empty for null.
    [[nodiscard]] const std::string& operator[](Field field) const { return slot(field).text; }
    [[nodiscard]] bool fromImpala() const { return m_fromImpala; }
    [[nodiscard]] bool fromDatabricks() const { return m_fromDatabricks; }
    [[nodiscard]] bool fromHue() const { return m_fromHue; }
    /// Its start comes from a column whose name says UTC.
    [[nodiscard]] bool startsInUtc() const;
    /// It has SQL, or the columns of a form that holds nothing else.
    [[nodiscard]] bool provesLog() const;
    [[nodiscard]] std::size_t bytes() const;

    using Texts = std::vector<std::pair<std::string_view, std::string>>;
    /// The cells of `Field::Summary`, by their columns' `summaryKey`.
    Texts takeSummary() { return std::move(m_summary); }

private:
    struct Slot {
        std::string text;
        std::size_t rank = SIZE_MAX;
    };
    [[nodiscard]] const Slot& slot(Field field) const { return m_slots.at(static_cast<std::size_t>(field)); }

    std::int64_t m_row;
    std::array<Slot, static_cast<std::size_t>(Field::Engine) + 1> m_slots;
    bool m_fromImpala = false;
    bool m_fromDatabricks = false;
    bool m_fromHue = false;
    Texts m_summary;
};

} // namespace plumbline::sqlfiles
