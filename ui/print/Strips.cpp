#include "ui/print/Strips.h"

#include "core/report/TerminalText.h"

#include <QFontMetricsF>
#include <QTextLayout>

#include <QRegularExpression>
#include <algorithm>
#include <utility>

namespace plumbline::ui {
namespace {

/// For finding where lines end: a figure stays with its unit, and a date with its time.
QString withFiguresWhole(QString text) {
    static const QRegularExpression inFigure(
        R"((?<=\d) (?=(?:ms|s|min|h|[KMGTP]?B|core-\w+)\b|\d\d:\d\d)|(?<=\d h|\d min) (?=\d+ (?:min|s)\b))");
    return text.replace(inFigure, QChar(QChar::Nbsp));
}

/// A path or an id has no spaces, and is better cut after one of its separators than anywhere.
qsizetype lengthOfFirstLine(const QString& text, const QFont& font, double designWidth) {
    constexpr qsizetype longestLine = 400;
    QTextLayout layout(withFiguresWhole(text.left(longestLine)), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(designWidth);
    layout.endLayout();
    const qsizetype length = std::max(line.textLength(), 1);
    if (length >= text.size() || !text[length - 1].isLetterOrNumber() || text[length].isSpace())
        return length;
    for (qsizetype end = length; end > length / 2; --end)
        if (QStringView(u"._:,").contains(text[end - 1]))
            return end;
    return length;
}

} // namespace

void Strip::add(const Strip& other, QPointF at) {
    for (SheetMark mark : other.marks) {
        mark.place.translate(at);
        marks += std::move(mark);
    }
    height = std::max(height, at.y() + other.height);
}

void Strip::addBox(const QRectF& place, Ink ink) {
    marks += SheetMark{place, {.ink = ink}};
}

void Strip::addBoxBehind(const QRectF& place, Ink ink) {
    marks.prepend(SheetMark{place, {.ink = ink}});
}

double widthOfText(const QString& text, const Face& face) {
    return QFontMetricsF(designFontOf(face)).horizontalAdvance(text) * face.size / designSize;
}

Strips wrapText(const QString& text, const Face& face, double width, Qt::Alignment alignment, qsizetype mostLines) {
    const QFont font = designFontOf(face);
    const double designWidth = width * designSize / face.size + 1;
    Strips lines;
    if (text.isEmpty())
        return lines;
    for (QString rest : inertText(text).replace(u'\t', "    ").split(u'\n')) {
        do {
            const qsizetype length = rest.isEmpty() ? 0 : lengthOfFirstLine(rest, font, designWidth);
            QString line = rest.left(length);
            if (lines.size() + 1 == mostLines && length < rest.size())
                line = QFontMetricsF(font).elidedText(rest.left(2 * length + 20), Qt::ElideRight, designWidth);
            while (line.endsWith(u' '))
                line.chop(1);
            const double used = widthOfText(line, face);
            Strip& strip = lines.emplace_back(Strip{.height = face.lineHeight()});
            if (!line.isEmpty())
                strip.marks +=
                    SheetMark{{alignment == Qt::AlignRight ? width - used : 0, 0, used, strip.height}, face, line};
            if (lines.size() == mostLines)
                return lines;
            rest.remove(0, length);
        } while (!rest.isEmpty());
    }
    return lines;
}

Strip stacked(const Strips& strips) {
    Strip whole;
    for (const Strip& strip : strips)
        whole.add(strip, {0, whole.height > 0 ? whole.height + strip.gapBefore : 0});
    return whole;
}

Strips spaced(double gap, Strips strips) {
    if (!strips.isEmpty())
        strips.front().gapBefore = gap;
    return strips;
}

Strips keptWithNext(Strips strips) {
    for (Strip& strip : strips)
        strip.keepsWithNext = true;
    return strips;
}

Strips breakIntoColumns(const Strips& strips, double height, QList<qsizetype>* columnOfEach) {
    Strips columns(1);
    for (qsizetype i = 0; i < strips.size(); ++i) {
        const Strip& strip = strips[i];
        double needed = strip.height;
        const bool opensRun = i == 0 || !strips[i - 1].keepsWithNext;
        for (qsizetype next = i + 1; opensRun && next < strips.size() && strips[next - 1].keepsWithNext; ++next)
            needed += strips[next].gapBefore + strips[next].height;
        // What is too long for any column has to be cut anyway.
        if (needed > height)
            needed = std::max(strip.height, height / 4);
        if (columns.back().height > 0 && columns.back().height + strip.gapBefore + needed > height)
            columns += Strip{.height = strip.headerHeight, .marks = strip.header};
        Strip& column = columns.back();
        column.add(strip, {0, column.height > 0 ? column.height + strip.gapBefore : 0});
        if (columnOfEach)
            *columnOfEach += columns.size() - 1;
    }
    return columns;
}

} // namespace plumbline::ui
