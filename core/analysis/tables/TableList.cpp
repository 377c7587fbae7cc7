#include "core/analysis/tables/TableList.h"

#include "core/analysis/tables/TableMatcher.h"
#include "core/base/Strings.h"
#include "core/store/statements/Statements.h"
#include "core/store/tables/TableUsers.h"
#include "core/store/tables/Tables.h"

#include "core/store/Verdicts.h"
#include <algorithm>
#include <set>

namespace plumbline {
namespace {

class TableLister {
public:
    explicit TableLister(Database& database);
    void addUses(Database& database, const TimeRange& range);
    void addBlames(Database& database, const TimeRange& range);
    std::vector<ListedTable> finish() &&;

private:
    struct Entry {
        ListedTable table;
        std::set<TableReference> references;
        std::set<EntityId> runs;
        std::int64_t jobsWithQueries = 0;
    };

    Entry& entryNamed(const std::string& name);
    std::vector<Entry*> entriesOf(const TableReference& reference, const std::string& knownName);

    std::map<EntityId, Entry> m_entries;
    std::multimap<TableReference, EntityId> m_links;
    sql::FactBook m_book;
};

TableLister::TableLister(Database& database) {
    std::map<std::string, sql::MergedFacts> factsByName;
    for (sql::MergedFacts& facts : loadAllTableFacts(database))
        factsByName.emplace(facts.facts.name, facts);
    std::map<std::string, std::int64_t> logsByName;
    for (const auto& [id, identity] : loadTableIdentities(database))
        ++logsByName[identity.name];

    for (const EntityId id : listLoggedTables(database)) {
        const TableSummary summary = *loadTableSummary(database, id);
        ListedTable& table = m_entries[id].table;
        table = {.id = id, .hasLog = true, .name = summary.name, .path = summary.path};
        // Facts are merged by name, so two logs with one name each show their own.
        const auto merged = factsByName.find(summary.name);
        table.facts =
            merged != factsByName.end() && logsByName.contains(summary.name) && logsByName.at(summary.name) == 1
                ? merged->second
                : sql::mergeFacts({factsOf(summary)});
        table.checks = loadFlaggedChecks(database, id);
        for (TableReference& link : loadTableLinks(database, id))
            m_links.emplace(std::move(link), id);
    }
    for (const auto& [name, facts] : factsByName) {
        m_book.set(facts.facts);
        if (!logsByName.contains(name))
            entryNamed(name).table.facts = facts;
    }
}

TableLister::Entry& TableLister::entryNamed(const std::string& name) {
    const EntityId id{-1 - static_cast<std::int64_t>(hashOf(name) >> 2)};
    Entry& entry = m_entries[id];
    entry.table.id = id;
    entry.table.name = name;
    return entry;
}

std::vector<TableLister::Entry*> TableLister::entriesOf(const TableReference& reference, const std::string& knownName) {
    std::vector<Entry*> entries;
    for (auto [link, end] = m_links.equal_range(reference); link != end; ++link)
        entries.push_back(&m_entries.at(link->second));
    if (entries.empty()) {
        const std::string folder(tableFolderOf(reference));
        entries.push_back(&entryNamed(!knownName.empty() ? knownName : folder.empty() ? reference.location : folder));
    }
    for (Entry* entry : entries)
        entry->references.insert(reference);
    return entries;
}

void TableLister::addUses(Database& database, const TimeRange& range) {
    for (const NameUse& use : loadNameUses(database, range))
        for (Entry* entry : entriesOf({.name = use.name}, use.knownName))
            entry->table.queries += use.queries;
    for (const PlanUse& use : loadPlanUses(database, range)) {
        const sql::KnownTable* known = use.reference.name.empty() ? nullptr : m_book.find(use.reference.name);
        for (Entry* entry : entriesOf(use.reference, known ? known->facts.name : use.reference.name))
            if (entry->runs.insert(use.run).second) {
                ++(use.isJob ? entry->table.jobs : entry->table.queries);
                entry->jobsWithQueries += use.ranQueries ? 1 : 0;
            }
    }
}

void TableLister::addBlames(Database& database, const TimeRange& range) {
    std::vector<TableBlame> blames = loadTableBlames(database, range);
    std::ranges::stable_sort(blames, std::greater(),
                             [](const TableBlame& blame) { return std::pair(blame.result, blame.runs.size()); });
    std::map<std::string_view, std::set<Entry*>> byName;
    for (auto& [id, entry] : m_entries)
        for (const TableReference& reference : entry.references)
            byName[reference.name].insert(&entry);
    for (const TableBlame& blame : blames) {
        for (Entry* entry : byName[blame.table]) {
            FlaggedChecks& checks = entry->table.checks;
            if (!checks.fails.contains(blame.check) && !checks.warns.contains(blame.check))
                (blame.result == Result::Fail ? checks.fails : checks.warns).insert(blame.check);
            entry->table.blames.push_back(blame);
        }
    }
}

std::vector<ListedTable> TableLister::finish() && {
    std::vector<ListedTable> tables;
    tables.reserve(m_entries.size());
    for (auto& [id, entry] : m_entries) {
        entry.table.references.assign(entry.references.begin(), entry.references.end());
        entry.table.uses = entry.table.jobs + std::max<std::int64_t>(entry.table.queries - entry.jobsWithQueries, 0);
        tables.push_back(std::move(entry.table));
    }
    std::ranges::sort(tables, {}, [](const ListedTable& table) {
        return std::tuple<std::int64_t, std::string_view, std::string_view>(-table.uses, table.name, table.path);
    });
    return tables;
}

FilterUse::Advice adviceOn(const FilterUse& use, const TableFacts& facts) {
    constexpr std::int64_t popularQueries = 3;
    constexpr std::int64_t mostPartitionValues = 10'000;
    if (std::ranges::find(facts.partitionColumns, use.column) != facts.partitionColumns.end())
        return FilterUse::Advice::IsPartitioned;
    if (use.queries < popularQueries)
        return FilterUse::Advice::None;
    return use.distinctValues > mostPartitionValues || use.column.contains('.') ? FilterUse::Advice::Cluster
                                                                                : FilterUse::Advice::Partition;
}

} // namespace

std::vector<ListedTable> listTables(Database& database, const TimeRange& range) {
    TableLister lister(database);
    lister.addUses(database, range);
    lister.addBlames(database, range);
    return std::move(lister).finish();
}

std::vector<FilterUse> listFilterUses(Database& database, const ListedTable& table) {
    const TableFacts& facts = table.facts.facts;
    std::vector<FilterUse> uses;
    for (const auto& [column, queries] : loadFilterCounts(database, table.references)) {
        FilterUse& use = uses.emplace_back(column, queries);
        if (const auto distinct = facts.distinctValues.find(column); distinct != facts.distinctValues.end())
            use.distinctValues = distinct->second;
        use.advice = adviceOn(use, facts);
    }
    std::ranges::stable_sort(uses, std::greater(), &FilterUse::queries);
    return uses;
}

} // namespace plumbline
