#include "ui/print/Strips.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace plumbline::ui {
namespace {

/// What goes on one slide, if it fits: words, and at most one chart or table.
struct SlideContent {
    QString title;
    QString subtitle;
    std::optional<DocumentLink> link;
    QList<DocumentBlock> blocks;
};

bool isFigureBlock(const DocumentBlock& block) {
    return block.kind == DocumentBlock::Kind::Chart || block.kind == DocumentBlock::Kind::Table;
}

bool standsBeside(const DocumentBlock& block) {
    return block.kind == DocumentBlock::Kind::Chart || block.table.isExhibit;
}

QList<SlideContent> contentsOfSlides(const QList<DocumentBlock>& blocks) {
    using enum DocumentBlock::Kind;
    QList<SlideContent> slides;
    std::optional<SlideContent> section;
    for (const DocumentBlock& block : blocks) {
        if (block.kind == Section)
            section = SlideContent{block.text, block.aside, block.link};
        if (block.kind == Section || block.kind == Subsection) {
            slides += SlideContent{block.text, block.aside, block.link};
        } else if (block.kind != Title && block.kind != Contents && !slides.isEmpty()) {
            const QList<DocumentBlock>& taken = slides.back().blocks;
            const bool isFull = block.kind == Card ? !taken.isEmpty()
                                                   : isFigureBlock(block) && std::ranges::any_of(taken, isFigureBlock);
            if (isFull)
                slides += section.value_or(SlideContent{slides.back().title});
            slides.back().blocks += block;
        }
    }
    slides.removeIf([](const SlideContent& slide) { return slide.blocks.isEmpty(); });
    return slides;
}

class SlideLayout {
public:
    explicit SlideLayout(const Document& document) : m_title(document.blocks().value(0)) {
        m_sheets = {.title = m_title.text, .size = {slideWidth, slideHeight}};
        addCover();
        for (const SlideContent& content : contentsOfSlides(document.blocks()))
            add(content);
    }

    [[nodiscard]] const Sheets& sheets() const { return m_sheets; }

private:
    static constexpr double slideWidth = 960;
    static constexpr double slideHeight = 540;
    static constexpr double margin = 48;
    static constexpr double width = slideWidth - 2 * margin;
    static constexpr double top = 32;
    static constexpr double bottom = slideHeight - 44;

    void addCover() {
        const Strip title = stacked(Typesetter(width - 2 * margin, 18).block(m_title));
        Strip slide;
        slide.add(title, {2 * margin, std::max(top, (slideHeight - title.height) * 0.45)});
        m_sheets.all += Sheet{slide.marks};
    }

    /// One strip if there are two columns, and otherwise many.
    static Strips bodyOf(const QList<DocumentBlock>& blocks, double size, bool inColumns) {
        constexpr double gap = 32;
        constexpr double wordsWidth = (width - gap) * 0.47;
        constexpr double largestFigureText = 14;
        const Typesetter forWords(inColumns ? wordsWidth : width, size);
        const Typesetter forFigure(width - gap - wordsWidth, std::min(size, largestFigureText));
        Strips words;
        Strips figure;
        for (const DocumentBlock& block : blocks) {
            if (inColumns && standsBeside(block))
                figure += forFigure.block(block);
            else
                words += forWords.block(block);
        }
        if (!inColumns)
            return words;
        Strip both = stacked(words);
        both.add(stacked(figure), {wordsWidth + gap, 0});
        return {both};
    }

    /// In the largest text that fits. What fits in none goes on over further slides.
    static Strips fittedBodies(const QList<DocumentBlock>& blocks, double height) {
        constexpr std::array sizes{18.0, 17.0, 16.0, 15.0, 14.0, 13.0, 12.0, 11.0};
        const bool inColumns = blocks.size() > 1 && std::ranges::any_of(blocks, standsBeside);
        constexpr double sizeOfSummary = 20;
        if (blocks.value(0).kind == DocumentBlock::Kind::Headlines)
            if (Strip body = stacked(bodyOf(blocks, sizeOfSummary, false)); body.height <= height)
                return {std::move(body)};
        for (const double size : sizes)
            if (Strip body = stacked(bodyOf(blocks, size, inColumns)); body.height <= height)
                return {std::move(body)};
        if (!inColumns)
            return breakIntoColumns(bodyOf(blocks, 14, false), height);
        QList<DocumentBlock> words = blocks;
        words.removeIf(standsBeside);
        Strips bodies = fittedBodies(words, height);
        for (const DocumentBlock& block : blocks)
            if (standsBeside(block))
                bodies += breakIntoColumns(Typesetter(width * 0.6, 14).block(block), height);
        return bodies;
    }

    void add(const SlideContent& content) {
        Strip heading = stacked(wrapText(content.title, {24, Ink::Text, true}, width, Qt::AlignLeft, 2) +
                                wrapText(content.subtitle, {14, Ink::Muted}, width, Qt::AlignLeft, 2));
        heading.addBox({0, heading.height + 8, width, 2}, Ink::Accent);
        const double bodyTop = top + heading.height + 26;
        const auto advice = std::ranges::find(content.blocks, DocumentBlock::Kind::Advice, &DocumentBlock::kind);
        for (const Strip& body : fittedBodies(content.blocks, bottom - bodyTop)) {
            Strip slide;
            slide.add(heading, {margin, top});
            slide.add(body, {margin, bodyTop});
            slide.add(footer(), {margin, bottom + 14});
            m_sheets.all += Sheet{slide.marks, content.link, advice != content.blocks.end() ? advice->code : QString()};
        }
    }

    [[nodiscard]] Strip footer() const {
        const Face face{10, Ink::Muted};
        Strip line = stacked(
            wrapText((QStringList{m_title.text} + m_title.lines).join(" · "), face, width * 0.9, Qt::AlignLeft, 1));
        line.add(stacked(wrapText(QString::number(m_sheets.all.size() + 1), face, width, Qt::AlignRight)), {});
        return line;
    }

    DocumentBlock m_title;
    Sheets m_sheets;
};

} // namespace

Sheets layOutSlides(const Document& document) {
    return SlideLayout(document).sheets();
}

} // namespace plumbline::ui
