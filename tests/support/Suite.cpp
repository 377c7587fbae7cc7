#include "tests/support/Suite.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>
#include <QTest>

#include <map>

namespace plumbline::test {
namespace {

std::map<QString, SuiteMaker>& suites() {
    static std::map<QString, SuiteMaker> registered;
    return registered;
}

} // namespace

bool registerSuite(const char* name, SuiteMaker make) {
    return suites().emplace(name, make).second;
}

int runSuites(int argc, char** argv) {
    QStandardPaths::setTestModeEnabled(true);
    // The programs that tests start then share the tests' settings, not the user's.
    qputenv("XDG_CONFIG_HOME", QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation).toUtf8());
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    if (argc < 2) {
        int failures = 0;
        for (const auto& [name, make] : suites())
            failures += QTest::qExec(make().get(), argc, argv);
        return failures == 0 ? 0 : 1;
    }
    const auto found = suites().find(argv[1]);
    if (found == suites().end())
        qFatal("There is no suite %s", argv[1]);
    return QTest::qExec(found->second().get(), argc - 1, argv + 1);
}

QString dataPath(const QString& relative) {
    return QDir(qEnvironmentVariable("PLUMBLINE_TEST_DATA", "tests/data")).absoluteFilePath(relative);
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

QString writeFile(const QString& path, QByteArrayView bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

} // namespace plumbline::test
