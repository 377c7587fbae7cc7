#include "core/analysis/tables/TableMatcher.h"

#include "core/base/Strings.h"
#include "core/model/TableNames.h"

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

/// "c.db.t", "db.t" and "t".
std::vector<std::string_view> endingsOfName(std::string_view name) {
    constexpr std::size_t mostParts = 8;
    std::vector<std::string_view> endings{name};
    for (std::size_t dot = name.rfind('.'); dot != std::string_view::npos && dot > 0 && endings.size() < mostParts;
         dot = name.rfind('.', dot - 1))
        endings.push_back(name.substr(dot + 1));
    return endings;
}

/// The last folder, the last two, and so on.
std::vector<std::string> endingsOfPath(const std::vector<std::string>& upwards) {
    constexpr std::size_t mostFolders = 8;
    std::vector<std::string> endings(std::min(upwards.size(), mostFolders));
    for (std::size_t i = 0; i < endings.size(); ++i)
        endings[i] = i == 0 ? upwards[i] : upwards[i] + '/' + endings[i - 1];
    return endings;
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
        m_byName[table.name].push_back(id);
        for (const std::string_view ending : endingsOfName(table.name))
            m_byNameEnding[std::string(ending)].push_back(id);
        for (const std::string& ending : endingsOfPath(foldersUpwards(table.location)))
            m_byLastFolders[ending].push_back(id);
    }
}

std::vector<EntityId> TableMatcher::find(const TableReference& reference) const {
    const std::vector<std::string> folders = foldersUpwards(tableFolderOf(reference));
    std::set<EntityId> candidates;
    const auto consider = [&candidates](const Index& index, std::string_view key) {
        constexpr std::size_t mostAlike = 32;
        if (const auto alike = index.find(key); alike != index.end() && alike->second.size() <= mostAlike)
            candidates.insert(alike->second.begin(), alike->second.end());
    };
    consider(m_byNameEnding, reference.name);
    for (const std::string_view ending : endingsOfName(reference.name))
        consider(m_byName, ending);
    for (const std::string& ending : endingsOfPath(folders))
        consider(m_byLastFolders, ending);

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
