#pragma once

#include "core/report/Report.h"

class QTextDocument;

namespace plumbline::ui {

/// Moves each table that a page's end would cut, and that fits on one, to the next page, with its heading.
void keepTablesWhole(QTextDocument& document);

void printHtmlAsPdf(const QByteArray& html, QIODevice& out);
void writePdf(const Report& report, QIODevice& out);

} // namespace plumbline::ui
