#include "core/report/Highlights.h"
#include "core/report/Report.h"
#include "core/report/RunJson.h"
#include "core/report/TableJson.h"
#include "core/report/UsageReport.h"
#include "core/report/VerdictJson.h"
#include "core/report/review/ReviewSections.h"
#include "core/store/CaseFile.h"
#include "core/store/Queries.h"
#include "core/store/RunLinks.h"
#include "core/store/Sources.h"
#include "core/store/Summary.h"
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

    void addText(QByteArrayView json) {
        m_out.write(std::exchange(m_started, true) ? ",\n" : "\n");
        m_out.write(json.data(), json.size());
    }

    void add(const QJsonObject& item) { addText(QJsonDocument(item).toJson(QJsonDocument::Compact)); }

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
    for (const SourceFile& file : loadSourceFiles(report.database)) {
        JsonWriter json(report.wording);
        json.object([&] {
            json["path"].requiredName(NameKind::Path, file.path);
            json["format"].text(file.format);
            json["bytes"].figure(file.bytes);
            json["status"].choice(file.status);
            json["message"].words(file.message);
        });
        files.addText(json.take());
    }
}

void writeRuns(const Report& report, QIODevice& out, const char* name,
               void (*write)(const Report&, const JsonItemSink&)) {
    JsonSection section(out, name);
    write(report, [&section](std::string_view json) { section.addText(json); });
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
    writeRuns(report, out, "jobs", writeJobsJson);
    writeRuns(report, out, "queries", writeQueriesJson);
    JsonSection(out, "tables").addAll(tables);
    out.write("}\n");
}

} // namespace plumbline
