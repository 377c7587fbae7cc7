#include "core/store/Verdicts.h"

#include "core/base/Codec.h"
#include "core/base/Strings.h"
#include "core/checks/Catalogue.h"
#include "core/store/Packing.h"
#include "core/store/columns/RunBlock.h"

namespace plumbline {
namespace {

struct VerdictList {
    std::vector<Verdict> verdicts;
    PLUMBLINE_FIELDS(verdicts)
};

void copyFlagsToRun(Database& database, EntityId run, VerdictSet set) {
    const Subject subject = set == VerdictSet::QueryChecks ? Subject::Query : Subject::Job;
    const FlaggedChecks checks = loadFlaggedChecks(database, run);
    database.execute(subject == Subject::Query ? "UPDATE queries SET failed_checks = ?, warned_checks = ? WHERE id = ?"
                                               : "UPDATE jobs SET failed_checks = ?, warned_checks = ? WHERE id = ?",
                     checks.fails.text(), checks.warns.text(), run);
    markBlockStale(database, subject, run);
}

} // namespace

void saveVerdicts(Database& database, EntityId subject, VerdictSet set, const std::vector<Verdict>& verdicts) {
    database.execute("INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?)", subject, set,
                     Blob{pack(encode(VerdictList{verdicts}))});
    database.execute("DELETE FROM flags WHERE subject_id = ? AND verdict_set = ?", subject, set);
    bool flagsChanged = database.changedRows() > 0;
    for (const Verdict& verdict : verdicts) {
        if (!isFlagged(verdict.result))
            continue;
        const Evidence& evidence = verdict.evidence;
        database.execute("INSERT INTO flags VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", subject, set, verdict.check,
                         verdict.result, verdict.impactMs, orNull(evidence.stage), evidence.operatorId,
                         orNull(evidence.host), orNull(joined(evidence.tables, ",")));
        flagsChanged = true;
    }
    if (flagsChanged && set != VerdictSet::TableChecks)
        copyFlagsToRun(database, subject, set);
}

void removeVerdicts(Database& database, EntityId subject) {
    database.execute("DELETE FROM verdicts WHERE subject_id = ?", subject);
    database.execute("DELETE FROM flags WHERE subject_id = ?", subject);
}

FlaggedChecks loadFlaggedChecks(Database& database, EntityId subject) {
    FlaggedChecks checks;
    for (Rows rows = database.select("SELECT check_id, result FROM flags WHERE subject_id = ?", subject); rows.next();)
        (rows.get<Result>(1) == Result::Fail ? checks.fails : checks.warns).insert(rows.get<std::string_view>(0));
    return checks;
}

std::vector<Verdict> loadVerdicts(Database& database, EntityId subject) {
    std::vector<Verdict> verdicts;
    Rows rows = database.select("SELECT data FROM verdicts WHERE subject_id = ? ORDER BY verdict_set", subject);
    while (rows.next())
        for (Verdict& verdict : decode<VerdictList>(unpack(rows.get<Blob>(0).bytes)).verdicts)
            verdicts.push_back(std::move(verdict));
    return verdicts;
}

} // namespace plumbline
