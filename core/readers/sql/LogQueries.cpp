#include "core/readers/sql/LogQueries.h"

#include "core/base/Codec.h"
#include "core/base/Strings.h"
#include "core/model/ErrorStatus.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/sql/Statements.h"

#include <QString>

#include <algorithm>

namespace plumbline::sqlfiles {
namespace {

using impala::LoggedRun;

constexpr std::size_t maxHeldBytes = 64 * megabyte;
constexpr std::size_t longestName = 1024;
/// A shorter id, such as a row number, means nothing outside its file.
constexpr std::size_t shortestLongId = 16;
constexpr std::size_t hueStatementLimit = 1001;

struct NumberField {
    Field field;
    Unit unit;
    Figure Query::* member;
    Figure LoggedRun::* ofRun = nullptr; ///< in place of `member`
};

constexpr auto numberFieldList = std::to_array<NumberField>({
    {Field::StartMs, Unit::Count, &Query::startMs},
    {Field::Duration, Unit::Millis, &Query::durationMs},
    {Field::Planning, Unit::Millis, &Query::planningMs},
    {Field::Queued, Unit::Millis, &Query::queuedMs},
    {Field::PeakMemory, Unit::Bytes, &Query::peakMemoryBytes},
    {Field::Rows, Unit::Count, &Query::rowsProduced},
    {Field::Bytes, Unit::Bytes, &Query::bytesRead},
    {Field::Submitted, Unit::Millis, nullptr, &LoggedRun::submittedMs},
    {Field::Admitted, Unit::Millis, nullptr, &LoggedRun::admittedMs},
    {Field::Started, Unit::Millis, nullptr, &LoggedRun::startedMs},
    {Field::RowsAvailable, Unit::Millis, nullptr, &LoggedRun::rowsAvailableMs},
    {Field::FirstRow, Unit::Millis, nullptr, &LoggedRun::firstRowMs},
    {Field::LastRow, Unit::Millis, nullptr, &LoggedRun::lastRowMs},
    {Field::Closed, Unit::Millis, nullptr, &LoggedRun::closedMs},
    {Field::Startup, Unit::Millis, nullptr, &LoggedRun::startupMs},
    {Field::ClientWait, Unit::Millis, nullptr, &LoggedRun::clientWaitMs},
    {Field::Materialization, Unit::Millis, nullptr, &LoggedRun::materializationMs},
    {Field::IoWait, Unit::Millis, nullptr, &LoggedRun::ioWaitMs},
    {Field::EstimatedMemory, Unit::Bytes, nullptr, &LoggedRun::estimatedHostBytes},
    {Field::AdmittedMemory, Unit::Bytes, nullptr, &LoggedRun::admittedBytes},
    {Field::SpilledBytes, Unit::Bytes, nullptr, &LoggedRun::spilledBytes},
    {Field::LocalBytes, Unit::Bytes, nullptr, &LoggedRun::localBytesRead},
    {Field::CacheBytes, Unit::Bytes, nullptr, &LoggedRun::cacheBytesRead},
    {Field::Files, Unit::Count, nullptr, &LoggedRun::filesRead},
    {Field::FileBytes, Unit::Bytes, nullptr, &LoggedRun::fileBytes},
});

constexpr std::size_t planningField = 2;
static_assert(numberFieldList[planningField].field == Field::Planning);

bool hasStart(const LogRecord& record) {
    return !record[Field::Start].empty() && record[Field::Start] != "-1";
}

std::string keptName(std::string_view cell) {
    return QString::fromStdString(std::string(shortened(scrubSecrets(cell), longestName)))
        .normalized(QString::NormalizationForm_C)
        .toStdString();
}

/// Engines make ids of times and random digits. People's names for reports, however long, have few digits.
bool isMadeByEngine(std::string_view id) {
    constexpr int fewestDigits = 12;
    constexpr int fewestHexDigits = 28;
    return std::ranges::count_if(id, isDigit) >= fewestDigits ||
           std::ranges::count_if(id, isHexDigit) >= fewestHexDigits;
}

bool isUnfinished(std::string_view state) {
    constexpr std::array states{"created",   "initialized", "compiled",    "pending",   "queued",    "waiting",
                                "submitted", "running",     "started",     "starting",  "executing", "planning",
                                "compiling", "inprogress",  "dispatching", "finishing", "blocked"};
    return std::ranges::find(states, state) != states.end();
}

void setStatus(Query& query, const LogRecord& record) {
    constexpr std::array successWords{"ok",         "finished",  "available", "succeeded", "success",
                                      "successful", "completed", "complete",  "done"};
    constexpr std::array cancelWords{"canceled", "cancelled", "killed", "aborted"};
    const std::string& text = record[Field::Status].empty() ? record[Field::State] : record[Field::Status];
    const std::string word = columnKey(shortened(text, longestName));
    if (text.empty() || word == "expired")
        return;
    // Impala's status is OK from the start, so only the state tells that it still runs.
    if (isUnfinished(word) || (word == "ok" && isUnfinished(lowered(record[Field::State])))) {
        query.status = QueryStatus::Running;
    } else if (std::ranges::find(successWords, word) != successWords.end()) {
        query.status = QueryStatus::Succeeded;
    } else {
        const std::string& error = record[Field::Error].empty() ? text : record[Field::Error];
        query.status = std::ranges::count(cancelWords, word) > 0 ? QueryStatus::Cancelled : statusOfError(error);
        // A bare state says nothing of what went wrong.
        if (!equalsIgnoringCase(error, "failed") && !equalsIgnoringCase(error, "exception"))
            query.error = keepableError(error);
    }
}

void setEngine(Query& query, const LogRecord& record, const ImportOptions& options) {
    const std::string name = record.fromImpala()       ? "impala"
                             : record.fromDatabricks() ? "spark"
                                                       : columnKey(record[Field::Engine]);
    const std::optional<Dialect> dialect = name == "sparksql" ? Dialect::Spark : fromName<Dialect>(name);
    query.engine = dialect ? *fromName<Engine>(nameOf(*dialect)) : Engine::Sql;
    query.dialect = dialect ? dialect : options.dialect;
}

bool cutByHue(const LogRecord& record) {
    const auto startsCharacter = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; };
    return record.fromHue() && std::ranges::count_if(record[Field::Sql], startsCharacter) == hueStatementLimit;
}

/// A CSV file has the struct as JSON in one cell.
std::string_view warehouseIn(std::string_view compute) {
    constexpr std::string_view member = "\"warehouse_id\":";
    const std::size_t at = compute.find(member);
    const std::string_view value = at == std::string_view::npos ? "" : trimmed(compute.substr(at + member.size()));
    return value.starts_with('"') ? value.substr(1, value.find('"', 1) - 1) : std::string_view();
}

std::optional<bool> flagOf(std::string_view cell) {
    if (equalsIgnoringCase(cell, "true"))
        return true;
    return equalsIgnoringCase(cell, "false") ? std::optional(false) : std::nullopt;
}

/// Adds what the health checks need, for the logs of warehouses. It returns what a plan says of its tables.
std::vector<TableFacts> addRun(QueryRecord& result, LoggedRun run, LogRecord& record) {
    const Query& query = result.query;
    if (query.engine != Engine::Impala && !record.fromDatabricks())
        return {};
    run.summary = record.takeSummary();
    for (auto& [key, text] : run.summary)
        text = cleanText(text);
    run.lackedStatistics = flagOf(record[Field::StatisticsMissing]);
    run.hadCorruptStatistics = flagOf(record[Field::StatisticsCorrupt]);
    const bool hasFigures = std::ranges::any_of(
        numberFieldList, [&](const NumberField& number) { return number.ofRun && run.*number.ofRun; });
    if (!hasFigures && run.summary.empty() && !query.planningMs && !query.queuedMs && !run.lackedStatistics &&
        !run.hadCorruptStatistics)
        return {};
    return impala::addLoggedRun(result, std::move(run));
}

void setTexts(Query& query, const LogRecord& record, const ImportOptions& options) {
    query.user = keptName(record[Field::User]);
    query.database = keptName(record[Field::Database]);
    query.pool = keptName(record[Field::Pool].empty() ? warehouseIn(record[Field::Compute]) : record[Field::Pool]);
    setEngine(query, record, options);
    query.sql = scrubSql(cleanText(record[Field::Sql]), query.dialect.value_or(Dialect::Hive));
    setStatus(query, record);
    if (cutByHue(record))
        query.notes.push_back(Message::tr("Hue's history keeps only the start of a long statement."));
}

/// A name that people gave may be used by two queries in the same second, or by two runs of one text.
std::string runOf(const Query& query) {
    if (query.startMs && isMadeByEngine(query.id))
        return query.id + '@' + std::to_string(*query.startMs);
    const std::string when = query.startMs      ? std::to_string(*query.startMs)
                             : query.durationMs ? "for " + std::to_string(*query.durationMs)
                                                : "";
    return query.id + '@' + when + ':' + std::to_string(hashOf(query.user + '\n' + query.sql));
}

} // namespace

void upgradeLogFragment(OldFragment& fragment) {
    if (fragment.family != Family::Query || fragment.caseFormat > 2)
        return;
    QueryRecord record = decode<QueryRecord>(fragment.bytes);
    if (record.form != QueryForm::Log)
        return;
    // Format 2 took every long id as the whole key.
    if (fragment.key == record.query.id && !isMadeByEngine(fragment.key))
        fragment.key = runOf(record.query);
    if (record.query.engine == Engine::Impala) {
        record.query.notes.push_back(Message::tr("An earlier release read this log and kept too little for health "
                                                 "checks. Import it again."));
        fragment.bytes = encode(record);
    }
}

LogQueries::LogQueries(InputFile& file, ReadContext& context, Troubles& troubles, bool decimalCommaLikely)
    : m_context(context), m_troubles(troubles), m_decimalCommaLikely(decimalCommaLikely), m_fileName(file.name()),
      m_fileHash(fileIdentity(m_fileName, file.peek(recognitionBytes))), m_pipeline(context.workers) {}

void LogQueries::add(LogRecord record) {
    if (record[Field::Sql].empty() && record[Field::QueryId].size() < shortestLongId)
        return m_troubles.noSql(record.row());
    m_heldBytes += record.bytes();
    Entry& entry = m_held.emplace_back(Entry{.record = std::move(record)});
    if (hasStart(entry.record))
        entry.start = readTime(entry.record[Field::Start]);
    const bool wasMixed = m_dates.mixed();
    m_dates.learn(entry.start);
    if (m_dates.mixed() && !wasMixed)
        m_troubles.mixedDates(entry.record.row());
    for (std::size_t i = 0; i < numberFields; ++i) {
        const NumberField& number = numberFieldList.at(i);
        if (!entry.record[number.field].empty())
            entry.numbers.at(i) = readNumber(entry.record[number.field], number.unit, m_decimalCommaLikely);
        m_numbers.learn(entry.numbers.at(i));
    }
    while (!m_held.empty() && (m_heldBytes > maxHeldBytes || decided(m_held.front())))
        releaseFirst();
}

ReadResult LogQueries::finish() {
    while (!m_held.empty())
        releaseFirst();
    m_pipeline.finish();
    for (const auto& [name, table] : m_tables.byName())
        m_context.sink.addTableFacts(table);
    // Not editable: next week's export under the same name must not drop this week's queries.
    return m_troubles.result(m_queries > 0, Message::tr("The query log has no queries."), false);
}

bool LogQueries::decided(const Entry& entry) const {
    return (m_dates.known() || !entry.start.ambiguous()) &&
           (m_numbers.known() || std::ranges::none_of(entry.numbers, &CellValues::ambiguous));
}

void LogQueries::releaseFirst() {
    QueryRecord figures{.form = QueryForm::Log};
    LoggedRun measured;
    setFigures(figures.query, measured, m_held.front());
    const std::size_t bytes = m_held.front().record.bytes();
    m_pipeline.add(bytes, [this, record = std::move(m_held.front().record), result = std::move(figures),
                           run = std::move(measured)]() mutable {
        setTexts(result.query, record, m_context.options);
        std::vector<TableFacts> tables = addRun(result, std::move(run), record);
        return [this, record = std::move(record), result = std::move(result), tables = std::move(tables)]() mutable {
            addStatement(m_context.sink, identify(result.query, record), result);
            m_tables.add(tables);
        };
    });
    m_heldBytes -= bytes;
    m_held.pop_front();
}

void LogQueries::setFigures(Query& query, LoggedRun& run, const Entry& entry) {
    static_assert(numberFieldList.size() == numberFields);
    const LogRecord& record = entry.record;
    for (std::size_t i = 0; i < numberFields; ++i) {
        const auto& [field, unit, member, ofRun] = numberFieldList.at(i);
        if (record[field].empty())
            continue;
        const Figure value = m_troubles.settle(m_numbers, entry.numbers.at(i), unit, record.row(), record[field]);
        (member ? query.*member : run.*ofRun) = value >= 0 ? value : std::nullopt;
    }
    // Impala writes 0 for a query that never ran.
    if (query.peakMemoryBytes == 0)
        query.peakMemoryBytes.reset();
    // Columns may differ in their decimal mark, but planning is part of the duration.
    if (const CellValues& planning = entry.numbers.at(planningField);
        planning.ambiguous() && query.durationMs && query.planningMs > query.durationMs)
        query.planningMs = std::min(planning.first, planning.second);
    if (!hasStart(record))
        return;
    query.startMs = m_troubles.settle(m_dates, entry.start, Unit::Time, record.row(), record[Field::Start]);
    if (entry.start.isLocalTime && !record.startsInUtc())
        query.localStartMs = query.startMs;
}

/// Records with one id are one query only if `runOf` cannot tell them apart.
std::string LogQueries::identifyByLongId(Query& query) {
    std::string run = runOf(query);
    std::int64_t& number = m_numberOfRun[hashOf(run)];
    if (number == 0)
        number = ++m_usesOfId[hashOf(query.id)];
    if (number > 1)
        query.id += ':' + std::to_string(number);
    // An engine's id alone is the key of the query's profile and events too.
    return number == 1 && isMadeByEngine(query.id) ? query.id : run;
}

std::string LogQueries::identify(Query& query, const LogRecord& record) {
    ++m_queries;
    query.id = keptName(record[Field::QueryId]);
    if (query.id.size() >= shortestLongId)
        return identifyByLongId(query);
    if (query.id.empty())
        query.id = keptName(record[Field::SqlId]);
    if (query.id.empty())
        query.id = m_fileName + ':' + std::to_string(m_queries);
    else if (const std::int64_t uses = ++m_usesOfId[hashOf(query.id)]; uses > 1)
        query.id += ':' + std::to_string(uses);
    // Only the file's head is in its identity, so two logs that part ways later are told apart by their records.
    return keyInFile(m_fileHash, m_queries) + ':' +
           std::to_string(hashOf(query.sql + record[Field::Start] + record[Field::StartMs]) % 1'000'000'000);
}

} // namespace plumbline::sqlfiles
