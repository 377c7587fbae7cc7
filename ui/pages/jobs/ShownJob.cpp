#include "ui/pages/jobs/ShownJob.h"

#include "core/analysis/findings/SeriesAdvice.h"
#include "core/analysis/time/StageLabel.h"
#include "core/base/Strings.h"
#include "core/store/Jobs.h"
#include "core/store/analysis/SeriesRuns.h"
#include "ui/models/RunList.h"
#include "ui/pages/jobs/JobDetailPanel.h"
#include <algorithm>

namespace plumbline::ui {

std::shared_ptr<const ShownJob> ShownJob::load(Database& database, EntityId id) {
    std::optional<Job> job = loadJob(database, id);
    if (!job)
        return nullptr;
    SeriesAdvice seriesAdvice(database);
    auto shown = std::make_shared<ShownJob>(id, std::move(*job), loadStages(database, id), seriesAdvice.verdictsOf(id),
                                            loadTimeBreakdown(database, id));
    shown->queries = loadJobQueries(database, shown->job, shown->stages, seriesAdvice);
    shown->inSeries = loadRunName(database, id).value().series && shown->job.startMs;
    shown->notes = loadDateNotes(database);
    return shown;
}

std::optional<std::size_t> ShownJob::findStage(std::string_view stageId, Figure attempt) const {
    for (std::size_t position = stages.size(); position-- > 0;)
        if (stages[position].id == stageId && (!attempt || stages[position].attempt == attempt))
            return position;
    return std::nullopt;
}

QString ShownJob::stageTitle(std::size_t position, const Wording& wording) const {
    const Stage& stage = stages.at(position);
    const QString title = parseFigure(stage.id)  ? JobDetailPanel::tr("Stage %1").arg(toQString(stage.id))
                          : stage.id == "map"    ? JobDetailPanel::tr("Map phase")
                          : stage.id == "reduce" ? JobDetailPanel::tr("Reduce phase")
                                                 : wording.name(NameKind::Job, stage.id);
    return stage.attempt > 0 ? JobDetailPanel::tr("%1, retry %2").arg(title, QString::number(stage.attempt)) : title;
}

QString ShownJob::stageTitleAndName(std::size_t position, const Wording& wording) const {
    const Message label = stageLabelOf(stages.at(position));
    if (label.empty())
        return stageTitle(position, wording);
    return QString("%1 · %2").arg(stageTitle(position, wording), wording(label).simplified());
}

const JobQuery* ShownJob::findQuery(std::string_view queryId) const {
    const auto found = std::ranges::find(queries, queryId, &JobQuery::queryId);
    return found != queries.end() ? &*found : nullptr;
}

QString ShownJob::queryTitle(const JobQuery& query, const Wording& wording) {
    if (!query.sql.empty())
        return statementLine(wording, query.sql);
    return wording.name(NameKind::Job, query.label.empty() ? query.queryId : query.label).simplified();
}

} // namespace plumbline::ui
