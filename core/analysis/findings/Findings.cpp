#include "core/analysis/findings/Findings.h"

#include "core/analysis/changes/Changes.h"
#include "core/analysis/findings/Attribution.h"
#include "core/analysis/findings/Failures.h"
#include "core/analysis/statements/StatementReviewer.h"
#include "core/base/Strings.h"
#include "core/store/CaseFile.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "core/store/Verdicts.h"
#include "core/store/analysis/SeriesRuns.h"
#include "core/store/columns/IssueSpread.h"

#include <QByteArray>

#include <algorithm>
#include <unordered_map>

namespace plumbline {
namespace {

/// What the items of a finding have in common beyond their check.
struct Cause {
    std::string identity;
    Message label;
};

Cause namedCause(NameKind kind, std::string_view name) {
    return {std::string(name), name.empty() ? Message{} : Message::verbatim("%1").name(kind, name)};
}

/// A finding while its items are gathered. It gets its words only if it is listed.
struct OpenFinding {
    /// The best example blames the fewest tables, so that its fix is for this cause alone, and is the worst of those.
    using Merit = std::tuple<std::int64_t, Result, Figure, Figure>;

    Finding finding;
    Message causeLabel;
    Result result = Result::Pass;
    Figure estimatedMs; ///< by its verdicts, before any of it went to other findings
    std::optional<Merit> merit;
    std::string status; ///< of the worst item, like `error`
    std::string error;

    /// Returns whether the run is now the worst item.
    bool add(const TroubledRun& run, Result runResult, Figure lostMs, std::int64_t tablesBlamed = 0) {
        finding.items.push_back(run.id);
        accumulate(finding.impactMs, lostMs);
        finding.firstMs = finding.firstMs ? finding.firstMs : run.startMs;
        finding.lastMs = std::max(finding.lastMs, run.startMs);
        result = std::max(result, runResult);
        const Merit runMerit{-tablesBlamed, runResult, lostMs, run.durationMs};
        if (merit && runMerit <= *merit)
            return false;
        merit = runMerit;
        finding.worst = run.id;
        return true;
    }
};

class FindingCollector {
public:
    explicit FindingCollector(Database& database) : m_database(database) {}

    void addRun(const TroubledRun& run, Subject subject) {
        const Finding::Kind failure = run.failed ? failureKindOf(run) : Finding::Kind::Check;
        if (run.failed)
            addFailure(run, subject, failure);
        const bool allLost = run.failed && failure != Finding::Kind::Cancel;
        const std::vector<Figure> lostMs = attributeLostTime(run.flags, allLost ? 0 : run.durationMs);
        const bool lacksStatistics = std::ranges::any_of(run.flags, blamesStatistics, &Flag::check);
        for (std::size_t i = 0; i < run.flags.size(); ++i)
            if (!lacksStatistics || !followsFromStatistics(run.flags[i].check) || lostMs[i] > 0)
                addFlag(run, subject, run.flags[i], lostMs[i]);
    }

    void addIssue(std::string_view issue, IssueSpread spread) {
        OpenFinding& opened = open(issue, Subject::Query, {});
        opened.result = Result::Warn;
        opened.finding.items = std::move(spread.queries);
        opened.finding.worst = spread.longest;
        opened.finding.firstMs = spread.firstMs;
        opened.finding.lastMs = spread.lastMs;
    }

    void addTable(const TableFlag& table) {
        Cause cause = namedCause(NameKind::Table, table.flag.tables);
        cause.identity = table.key;
        open(table.flag.check, Subject::Table, cause).add({.id = table.table}, table.flag.result, table.flag.impactMs);
    }

    std::vector<OpenFinding*> findings() {
        std::vector<OpenFinding*> all;
        all.reserve(m_open.size());
        for (auto& [key, finding] : m_open)
            all.push_back(&finding);
        return all;
    }

private:
    OpenFinding& open(std::string_view type, Subject subject, const Cause& cause,
                      Finding::Kind kind = Finding::Kind::Check) {
        m_key.assign(type).append("\n").append(nameOf(subject)).append("\n").append(cause.identity);
        const auto [entry, isNew] = m_open.try_emplace(m_key);
        if (isNew) {
            const QByteArray hash = QByteArray::number(static_cast<qulonglong>(hashOf(m_key)), 16);
            entry->second.finding = {.id = std::string(type).append(":").append(hash.constData()),
                                     .kind = kind,
                                     .subject = subject,
                                     .example = {.check = kind == Finding::Kind::Check ? std::string(type) : ""}};
            entry->second.causeLabel = cause.label;
        }
        return entry->second;
    }

    const Cause& seriesCause(const TroubledRun& run) {
        if (!run.series)
            return m_unnamed = namedCause(NameKind::Job, run.name);
        const auto [entry, isNew] = m_series.try_emplace(*run.series);
        if (isNew)
            if (const std::optional<SeriesInfo> series = loadSeries(m_database, *run.series))
                entry->second = {series->identity(), series->label()};
        return entry->second;
    }

    void addFlag(const TroubledRun& run, Subject subject, const Flag& flag, Figure lostMs) {
        const auto addTo = [&](const Cause& cause) {
            OpenFinding& finding = open(flag.check, subject, cause);
            finding.add(run, flag.result, lostMs);
            accumulate(finding.estimatedMs, flag.impactMs);
        };
        if (blamesStatistics(flag.check) && !flag.tables.empty())
            addForEachTable(run, subject, flag, lostMs);
        else if (flag.check == "slow-host" || flag.check == "failing-host")
            addTo(namedCause(NameKind::Host, flag.host));
        else if (flag.check == "admission-wait")
            addTo(namedCause(NameKind::Job, run.pool));
        else if (flag.check == "slow-client")
            addTo(namedCause(NameKind::User, run.user));
        else if (!flag.tables.empty() && !flag.tables.contains(','))
            addTo(namedCause(NameKind::Table, flag.tables));
        else
            addTo(seriesCause(run));
    }

    void addForEachTable(const TroubledRun& run, Subject subject, const Flag& flag, Figure lostMs) {
        const std::vector<std::string_view> tables = split(flag.tables, ',');
        const Figure shareMs = lostMs ? Figure(*lostMs / std::ssize(tables)) : std::nullopt;
        for (const std::string_view table : tables)
            open(flag.check, subject, namedCause(NameKind::Table, table))
                .add(run, flag.result, shareMs, std::ssize(tables));
    }

    void addFailure(const TroubledRun& run, Subject subject, Finding::Kind kind) {
        const bool ranAsJobs = subject == Subject::Query && (run.engine == Engine::Hive || run.engine == Engine::Spark);
        // A job that failed with its query has the time, and the finding too unless the errors differ.
        const std::optional<std::string> jobError = ranAsJobs ? errorOfFailedJob(m_database, run.id) : std::nullopt;
        if (jobError && (run.error.empty() || errorSignature(run.error) == errorSignature(*jobError)))
            return;
        const bool cancelled = kind == Finding::Kind::Cancel;
        const Cause cause = cancelled           ? Cause{}
                            : run.error.empty() ? seriesCause(run)
                                                : Cause{.identity = errorSignature(run.error)};
        OpenFinding& finding = open(nameOf(kind), subject, cause, kind);
        if (finding.add(run, cancelled ? Result::Warn : Result::Fail,
                        cancelled || jobError ? std::nullopt : run.durationMs)) {
            finding.status = run.status;
            finding.error = run.error;
        }
    }

    Database& m_database;
    std::unordered_map<std::string, OpenFinding> m_open;
    std::unordered_map<SeriesId, Cause> m_series;
    Cause m_unnamed;
    std::string m_key;
};

Verdict exampleOf(Database& database, StatementReviewer& reviewer, const Finding& finding) {
    const std::string& check = finding.example.check;
    std::vector<Verdict> verdicts;
    if (const auto issues = catalogue(Subject::Sql); std::ranges::find(issues, check, &CheckInfo::id) == issues.end())
        verdicts = loadVerdicts(database, finding.worst);
    else if (const std::optional<Query> query = loadQuery(database, finding.worst))
        for (SqlIssue& issue : reviewer.review(*query).issues)
            verdicts.push_back(std::move(issue.verdict));
    const auto found = std::ranges::find(verdicts, check, &Verdict::check);
    return found != verdicts.end() ? *found : finding.example;
}

Finding worded(Database& database, StatementReviewer& reviewer, OpenFinding& open) {
    Finding finding = std::move(open.finding);
    if (finding.kind == Finding::Kind::Check) {
        const CheckInfo* check = findCheck(finding.example.check);
        finding.title = check ? Message{.pattern = check->title} : Message::verbatim("%1").text(finding.example.check);
        finding.example = exampleOf(database, reviewer, finding);
        if (finding.example.advice.empty() && check)
            finding.example.advice = {.pattern = check->advice};
    } else {
        describeFailures(finding, open.status, open.error);
    }
    finding.example.result = open.result;
    if (const std::int64_t ownMs = finding.impactMs.value_or(0); open.estimatedMs.value_or(0) / 2 > ownMs) {
        finding.example.message = Message::sentences(
            {finding.example.message, Message::tr("Of the time that this cost, %1 is counted under other findings.")
                                          .millis(*open.estimatedMs - ownMs)});
        if (ownMs == 0)
            finding.impactMs.reset();
    }
    if (!open.causeLabel.empty())
        finding.title = Message::verbatim("%1: %2").message(finding.title).message(std::move(open.causeLabel));
    return finding;
}

/// A run that is slower than its baseline is only a symptom. If its series changed for good, this says since when and
/// why. Returns whether it did.
bool explainByChange(Database& database, Finding& finding) {
    if (finding.example.check != baselineCheckId(Metric::Duration))
        return false;
    const std::optional<RunName> run = loadRunName(database, finding.worst);
    const std::optional<SeriesInfo> series = run && run->series ? loadSeries(database, *run->series) : std::nullopt;
    std::vector<Change> changes = series ? loadSeriesChanges(database, *series) : std::vector<Change>();
    const Figure startMs = loadJob(database, finding.worst).value_or(Job{}).startMs;
    std::erase_if(changes, [startMs](const Change& change) {
        return change.metric != Metric::Duration || change.startMs > startMs;
    });
    if (changes.empty() || !lostMs(changes.back()))
        return false;
    finding.example.message = describeChange(changes.back());
    if (std::vector<Message> causes = causesOf(database, changes.back()); !causes.empty())
        finding.example.advice = Message::sentences(std::move(causes));
    return true;
}

bool ranksBefore(const OpenFinding* a, const OpenFinding* b) {
    const auto weight = [](const OpenFinding* open) {
        const Finding& finding = open->finding;
        return std::tuple(!finding.muted, finding.impactMs.value_or(0), open->result, finding.items.size());
    };
    return weight(a) != weight(b) ? weight(a) > weight(b) : a->finding.id < b->finding.id;
}

} // namespace

RankedFindings rankFindings(Database& database, const TimeRange& range, std::size_t most) {
    FindingCollector collector(database);
    for (const Subject subject : {Subject::Job, Subject::Query})
        forEachTroubledRun(database, subject, range, [&](const TroubledRun& run) { collector.addRun(run, subject); });
    std::vector<IssueSpread> spreads = loadIssueSpreads(database, range);
    for (std::size_t i = 0; i < spreads.size(); ++i)
        if (!spreads[i].queries.empty())
            collector.addIssue(catalogue(Subject::Sql)[i].id, std::move(spreads[i]));
    for (const TableFlag& table : loadTableFlags(database))
        collector.addTable(table);

    RankedFindings ranked;
    Figure lostMs;
    std::vector<OpenFinding*> all = collector.findings();
    const auto marks = loadFindingMarks(database);
    for (OpenFinding* open : all) {
        Finding& finding = open->finding;
        if (const auto mark = marks.find(finding.id); mark != marks.end()) {
            finding.muted = mark->second.muted;
            finding.note = mark->second.note;
        }
        ranked.total += finding.muted ? 0 : 1;
        accumulate(lostMs, finding.muted ? std::nullopt : finding.impactMs);
    }
    ranked.lostMs = lostMs.value_or(0);

    std::ranges::sort(all, ranksBefore);
    StatementReviewer reviewer(database, loadThresholds(database));
    for (OpenFinding* open : all)
        if (open->finding.muted || ranked.findings.size() < most)
            ranked.findings.push_back(worded(database, reviewer, *open));
    // Each explanation loads ten runs, so only the first few get one.
    int explanationsLeft = 5;
    for (Finding& finding : ranked.findings)
        if (explanationsLeft > 0 && explainByChange(database, finding))
            --explanationsLeft;
    return ranked;
}

} // namespace plumbline
