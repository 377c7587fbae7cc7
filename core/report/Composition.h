#pragma once

#include "core/report/Document.h"
#include "core/report/Report.h"

#include <functional>

namespace plumbline {

/// The report for people: summary, changes, findings, the worst jobs and queries, tables and sources.
void composeReport(const Report& report, Document& document);

/// Its section of findings alone.
void composeWhatToFix(const Report& report, Document& document);

/// A section for each of jobs, queries and tables that the scope has.
void composeDetails(const Report& report, Document& document);

/// One HTML file with what `compose` puts into it.
void writeHtmlDocument(QIODevice& out, const std::function<void(Document&)>& compose);

DocumentCard cardOf(const Verdict& verdict, const Wording& wording);

} // namespace plumbline
