#pragma once

#include <map>
#include <string>
#include <string_view>

namespace plumbline::hadoop {

/// The tables behind the aliases of a Hive query. Plans and DAGs often name a scan only by its alias.
class TableAliases {
public:
    explicit TableAliases(std::string_view sql);

    /// As the SQL spells it, in lower case. Empty if the SQL lacks the alias, or uses it for several tables.
    [[nodiscard]] std::string tableOf(std::string_view alias) const;

private:
    std::map<std::string, std::string, std::less<>> m_tables;
};

} // namespace plumbline::hadoop
