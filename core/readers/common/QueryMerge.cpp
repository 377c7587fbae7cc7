#include "core/readers/common/QueryMerge.h"

#include "core/base/Codec.h"
#include "core/model/TimeZone.h"

#include <algorithm>
#include <utility>

namespace plumbline {
namespace {

struct QueryCandidate {
    const Fragment* fragment = nullptr;
    QueryForm form = QueryForm::Script;
    Query query;
    std::optional<Plan> plan;
    std::size_t bytes = 0;

    /// The engine's own record of a query outranks what its jobs or a log imply, even while it is running.
    [[nodiscard]] auto rank() const {
        const bool finished = query.status && query.status != QueryStatus::Running;
        return std::tuple(form >= QueryForm::Timeline, finished, form, fragment->revision, bytes);
    }
};

void completeAdmission(Admission& admission, const ImpalaRun& run) {
    if (admission.reason.empty())
        admission.reason = run.times.queueReason;
    if (!admission.hosts && !run.hosts.empty())
        admission.hosts = std::ssize(run.hosts);
}

QueryCandidate candidateOf(const Fragment& fragment, std::string_view bytes) {
    auto record = decode<QueryRecord>(bytes);
    Query& query = record.query;
    query.source = fragment.path;
    if (!fragment.options.environment.empty())
        query.environment = fragment.options.environment;
    if (query.localStartMs && !fragment.options.timeZone.empty())
        if (const TimeZone* zone = TimeZone::named(fragment.options.timeZone))
            query.startMs = zone->instantOf(*std::exchange(query.localStartMs, {}));
    if (record.plan && record.plan->impala)
        completeAdmission(query.admission, *record.plan->impala);
    return {&fragment, record.form, std::move(query), std::move(record.plan), bytes.size()};
}

Figure endOf(const Query& query) {
    Figure end = query.startMs;
    accumulate(end, query.durationMs);
    return query.startMs && query.durationMs ? end : query.endMs;
}

Figure durationUntil(Figure startMs, Figure endMs) {
    return Stage{.startMs = startMs, .endMs = endMs}.durationMs();
}

int severity(std::optional<QueryStatus> status) {
    if (!status)
        return 1;
    switch (*status) {
    case QueryStatus::Succeeded: return 0;
    case QueryStatus::Running: return 2;
    case QueryStatus::Cancelled: return 3;
    default: return 4;
    }
}

/// Widens `whole` to span one more of its jobs.
void joinJobRecord(Query& whole, const Query& job) {
    const Figure wholeEnd = endOf(whole);
    const Figure jobEnd = endOf(job);
    if (job.startMs && (!whole.startMs || *job.startMs < *whole.startMs))
        whole.startMs = job.startMs;
    whole.durationMs = durationUntil(whole.startMs, wholeEnd && jobEnd ? std::max(wholeEnd, jobEnd) : std::nullopt);
    whole.endMs.reset();
    if (severity(job.status) > severity(whole.status)) {
        whole.status = job.status;
        whole.error = job.error;
    }
    accumulate(whole.bytesRead, job.bytesRead);
}

void fillGaps(Query& query, const Query& other) {
    for (const auto text : {&Query::sql, &Query::label, &Query::user, &Query::pool, &Query::database,
                            &Query::environment, &Query::statementTypeHint, &Query::engineVersion})
        if ((query.*text).empty())
            query.*text = other.*text;
    for (const auto figure :
         {&Query::planningMs, &Query::queuedMs, &Query::rowsProduced, &Query::bytesRead, &Query::peakMemoryBytes})
        if (!(query.*figure))
            query.*figure = other.*figure;
    if (!query.startMs) {
        query.startMs = other.startMs;
        query.localStartMs = other.localStartMs;
    }
    for (const auto figure :
         {&Admission::submittedMs, &Admission::releasedMs, &Admission::memoryBytes, &Admission::hosts})
        if (!(query.admission.*figure))
            query.admission.*figure = other.admission.*figure;
    if (!query.dialect)
        query.dialect = other.dialect;
    if (query.tables.empty())
        query.tables = other.tables;
    if (query.settings.empty())
        query.settings = other.settings;
    query.jobIds.insert(query.jobIds.end(), other.jobIds.begin(), other.jobIds.end());
}

/// Takes the outcome's details from a lesser record. Hive's hook says only that a query failed; its job says how.
void fillOutcome(Query& query, const Query& other) {
    if (!query.status)
        query.status = other.status;
    if (query.status == QueryStatus::Running)
        return;
    if (!query.durationMs)
        query.durationMs = query.endMs ? durationUntil(query.startMs, query.endMs) : other.durationMs;
    if (query.status && isFailure(*query.status) && query.error.empty() && other.status && isFailure(*other.status)) {
        if (query.status == QueryStatus::OtherFailure)
            query.status = other.status;
        query.error = other.error;
    }
}

/// Hive's events and jobs each tell a part; every other form tells the whole.
bool tellsPart(QueryForm form) {
    return form == QueryForm::Job || form == QueryForm::Timeline || form == QueryForm::Event;
}

std::map<FileId, Message> duplicatesAmong(const std::vector<QueryCandidate>& ranked) {
    std::map<std::uint64_t, const Fragment*> used;
    std::map<FileId, const Fragment*> repeats;
    for (const QueryCandidate& candidate : ranked) {
        const Fragment* fragment = candidate.fragment;
        if (const auto same = used.find(fragment->hash); same != used.end())
            repeats.emplace(fragment->file, same->second);
        else if (!used.empty() && !tellsPart(candidate.form))
            repeats.emplace(fragment->file, ranked.front().fragment);
        else
            used.emplace(fragment->hash, fragment);
    }
    for (const auto& [hash, fragment] : used)
        repeats.erase(fragment->file);
    std::map<FileId, Message> duplicates;
    for (const auto& [file, original] : repeats)
        duplicates[file] = Message::tr("Its queries are also in %1.").name(NameKind::Path, original->path);
    return duplicates;
}

void joinJobRecords(std::vector<QueryCandidate>& ranked) {
    QueryCandidate* first = nullptr;
    for (QueryCandidate& candidate : ranked) {
        if (candidate.form != QueryForm::Job)
            continue;
        if (first)
            joinJobRecord(first->query, candidate.query);
        else
            first = &candidate;
    }
}

} // namespace

MergedQuery mergeQueryRecords(std::span<const Fragment> fragments,
                              const std::function<std::string(const Fragment&)>& load) {
    std::vector<QueryCandidate> ranked;
    ranked.reserve(fragments.size());
    for (const Fragment& fragment : fragments)
        ranked.push_back(candidateOf(fragment, load(fragment)));
    std::map<FileId, Message> duplicates;
    if (ranked.size() > 1) {
        std::ranges::stable_sort(ranked, std::greater(), &QueryCandidate::rank);
        duplicates = duplicatesAmong(ranked);
        joinJobRecords(ranked);
    }

    MergedQuery merged{std::move(ranked.front().query), ranked.front().fragment->id, std::move(ranked.front().plan),
                       std::move(duplicates)};
    Query& query = merged.query;
    bool jobsSeen = ranked.front().form == QueryForm::Job;
    for (QueryCandidate& lesser : std::span(ranked).subspan(1)) {
        fillGaps(query, lesser.query);
        // Hive's hook logs the plan when a query is submitted, and its outcome in another record.
        if (query.engine == Engine::Hive && lesser.plan && (!merged.plan || merged.plan->operators.empty()))
            merged.plan = std::move(lesser.plan);
        // The first job's record now stands for them all.
        if (lesser.form != QueryForm::Job || !std::exchange(jobsSeen, true))
            fillOutcome(query, lesser.query);
    }
    if (!query.durationMs)
        query.durationMs = durationUntil(query.startMs, query.endMs);
    std::ranges::sort(query.jobIds);
    query.jobIds.erase(std::unique(query.jobIds.begin(), query.jobIds.end()), query.jobIds.end());
    return merged;
}

} // namespace plumbline
