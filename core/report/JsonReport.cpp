#include "core/model/Plan.h"
#include "core/report/Highlights.h"
#include "core/report/QueryReviews.h"
#include "core/report/Report.h"
#include "core/report/TableJson.h"
#include "core/report/UsageReport.h"
#include "core/report/VerdictJson.h"
#include "core/report/WhatIfJson.h"
#include "core/report/review/ReviewSections.h"
#include "core/store/CaseFile.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "core/store/QueryOperators.h"
#include "core/store/RunLinks.h"
#include "core/store/Sources.h"
#include "core/store/Summary.h"
#include "core/store/Verdicts.h"
#include "core/store/resources/RunUsage.h"
#include "core/store/tables/Tables.h"

#include <QIODevice>
#include <QJsonDocument>

namespace plumbline {
namespace {

constexpr int reportSchema = 1;
constexpr std::size_t mostFindings = 1000;

/// A top-level array, written an item a line so that the whole report is never in memory.
class JsonSection {
public:
    JsonSection(QIODevice& out, const QByteArray& name) : m_out(out) { out.write(",\n\"" + name + "\":["); }
    JsonSection(const JsonSection&) = delete;
    JsonSection& operator=(const JsonSection&) = delete;
    ~JsonSection() { m_out.write("]"); }

    void add(const QJsonObject& item) {
        m_out.write(std::exchange(m_started, true) ? ",\n" : "\n");
        m_out.write(QJsonDocument(item).toJson(QJsonDocument::Compact));
    }

    void addAll(const QJsonArray& items) {
        for (const QJsonValue item : items)
            add(item.toObject());
    }

private:
    QIODevice& m_out;
    bool m_started = false;
};

template <NamedEnum Enum> QJsonObject countsJson(const std::map<Enum, std::int64_t>& counts) {
    QJsonObject object;
    for (const Enum value : valuesOf<Enum>())
        object.insert(toQString(nameOf(value)), figureJson(counts.contains(value) ? counts.at(value) : 0));
    return object;
}

QJsonObject summaryJson(const Report& report, qsizetype tables) {
    const ReportScope& scope = report.scope;
    const Summary summary = summarise(report.database, scope.jobs, scope.queries, scope.tables);
    return {{"jobs", figureJson(summary.jobs)},
            {"queries", figureJson(summary.queries)},
            {"tables", tables},
            {"jobs_by_engine", countsJson(summary.jobsByEngine)},
            {"jobs_by_status", countsJson(summary.jobsByStatus)},
            {"queries_by_engine", countsJson(summary.queriesByEngine)},
            {"queries_by_status", countsJson(summary.queriesByStatus)},
            {"verdicts", countsJson(summary.verdicts)},
            {"sql_issues", figureJson(summary.sqlIssues)},
            {"unparsed_statements", figureJson(summary.unparsedStatements)},
            {"start_ms", figureJson(summary.firstStartMs)},
            {"end_ms", figureJson(summary.lastEndMs)},
            {"strict", loadThresholds(report.database).strict},
            {"made_up", loadCaseValue(report.database, CaseValue::MadeUp).has_value()}};
}

QJsonValue nameJson(const Wording& wording, NameKind kind, std::string_view text) {
    return textJson(wording.name(kind, text));
}

QJsonObject withTotals(QJsonObject object, const Totals& totals) {
    for (const auto& [key, value] : {std::pair("task_attempts", totals.taskAttempts),
                                     {"succeeded_attempts", totals.succeededAttempts},
                                     {"failed_attempts", totals.failedAttempts},
                                     {"killed_attempts", totals.killedAttempts},
                                     {"input_bytes", totals.inputBytes},
                                     {"output_bytes", totals.outputBytes},
                                     {"shuffle_read_bytes", totals.shuffleReadBytes},
                                     {"shuffle_write_bytes", totals.shuffleWriteBytes},
                                     {"gc_ms", totals.gcMs},
                                     {"spilled_records", totals.spilledRecords},
                                     {"spilled_bytes", totals.spilledBytes}})
        object.insert(QLatin1String(key), figureJson(value));
    return object;
}

QJsonArray stagesJson(const Report& report, std::span<const Stage> ofJob) {
    QJsonArray stages;
    for (const Stage& stage : ofJob)
        stages.append(withTotals({{"id", report.wording.name(NameKind::Job, stage.id)},
                                  {"attempt", figureJson(stage.attempt)},
                                  {"name", nameJson(report.wording, NameKind::Job, stage.name)},
                                  {"status", enumJson(stage.status)},
                                  {"start_ms", figureJson(stage.startMs)},
                                  {"duration_ms", figureJson(stage.durationMs())}},
                                 stage.totals));
    return stages;
}

QJsonObject jobJson(const Report& report, EntityId id, const Job& job, std::span<const Stage> stages) {
    using enum NameKind;
    const Wording& wording = report.wording;
    return withTotals({{"id", wording.name(Job, job.id)},
                       {"attempt", figureJson(job.attempt)},
                       {"engine", enumJson(job.engine)},
                       {"name", wording.name(Job, job.name)},
                       {"group", nameJson(wording, Job, job.group)},
                       {"environment", nameJson(wording, Job, job.environment)},
                       {"series", nameJson(wording, Job, seriesKeyOfJob(report.database, id).value_or(""))},
                       {"user", nameJson(wording, User, job.user)},
                       {"queue", nameJson(wording, Job, job.queue)},
                       {"query_id", nameJson(wording, Job, job.queryId)},
                       {"source", nameJson(wording, Path, job.source)},
                       {"status", enumJson(job.status)},
                       {"error", nameJson(wording, Error, job.error)},
                       {"start_ms", figureJson(job.startMs)},
                       {"end_ms", figureJson(job.endMs)},
                       {"duration_ms", figureJson(job.durationMs())},
                       {"core_ms_held", figureJson(job.detail.resources.coreMsHeld)},
                       {"core_ms_used", figureJson(job.detail.resources.coreMsUsed)},
                       {"memory_mb_ms_held", figureJson(job.detail.resources.memoryMbMsHeld)},
                       {"peak_heap_bytes", figureJson(job.detail.resources.peakHeapBytes)},
                       {"stages", stagesJson(report, stages)},
                       {"checks", checksJson(loadVerdicts(report.database, id), wording)}},
                      job.totals);
}

QJsonArray operatorsJson(const Report& report, EntityId id, const Query& query) {
    QJsonArray operators;
    for (const OperatorRow& node : loadOperatorRows(report.database, id)) {
        // Spark puts tables into a node's name.
        const NameKind kind = query.engine == Engine::Spark ? NameKind::Error : NameKind::Public;
        operators.append(QJsonObject{{"id", figureJson(node.id)},
                                     {"name", report.wording.name(kind, node.title)},
                                     {"rows", figureJson(node.rows)},
                                     {"estimated_rows", figureJson(node.estimatedRows)}});
    }
    return operators;
}

QJsonArray issuesJson(const SqlReview& review, const Wording& wording) {
    QJsonArray issues;
    for (const SqlIssue& issue : review.issues)
        issues.append(QJsonObject{{"id", toQString(issue.verdict.check)},
                                  {"message", textJson(wording(issue.verdict.message))},
                                  {"advice", textJson(wording(issue.verdict.advice))},
                                  {"fix", textJson(wording(issue.verdict.fix))},
                                  {"line", figureJson(issue.position.line)},
                                  {"column", figureJson(issue.position.column)}});
    return issues;
}

QJsonObject queryJson(const Report& report, EntityId id, const Query& query, const SqlReview& review) {
    const Wording& wording = report.wording;
    return {{"id", wording.name(NameKind::Job, query.id)},
            {"engine", enumJson(query.engine)},
            {"sql", nameJson(wording, NameKind::Sql, query.sql)},
            {"label", nameJson(wording, NameKind::Job, query.label)},
            {"parsed", review.parsed},
            {"syntax_error", review.error ? textJson(wording(review.error->message)) : QJsonValue()},
            {"syntax_error_line", review.error ? figureJson(review.error->position.line) : QJsonValue()},
            {"syntax_error_column", review.error ? figureJson(review.error->position.column) : QJsonValue()},
            {"fingerprint", textJson(toQString(review.fingerprint))},
            {"user", nameJson(wording, NameKind::User, query.user)},
            {"pool", nameJson(wording, NameKind::Job, query.pool)},
            {"database", nameJson(wording, NameKind::Database, query.database)},
            {"environment", nameJson(wording, NameKind::Job, query.environment)},
            {"source", nameJson(wording, NameKind::Path, query.source)},
            {"statement_type", enumJson(review.type)},
            {"statement_class", review.type ? enumJson(sql::classOf(*review.type)) : QJsonValue()},
            {"status", enumJson(query.status)},
            {"error", nameJson(wording, NameKind::Error, query.error)},
            {"start_ms", figureJson(query.startMs)},
            {"duration_ms", figureJson(query.durationMs)},
            {"planning_ms", figureJson(query.planningMs)},
            {"queued_ms", figureJson(query.queuedMs)},
            {"rows_produced", figureJson(query.rowsProduced)},
            {"bytes_read", figureJson(query.bytesRead)},
            {"peak_memory_bytes", figureJson(query.peakMemoryBytes)},
            {"tables", namesJson(review.tables, NameKind::Table, wording)},
            {"jobs", namesJson(query.jobIds, NameKind::Job, wording)},
            {"operators", operatorsJson(report, id, query)},
            {"checks", checksJson(loadVerdicts(report.database, id), wording)},
            {"issues", issuesJson(review, wording)}};
}

QJsonValue itemIdJson(const Report& report, EntityId item, Subject subject) {
    if (subject == Subject::Table) {
        const auto table = loadTableSummary(report.database, item);
        return table ? nameJson(report.wording, NameKind::Path, table->path) : QJsonValue();
    }
    const auto run = loadRunName(report.database, item);
    return run ? nameJson(report.wording, NameKind::Job, run->id) : QJsonValue();
}

void writeFindings(const Report& report, QIODevice& out) {
    const Wording& wording = report.wording;
    JsonSection findings(out, "findings");
    for (const Finding& finding : findingsOf(report, mostFindings)) {
        QJsonArray items;
        for (const EntityId item :
             finding.subject == Subject::Query ? queriesByStart(report.database, finding.items) : finding.items)
            items.append(itemIdJson(report, item, finding.subject));
        findings.add({{"id", toQString(finding.id)},
                      {"kind", enumJson(finding.kind)},
                      {"check", textJson(toQString(finding.example.check))},
                      {"result", enumJson(finding.example.result)},
                      {"title", wording(finding.title)},
                      {"message", textJson(wording(finding.example.message))},
                      {"advice", textJson(wording(finding.example.advice))},
                      {"fix", textJson(wording(finding.example.fix))},
                      {"settings", settingsJson(finding.example)},
                      {"evidence", evidenceJson(finding.example.evidence, wording)},
                      {"impact_ms", figureJson(finding.impactMs)},
                      {"waste_core_ms", figureJson(finding.wasteCoreMs)},
                      {"waste_memory_mb_ms", figureJson(finding.wasteMemoryMbMs)},
                      {"symptoms", namesJson(finding.symptoms, NameKind::Public, wording)},
                      {"minor", finding.minor},
                      {"count", items.size()},
                      {"items", items},
                      {"muted", finding.muted},
                      {"fixed", finding.fixed},
                      {"note", nameJson(wording, NameKind::Error, finding.note)}});
    }
}

void writeChanges(const Report& report, QIODevice& out) {
    const Wording& wording = report.wording;
    JsonSection changes(out, "changes");
    for (const Change& change : changesOf(report)) {
        QJsonArray causes;
        for (const Message& cause : causesOf(report.database, change))
            causes.append(wording(cause));
        const SeriesInfo& series = change.series;
        changes.add(
            {{"series", wording.name(series.subject == Subject::Job ? NameKind::Job : NameKind::Public, series.key)},
             {"title", wording(series.label())},
             {"group", nameJson(wording, NameKind::Job, series.group)},
             {"environment", nameJson(wording, NameKind::Job, series.environment)},
             {"kind", enumJson(change.kind)},
             {"metric", enumJson(change.metric)},
             {"first_id", itemIdJson(report, change.first, series.subject)},
             {"start_ms", figureJson(change.startMs)},
             {"before", numberJson(change.before)},
             {"after", numberJson(change.after)},
             {"ongoing", change.ongoing},
             {"causes", causes}});
    }
}

void writeFiles(const Report& report, QIODevice& out) {
    JsonSection files(out, "files");
    for (const SourceFile& file : loadSourceFiles(report.database))
        files.add({{"path", report.wording.name(NameKind::Path, file.path)},
                   {"format", textJson(toQString(file.format))},
                   {"bytes", figureJson(file.bytes)},
                   {"status", enumJson(file.status)},
                   {"message", textJson(report.wording(file.message))}});
}

void writeJobs(const Report& report, QIODevice& out) {
    JsonSection jobs(out, "jobs");
    const Prices prices = loadPrices(report.database);
    for (const EntityId id : report.scope.jobs) {
        const std::optional<Job> job = loadJob(report.database, id);
        if (!job)
            continue;
        const std::vector<Stage> stages = loadStages(report.database, id);
        QJsonObject object = jobJson(report, id, *job, stages);
        addWhatIfJson(object, report, id, *job, stages);
        object.insert("resources", runUsageJson(loadJobUsage(report.database, id), prices, job->environment));
        jobs.add(object);
    }
}

void writeQueries(const Report& report, QIODevice& out) {
    JsonSection queries(out, "queries");
    const Prices prices = loadPrices(report.database);
    forEachReviewedQuery(
        report.database, report.scope.queries, [&](EntityId id, const Query& query, const SqlReview& review) {
            QJsonObject object = queryJson(report, id, query, review);
            object.insert("resources", runUsageJson(loadQueryUsage(report.database, id), prices, query.environment));
            queries.add(object);
        });
}

} // namespace

void writeJsonReport(const Report& report, QIODevice& out) {
    const QJsonArray tables = tablesJson(report.database, report.wording);
    out.write("{\"schema\":" + QByteArray::number(reportSchema) +
              ",\n\"summary\":" + QJsonDocument(summaryJson(report, tables.size())).toJson(QJsonDocument::Compact));
    writeFindings(report, out);
    writeChanges(report, out);
    JsonSection(out, "fixes").addAll(fixesJson(report));
    JsonSection(out, "targets").addAll(targetsJson(report));
    out.write(",\n\"resources\":" + QJsonDocument(usageJson(report)).toJson(QJsonDocument::Compact));
    writeFiles(report, out);
    writeJobs(report, out);
    writeQueries(report, out);
    JsonSection(out, "tables").addAll(tables);
    out.write("}\n");
}

} // namespace plumbline
