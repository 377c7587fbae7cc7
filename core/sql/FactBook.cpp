#include "core/sql/FactBook.h"

#include "core/sql/Tree.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

namespace plumbline::sql {
namespace {

KnownTable indexedTable(TableFacts facts) {
    KnownTable table{.facts = std::move(facts)};
    for (const std::string& name : table.facts.columns)
        table.columns.try_emplace(wordHash(name));
    for (const std::string& name : table.facts.partitionColumns)
        table.columns[wordHash(name)].partitions = true;
    for (const auto& [name, count] : table.facts.distinctValues)
        table.columns[wordHash(name)].distinctValues = count;
    return table;
}

/// A plan names only the partition columns that its query used, so such a list adds to what is known.
void mergePartitionColumns(MergedFacts& merged, const TableFacts& record) {
    std::vector<std::string>& columns = merged.facts.partitionColumns;
    if (record.allPartitionColumnsKnown) {
        columns = record.partitionColumns;
        merged.facts.allPartitionColumnsKnown = true;
        merged.from.partitionColumns = record.source;
        return;
    }
    std::set<std::string> known(columns.begin(), columns.end());
    for (const std::string& column : record.partitionColumns) {
        if (known.insert(column).second) {
            columns.push_back(column);
            merged.from.partitionColumns = record.source;
        }
    }
}

/// Without the scheme and the host, which one place has many spellings of, and in lower case like a name.
std::string plainPathOf(std::string_view location) {
    constexpr std::string_view prefix = "delta.";
    location.remove_prefix(location.starts_with(prefix) ? prefix.size() : 0);
    const std::size_t scheme = location.find(":/");
    if (scheme != std::string_view::npos)
        location.remove_prefix(scheme + 1);
    if (scheme != std::string_view::npos && location.starts_with("//"))
        location.remove_prefix(std::min(location.find('/', 2), location.size()));
    return lowered(location.substr(0, location.find_last_not_of('/') + 1));
}

std::string_view locationOf(const TableFacts& table) {
    return isDeltaPath(table.name) ? table.name : table.location;
}

/// How sure it is that `table` lies at `path`; 0 if it does not. A log is a copy, so only its name can agree.
int agreementWithPath(const TableFacts& table, const std::string& path) {
    if (!locationOf(table).empty())
        return plainPathOf(locationOf(table)) == path ? 3 : 0;
    if (table.format != TableFormat::Delta || bareName(table.name) != lastFolderOf(path))
        return 0;
    const std::string parent = lastFolderOf(std::string_view(path).substr(0, path.rfind('/')));
    if (parent.ends_with(".db") && table.name.contains('.'))
        return table.name.starts_with(parent.substr(0, parent.size() - 2)) ? 2 : 0;
    return table.source >= FactSource::TableLog ? 1 : 0;
}

} // namespace

MergedFacts mergeFacts(std::vector<TableFacts> records) {
    // Scripts have no times, but a table is converted after it is created, whichever file comes first.
    const auto onlyConverts = [](const TableFacts& record) {
        return record.source == FactSource::Ddl && record.format.value_or(TableFormat::Other) != TableFormat::Other &&
               record.columns.empty() && !record.allPartitionColumnsKnown;
    };
    std::ranges::stable_sort(records, {}, [&](const TableFacts& record) {
        return std::tuple(record.source, record.observedMs, onlyConverts(record));
    });
    MergedFacts merged;
    auto& [facts, from] = merged;
    for (const TableFacts& record : records) {
        const auto take = [&](auto TableFacts::* field, std::optional<FactSource>& source) {
            if (record.*field != std::remove_cvref_t<decltype(record.*field)>{}) {
                facts.*field = record.*field;
                source = record.source;
            }
        };
        facts.name = record.name;
        facts.source = record.source;
        facts.observedMs = record.observedMs;
        take(&TableFacts::rows, from.rows);
        take(&TableFacts::bytes, from.bytes);
        take(&TableFacts::partitions, from.partitions);
        take(&TableFacts::format, from.format);
        take(&TableFacts::location, from.location);
        take(&TableFacts::columns, from.columns);
        mergePartitionColumns(merged, record);
        for (const auto& [column, count] : record.distinctValues) {
            facts.distinctValues[column] = count;
            from.distinctValues[column] = record.source;
        }
    }
    return merged;
}

std::string_view bareName(std::string_view table) {
    return table.substr(table.rfind('.') + 1);
}

std::string lastFolderOf(std::string_view location) {
    const std::string path = plainPathOf(location);
    return path.substr(path.rfind('/') + 1);
}

const KnownTable::Column* KnownTable::column(Hash name) const {
    const auto found = columns.find(name);
    return found != columns.end() ? &found->second : nullptr;
}

FactBook::Namesakes& FactBook::tablesNamed(std::string_view bare) {
    const auto [entry, isNew] = m_byBareName.try_emplace(wordHash(bare));
    if (isNew && m_loader && !bare.empty())
        for (TableFacts& facts : m_loader(bare))
            addTable(entry->second, std::move(facts));
    return entry->second;
}

void FactBook::addTable(Namesakes& tables, TableFacts facts) {
    const std::string name = facts.name;
    tables.withoutLocation.erase(name);
    if (!locationOf(facts).empty())
        m_namesByPath.emplace(plainPathOf(locationOf(facts)), name);
    else if (facts.format == TableFormat::Delta && facts.source >= FactSource::TableLog)
        tables.withoutLocation.insert(name);
    tables.byName.insert_or_assign(name, indexedTable(std::move(facts)));
}

const KnownTable* FactBook::findExactly(std::string_view name) const {
    const auto tables = m_byBareName.find(wordHash(bareName(name)));
    if (tables == m_byBareName.end())
        return nullptr;
    const auto table = tables->second.byName.find(name);
    return table != tables->second.byName.end() ? &table->second : nullptr;
}

std::set<std::string> FactBook::namesThatMayLieAt(const std::string& path) const {
    // Two that agree alike already leave it undecided, so a few are enough.
    constexpr std::size_t mostGuesses = 16;
    const std::string folder = lastFolderOf(path);
    const std::string parent = lastFolderOf(std::string_view(path).substr(0, path.rfind('/')));
    std::set<std::string> names{folder};
    if (parent.ends_with(".db"))
        names.insert(parent.substr(0, parent.size() - 2) + folder);
    if (const auto tables = m_byBareName.find(wordHash(folder)); tables != m_byBareName.end()) {
        const std::set<std::string>& guesses = tables->second.withoutLocation;
        std::copy_n(guesses.begin(), std::min(guesses.size(), mostGuesses), std::inserter(names, names.end()));
    }
    for (auto [each, end] = m_namesByPath.equal_range(path); each != end; ++each)
        names.insert(each->second);
    return names;
}

/// Keeps what was loaded or set before.
void FactBook::loadAll() {
    std::set<Hash> fresh;
    for (TableFacts& facts : std::exchange(m_loader, {})({})) {
        const auto [entry, isNew] = m_byBareName.try_emplace(wordHash(bareName(facts.name)));
        if (isNew)
            fresh.insert(entry->first);
        if (fresh.contains(entry->first))
            addTable(entry->second, std::move(facts));
    }
}

/// Of several records of the table, one with its size says most. Two that agree alike leave it undecided.
const KnownTable* FactBook::findByPath(std::string_view name) {
    if (m_loader)
        loadAll();
    const std::string path = plainPathOf(name);
    const KnownTable* best = nullptr;
    std::pair<bool, int> bestRank;
    for (const std::string& candidate : namesThatMayLieAt(path)) {
        const KnownTable* table = findExactly(candidate);
        if (!table)
            continue;
        const std::pair rank(table->facts.rows || table->facts.bytes, agreementWithPath(table->facts, path));
        if (rank.second > 0 && rank >= bestRank)
            best = std::exchange(bestRank, rank) == rank ? nullptr : table;
    }
    return best;
}

void FactBook::set(TableFacts facts) {
    Namesakes& tables = tablesNamed(bareName(facts.name));
    addTable(tables, std::move(facts));
}

const KnownTable* FactBook::find(std::string_view name) {
    if (isDeltaPath(name))
        return findByPath(name);
    const std::string_view bare = bareName(name);
    if (!m_loader && !m_byBareName.contains(wordHash(bare)))
        return nullptr;
    const auto& tables = (m_loader ? tablesNamed(bare) : m_byBareName.at(wordHash(bare))).byName;
    if (const auto exact = tables.find(name); exact != tables.end())
        return &exact->second;
    if (bare != name)
        return nullptr;
    if (tables.size() == 1)
        return &tables.begin()->second;
    return findExactly("default." + std::string(name));
}

} // namespace plumbline::sql
