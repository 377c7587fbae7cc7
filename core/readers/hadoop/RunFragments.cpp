#include "core/readers/hadoop/RunFragments.h"

#include "core/readers/common/Namesakes.h"
#include "core/readers/common/Remasking.h"
#include "core/readers/hadoop/RunRecord.h"

#include <algorithm>

namespace plumbline::hadoop {
namespace {

struct RunParts {
    void operator()(RunRecord& run, const auto& mask) const { mask.fieldsWithSql(run, run.sql, Dialect::Hive); }
};

/// The first fields of a `RunRecord`. Decoding it skips the attempts.
struct RunHead {
    std::string name;
    std::string user;
    std::string queue;
    std::string group;
    bool isHive = false;
    std::string queryId;
    std::string sql;
    std::string queryPart;
    std::string mapperCommand;
    std::string engineVersion;
    std::map<std::string, std::string> settings;
    std::optional<JobStatus> status;
    std::string error;
    Figure submitMs;
    Figure launchMs;
    Figure endMs;
    PLUMBLINE_FIELDS(name, user, queue, group, isHive, queryId, sql, queryPart, mapperCommand, engineVersion, settings,
                     status, error, submitMs, launchMs, endMs)
};

} // namespace

std::vector<Namesake> separateSubmissions(std::span<const Fragment> fragments, const FragmentLoader& load) {
    std::vector<RunPart> parts;
    parts.reserve(fragments.size());
    for (const Fragment& fragment : fragments) {
        const auto run = decode<RunHead>(load(fragment));
        parts.push_back(
            {.fragments = {&fragment}, .startMs = run.submitMs, .timeMs = std::max(run.launchMs, run.endMs)});
    }
    return separateRuns(parts, [&](std::size_t a, std::size_t b) {
        if (!parts[a].startMs || !parts[b].startMs)
            return false;
        // Two forms of one history may take the time at different moments of the submission.
        const std::int64_t toleranceMs = fragments[a].part == fragments[b].part ? 0 : minuteMs;
        const auto [earlierMs, laterMs] = std::minmax(*parts[a].startMs, *parts[b].startMs);
        return laterMs - toleranceMs > earlierMs;
    });
}

void upgradeFragment(OldFragment& fragment) {
    if (fragment.family != Family::Query && fragment.family != Family::TableFacts)
        remask<RunRecord, RunParts>(fragment);
}

} // namespace plumbline::hadoop
