#include "core/analysis/series/Trend.h"
#include "core/report/CostWords.h"
#include "core/report/Labels.h"
#include "core/report/TerminalText.h"
#include "core/report/TrendSvg.h"
#include "core/report/handover/Exhibits.h"
#include "core/report/handover/Sections.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"

#include <algorithm>
#include <span>
#include <utility>

namespace plumbline {
namespace {

constexpr qsizetype shownStatementCharacters = 320;

QStringList causesInWords(const Report& report, const Change& change, const Document& document) {
    const qsizetype most = document.medium() == Medium::Slides ? 3 : document.isPaged() ? 4 : 10;
    QStringList causes;
    for (const Message& cause : causesOf(report.database, change))
        causes += report.wording(cause);
    return causes.mid(0, most);
}

class FindingSection {
public:
    FindingSection(const Report& report, const ReportParts& parts, const ReportPart& part, Document& document)
        : m_report(report), m_database(report.database), m_wording(report.wording), m_part(part),
          m_finding(parts.findings[part.index]), m_document(document), m_onSlide(document.medium() == Medium::Slides) {
        for (const Change& change : parts.changes)
            if (tellsOf(m_finding, change))
                m_changes.push_back(&change);
    }

    void compose() {
        const Verdict& example = m_finding.example;
        m_document.section(QString::number(m_part.number) + ". " + m_part.title, facts(),
                           DocumentLink{m_finding.subject, m_finding.worst});
        m_document.paragraph(m_wording(example.message));
        quote();
        m_document.advice(m_wording(hasRemedy(m_finding) ? Text::tr("What to do") : Text::tr("What was different")),
                          m_wording(example.advice), m_wording(example.fix));
        if (m_finding.fixedMs)
            m_document.paragraph(m_wording(
                Message::tr("It was marked as fixed on %1, and has been seen since.").time(*m_finding.fixedMs)));
        if (!m_finding.note.empty())
            m_document.paragraph(m_wording(Message::tr("Note: %1").name(NameKind::Error, m_finding.note)));
        evidence();
        if (m_onSlide)
            return;
        slowdowns();
        runs();
        m_document.remark(m_wording(context()));
    }

private:
    [[nodiscard]] QString facts() const {
        QStringList facts{m_wording(describeItems(m_finding))};
        // A finding about a table or an error does not name its job in its heading.
        const auto job = m_finding.items.size() == 1 ? loadJob(m_database, m_finding.worst) : std::nullopt;
        if (job && !m_part.title.contains(m_wording.name(NameKind::Job, job->title())))
            facts = {m_wording(Message::tr("Job %1").name(NameKind::Job, job->title()))};
        if (m_finding.firstMs)
            facts += m_wording.figure(m_finding.firstMs, Unit::Time) == m_wording.figure(m_finding.lastMs, Unit::Time)
                         ? m_wording.figure(m_finding.firstMs, Unit::Time)
                         : m_wording(Message::tr("%1 to %2").time(*m_finding.firstMs).time(*m_finding.lastMs));
        if (const QStringList gains = gainsOf(m_finding, m_wording); !gains.isEmpty())
            facts += m_wording((hasRemedy(m_finding) ? Message::tr("Gain: %1") : Message::tr("Lost: %1"))
                                   .text(gains.join(", ").toStdString()));
        return facts.join(" · ");
    }

    /// What the heading had no room for: the whole error, or the statement.
    void quote() {
        if (const QString whole = m_wording(headingOf(m_database, m_finding)); inertLine(whole) != m_part.title)
            m_document.code(inertLine(whole, shownStatementCharacters));
        if (const auto query = m_onSlide ? std::nullopt : loadQuery(m_database, m_finding.worst))
            m_document.code(inertLine(m_wording.name(NameKind::Sql, query->sql), shownStatementCharacters));
    }

    /// A trend tells more than one run does, where the runs used to be different.
    void evidence() {
        constexpr std::size_t fewestRuns = 4;
        const std::string baseline(baselineCheckId(Metric::Duration));
        const bool wasSlower =
            m_finding.example.check == baseline || std::ranges::count(m_finding.symptoms, baseline) > 0;
        std::optional<Trend> trend;
        if (!m_changes.empty())
            trend = loadTrend(m_database, m_changes.front()->series.id);
        else if (wasSlower)
            trend = loadTrendOfRun(m_database, m_finding.worst);
        const bool hasTrend = trend && trend->runs.size() >= fewestRuns && m_document.showsCharts();
        const DocumentTable exhibit = exhibitOf(m_database, m_finding, m_wording);
        const bool trendFirst = !m_changes.empty() || m_finding.example.check == baseline || exhibit.rows.isEmpty();
        if (hasTrend && (trendFirst || !m_document.isPaged()))
            composeTrend(*trend, Metric::Duration, m_wording, m_document);
        if (!hasTrend || !trendFirst || !m_document.isPaged() || (m_finding.subject == Subject::Query && !m_onSlide))
            m_document.table(exhibit);
    }

    void slowdowns() {
        constexpr std::size_t mostSeries = 5;
        constexpr qsizetype labelCharacters = 60;
        if (m_changes.size() == 1)
            m_document.bullets(m_wording(Text::tr("What changed when it began")),
                               causesInWords(m_report, *m_changes.front(), m_document));
        if (m_changes.size() < 2)
            return;
        DocumentTable table{.rows = {{m_wording(Text::tr("Recurring job or query")), m_wording(Text::tr("Since")),
                                      m_wording(Text::tr("Before")), m_wording(Text::tr("After"))}},
                            .figureColumns = {1, 2, 3},
                            .caption = m_wording(Text::tr("What it has made slower"))};
        for (const Change* change : std::span(m_changes).first(std::min(m_changes.size(), mostSeries)))
            table.rows += QStringList{inertLine(m_wording(nameOfSeries(m_database, *change)), labelCharacters),
                                      m_wording.figure(change->startMs, Unit::Time),
                                      m_wording.number(change->before, Unit::Millis),
                                      m_wording.number(change->after, Unit::Millis)};
        m_document.table(table);
    }

    [[nodiscard]] QStringList rowOfRun(EntityId id) const {
        const auto row = [this](const std::string& runId, const QString& status, Figure startMs, Figure durationMs) {
            return QStringList{m_wording.name(NameKind::Job, runId), status, m_wording.figure(startMs, Unit::Time),
                               m_wording.figure(durationMs, Unit::Millis)};
        };
        if (const std::optional<Job> job = loadJob(m_database, id))
            return row(job->id, m_wording(labelOf(job->status)), job->startMs, job->durationMs());
        const Query query = loadQuery(m_database, id).value_or(Query{});
        return row(query.id, query.status ? m_wording(labelOf(*query.status)) : QString(), query.startMs,
                   query.durationMs);
    }

    void runs() {
        const std::size_t most = m_document.isPaged() ? 4 : 10;
        const std::vector<EntityId>& items = m_finding.items;
        if (items.size() < 2 || m_finding.subject == Subject::Table)
            return;
        DocumentTable table{
            .rows = {{m_wording(Text::tr("Run")), m_wording(Text::tr("Status")), m_wording(Text::tr("Start")),
                      m_wording(Text::tr("Duration"))},
                     rowOfRun(m_finding.worst)},
            .figureColumns = {2, 3},
            .caption = m_wording(items.size() > most
                                     ? Message::tr("%1 of the %2 runs: the one described above, then the latest")
                                           .count(most)
                                           .count(items.size())
                                     : Message::tr("The runs, with the one described above first"))};
        for (auto item = items.rbegin(); item != items.rend() && std::cmp_less_equal(table.rows.size(), most); ++item)
            if (*item != m_finding.worst)
                table.rows += rowOfRun(*item);
        m_document.table(table);
    }

    [[nodiscard]] Message context() const {
        std::vector<Message> lines = describeExample(m_database, m_finding);
        if (!lines.empty())
            lines.front() = Message::verbatim("%1.").message(lines.front());
        lines.push_back(describeSymptoms(m_finding));
        return Message::sentences(std::move(lines));
    }

    const Report& m_report;
    Database& m_database;
    const Wording& m_wording;
    const ReportPart& m_part;
    const Finding& m_finding;
    Document& m_document;
    bool m_onSlide;
    std::vector<const Change*> m_changes; ///< those that it tells of, the costliest first
};

} // namespace

void composeFinding(const Report& report, const ReportParts& parts, const ReportPart& part, Document& document) {
    FindingSection(report, parts, part, document).compose();
}

void composeChange(const Report& report, const ReportParts& parts, const ReportPart& part, Document& document) {
    const Wording& wording = report.wording;
    const Change& change = parts.changes[part.index];
    const Figure lost = lostMs(change);
    document.section(part.title,
                     wording(lost >= secondMs ? Message::tr("A lasting change, which has cost about %1").millis(*lost)
                                              : Message::tr("A lasting change")),
                     DocumentLink{change.series.subject, change.first});
    document.paragraph(wording(Message::sentences(
        {describeChange(change), change.ongoing ? Message() : Message::tr("It has changed again since then.")})));
    if (const auto query = loadQuery(report.database, change.first))
        document.code(inertLine(wording.name(NameKind::Sql, query->sql), shownStatementCharacters));
    document.bullets(wording(Text::tr("What changed with it")), causesInWords(report, change, document));
    if (const auto trend = document.showsCharts() ? loadTrend(report.database, change.series.id) : std::nullopt)
        composeTrend(*trend, change.metric, wording, document);
}

} // namespace plumbline
