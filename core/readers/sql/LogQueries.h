#pragma once

#include "core/base/Pipeline.h"
#include "core/readers/OldFragment.h"
#include "core/readers/impala/LoggedRun.h"
#include "core/readers/sql/LogRecord.h"
#include "core/readers/sql/Troubles.h"

#include <deque>
#include <unordered_map>

namespace plumbline::sqlfiles {

/// Turns the records of one log into queries, in order. A record with an ambiguous date or number is held back
/// until a later one shows how the file writes them.
class LogQueries {
public:
    /// Make it before the file is read.
    LogQueries(InputFile& file, ReadContext& context, Troubles& troubles, bool decimalCommaLikely);

    void add(LogRecord record);
    ReadResult finish();

private:
    static constexpr std::size_t numberFields = 25;
    struct Entry {
        LogRecord record;
        CellValues start;
        std::array<CellValues, numberFields> numbers;
    };

    [[nodiscard]] bool decided(const Entry& entry) const;
    void releaseFirst();
    void setFigures(Query& query, impala::LoggedRun& run, const Entry& entry);
    /// Sets the query's id and gives its key.
    std::string identify(Query& query, const LogRecord& record);
    std::string identifyByLongId(Query& query);

    ReadContext& m_context;
    Troubles& m_troubles;
    bool m_decimalCommaLikely;
    std::string m_fileName;
    std::uint64_t m_fileHash;
    Convention m_dates;
    Convention m_numbers;
    std::deque<Entry> m_held;
    std::size_t m_heldBytes = 0;
    std::int64_t m_queries = 0;
    std::unordered_map<std::uint64_t, std::int64_t> m_usesOfId;
    std::unordered_map<std::uint64_t, std::int64_t> m_numberOfRun; ///< by a long id with its start
    impala::LoggedTables m_tables;
    Pipeline m_pipeline; // last, as its workers use the others
};

/// Gives a query of an older case the key that its log would give it now.
void upgradeLogFragment(OldFragment& fragment);

} // namespace plumbline::sqlfiles
