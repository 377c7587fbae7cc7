#include "core/store/Verdicts.h"

#include "core/base/Codec.h"
#include "core/base/Strings.h"
#include "core/checks/Catalogue.h"
#include "core/store/Packing.h"
#include "core/store/columns/RunBlock.h"

#include <algorithm>

namespace plumbline {
namespace {

template <class Verdicts> struct VerdictList {
    Verdicts verdicts;
    PLUMBLINE_FIELDS(verdicts)
};

/// The first fields of a `Verdict`.
struct VerdictHead {
    std::string check;
    Result result = Result::Unknown;
    PLUMBLINE_FIELDS(check, result)
};

template <class Item> std::vector<Item> unpackSets(const std::vector<std::string>& sets) {
    constexpr std::size_t usualVerdicts = 32;
    VerdictList<std::vector<Item>> list;
    list.verdicts.reserve(sets.empty() ? 0 : usualVerdicts);
    for (const std::string& set : sets)
        codec::readFields(protozero::pbf_reader(unpack(set)), list);
    return std::move(list.verdicts);
}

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
                     Blob{pack(encode(VerdictList<const std::vector<Verdict>&>{verdicts}))});
    database.execute("DELETE FROM flags WHERE subject_id = ? AND verdict_set = ?", subject, set);
    bool flagsChanged = database.changedRows() > 0;
    for (const Verdict& verdict : verdicts) {
        if (!isFlagged(verdict.result))
            continue;
        const Evidence& evidence = verdict.evidence;
        database.execute("INSERT INTO flags VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", subject, set,
                         verdict.check, verdict.result, verdict.impactMs, orNull(evidence.stage), evidence.operatorId,
                         orNull(evidence.host), orNull(joined(evidence.tables, ",")),
                         orNull(joined(evidence.otherStages, "\n")), verdict.wasteCoreMs, verdict.wasteMemoryMbMs,
                         verdict.causedFailure);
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

std::vector<Flag> loadFlags(Database& database, EntityId subject) {
    std::vector<Flag> flags;
    Rows rows = database.select(R"(
        SELECT check_id, result, impact_ms, waste_core_ms, waste_memory_mb_ms, caused_failure, stage, other_stages,
               operator_id, host, tables
        FROM flags WHERE subject_id = ?)",
                                subject);
    while (rows.next()) {
        Flag& flag = flags.emplace_back();
        std::string_view stage;
        std::string_view otherStages;
        rows.read(flag.check, flag.result, flag.impactMs, flag.wasteCoreMs, flag.wasteMemoryMbMs, flag.causedFailure,
                  stage, otherStages, flag.operatorId, flag.host, flag.tables);
        for (const std::string_view ids : {stage, otherStages})
            for (const std::string_view id : split(ids, '\n'))
                if (!id.empty())
                    flag.stages.emplace_back(id);
        std::ranges::sort(flag.stages);
        flag.stages.erase(std::ranges::unique(flag.stages).begin(), flag.stages.end());
    }
    return flags;
}

std::vector<Verdict> loadVerdicts(Database& database, EntityId subject) {
    return loadPackedVerdicts(database, subject).unpacked();
}

PackedVerdicts loadPackedVerdicts(Database& database, EntityId subject) {
    return {
        database.column<std::string>("SELECT data FROM verdicts WHERE subject_id = ? ORDER BY verdict_set", subject)};
}

std::vector<Verdict> PackedVerdicts::unpacked() const {
    return unpackSets<Verdict>(sets);
}

std::vector<Result> PackedVerdicts::results() const {
    const std::vector<VerdictHead> heads = unpackSets<VerdictHead>(sets);
    std::vector<Result> all(heads.size());
    std::ranges::transform(heads, all.begin(), &VerdictHead::result);
    return all;
}

} // namespace plumbline
