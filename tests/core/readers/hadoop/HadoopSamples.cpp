#include "tests/core/readers/hadoop/HadoopSamples.h"

#include "core/store/Jobs.h"
#include "core/store/Packing.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <SQLiteCpp/SQLiteCpp.h>

namespace plumbline::test {

EntityId onlyJob(TestCase& test, std::string_view id) {
    const std::vector<EntityId> found = findJobs(test.database(), id);
    if (found.size() != 1)
        qFatal("The case has %zu jobs with the id %s", found.size(), std::string(id).c_str());
    return found.front();
}

Job jobNamed(TestCase& test, std::string_view id) {
    const EntityId job = onlyJob(test, id);
    return *loadJob(test.database(), job);
}

QJsonObject fileEnding(TestCase& test, const QString& pathEnd) {
    for (const auto file : test.report()["files"].toArray())
        if (file.toObject()["path"].toString().endsWith(pathEnd))
            return file.toObject();
    return {};
}

bool caseHolds(TestCase& test, const QByteArray& text) {
    const SQLite::Database database(test.casePath().toStdString());
    SQLite::Statement tables(database, "SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage > 0");
    while (tables.executeStep()) {
        SQLite::Statement rows(database, "SELECT * FROM " + tables.getColumn(0).getString());
        while (rows.executeStep()) {
            for (int column = 0; column < rows.getColumnCount(); ++column) {
                const std::string cell = rows.getColumn(column).getString();
                if ((cell.starts_with("\x01\x28\xB5\x2F\xFD") ? unpack(cell) : cell).contains(text.constData()))
                    return true;
            }
        }
    }
    return QJsonDocument(test.report()).toJson().contains(text);
}

} // namespace plumbline::test
