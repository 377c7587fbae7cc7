#pragma once

#include "core/base/Strings.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {

/// Adds a test row for each line of a file in tests/data/sql. Its four cells are separated by bars.
inline void addSqlCases(const QString& file, const char* second, const char* third) {
    for (const char* column : {"dialect", second, third, "sql"})
        QTest::addColumn<QByteArray>(column);
    for (const QByteArray& line : readFile(dataPath("sql/" + file)).split('\n')) {
        const QByteArrayList cells = line.split('|');
        if (!line.startsWith('#') && cells.size() >= 4)
            QTest::newRow(line.constData())
                << cells[0].trimmed() << cells[1].trimmed() << cells[2].trimmed() << cells.mid(3).join('|').trimmed();
    }
}

inline std::string repeated(std::string_view text, int times) {
    return QByteArray(text.data(), static_cast<qsizetype>(text.size())).repeated(times).toStdString();
}

} // namespace plumbline::test
