#pragma once

#include "core/checks/CheckSet.h"
#include "core/model/Query.h"
#include "core/model/Source.h"
#include "core/store/Filter.h"
#include "ui/models/CellModel.h"

// The words, icons and tones of the model's enums, the same on every page.

namespace plumbline::ui {

Cell cellOf(Result result);
Cell cellOf(JobStatus status);
Cell cellOf(QueryStatus status);
Cell cellOf(FileStatus status);
/// "2 problems", "1 warning" or "Passed", with the checks' titles as its tip.
Cell healthCell(const Wording& wording, const FlaggedChecks& checks);
/// In alphabetical order.
QStringList titlesOfChecks(const Wording& wording, const CheckSet& checks);

QString titleOf(Engine engine);
QString titleOf(Outcome outcome);
QString titleOf(Health health, Subject subject);
/// A check's title, or its id if the catalogue has lost it.
QString titleOfCheck(const Wording& wording, std::string_view checkId);
QString titleOf(const Wording& wording, const TimeRange& range);

} // namespace plumbline::ui
