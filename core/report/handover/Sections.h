#pragma once

#include "core/report/handover/ReportParts.h"

// The pieces that Composition.cpp puts a report together from.

namespace plumbline {

void composeTitle(const Report& report, const ReportParts& parts, Document& document);
/// The rest of page one: the summary, the top fixes and the contents.
void composeOpening(const Report& report, const ReportParts& parts, Document& document);
void composeFinding(const Report& report, const ReportParts& parts, const ReportPart& part, Document& document);
void composeChange(const Report& report, const ReportParts& parts, const ReportPart& part, Document& document);
/// The findings and changes that have a line each.
void composeOthers(const Report& report, const ReportParts& parts, Document& document);
void composeSources(const Report& report, const ReportParts& parts, Document& document);

/// These name a recurring query by its tables, as SQL makes a poor heading.
Message headingOf(Database& database, const Finding& finding);
Message headingOf(Database& database, const Change& change);
Message nameOfSeries(Database& database, const Change& change);
/// Cuts it at the end of a word if it is too long for a heading, as an error can be.
QString shortHeading(const QString& heading);

/// What the fix would win: "3 h 2 min of run time", "225 core-hours", "5 fewer failures".
QStringList gainsOf(const Finding& finding, const Wording& wording);
/// False where the advice only says what was different about a slow run.
bool hasRemedy(const Finding& finding);
/// The settings to change, or else the advice.
Message remedyInBrief(const Finding& finding);

} // namespace plumbline
