#include "tests/support/TestCase.h"

#include "core/base/Strings.h"
#include "core/report/Report.h"
#include "core/store/Packing.h"
#include "tests/support/Suite.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace plumbline::test {
namespace {

template <class T> T orAbort(std::expected<T, Message> result) {
    if (!result)
        qFatal("%s", qPrintable(Wording::forPrograms()(result.error())));
    return std::move(*result);
}

std::string inflated(const std::string& cell) {
    try {
        return cell + unpack(cell);
    } catch (const std::runtime_error&) {
        return cell;
    }
}

} // namespace

TestCase::TestCase() {
    orAbort(openCase(casePath().toStdString(), Database::Access::Write));
}

QString TestCase::write(const QString& name, QByteArrayView bytes) {
    return writeFile(m_folder.filePath(name), bytes);
}

ImportOutcome TestCase::import(const QStringList& paths, const ImportOptions& options) {
    ImportRequest request{.options = options};
    for (const QString& path : paths)
        request.paths.push_back(path.toStdString());
    return orAbort(writer()->import(request));
}

std::unique_ptr<CaseWriter> TestCase::writer() {
    return orAbort(CaseWriter::open(casePath().toStdString(), m_progress));
}

Database& TestCase::database() {
    if (!m_database)
        m_database = orAbort(openCase(casePath().toStdString(), Database::Access::Read));
    return *m_database;
}

QJsonObject TestCase::report() {
    const auto reader = orAbort(openCase(casePath().toStdString(), Database::Access::Read));
    const Transaction view(*reader);
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    writeJsonReport({*reader, wholeCaseScope(*reader), Wording::forPrograms()}, out);
    return QJsonDocument::fromJson(out.data()).object();
}

bool caseHolds(TestCase& test, std::string_view text) {
    Database& database = test.database();
    const std::string wanted = lowered(text);
    for (const std::string& select : database.column<std::string>(
             R"(SELECT format('SELECT "%w" FROM "%w"', c.name, t.name) FROM sqlite_schema t, pragma_table_info(t.name) c
                WHERE t.type = 'table' AND t.rootpage > 0)"))
        for (const std::string& cell : database.column<std::string>(select))
            if (lowered(inflated(cell)).contains(wanted))
                return true;
    return lowered(QJsonDocument(test.report()).toJson().toStdString()).contains(wanted);
}

CommandResult runCli(const QStringList& arguments, const QByteArray& input) {
    constexpr int patienceMs = 300'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/plumbline-cli", arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace plumbline::test
