#pragma once

#include <QByteArray>
#include <QObject>
#include <QString>

#include <memory>

namespace plumbline::test {

using SuiteMaker = std::unique_ptr<QObject> (*)();
bool registerSuite(const char* name, SuiteMaker make);

/// Runs the suite that the first argument names, or all of them. The rest are Qt Test's arguments.
int runSuites(int argc, char** argv);

/// A path below tests/data.
QString dataPath(const QString& relative);
/// The bytes of a file; ends the test run if it cannot be read.
QByteArray readFile(const QString& path);
/// Writes a file, making its folders, and returns its path.
QString writeFile(const QString& path, QByteArrayView bytes);

} // namespace plumbline::test

/// Follows a suite's class, before the include of its moc file.
#define PLUMBLINE_TEST(Suite)                                                                                          \
    const bool registered##Suite = plumbline::test::registerSuite(                                                     \
        #Suite, []() -> std::unique_ptr<QObject> { return std::unique_ptr<QObject>(new (Suite)); });
