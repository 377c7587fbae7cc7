#pragma once

#include "core/report/Document.h"
#include "core/report/Report.h"
#include "core/report/handover/ReportParts.h"

namespace plumbline {

/// The report for people: a page of summary, a section for each chosen part, and the appendices. A report on one
/// selected job, query or table has its details alone.
Document composeReport(const Report& report, Medium medium);
Document composeReport(const Report& report, const ReportParts& parts, Medium medium);

/// Its findings alone.
void composeWhatToFix(const Report& report, Document& document);

/// A section for each of jobs, queries and tables that the scope has.
void composeDetails(const Report& report, Document& document);

DocumentCard cardOf(const Verdict& verdict, const Wording& wording);

} // namespace plumbline
