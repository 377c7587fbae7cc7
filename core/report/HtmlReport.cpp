#include "core/report/Composition.h"
#include "core/report/TerminalText.h"
#include "core/report/TrendSvg.h"

#include <QFile>

// Layout is by tables and charts are images, so that QTextDocument can print the same page as a PDF.

namespace plumbline {
namespace {

QString escapedHtml(const QString& text) {
    return inertText(text).toHtmlEscaped();
}

QString element(const QString& tag, const QString& cssClass, const QString& text) {
    if (text.isEmpty())
        return {};
    const QString attribute = cssClass.isEmpty() ? QString() : " class=\"" + cssClass + u'"';
    return u'<' + tag + attribute + u'>' + escapedHtml(text) + "</" + tag + ">\n";
}

QString imageElement(const QByteArray& svg, const QString& description) {
    if (svg.isEmpty())
        return {};
    return QString("<p class=\"chart\"><img width=\"%1\" height=\"%2\" alt=\"").arg(trendSvgWidth).arg(trendSvgHeight) +
           escapedHtml(description) + "\" src=\"data:image/svg+xml;base64," + svg.toBase64() + "\"></p>\n";
}

class HtmlDocument final : public Document {
public:
    explicit HtmlDocument(QIODevice& out) : m_out(out) {}

    [[nodiscard]] std::size_t mostDetails() const override { return 15; }
    [[nodiscard]] bool showsCharts() const override { return true; }

    void title(const QString& text, const QString& subtitle) override {
        QFile style(":/data/report.css");
        style.open(QIODevice::ReadOnly);
        write("<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">\n"
              "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src "
              "'unsafe-inline'\">\n"
              "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n" +
              element("title", {}, text) + "<style>\n" + style.readAll() + "</style></head><body>\n" +
              element("h1", {}, text) + element("p", "quiet", subtitle));
    }
    void end() { write("</body></html>\n"); }

    void section(const QString& text) override { write(element("h2", {}, text)); }
    void subsection(const QString& text, const QString& subtitle) override {
        write(element("h3", {}, text) + element("p", "quiet", subtitle));
    }
    void paragraph(const QString& text) override { write(element("p", {}, text)); }
    void code(const QString& text) override { write(element("pre", {}, text)); }
    void chart(const QByteArray& svg, const QString& description) override { write(imageElement(svg, description)); }

    void headlines(const QList<std::pair<QString, QString>>& figures) override {
        QString cells;
        for (const auto& [figure, label] : figures)
            cells += "<td class=\"headline\">" + element("span", "big", figure) + "<br>" +
                     element("span", "quiet", label) + "</td>";
        write("<table class=\"headlines\" width=\"100%\" cellspacing=\"4\" cellpadding=\"8\"><tr>" + cells +
              "</tr></table>\n");
    }

    void table(const DocumentTable& table) override {
        QString html = "<table class=\"grid\" width=\"100%\" cellspacing=\"0\" cellpadding=\"4\">\n";
        for (const QStringList& row : table.rows) {
            const QString tag = &row == &table.rows.front() ? "th" : "td";
            html += "<tr>";
            for (int column = 0; column < row.size(); ++column)
                html +=
                    QString("<%1 align=\"%2\">%3</%1>")
                        .arg(tag, table.figureColumns.contains(column) ? "right" : "left", escapedHtml(row[column]));
            html += "</tr>\n";
        }
        write(html + "</table>\n");
    }

    void card(const DocumentCard& card) override {
        const QString result = toQString(nameOf(card.result));
        QString html = R"(<table class="card" width="100%" cellspacing="0" cellpadding="10"><tr><td class="edge-)" +
                       result + "\"><p>" + element("b", result, card.badge) + "&nbsp;" + element("b", {}, card.title) +
                       "&nbsp;" + element("span", "quiet", card.aside) + "</p>\n";
        for (const QString& text : card.paragraphs)
            html += element("p", {}, text);
        QString items;
        for (const QString& text : card.bullets)
            items += element("li", {}, text);
        if (!items.isEmpty())
            html += "<ul>" + items + "</ul>\n";
        html += element("pre", {}, card.fix);
        for (const QString& text : card.remarks)
            html += element("p", "quiet", text);
        write(html + element("p", "note", card.note) + imageElement(card.chartSvg, card.title) +
              "</td></tr></table>\n");
    }

private:
    void write(const QString& html) { m_out.write(html.toUtf8()); }

    QIODevice& m_out;
};

} // namespace

void writeHtmlDocument(QIODevice& out, const std::function<void(Document&)>& compose) {
    HtmlDocument document(out);
    compose(document);
    document.end();
}

void writeHtmlReport(const Report& report, QIODevice& out) {
    writeHtmlDocument(out, [&report](Document& document) { composeReport(report, document); });
}

} // namespace plumbline
