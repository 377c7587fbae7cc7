#pragma once

#include "core/model/Basics.h"

#include <QIODevice>
#include <QString>

namespace plumbline {

/// Writes RFC 4180 CSV in UTF-8, the same in every locale.
class CsvWriter {
public:
    /// Excel reads a file as UTF-8 only if it has a byte order mark, and scripts are better off without one.
    enum class Audience : std::uint8_t { Script, Spreadsheet };

    CsvWriter(QIODevice& out, Audience audience);

    /// Text that a spreadsheet would run as a formula gets a leading apostrophe; control characters are made visible.
    CsvWriter& text(const QString& value);
    /// An absent number is an empty cell.
    CsvWriter& figure(Figure value);
    CsvWriter& number(std::optional<double> value);
    /// A number that is already written out, so that it keeps all its digits. Anything else is taken as text.
    CsvWriter& numeral(const QString& value);
    void endRow();
    void row(const QStringList& texts);

private:
    CsvWriter& cell(const QByteArray& bytes);

    QIODevice& m_out;
    QByteArray m_row;
    bool m_rowStarted = false;
};

} // namespace plumbline
