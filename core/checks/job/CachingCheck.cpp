#include "core/base/Statistics.h"
#include "core/checks/job/JobCheck.h"
#include "core/checks/job/Remedy.h"

#include <algorithm>

namespace plumbline::jobchecks {
namespace {

class Caching final : public JobCheck {
public:
    using JobCheck::JobCheck;

    [[nodiscard]] std::optional<Verdict> verdict() const override {
        if (m_job.runtime != Engine::Spark)
            return std::nullopt;
        if (m_job.totals.taskAttempts.value_or(0) == 0)
            return unknown(Message::tr("The log records no task attempts."));
        std::vector<const CachedDataset*> marked;
        for (const CachedDataset& dataset : m_job.detail.cachedDatasets)
            if (!dataset.name.starts_with("Delta Table State"))
                marked.push_back(&dataset);
        if (marked.empty())
            return Verdict{.result = Result::Pass, .message = Message::tr("The program cached nothing.")};
        if (m_job.status == JobStatus::Incomplete)
            return unknown(Message::tr("The log is incomplete, so later uses of the cache may be missing."));

        const auto isPartial = [](const CachedDataset* rdd) {
            return rdd->heldPartitions && *rdd->heldPartitions < rdd->partitions;
        };
        if (const auto found = std::ranges::find_if(marked, isPartial); found != marked.end())
            return notFullyCached(**found);
        const auto isUnread = [](const CachedDataset* rdd) { return rdd->uses <= 1; };
        if (const auto found = std::ranges::find_if(marked, isUnread); found != marked.end())
            return neverRead(**found, std::ranges::count_if(marked, isUnread));
        if (!m_job.detail.logsBlockUpdates)
            return unknown(Message::tr("Whatever was cached was read again, but the log does not show whether it fit. "
                                       "Set spark.eventLog.logBlockUpdates.enabled=true to record that."));
        return Verdict{.result = Result::Pass, .message = Message::tr("Whatever was cached fit and was read again.")};
    }

private:
    static Verdict notFullyCached(const CachedDataset& rdd) {
        return {.result = Result::Fail,
                .message = Message::tr("RDD %1 (%2) was not fully cached: %3 of %4 partitions were held.")
                               .plain(rdd.id)
                               .name(NameKind::Path, rdd.callSite)
                               .count(*rdd.heldPartitions)
                               .count(rdd.partitions),
                .advice = Message::tr("The rest is computed again at each use. Let it go to disk, cache fewer "
                                      "columns, or raise spark.executor.memory."),
                .fix = Message::verbatim(".persist(StorageLevel.MEMORY_AND_DISK)"),
                .evidence = {.value = static_cast<double>(*rdd.heldPartitions),
                             .limit = static_cast<double>(rdd.partitions),
                             .stage = rdd.stage}};
    }

    static Verdict neverRead(const CachedDataset& rdd, std::int64_t all) {
        return {.result = Result::Fail,
                .message =
                    Message::sentences({Message::tr("RDD %1 (%2) was cached and never read again.")
                                            .plain(rdd.id)
                                            .name(NameKind::Path, rdd.callSite),
                                        all > 1 ? Message::tr("That is true of %1 RDDs.").count(all) : Message{}}),
                .advice = Message::tr("Remove its cache() or persist() call, unless a library makes it."),
                .evidence = {.stage = rdd.stage, .more = {{"unread_rdds", static_cast<double>(all)}}}};
    }
};

} // namespace

std::unique_ptr<JobCheck> makeCaching(const JobFacts& facts, Limits limits) {
    return std::make_unique<Caching>(facts, std::move(limits));
}

} // namespace plumbline::jobchecks
