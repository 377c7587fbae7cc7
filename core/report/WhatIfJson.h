#pragma once

#include "core/model/Job.h"
#include "core/report/Report.h"

#include <QJsonObject>

#include <span>

namespace plumbline {

/// Adds `what_if` and `what_if_check` to a job's object. It replays the job's tasks.
void addWhatIfJson(QJsonObject& object, const Report& report, EntityId id, const Job& job,
                   std::span<const Stage> stages);

} // namespace plumbline
