#include "core/report/TerminalText.h"

namespace plumbline {

QString inertText(QString text) {
    constexpr char16_t controlPictures = 0x2400;
    text.replace(QLatin1String("\r\n"), QLatin1String("\n"));
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        if (code < 0x20 && code != u'\n' && code != u'\t')
            character = static_cast<char16_t>(controlPictures + code);
        else if ((code >= 0x7F && code < 0xA0) || (code >= 0x202A && code <= 0x202E) ||
                 (code >= 0x2066 && code <= 0x2069))
            character = QChar::ReplacementCharacter;
    }
    return text;
}

QString inertLine(const QString& text, qsizetype width) {
    QString line = inertText(text.simplified());
    if (line.size() <= width)
        return line;
    line.truncate(line[width - 1].isLowSurrogate() ? width - 2 : width - 1);
    return line + u'…';
}

QString alignedColumns(const QList<QStringList>& rows, const QList<int>& rightAligned) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (int column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], inertLine(row[column]).size());
    }
    QString text;
    for (const QStringList& row : rows) {
        for (int column = 0; column < row.size(); ++column) {
            const QString cell = inertLine(row[column]);
            text += rightAligned.contains(column) ? cell.rightJustified(widths[column])
                                                  : cell.leftJustified(widths[column]);
            text += "  ";
        }
        while (text.endsWith(u' '))
            text.chop(1);
        text += u'\n';
    }
    return text;
}

} // namespace plumbline
