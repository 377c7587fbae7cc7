#include "ui/dialogs/PdfReport.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextFrame>

namespace plumbline::ui {

// QTextDocument has no `page-break-inside`.
void keepTablesWhole(QTextDocument& document) {
    const double page = document.pageSize().height();
    for (QTextFrame* table : document.rootFrame()->childFrames()) {
        const QRectF place = document.documentLayout()->frameBoundingRect(table);
        if (place.height() >= page || qFloor(place.top() / page) == qFloor(place.bottom() / page))
            continue;
        QTextCursor before(&document);
        before.setPosition(table->firstPosition() - 1);
        // A heading may have a line of text below it.
        if (before.blockFormat().headingLevel() == 0)
            before.movePosition(QTextCursor::PreviousBlock);
        if (QTextBlockFormat heading = before.blockFormat(); heading.headingLevel() > 0) {
            heading.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            before.setBlockFormat(heading);
        } else {
            QTextFrameFormat format = table->frameFormat();
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            table->setFrameFormat(format);
        }
    }
}

void writePdf(const Report& report, QIODevice& out) {
    QBuffer html;
    html.open(QIODevice::WriteOnly);
    writeHtmlReport(report, html);
    printHtmlAsPdf(html.data(), out);
}

void printHtmlAsPdf(const QByteArray& html, QIODevice& out) {
    QPdfWriter pdf(&out);
    pdf.setCreator("Plumbline " PLUMBLINE_VERSION);
    pdf.setResolution(96);
    pdf.setPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4);
    pdf.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
    QTextDocument document;
    document.setHtml(QString::fromUtf8(html));
    document.setPageSize(QSizeF(pdf.width(), pdf.height()));
    keepTablesWhole(document);
    document.print(&pdf);
}

} // namespace plumbline::ui
