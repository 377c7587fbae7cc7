#include "core/report/Document.h"
#include "core/report/TerminalText.h"

#include <QFile>

#include <algorithm>

namespace plumbline {
namespace {

QString escapedHtml(const QString& text) {
    return inertText(text).toHtmlEscaped();
}

/// `html` is markup already.
QString enclosed(const QString& tag, const QString& cssClass, const QString& html) {
    const QString attribute = cssClass.isEmpty() ? QString() : " class=\"" + cssClass + u'"';
    return u'<' + tag + attribute + u'>' + html + "</" + tag + ">\n";
}

QString element(const QString& tag, const QString& cssClass, const QString& text) {
    return text.isEmpty() ? QString() : enclosed(tag, cssClass, escapedHtml(text));
}

QString elements(const QString& tag, const QString& cssClass, const QStringList& texts) {
    QString html;
    for (const QString& text : texts)
        html += element(tag, cssClass, text);
    return html;
}

QString listHtml(const QStringList& items) {
    return items.isEmpty() ? QString() : enclosed("ul", {}, elements("li", {}, items));
}

QString chartHtml(const DocumentBlock& block) {
    return enclosed("figure", {},
                    element("figcaption", "caption", block.text) + "<img alt=\"" + escapedHtml(block.text) +
                        "\" src=\"data:image/svg+xml;base64," + block.svg.toBase64() + "\">" +
                        element("p", "quiet", block.aside));
}

QString contentsHtml(const Document& document, const QString& heading) {
    QString items;
    for (const qsizetype place : document.listedSections())
        items +=
            QString("<li><a href=\"#s%1\">").arg(place) + escapedHtml(document.blocks()[place].text) + "</a></li>\n";
    return items.isEmpty() ? items : element("h3", {}, heading) + enclosed("ul", "contents", items);
}

QString headlinesHtml(const QList<DocumentEntry>& figures) {
    QString boxes;
    for (const DocumentEntry& figure : figures)
        boxes += enclosed("div", {}, element("p", "big", figure.title) + element("p", "quiet", figure.text));
    return enclosed("div", "headlines", boxes);
}

QString entriesHtml(const DocumentBlock& block) {
    QString rows =
        enclosed("tr", {}, enclosed("th", {}, escapedHtml(block.text)) + element("th", "figure", block.aside));
    for (const DocumentEntry& entry : block.entries)
        rows += enclosed("tr", {},
                         enclosed("td", {}, element("b", {}, entry.title) + element("p", {}, entry.text)) +
                             enclosed("td", "figure", elements("div", {}, entry.figures)));
    return enclosed("table", {}, rows);
}

QString tableHtml(const DocumentTable& table) {
    const double largest = table.bars.isEmpty() ? 0 : *std::ranges::max_element(table.bars);
    QString rows = element("caption", "caption", table.caption);
    for (int row = 0; row < table.rows.size(); ++row) {
        const QString tag = row == 0 ? "th" : "td";
        QString cells;
        for (int column = 0; column < table.rows[row].size(); ++column)
            cells += enclosed(tag, table.figureColumns.contains(column) ? "figure" : "",
                              escapedHtml(table.rows[row][column]));
        if (largest > 0)
            cells += enclosed(
                tag, "bar",
                QString("<div style=\"width:%1%\"></div>").arg(100 * table.bars.value(row - 1) / largest, 0, 'f', 1));
        rows += enclosed("tr", row > 0 && row == table.markedRow ? "marked" : "", cells);
    }
    return enclosed("table", {}, rows);
}

QString cardHtml(const DocumentCard& card) {
    const QString result = toQString(nameOf(card.result));
    const QString heading =
        element("b", result, card.badge) + element("b", {}, card.title) + element("span", "quiet", card.aside);
    return enclosed("div", "card edge-" + result,
                    enclosed("p", {}, heading) + elements("p", {}, card.paragraphs) + listHtml(card.bullets) +
                        element("pre", {}, card.fix) + elements("p", "quiet", card.remarks));
}

QString blockHtml(const Document& document, qsizetype place) {
    using enum DocumentBlock::Kind;
    const DocumentBlock& block = document.blocks()[place];
    const QString aside = element("p", "quiet", block.aside);
    switch (block.kind) {
    case Title: return element("h1", {}, block.text) + elements("p", "customer", block.lines) + aside;
    case Contents: return contentsHtml(document, block.text);
    case Section: return QString("<h2 id=\"s%1\">").arg(place) + escapedHtml(block.text) + "</h2>\n" + aside;
    case Subsection: return element("h3", {}, block.text) + aside;
    case Paragraph: return element("p", {}, block.text);
    case Remark: return element("p", "quiet", block.text);
    case Bullets: return element("p", "caption", block.text) + listHtml(block.lines);
    case Code: return element("pre", {}, block.code);
    case Advice:
        return enclosed("div", "card edge-pass",
                        element("b", "pass", block.aside) + element("p", {}, block.text) +
                            element("pre", {}, block.code));
    case Headlines: return headlinesHtml(block.entries);
    case Entries: return entriesHtml(block);
    case Table: return tableHtml(block.table);
    case Card: return cardHtml(block.card);
    case Chart: return chartHtml(block);
    }
    return {};
}

} // namespace

void writeAsHtml(const Document& document, QIODevice& out) {
    QFile style(":/data/report.css");
    const QByteArray css = style.open(QIODevice::ReadOnly) ? style.readAll() : QByteArray();
    out.write("<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">\n"
              "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src "
              "'unsafe-inline'\">\n"
              "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n" +
              element("title", {}, document.blocks().value(0).text).toUtf8() + "<style>\n" + css +
              "</style></head><body>\n");
    for (qsizetype place = 0; place < document.blocks().size(); ++place)
        out.write(blockHtml(document, place).toUtf8());
    out.write("</body></html>\n");
}

} // namespace plumbline
