#include "core/analysis/findings/SeriesAdvice.h"
#include "core/report/Csv.h"
#include "core/report/QueryReviews.h"
#include "core/report/Report.h"
#include "core/store/Jobs.h"
#include "core/store/tables/Tables.h"

namespace plumbline {
namespace {

/// The columns that all of one job's, query's or table's rows share.
struct CsvSubject {
    std::string_view kind;
    QString id;
    Figure attempt;
    std::string_view engine;
    QString name;
    QString user;
    std::string_view status;
    Figure startMs;
    Figure durationMs;
};

class VerdictRows {
public:
    VerdictRows(const Report& report, QIODevice& out) : m_report(report), m_csv(out, CsvWriter::Audience::Script) {
        m_csv.row({"kind",      "id",          "attempt", "engine",  "name",   "user",  "status",
                   "start_ms",  "duration_ms", "check",   "result",  "value",  "limit", "unit",
                   "impact_ms", "line",        "column",  "message", "advice", "fix"});
    }

    void addStored(const CsvSubject& subject, EntityId id) {
        for (const Verdict& verdict : m_advice.verdictsOf(id))
            add(subject, verdict, std::nullopt);
    }

    void add(const CsvSubject& subject, const Verdict& verdict, std::optional<sql::TextPosition> position) {
        const Wording& wording = m_report.wording;
        const Evidence& evidence = verdict.evidence;
        m_csv.text(toQString(subject.kind)).text(subject.id).figure(subject.attempt).text(toQString(subject.engine));
        m_csv.text(subject.name).text(subject.user).text(toQString(subject.status));
        m_csv.figure(subject.startMs).figure(subject.durationMs);
        m_csv.text(toQString(verdict.check)).text(toQString(nameOf(verdict.result)));
        m_csv.number(evidence.value).number(evidence.limit);
        m_csv.text(evidence.value || evidence.limit ? toQString(nameOf(evidence.unit)) : QString())
            .figure(verdict.impactMs);
        m_csv.figure(position ? Figure(position->line) : std::nullopt)
            .figure(position ? Figure(position->column) : std::nullopt);
        m_csv.text(wording(verdict.message)).text(wording(verdict.advice)).text(wording(verdict.fix)).endRow();
    }

private:
    const Report& m_report;
    CsvWriter m_csv;
    SeriesAdvice m_advice{m_report.database};
};

} // namespace

void writeCsvReport(const Report& report, QIODevice& out) {
    const Wording& wording = report.wording;
    VerdictRows rows(report, out);
    for (const EntityId id : report.scope.jobs)
        if (const auto job = loadJob(report.database, id))
            rows.addStored({"job", wording.name(NameKind::Job, job->id), job->attempt, nameOf(job->engine),
                            wording.name(NameKind::Job, job->name), wording.name(NameKind::User, job->user),
                            nameOf(job->status), job->startMs, job->durationMs()},
                           id);
    forEachReviewedQuery(report.database, report.scope.queries,
                         [&](EntityId id, const Query& query, const SqlReview& review) {
                             const CsvSubject subject{"query",
                                                      wording.name(NameKind::Job, query.id),
                                                      std::nullopt,
                                                      nameOf(query.engine),
                                                      wording.name(NameKind::Job, query.label),
                                                      wording.name(NameKind::User, query.user),
                                                      query.status ? nameOf(*query.status) : "",
                                                      query.startMs,
                                                      query.durationMs};
                             rows.addStored(subject, id);
                             for (const SqlIssue& issue : review.issues)
                                 rows.add(subject, issue.verdict, issue.position);
                         });
    for (const EntityId id : report.scope.tables)
        if (const auto table = loadTableSummary(report.database, id))
            rows.addStored({.kind = "table",
                            .id = wording.name(NameKind::Path, table->path),
                            .engine = nameOf(table->format),
                            .name = wording.name(NameKind::Table, table->name)},
                           id);
}

} // namespace plumbline
