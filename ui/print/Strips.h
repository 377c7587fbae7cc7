#pragma once

#include "ui/print/Sheets.h"

namespace plumbline::ui {

/// A piece of a column that no page break may cut, such as a line or a table's row. Its top left corner is at 0, 0.
struct Strip {
    double height = 0;
    QList<SheetMark> marks;
    double gapBefore = 0; ///< dropped at the top of a page
    bool keepsWithNext = false;
    QList<SheetMark> header; ///< its table's, which is repeated if it opens a page
    double headerHeight = 0;

    /// Grows to hold the other, with its corner at `at`.
    void add(const Strip& other, QPointF at);
    void addBox(const QRectF& place, Ink ink);
    void addBoxBehind(const QRectF& place, Ink ink);
};
using Strips = QList<Strip>;

double widthOfText(const QString& text, const Face& face);
/// A strip for each line. Past `mostLines` it ends in an ellipsis.
Strips wrapText(const QString& text, const Face& face, double width, Qt::Alignment alignment = Qt::AlignLeft,
                qsizetype mostLines = 1000);
/// One under the other.
Strip stacked(const Strips& strips);
/// Sets the gap above the first.
Strips spaced(double gap, Strips strips);
/// Keeps them together, and with what follows them.
Strips keptWithNext(Strips strips);

/// Cuts the strips into columns of that height. There is always at least one.
Strips breakIntoColumns(const Strips& strips, double height, QList<qsizetype>* columnOfEach = nullptr);

/// Turns blocks into strips of one width, with body text of one size.
class Typesetter {
public:
    Typesetter(double width, double size) : m_width(width), m_size(size) {}

    /// Nothing for the contents, which need the pages' numbers.
    [[nodiscard]] Strips block(const DocumentBlock& block) const;

private:
    [[nodiscard]] Face face(double factor, Ink ink = Ink::Text, bool bold = false) const {
        return {m_size * factor, ink, bold};
    }
    [[nodiscard]] Strips paragraph(const QString& text, const Face& face) const;
    [[nodiscard]] Strips caption(const QString& text) const;
    [[nodiscard]] Strips title(const DocumentBlock& block) const;
    [[nodiscard]] Strips heading(const DocumentBlock& block, bool isSection) const;
    [[nodiscard]] Strips bullets(const QStringList& items) const;
    [[nodiscard]] Strips code(const QString& text) const;
    [[nodiscard]] Strips advice(const DocumentBlock& block) const;
    [[nodiscard]] Strips card(const DocumentCard& card) const;
    [[nodiscard]] Strips headlines(const QList<DocumentEntry>& figures) const;
    [[nodiscard]] Strips entries(const DocumentBlock& block) const;
    [[nodiscard]] Strips chart(const DocumentBlock& block) const;
    /// For what goes into `boxed`.
    [[nodiscard]] Typesetter inner() const { return {m_width - 2 * m_size, m_size}; }
    [[nodiscard]] Strips boxed(const Strips& content, Ink wash, std::optional<Ink> edge = {}) const;

    double m_width;
    double m_size;
};

Strips setTable(const DocumentTable& table, double width, double size);
/// Gives the rows after the first its marks as their header, and keeps a short table on one page.
Strips asTableRows(Strips rows);

} // namespace plumbline::ui
