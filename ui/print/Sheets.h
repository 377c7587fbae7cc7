#pragma once

#include "core/report/Document.h"

#include <QColor>
#include <QFont>
#include <QRectF>

#include <functional>
#include <optional>

class QPainter;

// A document laid out on pages or slides. It is plain values in points, so a worker can make it, and the preview, the
// presentation and the PDF all show the same.

namespace plumbline::ui {

/// What a colour is for.
enum class Ink : std::uint8_t { Paper, Text, Muted, Accent, Warn, Fail, Rule, Bar, Wash, CodeWash, MarkedWash };

struct Face {
    double size = 9;
    Ink ink = Ink::Text;
    bool bold = false;
    bool code = false;

    [[nodiscard]] double lineHeight() const { return size * 1.42; }
};

/// Text is measured and drawn at this size and then scaled, so that no screen's hinting moves a line's end.
inline constexpr int designSize = 100;
QFont designFontOf(const Face& face);

/// A line of text, a picture, or else a filled box.
struct SheetMark {
    QRectF place;
    Face face;
    QString text;
    QByteArray svg;
};

struct Sheet {
    QList<SheetMark> marks; ///< in the order of painting
    std::optional<DocumentLink> link;
    QString fix; ///< of a slide's finding, to copy

    /// All its lines, for screen readers.
    [[nodiscard]] QString text() const;
};

struct Sheets {
    QString title;
    QSizeF size;
    QList<Sheet> all;
};

/// As 16:9 slides if that is its medium, and otherwise on the locale's paper.
Sheets layOut(const Document& document);
Sheets layOutPages(const Document& document);
Sheets layOutSlides(const Document& document);

using InkColours = std::function<QColor(Ink)>;
QColor colourOnPaper(Ink ink);

/// Scales the sheet to the width of `target`.
void paintSheet(QPainter& painter, const Sheets& sheets, qsizetype index, const QRectF& target,
                const InkColours& colourOf = colourOnPaper);
/// False if it could not be started.
bool writePdf(const Sheets& sheets, QIODevice& out);

} // namespace plumbline::ui
