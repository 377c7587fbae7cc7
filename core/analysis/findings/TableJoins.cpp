#include "core/analysis/findings/TableJoins.h"

#include "core/store/tables/TableLinks.h"

#include <algorithm>
#include <unordered_set>

namespace plumbline {

TableJoins::TableJoins(Database& database, std::vector<OpenFinding*>& findings) : m_database(database) {
    std::unordered_multimap<EntityId, const OpenFinding*> ofTables;
    for (const OpenFinding* open : findings)
        if (const Finding& finding = open->finding;
            finding.subject == Subject::Table && !finding.muted && !finding.fixedMs && finding.note.empty())
            ofTables.emplace(finding.worst, open);
    if (ofTables.empty())
        return;
    std::unordered_set<const OpenFinding*> joined;
    for (OpenFinding* scans : findings) {
        // A minor finding comes last, and would take the table's there with it.
        const Symptom shown = roleOf(scans->finding.example.check).shows;
        if (shown != Symptom::SmallFiles || scans->finding.setAside() || scans->finding.minor)
            continue;
        const std::optional<EntityId> table = findOnlyTableNamed(database, scans->identity);
        if (!table)
            continue;
        for (auto [each, end] = ofTables.equal_range(*table); each != end; ++each) {
            if (const std::string& check = each->second->finding.example.check;
                roleOf(check).explains.contains(shown)) {
                m_tableOfScans.emplace(scans, each->second);
                joined.insert(each->second);
                scans->symptoms.insert(check);
                scans->result = std::max(scans->result, each->second->result);
            }
        }
    }
    std::erase_if(findings, [&joined](const OpenFinding* open) { return joined.contains(open); });
}

void TableJoins::describe(const OpenFinding& open, Finding& finding) const {
    const auto table = m_tableOfScans.find(&open);
    if (table == m_tableOfScans.end())
        return;
    const Finding& own = table->second->finding;
    for (Verdict& verdict : loadVerdicts(m_database, own.worst)) {
        if (verdict.check != own.example.check)
            continue;
        Verdict& example = finding.example;
        example.message =
            Message::sentences({std::move(example.message), Message::tr("The table's own metadata confirms it."),
                                std::move(verdict.message)});
        example.advice = std::move(verdict.advice);
        example.fix = std::move(verdict.fix);
        example.settings.clear();
    }
}

} // namespace plumbline
