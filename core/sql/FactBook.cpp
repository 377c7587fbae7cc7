#include "core/sql/FactBook.h"

#include <algorithm>
#include <set>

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

} // namespace

MergedFacts mergeFacts(std::vector<TableFacts> records) {
    std::ranges::stable_sort(records, {},
                             [](const TableFacts& record) { return std::pair(record.source, record.observedMs); });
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

const KnownTable::Column* KnownTable::column(Hash name) const {
    const auto found = columns.find(name);
    return found != columns.end() ? &found->second : nullptr;
}

std::list<KnownTable>& FactBook::tablesNamed(std::string_view bare) {
    const auto [entry, isNew] = m_byBareName.try_emplace(wordHash(bare));
    if (isNew && m_loader)
        for (TableFacts& facts : m_loader(bare))
            entry->second.push_back(indexedTable(std::move(facts)));
    return entry->second;
}

void FactBook::set(TableFacts facts) {
    std::list<KnownTable>& tables = tablesNamed(bareName(facts.name));
    tables.remove_if([&](const KnownTable& table) { return table.facts.name == facts.name; });
    tables.push_back(indexedTable(std::move(facts)));
}

const KnownTable* FactBook::find(std::string_view name) {
    const std::string_view bare = bareName(name);
    if (!m_loader && !m_byBareName.contains(wordHash(bare)))
        return nullptr;
    const std::list<KnownTable>& tables = m_loader ? tablesNamed(bare) : m_byBareName.at(wordHash(bare));
    const KnownTable* fallback = tables.size() == 1 ? &tables.front() : nullptr;
    for (const KnownTable& table : tables) {
        const std::string_view known = table.facts.name;
        if (known == name)
            return &table;
        if (known.starts_with("default.") && known.substr(known.find('.') + 1) == name)
            fallback = &table;
    }
    return bare == name ? fallback : nullptr;
}

} // namespace plumbline::sql
