#include "core/report/RunJson.h"

#include "core/advice/sizing/WhatIf.h"
#include "core/analysis/findings/SeriesAdvice.h"
#include "core/base/Pipeline.h"
#include "core/report/QueryReviews.h"
#include "core/report/UsageReport.h"
#include "core/report/VerdictJson.h"
#include "core/store/Jobs.h"
#include "core/store/QueryOperators.h"
#include "core/store/Summary.h"
#include "core/store/resources/RunUsage.h"

#include <QThread>

#include <cmath>

namespace plumbline {
namespace {

struct ReportedJob {
    Job job;
    std::string series;
    std::vector<Stage> stages;
    std::vector<std::string> packedTasks; ///< by stage, if the job can be replayed
    AdvisedVerdicts verdicts;
    RunUsage usage;
};

struct ReportedQuery {
    Query query;
    SqlReview review;
    std::vector<OperatorRow> operators;
    AdvisedVerdicts verdicts;
    RunUsage usage;
};

void writeTotals(JsonWriter& json, const Totals& totals) {
    json["task_attempts"].figure(totals.taskAttempts);
    json["succeeded_attempts"].figure(totals.succeededAttempts);
    json["failed_attempts"].figure(totals.failedAttempts);
    json["killed_attempts"].figure(totals.killedAttempts);
    json["input_bytes"].figure(totals.inputBytes);
    json["output_bytes"].figure(totals.outputBytes);
    json["shuffle_read_bytes"].figure(totals.shuffleReadBytes);
    json["shuffle_write_bytes"].figure(totals.shuffleWriteBytes);
    json["gc_ms"].figure(totals.gcMs);
    json["spilled_records"].figure(totals.spilledRecords);
    json["spilled_bytes"].figure(totals.spilledBytes);
}

void writeEach(JsonWriter& json, const auto& items, const auto& writeMembers) {
    json.array([&] {
        for (const auto& item : items)
            json.object([&] { writeMembers(json, item); });
    });
}

void writeStage(JsonWriter& json, const Stage& stage) {
    json["id"].requiredName(NameKind::Job, stage.id);
    json["attempt"].figure(stage.attempt);
    json["name"].name(NameKind::Job, stage.name);
    json["status"].choice(stage.status);
    json["start_ms"].figure(stage.startMs);
    json["duration_ms"].figure(stage.durationMs());
    writeTotals(json, stage.totals);
}

void writeSize(JsonWriter& json, const advice::SizeEstimate& size) {
    json["cores"].figure(size.cores);
    json["duration_ms"].figure(wholeOf(size.durationMs));
    json["core_ms_held"].figure(wholeOf(size.coreMsHeld));
}

void writeWhatIf(JsonWriter& json, const ReportedJob& reported) {
    if (reported.job.runtime != Engine::Spark) {
        json["what_if"].null();
        json["what_if_check"].null();
        return;
    }
    const advice::WhatIf whatIf(reported.job, reported.stages, [&reported](std::size_t position) {
        return unpackTasks(reported.packedTasks.at(position));
    });
    if (whatIf.hasEstimates())
        writeEach(json["what_if"], whatIf.standardSizes(), writeSize);
    else
        json["what_if"].null();
    json["what_if_check"].object([&] {
        json["error"].number(
            whatIf.replayError().transform([](double error) { return std::round(error * 1e4) / 1e4; }));
        json["message"].words(whatIf.whySilent());
    });
}

void writeRun(JsonWriter& json, const ReportedJob& reported, const Prices& prices) {
    const Job& job = reported.job;
    json["id"].requiredName(NameKind::Job, job.id);
    json["attempt"].figure(job.attempt);
    json["engine"].choice(job.engine);
    json["name"].requiredName(NameKind::Job, job.name);
    json["group"].name(NameKind::Job, job.group);
    json["environment"].name(NameKind::Job, job.environment);
    json["series"].name(NameKind::Job, reported.series);
    json["user"].name(NameKind::User, job.user);
    json["queue"].name(NameKind::Job, job.queue);
    json["query_id"].name(NameKind::Job, job.queryId);
    json["source"].name(NameKind::Path, job.source);
    json["status"].choice(job.status);
    json["error"].name(NameKind::Error, job.error);
    json["start_ms"].figure(job.startMs);
    json["end_ms"].figure(job.endMs);
    json["duration_ms"].figure(job.durationMs());
    writeTotals(json, job.totals);
    json["core_ms_held"].figure(job.detail.resources.coreMsHeld);
    json["core_ms_used"].figure(job.detail.resources.coreMsUsed);
    json["memory_mb_ms_held"].figure(job.detail.resources.memoryMbMsHeld);
    json["peak_heap_bytes"].figure(job.detail.resources.peakHeapBytes);
    json["resources"].embed(runUsageJson(reported.usage, prices, job.environment));
    writeWhatIf(json, reported);
    writeEach(json["stages"], reported.stages, writeStage);
    writeChecks(json["checks"], reported.verdicts.unpacked());
}

void writeIssue(JsonWriter& json, const SqlIssue& issue) {
    json["id"].text(issue.verdict.check);
    json["message"].words(issue.verdict.message);
    json["advice"].words(issue.verdict.advice);
    json["fix"].words(issue.verdict.fix);
    json["line"].figure(issue.position.line);
    json["column"].figure(issue.position.column);
}

void writeReview(JsonWriter& json, const SqlReview& review) {
    json["parsed"].boolean(review.parsed);
    json["syntax_error"].words(review.error ? review.error->message : Message());
    json["syntax_error_line"].figure(review.error ? Figure(review.error->position.line) : std::nullopt);
    json["syntax_error_column"].figure(review.error ? Figure(review.error->position.column) : std::nullopt);
    json["fingerprint"].text(review.fingerprint);
    json["statement_type"].choice(review.type);
    json["statement_class"].choice(review.type.transform(sql::classOf));
    json["tables"].names(NameKind::Table, review.tables);
    writeEach(json["issues"], review.issues, writeIssue);
}

void writeRun(JsonWriter& json, const ReportedQuery& reported, const Prices& prices) {
    const Query& query = reported.query;
    json["id"].requiredName(NameKind::Job, query.id);
    json["engine"].choice(query.engine);
    json["sql"].name(NameKind::Sql, query.sql);
    json["label"].name(NameKind::Job, query.label);
    json["user"].name(NameKind::User, query.user);
    json["pool"].name(NameKind::Job, query.pool);
    json["database"].name(NameKind::Database, query.database);
    json["environment"].name(NameKind::Job, query.environment);
    json["source"].name(NameKind::Path, query.source);
    json["status"].choice(query.status);
    json["error"].name(NameKind::Error, query.error);
    json["start_ms"].figure(query.startMs);
    json["duration_ms"].figure(query.durationMs);
    json["planning_ms"].figure(query.planningMs);
    json["queued_ms"].figure(query.queuedMs);
    json["rows_produced"].figure(query.rowsProduced);
    json["bytes_read"].figure(query.bytesRead);
    json["peak_memory_bytes"].figure(query.peakMemoryBytes);
    json["jobs"].names(NameKind::Job, query.jobIds);
    json["resources"].embed(runUsageJson(reported.usage, prices, query.environment));
    writeReview(json, reported.review);
    writeEach(json["operators"], reported.operators, [&query](JsonWriter& item, const OperatorRow& node) {
        item["id"].figure(node.id);
        // Spark puts tables into a node's name.
        item["name"].requiredName(query.engine == Engine::Spark ? NameKind::Error : NameKind::Public, node.title);
        item["rows"].figure(node.rows);
        item["estimated_rows"].figure(node.estimatedRows);
    });
    writeChecks(json["checks"], reported.verdicts.unpacked());
}

class RunJsonPipeline {
public:
    // A disguise may collect the key to its pseudonyms, which only one thread can do.
    RunJsonPipeline(const Report& report, const JsonItemSink& sink)
        : m_wording(report.wording), m_sink(sink), m_prices(loadPrices(report.database)),
          m_workers(m_wording.hidesNames() ? 1 : QThread::idealThreadCount()), m_pipeline(m_workers) {}

    /// `bytes` is roughly what the run holds beyond a small one.
    void add(auto reported, std::size_t bytes) {
        constexpr std::size_t smallRunBytes = 16 * kilobyte;
        m_pipeline.add(smallRunBytes + bytes, [this, reported = std::move(reported)] {
            JsonWriter json(m_wording);
            json.object([&] { writeRun(json, reported, m_prices); });
            return [this, text = json.take()] { m_sink(text); };
        });
    }

    void finish() { m_pipeline.finish(); }

private:
    const Wording& m_wording;
    const JsonItemSink& m_sink;
    Prices m_prices;
    Workers m_workers;
    Pipeline m_pipeline;
};

} // namespace

void writeJobsJson(const Report& report, const JsonItemSink& sink) {
    Database& database = report.database;
    RunJsonPipeline pipeline(report, sink);
    SeriesAdvice seriesAdvice(database);
    for (const EntityId id : report.scope.jobs) {
        std::optional<Job> job = loadJob(database, id);
        if (!job)
            continue;
        ReportedJob reported{std::move(*job),
                             seriesKeyOfJob(database, id).value_or(""),
                             loadStages(database, id),
                             {},
                             seriesAdvice.packedVerdictsOf(id),
                             loadJobUsage(database, id)};
        if (advice::whyNotReplayable(reported.job).empty())
            reported.packedTasks = loadPackedTasks(database, id);
        std::size_t bytes = reported.stages.size() * sizeof(Stage);
        for (const std::string& tasks : reported.packedTasks)
            bytes += tasks.size();
        pipeline.add(std::move(reported), bytes);
    }
    pipeline.finish();
}

void writeQueriesJson(const Report& report, const JsonItemSink& sink) {
    Database& database = report.database;
    RunJsonPipeline pipeline(report, sink);
    SeriesAdvice seriesAdvice(database);
    forEachReviewedQuery(database, report.scope.queries, [&](EntityId id, const Query& query, const SqlReview& review) {
        pipeline.add(ReportedQuery{query, review, loadOperatorRows(database, id), seriesAdvice.packedVerdictsOf(id),
                                   loadQueryUsage(database, id)},
                     2 * query.sql.size());
    });
    pipeline.finish();
}

} // namespace plumbline
