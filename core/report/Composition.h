#pragma once

#include "core/report/Document.h"
#include "core/report/Report.h"

namespace plumbline {

/// The report for people: summary, changes, findings, the worst jobs and queries, tables and sources.
void composeReport(const Report& report, Document& document);

/// A section for each of jobs, queries and tables that the scope has.
void composeDetails(const Report& report, Document& document);

DocumentCard cardOf(const Verdict& verdict, const Wording& wording);

} // namespace plumbline
