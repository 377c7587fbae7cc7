#include "core/analysis/tables/TableMatcher.h"

#include "core/base/Strings.h"
#include "core/model/TableNames.h"
#include "core/sql/FactBook.h"

#include <set>

namespace plumbline {
namespace {

int agreementOfNames(std::string_view a, std::string_view b) {
    if (a.size() < b.size())
        std::swap(a, b);
    if (b.empty() || !a.ends_with(b) || (a != b && a[a.size() - b.size() - 1] != '.'))
        return 0;
    return b.contains('.') ? 4 : a == b ? 2 : 1;
}

int agreementOfFolders(const std::vector<std::string>& a, const std::vector<std::string>& b) {
    const auto shared = static_cast<int>(std::ranges::mismatch(a, b).in1 - a.begin());
    const bool otherDatabase =
        shared == 1 && a.size() > 1 && b.size() > 1 && a[1].ends_with(".db") && b[1].ends_with(".db");
    return otherDatabase ? 0 : 2 * shared;
}

} // namespace

std::string_view tableFolderOf(const TableReference& reference) {
    constexpr std::string_view pathPrefix = "delta.";
    std::string_view folder = reference.location;
    if (folder.empty() && reference.name.starts_with(pathPrefix) && reference.name.contains('/'))
        folder = std::string_view(reference.name).substr(pathPrefix.size());
    bool isCutShort = folder.ends_with("...");
    for (;;) {
        const std::string_view last = folder.substr(folder.rfind('/') + 1);
        if (last.size() == folder.size() || !(last.empty() || last.contains('=')))
            break;
        isCutShort = false;
        folder.remove_suffix(last.size() + 1);
    }
    return isCutShort ? std::string_view() : folder;
}

TableMatcher::TableMatcher(std::map<EntityId, TableReference> tables) : m_tables(std::move(tables)) {
    for (const auto& [id, table] : m_tables) {
        m_byLastPart.emplace(sql::bareName(table.name), id);
        if (const auto folders = foldersUpwards(table.location); !folders.empty())
            m_byLastPart.emplace(folders.front(), id);
    }
}

std::vector<EntityId> TableMatcher::find(const TableReference& reference) const {
    const std::vector<std::string> folders = foldersUpwards(tableFolderOf(reference));
    std::set<EntityId> candidates;
    for (const std::string_view key :
         {sql::bareName(reference.name), folders.empty() ? std::string_view() : folders.front()})
        for (auto [each, end] = m_byLastPart.equal_range(key); each != end; ++each)
            candidates.insert(each->second);
    std::vector<EntityId> best;
    int bestAgreement = 1;
    for (const EntityId id : candidates) {
        const TableReference& table = m_tables.at(id);
        const int agreement =
            agreementOfNames(reference.name, table.name) + agreementOfFolders(folders, foldersUpwards(table.location));
        if (agreement > bestAgreement)
            best.clear();
        if (agreement >= bestAgreement)
            best.push_back(id);
        bestAgreement = std::max(bestAgreement, agreement);
    }
    return best;
}

} // namespace plumbline
