#include "core/analysis/changes/StreamChanges.h"
#include "core/analysis/findings/SeriesAdvice.h"
#include "core/analysis/time/JobQueries.h"
#include "core/analysis/time/TimeBreakdown.h"
#include "core/report/Composition.h"
#include "core/report/CostWords.h"
#include "core/report/Labels.h"
#include "core/report/QueryReviews.h"
#include "core/report/TerminalText.h"
#include "core/report/TrendSvg.h"
#include "core/report/UsageWords.h"
#include "core/report/handover/Exhibits.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "core/store/Summary.h"
#include "core/store/Verdicts.h"
#include "core/store/resources/RunUsage.h"
#include "core/store/tables/Tables.h"

#include <algorithm>
#include <functional>

namespace plumbline {
namespace {

constexpr qsizetype shownSqlCharacters = 2000;
constexpr qsizetype cellCharacters = 90;

class DetailComposer {
public:
    DetailComposer(const Report& report, Document& document)
        : m_database(report.database), m_scope(report.scope), m_wording(report.wording), m_document(document),
          m_prices(loadPrices(report.database)) {}

    void jobs() {
        if (m_scope.jobs.empty())
            return;
        section(Text::tr("Jobs"));
        for (const EntityId id : chosen(m_scope.jobs))
            if (const auto loaded = loadJob(m_database, id))
                job(id, *loaded);
    }

    void queries() {
        if (m_scope.queries.empty())
            return;
        section(Text::tr("Queries"));
        forEachReviewedQuery(
            m_database, chosen(m_scope.queries),
            [this](EntityId id, const Query& loaded, const SqlReview& review) { query(id, loaded, review); });
    }

    void tables() {
        if (!m_scope.tables.empty())
            section(Text::tr("Tables"));
        for (const EntityId id : m_scope.tables) {
            const auto table = loadTableSummary(m_database, id);
            if (!table)
                continue;
            const QString size = m_wording(Text::tr("Version %1 · files: %2 · %3"))
                                     .arg(QString::number(table->version), m_wording.figure(table->files, Unit::Count),
                                          m_wording.figure(table->bytes, Unit::Bytes));
            m_document.subsection(m_wording.name(NameKind::Table, table->name),
                                  factLine({m_wording.name(NameKind::Path, table->path), size}));
            verdicts(id);
        }
    }

private:
    /// A few are all shown; of many, only the worst that need attention.
    std::vector<EntityId> chosen(const std::vector<EntityId>& ids) {
        constexpr std::size_t few = 10;
        if (ids.size() <= few)
            return ids;
        const TroubledRuns troubled = worstRuns(m_database, ids, m_document.mostDetails());
        m_document.paragraph(m_wording(Message::tr("Of %1, these need attention: %2. Shown: %3.")
                                           .count(ids.size())
                                           .count(troubled.total)
                                           .count(troubled.worst.size())));
        return troubled.worst;
    }

    [[nodiscard]] QString factLine(std::initializer_list<QString> facts) const {
        QStringList present(facts);
        present.removeAll(QString());
        return present.join(" · ");
    }

    [[nodiscard]] QString ifKnown(Figure value, Unit unit) const {
        return value ? m_wording.figure(value, unit) : QString();
    }

    void error(const std::string& text) {
        constexpr qsizetype shownErrorCharacters = 400;
        if (!text.empty())
            m_document.code(inertLine(m_wording.name(NameKind::Error, text), shownErrorCharacters));
    }

    void verdicts(EntityId id, const std::function<Message(const Verdict&)>& contextOf = {}) {
        std::vector<Verdict> all = m_advice.verdictsOf(id);
        std::ranges::stable_sort(all, std::greater(), [](const Verdict& verdict) {
            return std::pair(verdict.result == Result::Fail, verdict.impactMs);
        });
        std::vector<Message> unknown;
        for (const Verdict& verdict : all) {
            if (const CheckInfo* check = findCheck(verdict.check); check && verdict.result == Result::Unknown)
                unknown.push_back({.pattern = check->title});
            if (!isFlagged(verdict.result))
                continue;
            DocumentCard card = cardOf(verdict, m_wording);
            if (const Message context = contextOf ? contextOf(verdict) : Message(); !context.empty())
                card.remarks += m_wording(context);
            m_document.card(card);
        }
        if (all.empty())
            return;
        const auto passed = std::ranges::count(all, Result::Pass, &Verdict::result);
        m_document.paragraph(m_wording(Message::sentences(
            {Message::tr("Checks passed: %1 of %2.").count(passed).count(all.size()),
             unknown.empty() ? Message() : Message::tr("Unknown: %1.").message(Message::list(unknown))})));
    }

    void usage(const RunUsage& run, std::string_view environment) {
        if (const Message words = describeUsage(UsageSum::ofRun(run, m_prices, environment), m_prices); !words.empty())
            m_document.paragraph(m_wording(words));
    }

    void trend(EntityId id) {
        const auto loaded = m_document.showsCharts() ? loadTrendOfRun(m_database, id) : std::nullopt;
        if (loaded && loaded->runs.size() > 1)
            composeTrend(*loaded, Metric::Duration, m_wording, m_document);
    }

    void whereTimeWent(EntityId id, std::span<const Stage> stages) {
        m_document.table(timeExhibit(m_database, id, m_wording));
        const std::optional<TimeBreakdown> time = loadTimeBreakdown(m_database, id);
        if (time && !time->criticalPath.empty())
            m_document.paragraph(m_wording(
                describeTaskTime(stages[std::ranges::max(time->criticalPath, {}, &PathStage::runningMs).position])));
    }

    /// Beside findings, the details are appendices.
    void section(Text title) {
        m_document.section(m_wording(m_scope.isOneOfMany() ? Message{.pattern = title}
                                                           : Message::tr("Appendix: %1").message({.pattern = title})));
    }

    void costliestQueries(std::vector<JobQuery> queries) {
        constexpr std::size_t shownQueries = 5;
        std::erase_if(queries, [](const JobQuery& query) { return query.isCommand; });
        if (queries.size() < 2 && (queries.empty() || queries.front().flagged.empty()))
            return;
        DocumentTable table{.rows = {{m_wording(Text::tr("Its longest queries")), m_wording(Text::tr("Duration")),
                                      m_wording(Text::tr("Findings"))}},
                            .figureColumns = {1}};
        for (const JobQuery& query : std::span(queries).first(std::min(queries.size(), shownQueries))) {
            QStringList findings;
            for (const Verdict& verdict : query.flagged)
                findings += cardOf(verdict, m_wording).title;
            const QString title = query.sql.empty() ? m_wording.name(NameKind::Job, query.label)
                                                    : m_wording.name(NameKind::Sql, query.sql);
            // A label says only what it reads and writes, which many queries have in common.
            const std::string callSite =
                query.sql.empty() ? loadQuery(m_database, query.id).value_or(Query{}).callSite : "";
            const QString place = callSite.empty() ? QString() : " · " + m_wording.name(NameKind::Job, callSite);
            table.rows += QStringList{inertLine(title.simplified() + place, cellCharacters),
                                      m_wording.figure(query.durationMs, Unit::Millis), findings.join(", ")};
        }
        m_document.table(table);
    }

    void streamChanges(const Job& job) {
        for (const Stream& stream : job.detail.streams)
            for (const StreamChange& change : detectStreamChanges(stream))
                m_document.paragraph(m_wording(Message::tr("Stream %1: %2")
                                                   .name(NameKind::Job, stream.name.empty() ? stream.id : stream.name)
                                                   .message(change.words)));
    }

    void job(EntityId id, const Job& job) {
        m_document.subsection(
            m_wording.name(NameKind::Job, job.title()),
            factLine({m_wording.name(NameKind::Job, job.id), m_wording(labelOf(job.engine)),
                      m_wording(labelOf(job.status)), ifKnown(job.startMs, Unit::Time),
                      ifKnown(job.durationMs(), Unit::Millis), m_wording.name(NameKind::User, job.user)}));
        error(job.error);
        usage(loadJobUsage(m_database, id), job.environment);
        const std::vector<Stage> stages = loadStages(m_database, id);
        std::vector<JobQuery> queries = loadJobQueries(m_database, job, stages, m_advice);
        const bool explained = oneCheckExplainsHalf(job, loadVerdicts(m_database, id), queries);
        if (!explained)
            whereTimeWent(id, stages);
        verdicts(id, [&](const Verdict& verdict) { return describeContext(verdict, job, stages); });
        streamChanges(job);
        costliestQueries(std::move(queries));
        m_document.table(whatIfExhibit(m_database, id, job, stages, m_wording));
        if (m_scope.jobs.size() > 1)
            return;
        if (explained)
            whereTimeWent(id, stages);
        trend(id);
    }

    void query(EntityId id, const Query& query, const SqlReview& review) {
        m_document.subsection(
            m_wording.name(NameKind::Job, query.id),
            factLine({m_wording(labelOf(query.engine)), review.type ? toQString(nameOf(*review.type)) : QString(),
                      query.status ? m_wording(labelOf(*query.status)) : QString(), ifKnown(query.startMs, Unit::Time),
                      ifKnown(query.durationMs, Unit::Millis), m_wording.name(NameKind::User, query.user)}));
        const bool alone = m_scope.queries.size() == 1;
        const QString text =
            query.sql.empty() ? m_wording.name(NameKind::Job, query.label) : m_wording.name(NameKind::Sql, query.sql);
        if (!text.isEmpty())
            m_document.code(alone || text.size() <= shownSqlCharacters ? text : text.left(shownSqlCharacters) + u'…');
        error(query.error);
        usage(loadQueryUsage(m_database, id), query.environment);
        if (review.error)
            m_document.paragraph(m_wording(review.error->message));
        verdicts(id);
        for (const SqlIssue& issue : review.issues) {
            DocumentCard card = cardOf(issue.verdict, m_wording);
            card.aside =
                m_wording(Message::tr("line %1, column %2").plain(issue.position.line).plain(issue.position.column));
            m_document.card(card);
        }
        if (alone)
            trend(id);
    }

    Database& m_database;
    const ReportScope& m_scope;
    const Wording& m_wording;
    Document& m_document;
    Prices m_prices;
    SeriesAdvice m_advice{m_database};
};

} // namespace

void composeDetails(const Report& report, Document& document) {
    DetailComposer composer(report, document);
    composer.jobs();
    composer.queries();
    composer.tables();
}

} // namespace plumbline
