#include "ui/pages/jobs/JobSummary.h"

#include "ui/charts/BarChart.h"
#include "ui/models/Terms.h"
#include "ui/widgets/FactList.h"
#include "ui/widgets/FindingCard.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include "core/model/Outcome.h"
#include "core/report/CostWords.h"
#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>
#include <algorithm>

namespace plumbline::ui {

JobSummary::JobSummary(Workspace& workspace)
    : m_workspace(workspace), m_above(makeColumn()), m_ofQueries(makeColumn()), m_verdicts(new VerdictList),
      m_below(makeColumn(nullptr, 16)) {
    auto* content = new QWidget;
    QBoxLayout* column = makeColumn(content);
    column->setContentsMargins(14, 10, 14, 12);
    column->addLayout(m_above);
    column->addLayout(m_ofQueries);
    column->addWidget(m_verdicts);
    m_below->setContentsMargins(0, 8, 0, 0);
    column->addLayout(m_below);
    column->addStretch(1);
    m_scrolling = makeScrolling(content);
    makeColumn(this)->addWidget(m_scrolling);
    connect(m_verdicts, &VerdictList::evidenceRequested, this, &JobSummary::evidenceRequested);
}

void JobSummary::setJob(const std::shared_ptr<const ShownJob>& shown) {
    if (std::exchange(m_job, shown->id) != shown->id)
        m_scrolling->verticalScrollBar()->setValue(0);
    clearLayout(m_above);
    clearLayout(m_ofQueries);
    clearLayout(m_below);
    if (shown->job.status != JobStatus::Succeeded)
        addFailure(*shown);
    else if (std::ranges::none_of(shown->verdicts, isFlagged, &Verdict::result) &&
             std::ranges::all_of(shown->queries, [](const JobQuery& query) { return query.flagged.empty(); }))
        m_above->addWidget(makeBadge(tr("No check finds a problem"), Tone::Pass, "pass"));
    if (shown->job.status != JobStatus::Incomplete)
        for (const Message& note : shown->job.detail.notes)
            m_above->addWidget(makeParagraph(wording()(note), Tone::Muted));
    addQueryFindings(*shown);
    addVerdicts(*shown);
    addTotals(shown->job);
    // What made a job fail matters more than where its time went.
    const bool explained = outcomeOf(shown->job.status) == Outcome::Failed ||
                           oneCheckExplainsHalf(shown->job, shown->verdicts, shown->queries);
    if (shown->time && shown->time->wallMs > 0)
        addTime(*shown, *shown->time, explained ? *m_below : *m_above);
    addFacts(shown->job);
}

void JobSummary::addVerdicts(const ShownJob& shown) {
    m_verdicts->setVerdicts(shown.verdicts, wording(), {}, [&](CardText text, const Verdict& verdict) {
        if (const Message context = describeContext(verdict, shown.job, shown.stages); !context.empty())
            text.remarks += wording()(context);
        auto* card = new FindingCard(std::move(text));
        if (const JobQuery* query = shown.findQuery(verdict.evidence.query); query && verdict.evidence.operatorId)
            card->addLink(tr("Show in the plan"), [this, id = query->id, node = verdict.evidence.operatorId] {
                m_workspace.navigator.openOperator(id, node);
            });
        return card;
    });
}

/// One card for each check, from the query where it costs most.
void JobSummary::addQueryFindings(const ShownJob& shown) {
    struct Worst {
        const JobQuery* query = nullptr;
        const Verdict* verdict = nullptr;
        int queries = 0;
    };
    std::vector<Worst> byCheck;
    for (const JobQuery& query : shown.queries) {
        for (const Verdict& verdict : query.flagged) {
            const auto known =
                std::ranges::find_if(byCheck, [&](const Worst& each) { return each.verdict->check == verdict.check; });
            Worst& worst = known != byCheck.end() ? *known : byCheck.emplace_back(Worst{&query, &verdict});
            if (verdict.impactMs > worst.verdict->impactMs)
                worst = {&query, &verdict, worst.queries};
            ++worst.queries;
        }
    }
    std::ranges::stable_sort(byCheck, std::greater(), [](const Worst& worst) { return worst.verdict->impactMs; });
    for (const auto& [query, verdict, queries] : byCheck) {
        CardText text = cardTextOf(*verdict, wording());
        const QString title = ShownJob::queryTitle(*query, wording());
        text.remarks += queries == 1 ? tr("In its query: %1").arg(title)
                                     : tr("In %1 of its queries. The worst: %2").arg(QString::number(queries), title);
        if (const Message context = describeContext(*verdict, shown.job, shown.stages); !context.empty())
            text.remarks += wording()(context);
        auto* card = new FindingCard(std::move(text));
        card->addLink(tr("Show in the plan"), [this, id = query->id, node = verdict->evidence.operatorId] {
            m_workspace.navigator.openOperator(id, node);
        });
        m_ofQueries->addWidget(card);
    }
}

void JobSummary::addFailure(const ShownJob& shown) {
    const Job& job = shown.job;
    const std::optional<std::size_t> stage = shown.findStage(job.detail.failedStage);
    QStringList where{stage ? shown.stageTitleAndName(*stage, wording())
                            : wording().name(NameKind::Job, job.detail.failedStage),
                      wording().name(NameKind::Host, job.detail.failedHost)};
    where.removeAll(QString());
    const bool incomplete = job.status == JobStatus::Incomplete;
    const QString notes = wording()(Message::sentences(job.detail.notes));
    auto* card = new FindingCard({
        .result = incomplete ? Result::Unknown : Result::Fail,
        .title = incomplete                        ? tr("The log ends before the job does")
                 : job.status == JobStatus::Killed ? tr("The job was killed")
                                                   : tr("The job failed"),
        .where = where.join(" · "),
        .message = incomplete          ? (notes + u' ' + tr("The figures cover only what was logged.")).trimmed()
                   : job.error.empty() ? tr("The log gives no error text.")
                                       : QString(),
        .fix = wording().name(NameKind::Error, job.error).trimmed(),
        .badge = cellOf(job.status).text,
    });
    if (stage)
        card->addLink(tr("Show the stage's tasks"),
                      [this, stage] { emit stageRequested(static_cast<std::int64_t>(*stage)); });
    m_above->addWidget(card);
}

void JobSummary::addTotals(const Job& job) {
    QLayout* stats = makeFlow(nullptr, em(2));
    const auto add = [&](const QString& caption, Figure value, Unit unit) {
        if (value)
            stats->addWidget(makeStat(caption, wording().figure(value, unit)));
    };
    add(tr("Duration"), job.durationMs(), Unit::Millis);
    add(tr("Task time"), job.totals.taskMs, Unit::Millis);
    add(tr("Task attempts"), job.totals.taskAttempts, Unit::Count);
    add(tr("Input"), job.totals.inputBytes, Unit::Bytes);
    add(tr("Shuffle read"), job.totals.shuffleReadBytes, Unit::Bytes);
    add(tr("Output"), job.totals.outputBytes, Unit::Bytes);
    if (job.totals.spilledBytes > 0)
        add(tr("Spilled"), job.totals.spilledBytes, Unit::Bytes);
    add(tr("Peak heap"), job.detail.resources.peakHeapBytes, Unit::Bytes);
    m_below->addLayout(stats);
}

void JobSummary::addTime(const ShownJob& shown, const TimeBreakdown& time, QBoxLayout& into) {
    constexpr std::size_t mostStages = 6;
    std::vector<PathStage> path = time.criticalPath;
    std::ranges::stable_sort(path, std::greater(), &PathStage::runningMs);
    path.resize(std::min(path.size(), mostStages));

    enum Part : std::uint8_t { Running, Waiting, DriverOnly };
    BarPlot plot{.title = tr("Where its %1 went").arg(wording().figure(time.wallMs, Unit::Millis)),
                 .unit = Unit::Millis,
                 .orientation = Qt::Horizontal,
                 .series = {{tr("Critical path"), {}, Tone::Accent},
                            {tr("Waiting"), {}, Tone::Warn},
                            {tr("Driver only"), {}, Tone::Muted}}};
    const auto add = [&plot](const QString& label, Part part, std::int64_t ms) {
        plot.labels += label;
        plot.series[part].values.resize(plot.labels.size());
        plot.series[part].values.back() = static_cast<double>(ms);
    };
    std::int64_t restMs = time.stagesMs;
    for (const PathStage& stage : path) {
        add(shown.stageTitleAndName(stage.position, wording()), Running, stage.runningMs);
        restMs -= stage.runningMs;
    }
    if (restMs > 0)
        add(tr("Other stages"), Running, restMs);
    if (time.waitingMs >= time.wallMs / 100)
        add(tr("Waiting for capacity"), Waiting, time.waitingMs);
    add(tr("No stage running"), DriverOnly, time.driverOnlyMs);

    auto* chart = new BarChart("time-breakdown");
    chart->setPlot(std::move(plot), wording());
    connect(chart, &BarChart::barClicked, this, [this, path](int bar) {
        if (bar < std::ssize(path))
            emit stageRequested(static_cast<std::int64_t>(path[bar].position));
    });
    into.addWidget(chart);
    const Message words =
        Message::sentences({path.empty() ? Message() : describeTaskTime(shown.stages[path.front().position]),
                            describeCapacity(shown.job.detail.resources)});
    if (const QString text = wording()(words); !text.isEmpty())
        into.addWidget(makeParagraph(text, Tone::Muted));
}

void JobSummary::addFacts(const Job& job) {
    auto* facts = new FactList;
    const auto tables = [&](bool written) {
        constexpr int mostTables = 20;
        QStringList names;
        for (const TableAccess& access : job.detail.tables)
            if (access.written == written)
                names += access.table.empty() ? wording().name(NameKind::Path, access.location)
                                              : wording().name(NameKind::Table, access.table);
        return names.mid(0, mostTables).join(", ") + (names.size() > mostTables ? ", …" : "");
    };
    facts->add(tr("ID"), wording().name(NameKind::Job, job.id));
    if (job.name != job.title())
        facts->add(tr("Application name"), wording().name(NameKind::Job, job.name));
    facts->add(tr("Attempt"), job.attempt ? QString::number(*job.attempt) : QString());
    facts->add(tr("Engine"), QString("%1 %2").arg(titleOf(job.runtime), toQString(job.detail.engineVersion)));
    facts->add(tr("Queue"), wording().name(NameKind::Job, job.queue));
    facts->add(tr("Group"), wording().name(NameKind::Job, job.group));
    facts->add(tr("Environment"), wording().name(NameKind::Job, job.environment));
    facts->add(tr("Reads"), tables(false));
    facts->add(tr("Writes"), tables(true));
    facts->add(tr("Source"), wording().name(NameKind::Path, job.source));
    m_below->addWidget(facts);
}

} // namespace plumbline::ui
