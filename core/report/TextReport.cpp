#include "core/report/Composition.h"
#include "core/report/TerminalText.h"

#include <QIODevice>

namespace plumbline {
namespace {

class TextDocument final : public Document {
public:
    explicit TextDocument(QIODevice& out) : m_out(out) {}

    [[nodiscard]] std::size_t mostDetails() const override { return 200; }
    [[nodiscard]] bool showsCharts() const override { return false; }

    void title(const QString& text, const QString& subtitle) override { write(inertLine(text) + u'\n' + subtitle); }
    void section(const QString& text) override { write(u'\n' + text + u'\n' + QString(text.size(), u'=')); }
    void subsection(const QString& text, const QString& subtitle) override {
        write(u'\n' + inertLine(text) + u'\n' + inertLine(subtitle));
    }
    void paragraph(const QString& text) override { wrap(text, "  ", "  "); }
    void code(const QString& text) override { indent(text, "  | "); }
    void chart(const QByteArray&, const QString&) override {}

    void headlines(const QList<std::pair<QString, QString>>& figures) override {
        QList<QStringList> rows;
        for (const auto& [figure, label] : figures)
            rows += QStringList{figure, label};
        if (!rows.isEmpty())
            table({rows, {0}});
    }

    void table(const DocumentTable& table) override {
        write({});
        indent(alignedColumns(table.rows, table.figureColumns).chopped(1), "  ");
    }

    void card(const DocumentCard& card) override {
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
        wrap(card.note, "    ", "    ");
    }

private:
    void write(const QString& line) { m_out.write(inertText(line).toUtf8() + '\n'); }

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

    QIODevice& m_out;
};

} // namespace

void writeTextReport(const Report& report, QIODevice& out) {
    TextDocument document(out);
    composeReport(report, document);
}

} // namespace plumbline
