#include "ui/print/Sheets.h"

#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>

#include <array>
#include <utility>

namespace plumbline::ui {
namespace {

/// Charts come in the colours of paper.
QByteArray recoloured(QByteArray svg, const InkColours& colourOf) {
    for (const Ink ink : {Ink::Text, Ink::Muted, Ink::Rule, Ink::Accent, Ink::Fail})
        svg.replace('"' + colourOnPaper(ink).name().toLatin1(), '"' + colourOf(ink).name().toLatin1());
    return svg;
}

void paintLine(QPainter& painter, const SheetMark& mark, const QColor& colour) {
    constexpr double baseline = 1.06;
    painter.save();
    painter.setFont(designFontOf(mark.face));
    painter.setPen(colour);
    painter.translate(mark.place.left(), mark.place.top() + baseline * mark.face.size);
    painter.scale(mark.face.size / designSize, mark.face.size / designSize);
    painter.drawText(QPointF(), mark.text);
    painter.restore();
}

} // namespace

QFont designFontOf(const Face& face) {
    QFont font(face.code ? QStringList{"DejaVu Sans Mono", "Consolas", "Menlo"}
                         : QStringList{"Inter", "Segoe UI", "Helvetica Neue", "DejaVu Sans"});
    font.setStyleHint(face.code ? QFont::Monospace : QFont::SansSerif);
    font.setPixelSize(designSize);
    font.setWeight(face.bold ? QFont::Bold : QFont::Normal);
    font.setHintingPreference(QFont::PreferNoHinting);
    // A ligature would be copied out of the PDF as one character, which breaks a setting such as "shuffle".
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

QString Sheet::text() const {
    QStringList lines;
    for (const SheetMark& mark : marks)
        if (!mark.text.isEmpty())
            lines += mark.text;
    return lines.join(u' ');
}

Sheets layOut(const Document& document) {
    return document.medium() == Medium::Slides ? layOutSlides(document) : layOutPages(document);
}

QColor colourOnPaper(Ink ink) {
    constexpr std::array<QRgb, 11> colours{0xffffff, 0x1c2330, 0x5b6577, 0x0072b2, 0x8f6200, 0xc43c00,
                                           0xd9dee7, 0xa3abb9, 0xf1f5fa, 0xe4e9f0, 0xfdf1e7};
    return QColor::fromRgb(colours.at(std::to_underlying(ink)));
}

void paintSheet(QPainter& painter, const Sheets& sheets, qsizetype index, const QRectF& target,
                const InkColours& colourOf) {
    const double scale = target.width() / sheets.size.width();
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.fillRect(target, colourOf(Ink::Paper));
    painter.translate(target.topLeft());
    painter.scale(scale, scale);
    for (const SheetMark& mark : sheets.all.at(index).marks) {
        if (!mark.svg.isEmpty())
            QSvgRenderer(recoloured(mark.svg, colourOf)).render(&painter, mark.place);
        else if (!mark.text.isEmpty())
            paintLine(painter, mark, colourOf(mark.face.ink));
        else
            painter.fillRect(mark.place, colourOf(mark.face.ink));
    }
    painter.restore();
}

bool writePdf(const Sheets& sheets, QIODevice& out) {
    QPdfWriter pdf(&out);
    pdf.setCreator("Plumbline " PLUMBLINE_VERSION);
    pdf.setTitle(sheets.title);
    pdf.setResolution(72);
    pdf.setPageSize(QPageSize(sheets.size, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter;
    if (!painter.begin(&pdf))
        return false;
    for (qsizetype index = 0; index < sheets.all.size(); ++index) {
        if (index > 0)
            pdf.newPage();
        paintSheet(painter, sheets, index, QRectF(QPointF(), sheets.size));
    }
    return painter.end();
}

} // namespace plumbline::ui
