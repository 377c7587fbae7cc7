#pragma once

#include <QList>
#include <QString>

namespace plumbline {

/// Makes control characters and direction overrides visible, so that text cannot drive a terminal or disguise itself.
/// Line feeds and tabs stay.
QString inertText(QString text);

/// The same on one line, with runs of white space as one space, cut to `width` with an ellipsis.
QString inertLine(const QString& text, qsizetype width = 200);

/// Lays rows out in columns, a line each. Columns named in `rightAligned` hold figures.
QString alignedColumns(const QList<QStringList>& rows, const QList<int>& rightAligned = {});

} // namespace plumbline
