#include "ui/print/Strips.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPageSize>

#include <algorithm>
#include <map>
#include <utility>

namespace plumbline::ui {
namespace {

class PageLayout {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::PageLayout)
public:
    explicit PageLayout(const Document& document)
        : m_blocks(document.blocks()), m_sections(document.listedSections()),
          m_size(QPageSize::sizePoints(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                                                  : QPageSize::A4)),
          m_width(m_size.width() - 2 * margin), m_height(m_size.height() - 2 * margin - bodySize) {}

    Sheets sheets() {
        // With a table of contents, the sections start on a page of their own. Its lines take the same room whatever
        // their numbers are, so it can be set once to count its pages, and again with the numbers.
        const auto contents = std::ranges::find(m_blocks, DocumentBlock::Kind::Contents, &DocumentBlock::kind);
        const qsizetype bodyStart =
            m_sections.isEmpty() || contents == m_blocks.end() ? 0 : contents - m_blocks.begin() + 1;
        const Strips body = bodyPages(bodyStart, frontPages(bodyStart).size());
        const Strips pages = frontPages(bodyStart) + body;
        Sheets sheets{.title = m_blocks.value(0).text, .size = m_size};
        for (const Strip& content : pages) {
            Strip page;
            page.add(content, {margin, margin});
            page.add(footer(sheets.all.size() + 1, pages.size()), {margin, m_size.height() - margin + bodySize});
            sheets.all += Sheet{page.marks};
        }
        return sheets;
    }

private:
    static constexpr double margin = 48;
    static constexpr double bodySize = 9;

    /// The text shrinks a little if that keeps it all on page one.
    [[nodiscard]] Strips frontPages(qsizetype end) const {
        if (end == 0)
            return {};
        const auto pagesAt = [&](double size) {
            const Typesetter setter(m_width, size);
            Strips strips;
            for (const DocumentBlock& block : m_blocks.first(end - 1))
                strips += setter.block(block);
            strips += setter.block({.kind = DocumentBlock::Kind::Subsection, .text = m_blocks[end - 1].text});
            for (const qsizetype section : m_sections)
                strips += contentsLine(section, size);
            return breakIntoColumns(strips, m_height);
        };
        for (const double size : {9.5, 9.0, 8.5, 8.0})
            if (Strips pages = pagesAt(size); pages.size() == 1)
                return pages;
        return pagesAt(bodySize);
    }

    [[nodiscard]] Strip contentsLine(qsizetype section, double size) const {
        const Face face{size * 0.95};
        const auto page = m_pageOfSection.find(section);
        const double numberWidth = 3 * size;
        Strip line = stacked(wrapText(m_blocks[section].text, face, m_width - numberWidth, Qt::AlignLeft, 1));
        const double left = line.marks.value(0).place.right() + size / 2;
        line.addBox({left, face.size, std::max(0.0, m_width - numberWidth + size - left), 0.5}, Ink::Rule);
        if (page != m_pageOfSection.end())
            line.add(stacked(wrapText(QString::number(page->second), face, m_width, Qt::AlignRight)), {});
        line.gapBefore = size * 0.15;
        return line;
    }

    Strips bodyPages(qsizetype start, qsizetype pagesBefore) {
        const Typesetter setter(m_width, bodySize);
        Strips strips;
        std::map<qsizetype, qsizetype> firstStrips;
        bool awaitsExhibit = false;
        for (qsizetype place = start; place < m_blocks.size(); ++place) {
            // A finding's words stay with its advice and its first exhibit, so that no page has half of a story.
            const DocumentBlock& block = m_blocks[place];
            const bool isExhibit = block.kind == DocumentBlock::Kind::Chart || block.table.isExhibit;
            if (awaitsExhibit && (isExhibit || block.kind == DocumentBlock::Kind::Advice))
                for (qsizetype i = firstStrips.rbegin()->second; i < strips.size(); ++i)
                    strips[i].keepsWithNext = true;
            awaitsExhibit =
                block.kind == DocumentBlock::Kind::Section ? !block.aside.isEmpty() : awaitsExhibit && !isExhibit;
            if (block.kind == DocumentBlock::Kind::Section)
                firstStrips[place] = strips.size();
            // Small print belongs to what is above it.
            if (block.kind == DocumentBlock::Kind::Remark && !strips.isEmpty())
                strips.back().keepsWithNext = true;
            strips += setter.block(block);
        }
        QList<qsizetype> pageOfStrip;
        Strips pages = breakIntoColumns(strips, m_height, &pageOfStrip);
        for (const auto& [section, strip] : firstStrips)
            m_pageOfSection[section] = pagesBefore + pageOfStrip.value(strip) + 1;
        return pages;
    }

    [[nodiscard]] Strip footer(qsizetype page, qsizetype pages) const {
        const Face face{7.5, Ink::Muted};
        const DocumentBlock title = m_blocks.value(0);
        Strip line = stacked(
            wrapText((QStringList{title.text} + title.lines).join(" · "), face, m_width * 0.8, Qt::AlignLeft, 1));
        line.add(stacked(wrapText(tr("Page %1 of %2").arg(page).arg(pages), face, m_width, Qt::AlignRight)), {});
        return line;
    }

    const QList<DocumentBlock>& m_blocks;
    QList<qsizetype> m_sections;
    QSizeF m_size;
    double m_width;
    double m_height;
    std::map<qsizetype, qsizetype> m_pageOfSection; ///< by its place among the blocks
};

} // namespace

Sheets layOutPages(const Document& document) {
    return PageLayout(document).sheets();
}

} // namespace plumbline::ui
