#pragma once

#include "core/model/Verdict.h"

#include <QList>
#include <QString>

namespace plumbline {

/// A verdict, finding or change. Texts that do not apply are empty.
struct DocumentCard {
    Result result = Result::Warn;
    QString badge; ///< the result in a word
    QString title;
    QString aside; ///< how many, and how much time
    QStringList paragraphs;
    QStringList bullets;
    QString fix;
    QStringList remarks; ///< where it is, and what else it explains
    QString note;
    QByteArray chartSvg;
};

struct DocumentTable {
    QList<QStringList> rows; ///< the header first
    QList<int> figureColumns;
};

/// Where a report for people goes. Every text is plain, and the document makes it safe for its own format.
class Document {
public:
    virtual ~Document() = default;

    /// How many jobs, and how many queries, are shown in detail.
    [[nodiscard]] virtual std::size_t mostDetails() const = 0;
    [[nodiscard]] virtual bool showsCharts() const = 0;

    virtual void title(const QString& text, const QString& subtitle) = 0;
    virtual void section(const QString& text) = 0;
    virtual void subsection(const QString& text, const QString& subtitle) = 0;
    virtual void paragraph(const QString& text) = 0;
    virtual void code(const QString& text) = 0;
    /// Pairs of a figure and what it counts.
    virtual void headlines(const QList<std::pair<QString, QString>>& figures) = 0;
    virtual void table(const DocumentTable& table) = 0;
    virtual void card(const DocumentCard& card) = 0;
    virtual void chart(const QByteArray& svg, const QString& description) = 0;
};

} // namespace plumbline
