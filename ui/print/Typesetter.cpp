#include "ui/print/Strips.h"

#include <QSvgRenderer>

#include <algorithm>
#include <array>
#include <utility>

namespace plumbline::ui {

Strips Typesetter::block(const DocumentBlock& block) const {
    using enum DocumentBlock::Kind;
    switch (block.kind) {
    case Title: return title(block);
    case Contents: return {};
    case Section: return heading(block, true);
    case Subsection: return heading(block, false);
    case Paragraph: return paragraph(block.text, face(1));
    case Remark: return paragraph(block.text, face(0.85, Ink::Muted));
    case Bullets:
        return block.text.isEmpty() ? spaced(m_size * 1.2, bullets(block.lines))
                                    : caption(block.text) + bullets(block.lines);
    case Code: return code(block.code);
    case Advice: return advice(block);
    case Headlines: return headlines(block.entries);
    case Entries: return entries(block);
    case Table:
        return caption(block.table.caption) + spaced(m_size * (block.table.caption.isEmpty() ? 0.9 : 0.1),
                                                     setTable(block.table, m_width, m_size * 0.9));
    case Card: return card(block.card);
    case Chart: return chart(block);
    }
    return {};
}

/// Neither its first nor its last line is left alone on a page.
Strips Typesetter::paragraph(const QString& text, const Face& face) const {
    Strips lines = spaced(m_size * 0.6, wrapText(text, face, m_width));
    if (lines.size() > 1)
        lines.front().keepsWithNext = lines[lines.size() - 2].keepsWithNext = true;
    return lines;
}

Strips Typesetter::caption(const QString& text) const {
    return keptWithNext(spaced(m_size, wrapText(text, face(0.92, Ink::Text, true), m_width)));
}

Strips Typesetter::title(const DocumentBlock& block) const {
    Strips strips = wrapText(block.text, face(2.5, Ink::Text, true), m_width);
    for (const QString& line : block.lines)
        strips += wrapText(line, face(1.4), m_width);
    Strip rule{.height = m_size / 4, .gapBefore = m_size * 0.8};
    rule.addBox({0, 0, m_width, rule.height}, Ink::Accent);
    return strips + paragraph(block.aside, face(1, Ink::Muted)) << rule;
}

Strips Typesetter::heading(const DocumentBlock& block, bool isSection) const {
    Strips strips = wrapText(block.text, face(isSection ? 1.4 : 1.15, Ink::Text, true), m_width, Qt::AlignLeft, 3) +
                    wrapText(block.aside, face(0.92, Ink::Muted), m_width);
    if (isSection) {
        Strip rule{.height = m_size * 0.7};
        rule.addBox({0, 0, m_width, 1}, Ink::Accent);
        strips.prepend(rule);
    }
    return keptWithNext(spaced(m_size * (isSection ? 2.2 : 1.4), std::move(strips)));
}

Strips Typesetter::bullets(const QStringList& items) const {
    Strips strips;
    for (const QString& item : items) {
        Strip strip = stacked(wrapText("•", face(1, Ink::Muted), m_width));
        strip.add(stacked(wrapText(item, face(1), m_width - 1.2 * m_size, Qt::AlignLeft, 12)), {1.2 * m_size, 0});
        strip.gapBefore = m_size * 0.3;
        strips += strip;
    }
    return strips;
}

Strips Typesetter::boxed(const Strips& content, Ink wash, std::optional<Ink> edge) const {
    constexpr double mostLinesInOnePiece = 26;
    const double padding = m_size * 0.55;
    Strips pieces;
    for (const Strip& column : breakIntoColumns(content, mostLinesInOnePiece * m_size)) {
        Strip piece;
        piece.add(column, {m_size, padding});
        piece.height += padding;
        piece.addBoxBehind({0, 0, m_width, piece.height}, wash);
        if (edge)
            piece.addBox({0, 0, m_size * 0.3, piece.height}, *edge);
        pieces += piece;
    }
    return spaced(m_size * 0.7, std::move(pieces));
}

Strips Typesetter::code(const QString& text) const {
    if (text.isEmpty())
        return {};
    return boxed(wrapText(text, {.size = m_size * 0.88, .code = true}, inner().m_width), Ink::CodeWash);
}

Strips Typesetter::advice(const DocumentBlock& block) const {
    const Typesetter within = inner();
    return boxed(keptWithNext(wrapText(block.aside, face(1, Ink::Accent, true), within.m_width)) +
                     wrapText(block.text, face(1), within.m_width) + within.code(block.code),
                 Ink::Wash, Ink::Accent);
}

Strips Typesetter::card(const DocumentCard& card) const {
    constexpr std::array inks{Ink::Accent, Ink::Warn, Ink::Fail, Ink::Muted};
    const Ink ink = inks.at(std::to_underlying(card.result));
    const Typesetter within = inner();
    Strips content = keptWithNext(
        wrapText(card.title, face(1, Ink::Text, true), within.m_width) +
        wrapText(card.aside.isEmpty() ? card.badge : card.badge + " · " + card.aside, face(0.92, ink), within.m_width));
    for (const QString& text : card.paragraphs)
        content += within.paragraph(text, face(1));
    content += within.bullets(card.bullets) + within.code(card.fix);
    for (const QString& text : card.remarks)
        content += within.paragraph(text, face(0.85, Ink::Muted));
    return boxed(content, Ink::Wash, ink);
}

/// Each box is as wide as its words, and they share the rest.
Strips Typesetter::headlines(const QList<DocumentEntry>& figures) const {
    const Face large = face(1.55, Ink::Text, true);
    const Face small = face(0.88, Ink::Muted);
    const double gap = m_size / 2;
    const auto count = static_cast<double>(figures.size());
    const auto widthOf = [&](const DocumentEntry& figure) {
        return std::max(widthOfText(figure.title, large), widthOfText(figure.text, small));
    };
    double spare = m_width - gap * (count - 1);
    for (const DocumentEntry& figure : figures)
        spare -= widthOf(figure);
    Strip row{.height = large.lineHeight() + small.lineHeight() + 2 * gap, .gapBefore = gap};
    double left = 0;
    for (const DocumentEntry& figure : figures) {
        const double width = widthOf(figure) + spare / count;
        const double margin = std::clamp(spare / count / 2, 0.0, m_size);
        row.addBox({left, 0, width, row.height}, Ink::Wash);
        row.add(stacked(wrapText(figure.title, large, width - margin, Qt::AlignLeft, 1) +
                        wrapText(figure.text, small, width - margin, Qt::AlignLeft, 1)),
                {left + margin, gap});
        left += width + gap;
    }
    return {row};
}

Strips Typesetter::entries(const DocumentBlock& block) const {
    const Face head = face(0.85, Ink::Muted, true);
    const Face figureFace = face(0.92);
    double figuresWidth = widthOfText(block.aside, head);
    for (const DocumentEntry& entry : block.entries)
        for (const QString& figure : entry.figures)
            figuresWidth = std::max(figuresWidth, widthOfText(figure, figureFace));
    const double textWidth = m_width - figuresWidth - 1.5 * m_size;
    const auto row = [&](const Strips& left, const QString& right, const Face& rightFace) {
        const double padding = m_size * 0.35;
        Strip strip;
        strip.add(stacked(left), {0, padding});
        strip.add(stacked(wrapText(right, rightFace, m_width, Qt::AlignRight)), {0, padding});
        strip.height += padding;
        strip.addBox({0, strip.height - 0.5, m_width, 0.5}, Ink::Rule);
        return strip;
    };
    Strips rows{row(wrapText(block.text, head, textWidth), block.aside, head)};
    for (const DocumentEntry& entry : block.entries)
        rows += row(wrapText(entry.title, face(0.95, Ink::Text, true), textWidth) +
                        wrapText(entry.text, face(0.92), textWidth, Qt::AlignLeft, 16),
                    entry.figures.join(u'\n'), figureFace);
    return spaced(m_size * 0.3, asTableRows(std::move(rows)));
}

Strips Typesetter::chart(const DocumentBlock& block) const {
    const QSizeF natural = QSvgRenderer(block.svg).defaultSize();
    if (natural.isEmpty())
        return {};
    Strip picture{.height = m_width * natural.height() / natural.width(), .keepsWithNext = !block.aside.isEmpty()};
    picture.marks += SheetMark{.place = {0, 0, m_width, picture.height}, .svg = block.svg};
    return (caption(block.text) << picture) + wrapText(block.aside, face(0.8, Ink::Muted), m_width);
}

} // namespace plumbline::ui
