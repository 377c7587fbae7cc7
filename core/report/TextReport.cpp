#include "core/report/Document.h"
#include "core/report/TerminalText.h"

#include <QIODevice>

#include <utility>

namespace plumbline {
namespace {

class TextWriter {
public:
    TextWriter(const Document& document, QIODevice& out) : m_document(document), m_out(out) {}

    void block(const DocumentBlock& block) {
        using enum DocumentBlock::Kind;
        switch (block.kind) {
        case Title: return write((QStringList{inertLine(block.text)} + block.lines << block.aside).join(u'\n'));
        case Contents: return contents(block.text);
        case Section: return heading(block, u'=');
        case Subsection: return heading(block, u'-');
        case Paragraph:
        case Remark: return wrap(block.text, "  ", "  ");
        case Bullets: return bullets(block);
        case Code: return indent(block.code, "  | ");
        case Advice: return advice(block);
        case Headlines: return headlines(block.entries);
        case Entries: return entries(block.entries);
        case Table: return table(block.table);
        case Card: return card(block.card);
        case Chart: return;
        }
    }

private:
    void heading(const DocumentBlock& block, QChar rule) {
        const QString text = inertLine(block.text);
        write(u'\n' + text + u'\n' + QString(text.size(), rule));
        if (!block.aside.isEmpty())
            write(inertLine(block.aside));
    }

    void contents(const QString& title) {
        const QList<qsizetype> sections = m_document.listedSections();
        if (!sections.isEmpty())
            heading({.text = title}, u'-');
        for (const qsizetype place : sections)
            write("  " + inertLine(m_document.blocks()[place].text));
    }

    void bullets(const DocumentBlock& block) {
        write({});
        wrap(block.text, "  ", "  ");
        for (const QString& text : block.lines)
            wrap(text, "  - ", "    ");
    }

    void advice(const DocumentBlock& block) {
        write("\n  " + block.aside);
        wrap(block.text, "    ", "    ");
        if (!block.code.isEmpty())
            indent(block.code, "      ");
        write({});
    }

    void headlines(const QList<DocumentEntry>& figures) {
        QList<QStringList> rows;
        for (const DocumentEntry& figure : figures)
            rows += QStringList{figure.title, figure.text};
        table({rows, {0}});
    }

    void entries(const QList<DocumentEntry>& all) {
        for (const DocumentEntry& entry : all) {
            wrap(entry.figures.isEmpty() ? entry.title : entry.title + " (" + entry.figures.join(", ") + u')', "  ",
                 "    ");
            wrap(entry.text, "      ", "      ");
        }
    }

    void table(DocumentTable table) {
        write({});
        wrap(table.caption, "  ", "  ");
        for (qsizetype row = 0; table.markedRow > 0 && row < table.rows.size(); ++row)
            table.rows[row] += row == table.markedRow ? "<" : "";
        indent(alignedColumns(table.rows, table.figureColumns).chopped(1), "  ");
        write({});
    }

    void card(const DocumentCard& card) {
        const QString aside = card.aside.isEmpty() ? QString() : " (" + card.aside + u')';
        write("\n  [" + card.badge.toUpper() + "] " + inertLine(card.title) + aside);
        for (const QString& text : card.paragraphs)
            wrap(text, "    ", "    ");
        for (const QString& text : card.bullets)
            wrap(text, "    - ", "      ");
        if (!card.fix.isEmpty())
            indent(card.fix, "      ");
        for (const QString& text : card.remarks)
            wrap(text, "    ", "      ");
    }

    /// Two empty lines never follow each other.
    void write(const QString& line) {
        if (std::exchange(m_afterEmptyLine, line.isEmpty()) && (line.isEmpty() || line.startsWith(u'\n')))
            m_out.write(line.isEmpty() ? QByteArray() : inertText(line.sliced(1)).toUtf8() + '\n');
        else
            m_out.write(inertText(line).toUtf8() + '\n');
    }

    void indent(const QString& text, const QString& margin) {
        for (const QString& line : inertText(text).split(u'\n'))
            write(margin + line);
    }

    void wrap(const QString& text, const QString& firstMargin, const QString& margin) {
        constexpr qsizetype width = 110;
        QString line;
        for (const QString& word : text.simplified().split(u' ', Qt::SkipEmptyParts)) {
            if (line.isEmpty())
                line = firstMargin + word;
            else if (line.size() + 1 + word.size() > width)
                write(std::exchange(line, margin + word));
            else
                line += u' ' + word;
        }
        if (!line.isEmpty())
            write(line);
    }

    const Document& m_document;
    QIODevice& m_out;
    bool m_afterEmptyLine = false;
};

} // namespace

void writeAsText(const Document& document, QIODevice& out) {
    TextWriter writer(document, out);
    for (const DocumentBlock& block : document.blocks())
        writer.block(block);
}

} // namespace plumbline
