#pragma once

#include "core/model/TableFacts.h"
#include "core/sql/Hash.h"

#include <functional>
#include <map>
#include <set>
#include <unordered_map>

namespace plumbline::sql {

/// All that is known of one table, and where each fact came from.
struct MergedFacts {
    /// Absent where the fact is.
    struct Sources {
        std::optional<FactSource> rows, bytes, partitions, format, location, columns, partitionColumns;
        std::map<std::string, FactSource> distinctValues;
        PLUMBLINE_FIELDS(rows, bytes, partitions, format, location, columns, partitionColumns, distinctValues)
        bool operator==(const Sources&) const = default;
    };

    TableFacts facts; ///< `source` and `observedMs` are those of the most trusted record
    Sources from;
    PLUMBLINE_FIELDS(facts, from)
    bool operator==(const MergedFacts&) const = default;
};

/// Merges records of one table field by field: by trust, then by time, and of two alike the later in the list wins.
MergedFacts mergeFacts(std::vector<TableFacts> records);

/// `sales` for `dw.sales`.
std::string_view bareName(std::string_view table);

/// The last folder of a location or of ``delta.`path` ``, in lower case.
std::string lastFolderOf(std::string_view location);

/// A table's facts, with its columns ready to look up by `wordHash`.
struct KnownTable {
    struct Column {
        bool partitions = false;
        Figure distinctValues;
    };
    TableFacts facts;
    std::unordered_map<Hash, Column> columns;

    [[nodiscard]] const Column* column(Hash name) const;
};

/// Finds the facts that a name in a statement stands for.
class FactBook {
public:
    /// Gives every table with that bare name, or all of them for an empty one.
    using Loader = std::function<std::vector<TableFacts>(std::string_view bareName)>;

    /// Without a loader, `find` changes nothing and may be called from several threads.
    explicit FactBook(Loader loader = {}) : m_loader(std::move(loader)) {}

    /// Replaces any facts under the same name.
    void set(TableFacts facts);
    /// A qualified name must match exactly. A bare one matches the same bare name, else that name in `default`,
    /// else the only table so named. ``delta.`path` `` matches the table at that location, or the Delta table that is
    /// named like its folder. Null if there is none.
    const KnownTable* find(std::string_view name);

private:
    /// The tables that have one bare name. There can be thousands, with a database for each customer.
    struct Namesakes {
        std::map<std::string, KnownTable, std::less<>> byName;
        std::set<std::string> withoutLocation; ///< those whose folder a path can only guess at
    };

    Namesakes& tablesNamed(std::string_view bare);
    void addTable(Namesakes& tables, TableFacts facts);
    [[nodiscard]] const KnownTable* findExactly(std::string_view name) const;
    [[nodiscard]] std::set<std::string> namesThatMayLieAt(const std::string& path) const;
    void loadAll();
    const KnownTable* findByPath(std::string_view name);

    Loader m_loader;
    std::unordered_map<Hash, Namesakes> m_byBareName;
    std::multimap<std::string, std::string> m_namesByPath;
};

} // namespace plumbline::sql
