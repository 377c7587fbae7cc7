#include "core/report/WhatIfJson.h"

#include "core/advice/sizing/WhatIf.h"
#include "core/report/VerdictJson.h"
#include "core/store/Jobs.h"

#include <QJsonArray>

#include <cmath>

namespace plumbline {

void addWhatIfJson(QJsonObject& object, const Report& report, EntityId id, const Job& job,
                   std::span<const Stage> stages) {
    object.insert("what_if", QJsonValue());
    object.insert("what_if_check", QJsonValue());
    if (job.runtime != Engine::Spark)
        return;
    const advice::WhatIf whatIf(job, stages, [&](std::size_t position) {
        return loadTasks(report.database, id, static_cast<std::int64_t>(position));
    });
    constexpr double errorSteps = 10'000;
    const std::optional<double> error = whatIf.replayError();
    object.insert(
        "what_if_check",
        QJsonObject{{"error", error ? QJsonValue(std::round(*error * errorSteps) / errorSteps) : QJsonValue()},
                    {"message", textJson(report.wording(whatIf.whySilent()))}});
    if (!whatIf.hasEstimates())
        return;
    QJsonArray sizes;
    for (const advice::SizeEstimate& size : whatIf.standardSizes())
        sizes.append(QJsonObject{{"cores", figureJson(size.cores)},
                                 {"duration_ms", figureJson(wholeOf(size.durationMs))},
                                 {"core_ms_held", figureJson(wholeOf(size.coreMsHeld))}});
    object.insert("what_if", sizes);
}

} // namespace plumbline
