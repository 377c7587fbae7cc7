#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/Verdict.h"

#include <QByteArray>
#include <QList>
#include <QSize>
#include <QString>
#include <QStringList>

#include <optional>

class QIODevice;

namespace plumbline {

/// Where a report is read, which decides how much of it there is.
enum class Medium : std::uint8_t { Paper, Slides, Html, Text };

/// A verdict, or how a fix turned out. Texts that do not apply are empty.
struct DocumentCard {
    Result result = Result::Warn;
    QString badge; ///< the result in a word
    QString title;
    QString aside; ///< how many, and how much time
    QStringList paragraphs;
    QStringList bullets;
    QString fix;
    QStringList remarks; ///< where it is, and what else it explains
    PLUMBLINE_FIELDS(result, badge, title, aside, paragraphs, bullets, fix, remarks)
};

struct DocumentTable {
    QList<QStringList> rows; ///< the header first
    QList<int> figureColumns;
    QString caption;
    QList<double> bars;     ///< if there are any, an amount for each row under the header
    int markedRow = 0;      ///< the one that the text is about; 0 for none
    bool isExhibit = false; ///< it is the evidence for the text, and on a slide stands beside it
    PLUMBLINE_FIELDS(rows, figureColumns, caption, bars, markedRow, isExhibit)
};

/// One of a list of findings, with a sentence or two.
struct DocumentEntry {
    QString title;
    QString text;
    QStringList figures;
    PLUMBLINE_FIELDS(title, text, figures)
};

/// The job, query or table that a section is about.
struct DocumentLink {
    Subject subject = Subject::Job;
    EntityId id{};
};

/// A piece of a document. Each kind uses the members that its method of `Document` takes.
struct DocumentBlock {
    enum class Kind : std::uint8_t {
        Title,
        Contents,
        Section,
        Subsection,
        Paragraph,
        Remark,
        Bullets,
        Code,
        Advice,
        Headlines,
        Entries,
        Table,
        Card,
        Chart,
    };

    Kind kind = Kind::Paragraph;
    QString text;
    QString aside;
    QString code;
    QStringList lines;
    QByteArray svg;
    DocumentTable table;
    DocumentCard card;
    QList<DocumentEntry> entries;
    std::optional<DocumentLink> link; ///< for the window alone, so it is not saved
    PLUMBLINE_FIELDS(kind, text, aside, code, lines, svg, table, card, entries)
};

/// A report for people, before it has a format. Every text is plain, and each format makes it safe for itself.
/// An empty text, list or chart adds nothing.
class Document {
public:
    explicit Document(Medium medium) : m_medium(medium) {}

    [[nodiscard]] Medium medium() const { return m_medium; }
    [[nodiscard]] const QList<DocumentBlock>& blocks() const { return m_blocks; }
    /// Whether it has pages or slides, on which room is scarce.
    [[nodiscard]] bool isPaged() const { return m_medium == Medium::Paper || m_medium == Medium::Slides; }
    /// How many jobs, and how many queries, are shown in detail.
    [[nodiscard]] std::size_t mostDetails() const;
    [[nodiscard]] bool showsCharts() const { return m_medium != Medium::Text; }
    [[nodiscard]] QSize chartSize() const;

    /// `customer` is a line such as "Prepared for Acme".
    void title(const QString& text, const QString& subtitle, const QString& customer = {});
    /// Lists the sections, if there are enough of them to need that.
    void contents(const QString& heading);
    void section(const QString& text, const QString& subtitle = {}, std::optional<DocumentLink> link = {});
    void subsection(const QString& text, const QString& subtitle);
    void paragraph(const QString& text);
    /// A paragraph in small print.
    void remark(const QString& text);
    void bullets(const QString& heading, const QStringList& lines);
    void code(const QString& text);
    void advice(const QString& heading, const QString& text, const QString& fix);
    /// Pairs of a figure and what it counts.
    void headlines(const QList<std::pair<QString, QString>>& figures);
    /// `heading` and `figureHeading` stand over the titles and the figures.
    void entries(const QString& heading, const QString& figureHeading, const QList<DocumentEntry>& entries);
    void table(const DocumentTable& table);
    void card(const DocumentCard& card);
    /// `key` says how to read it.
    void chart(const QByteArray& svg, const QString& caption, const QString& key = {});

    /// The places of the sections among the blocks. None if there are too few for a table of contents.
    [[nodiscard]] QList<qsizetype> listedSections() const;

    /// For another program of the same release.
    [[nodiscard]] QByteArray saved() const;
    static std::optional<Document> restored(const QByteArray& bytes);

private:
    Medium m_medium;
    QList<DocumentBlock> m_blocks;
};

void writeAsText(const Document& document, QIODevice& out);
/// One file with inline charts and no script.
void writeAsHtml(const Document& document, QIODevice& out);

} // namespace plumbline
