#pragma once

#include "core/store/Database.h"

#include <mutex>

namespace plumbline {

/// Columns of the table `queries` in memory, for QueryIndex. Each is read when it is first asked for, with those that
/// are used along with it.
class QueryColumns {
public:
    enum class Name : std::uint8_t {
        Start,
        Duration,
        BytesRead,
        Status,
        Checked,
        FailMask,
        WarnMask,
        IssueMask,
        Type,
        Engine,
        Queued,
        Rows,
        PeakMemory,
        User,
        Pool,
        Database,
        Id,
        Statement,
    };
    static constexpr std::int64_t absent = INT64_MIN;

    struct Column {
        std::vector<std::int64_t> values; ///< one for each of `ids`; for a text, its place in `texts`
        std::vector<std::string> texts;   ///< sorted; left empty for ids and statements, which are only sorted by
    };

    /// In rising order.
    const std::vector<EntityId>& ids(Database& database);
    const Column& column(Database& database, Name name);

private:
    static constexpr std::size_t columnCount = static_cast<std::size_t>(Name::Statement) + 1;
    void load(Database& database, std::size_t first, std::size_t count);

    std::mutex m_idsMutex;
    std::optional<std::vector<EntityId>> m_ids;
    std::array<std::mutex, columnCount> m_mutexes; ///< those of each group's first column are used
    std::array<std::optional<Column>, columnCount> m_columns;
};

} // namespace plumbline
