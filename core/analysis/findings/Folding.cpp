#include "core/analysis/findings/Folding.h"

#include "core/analysis/findings/Failures.h"
#include "core/base/Statistics.h"
#include "core/checks/CauseGrade.h"
#include "core/model/ErrorText.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Among the flags of very many queries, only the costliest are tried as each other's causes.
constexpr std::size_t mostCandidateCauses = 200;

struct Claim {
    RunCause cause;
    CheckRole role;
    Claim* foldedInto = nullptr;

    [[nodiscard]] const Flag& flag() const { return *cause.flag; }
    [[nodiscard]] bool blamesWholeRun() const { return flag().stages.empty() && !flag().operatorId; }
    [[nodiscard]] Claim& root() { return foldedInto ? foldedInto->root() : *this; }
};

bool shareAStage(const Flag& a, const Flag& b) {
    return std::ranges::any_of(a.stages,
                               [&b](const std::string& id) { return std::ranges::binary_search(b.stages, id); });
}

bool blameSamePlace(const Claim& a, const Claim& b) {
    if (!a.flag().stages.empty() && !b.flag().stages.empty())
        return shareAStage(a.flag(), b.flag());
    return a.cause.item == b.cause.item && a.flag().operatorId && a.flag().operatorId == b.flag().operatorId;
}

/// Whether the two are near enough for one to follow from the other.
bool areRelated(const Claim& cause, const Claim& symptom) {
    if (blameSamePlace(cause, symptom) || (cause.flag().causedFailure && symptom.flag().causedFailure))
        return true;
    // A planner's mistake shows at the operators above the one that it misjudged.
    const bool spreads = (symptom.role.shows == Symptom::BadJoin && cause.role.shows != Symptom::BadJoin) ||
                         symptom.role.shows == Symptom::LateFilter;
    const auto holds = [](const Claim& whole, const Claim& part) {
        return whole.blamesWholeRun() &&
               (whole.cause.item == part.cause.item || whole.cause.item->subject == Subject::Job);
    };
    // Collection that no stage stands out for has nothing to do with a cause in one of them.
    const bool isBackground = symptom.role.shows == Symptom::GarbageCollection;
    return (spreads && cause.cause.item == symptom.cause.item) || holds(cause, symptom) ||
           (!isBackground && holds(symptom, cause));
}

/// A symptom in several stages gives a cause only the part of its time that is in the cause's stages.
Figure gainInStagesOf(const Claim& cause, const Claim& symptom) {
    const std::vector<std::string>& stages = symptom.flag().stages;
    const auto shared = std::ranges::count_if(
        stages, [&cause](const std::string& id) { return std::ranges::binary_search(cause.flag().stages, id); });
    if (shared == 0 || shared == std::ssize(stages) || !symptom.cause.gainMs)
        return symptom.cause.gainMs;
    return *symptom.cause.gainMs / std::ssize(stages) * shared;
}

class RunFolder {
public:
    explicit RunFolder(const TroubledRun& run) : m_run(run) {
        addClaims(run);
        for (const TroubledRun& query : run.queries)
            addClaims(query);
        std::ranges::stable_sort(m_claims, [](const Claim& a, const Claim& b) {
            return std::tie(b.flag().causedFailure, b.cause.gainMs, a.flag().check) <
                   std::tie(a.flag().causedFailure, a.cause.gainMs, b.flag().check);
        });
    }

    RunDiagnosis diagnosis() {
        // The ends of a chain are folded first, so that their time reaches its start.
        for (int depth = mostDepth; depth >= 0; --depth)
            for (Claim& claim : m_claims)
                if (depthOf(claim.role.shows) == depth)
                    foldIntoItsCause(claim);
        foldSlowRun();

        RunDiagnosis diagnosis;
        addFailure(m_run, diagnosis);
        for (const TroubledRun& query : m_run.queries)
            addFailure(query, diagnosis);
        diagnosis.lostMs = lostMs(diagnosis.causes);
        for (Claim& claim : m_claims)
            if (!claim.foldedInto)
                diagnosis.causes.push_back(std::move(claim.cause));
        return diagnosis;
    }

private:
    static constexpr int mostDepth = 3;

    /// How far down a chain of causes a symptom usually is. Negative for what is not folded this way.
    static int depthOf(Symptom symptom) {
        switch (symptom) {
        case Symptom::None:
        case Symptom::SlowRun: return -1;
        case Symptom::BadEstimate:
        case Symptom::OutOfMemory:
        case Symptom::IdleCores: return 0;
        case Symptom::BadJoin:
        case Symptom::Spill:
        case Symptom::LostExecutors: return 1;
        case Symptom::SlowTask:
        case Symptom::FailedTasks: return mostDepth;
        default: return 2;
        }
    }

    static bool threwTimeAway(const TroubledRun& run) {
        return run.failed && failureKindOf(run) != Finding::Kind::Cancel;
    }

    void addClaims(const TroubledRun& item) {
        for (const Flag& flag : item.flags) {
            Figure gainMs = flag.impactMs;
            if (gainMs && item.durationMs)
                gainMs = std::clamp<std::int64_t>(
                    *gainMs, 0,
                    wholeOf(cause::mostGainShare * static_cast<double>(std::max<std::int64_t>(0, *item.durationMs))));
            m_claims.push_back(
                {{&item, &flag, false, gainMs, flag.wasteCoreMs, flag.wasteMemoryMbMs}, roleOf(flag.check)});
        }
    }

    /// The capacity that a cause kept waiting, if it does not say so itself.
    [[nodiscard]] double idleCoreMsOf(const RunCause& cause) const {
        if (cause.wasteCoreMs || m_run.durationMs.value_or(0) <= 0)
            return static_cast<double>(cause.wasteCoreMs.value_or(0));
        return static_cast<double>(cause.gainMs.value_or(0)) * static_cast<double>(m_run.coreMsHeld.value_or(0)) /
               static_cast<double>(*m_run.durationMs);
    }

    /// What a cause wins of a symptom's time. One that comes back in many queries wins it in all of them.
    [[nodiscard]] std::int64_t gainAgainst(const Claim& cause, const Claim& symptom) const {
        Figure gainMs = cause.cause.gainMs;
        if (symptom.cause.item == &m_run && cause.cause.item != &m_run)
            for (const Claim& other : m_claims)
                if (&other != &cause && other.flag().check == cause.flag().check && areRelated(other, symptom))
                    accumulate(gainMs, other.cause.gainMs);
        return gainMs.value_or(0);
    }

    /// A cause that accounts for under half of a symptom leaves it standing, as something else is at work too.
    [[nodiscard]] bool accountsFor(const Claim& cause, const Claim& symptom) const {
        if (symptom.role.shows == Symptom::IdleCores)
            return 2 * idleCoreMsOf(cause.cause) >= static_cast<double>(symptom.cause.wasteCoreMs.value_or(0));
        if (symptom.flag().causedFailure && !cause.flag().causedFailure)
            return false;
        if (!cause.flag().impactMs || cause.flag().causedFailure ||
            gainAgainst(cause, symptom) >= symptom.cause.gainMs.value_or(0) / 2)
            return true;
        // These measure the very time that their cause's own estimate leaves out.
        const Symptom shown = symptom.role.shows;
        const bool measuresCause =
            shown == Symptom::Spill || shown == Symptom::GarbageCollection || shown == Symptom::SlowOperator;
        return measuresCause && !cause.role.explains.contains(Symptom::SlowTask) && blameSamePlace(cause, symptom) &&
               std::ranges::includes(cause.flag().stages, symptom.flag().stages);
    }

    void foldIntoItsCause(Claim& symptom) {
        for (Claim& cause : std::span(m_claims).first(std::min(m_claims.size(), mostCandidateCauses))) {
            if (!cause.role.explains.contains(symptom.role.shows) || &cause.root() == &symptom ||
                !areRelated(cause, symptom) || !accountsFor(cause, symptom))
                continue;
            RunCause& root = cause.root().cause;
            if (symptom.role.shows == Symptom::IdleCores)
                root.wasteCoreMs = std::min(wholeOf(idleCoreMsOf(root)), symptom.cause.wasteCoreMs.value_or(0));
            if (const Figure gainMs = gainInStagesOf(cause, symptom))
                accumulate(root.gainMs, std::max<std::int64_t>(0, *gainMs - gainAgainst(cause.root(), symptom)));
            fold(symptom, cause.root());
            return;
        }
    }

    static void listSymptoms(const Claim& symptom, RunCause& cause) {
        cause.symptoms.emplace_back(symptom.flag().check);
        cause.symptoms.insert(cause.symptoms.end(), symptom.cause.symptoms.begin(), symptom.cause.symptoms.end());
    }

    static void fold(Claim& symptom, Claim& cause) {
        symptom.foldedInto = &cause;
        listSymptoms(symptom, cause.cause);
    }

    /// A run that is slower than its baseline keeps only the time that no cause explains.
    void foldSlowRun() {
        const auto slow =
            std::ranges::find(m_claims, Symptom::SlowRun, [](const Claim& claim) { return claim.role.shows; });
        if (slow == m_claims.end() || !slow->cause.gainMs)
            return;
        const std::int64_t slowerMs = *std::exchange(slow->cause.gainMs, std::nullopt);
        const std::int64_t explainedMs = lostMs({});
        Claim* largest = nullptr;
        for (Claim& claim : m_claims)
            if (!claim.foldedInto && claim.cause.gainMs > (largest ? largest->cause.gainMs : 0))
                largest = &claim;
        if (largest && explainedMs >= slowerMs / 2) {
            largest->cause.gainMs = *largest->cause.gainMs + std::max<std::int64_t>(0, slowerMs - explainedMs);
            fold(*slow, *largest);
        } else {
            slow->cause.gainMs = slowerMs - explainedMs;
        }
    }

    [[nodiscard]] bool isPartOf(const Claim& claim, const TroubledRun& item) const {
        return &item == &m_run || claim.cause.item == &item;
    }

    /// A run that failed gives all its time to that: to the check that found why, or else to its error.
    void addFailure(const TroubledRun& item, RunDiagnosis& diagnosis) {
        if (!item.failed)
            return;
        if (!threwTimeAway(item)) {
            if (&item == &m_run || !m_run.failed)
                diagnosis.causes.push_back({.item = &item, .endedRun = true});
            return;
        }
        const bool afterItsJob = &item != &m_run && threwTimeAway(m_run);
        if (afterItsJob && (item.error.empty() || errorSignature(item.error) == errorSignature(m_run.error)))
            return;
        const auto found = std::ranges::find_if(
            m_claims, [&](const Claim& claim) { return claim.flag().causedFailure && isPartOf(claim, item); });
        Claim* const culprit = found != m_claims.end() ? &found->root() : nullptr;
        if (afterItsJob && culprit)
            return;
        Claim unexplained{.cause = {.item = &item}};
        Claim& failure = culprit ? *culprit : unexplained;
        for (Claim& claim : m_claims) {
            if (&claim == &failure || claim.foldedInto || claim.cause.endedRun || !isPartOf(claim, item))
                continue;
            claim.cause.gainMs = claim.cause.wasteCoreMs = claim.cause.wasteMemoryMbMs = std::nullopt;
            const Symptom shown = claim.role.shows;
            if (claim.flag().causedFailure || shown == Symptom::FailedTasks || shown == Symptom::SlowRun) {
                listSymptoms(claim, failure.cause);
                claim.foldedInto = culprit ? culprit : &m_failure;
            }
        }
        if (&item != &m_run && !afterItsJob)
            foldRetriesOfQuery(item, failure, culprit ? *culprit : m_failure);
        failure.cause.endedRun = true;
        failure.cause.gainMs = afterItsJob ? std::nullopt : item.durationMs;
        failure.cause.wasteCoreMs = item.coreMsHeld;
        if (!culprit)
            diagnosis.causes.push_back(std::move(unexplained.cause));
    }

    /// A job that outlives a failed query still counts the attempts that the query lost. They are one fault, if
    /// at least half of the stages with failed attempts are the query's.
    void foldRetriesOfQuery(const TroubledRun& query, Claim& failure, Claim& root) {
        for (Claim& claim : m_claims) {
            const std::vector<std::string>& stages = claim.flag().stages;
            const auto shared = std::ranges::count_if(
                stages, [&query](const std::string& id) { return std::ranges::binary_search(query.failedStages, id); });
            if (claim.foldedInto || claim.cause.endedRun || claim.role.shows != Symptom::FailedTasks || shared == 0 ||
                2 * shared < std::ssize(stages))
                continue;
            listSymptoms(claim, failure.cause);
            claim.foldedInto = &root;
        }
    }

    /// Causes that blame the same place would win the same time.
    [[nodiscard]] std::int64_t lostMs(const std::vector<RunCause>& failures) const {
        Figure sum;
        for (const RunCause& failure : failures)
            accumulate(sum, failure.gainMs);
        std::vector<const Claim*> counted;
        for (const Claim& claim : m_claims) {
            if (claim.foldedInto || !claim.cause.gainMs)
                continue;
            std::int64_t sharedMs = 0;
            for (const Claim* other : counted)
                sharedMs = std::max(sharedMs, blameSamePlace(claim, *other) ? *other->cause.gainMs : 0);
            accumulate(sum, std::max<std::int64_t>(0, *claim.cause.gainMs - sharedMs));
            if (counted.size() < mostCandidateCauses)
                counted.push_back(&claim);
        }
        return std::min(sum.value_or(0), std::max<std::int64_t>(0, m_run.durationMs.value_or(INT64_MAX)));
    }

    const TroubledRun& m_run;
    std::vector<Claim> m_claims; ///< the likeliest causes first
    Claim m_failure;             ///< stands for a failure that no check explains
};

} // namespace

RunDiagnosis diagnose(const TroubledRun& run) {
    return RunFolder(run).diagnosis();
}

} // namespace plumbline
