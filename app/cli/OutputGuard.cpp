#include "app/cli/OutputGuard.h"

#include "core/report/Pseudonyms.h"
#include "core/store/CaseFile.h"
#include "core/store/Files.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace plumbline::cli {
namespace {

/// With links followed, even if the file is not there yet.
QString realPlaceOf(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    if (file.exists())
        return file.canonicalFilePath();
    const QString folder = QFileInfo(file.absolutePath()).canonicalFilePath();
    return folder.isEmpty() ? file.absoluteFilePath() : QDir(folder).filePath(file.fileName());
}

bool isDatabase(const QString& place) {
    QFile file(place);
    return QFileInfo(place).isFile() && file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3";
}

bool isPartOfACase(const QString& place, const Arguments& arguments) {
    QString main = place;
    for (const QLatin1String suffix : {QLatin1String("-wal"), QLatin1String("-shm"), QLatin1String("-journal")})
        main.chop(main.endsWith(suffix) ? suffix.size() : 0);
    return main == realPlaceOf(arguments.cache.empty() ? defaultCasePath() : arguments.cache) || isDatabase(main);
}

/// In a folder that is read, only what may be an earlier report is replaced.
bool isInput(const QString& place, const Arguments& arguments) {
    const QFileInfo file(place);
    if (!file.isFile())
        return false;
    const bool mayBeReport =
        QStringList{"txt", "md", "json", "csv", "html", "htm"}.contains(file.suffix(), Qt::CaseInsensitive);
    const auto covers = [&](const std::string& path) {
        const QString input = realPlaceOf(path == standardInput ? "/dev/stdin" : path.substr(0, path.find("!/")));
        return place == input || (!mayBeReport && place.startsWith(input + u'/'));
    };
    return std::ranges::any_of(arguments.paths, covers) ||
           (!arguments.thresholdsFile.empty() && covers(arguments.thresholdsFile));
}

Message inputRefusal() {
    return Message::tr("%1 is an input, and the output would replace it. Choose another name.");
}

template <class Refuse> std::optional<Stop> firstRefusal(const Arguments& arguments, const Refuse& refuse) {
    for (const std::string& output : {arguments.output, arguments.redactionKey})
        if (Message why = output.empty() || output == "-" ? Message() : refuse(realPlaceOf(output)); !why.empty())
            return Stop{ExitStatus::WrongUsage, std::move(why).name(NameKind::Path, output)};
    return std::nullopt;
}

} // namespace

std::optional<Stop> refusalOfOutputs(const Arguments& arguments) {
    return firstRefusal(arguments, [&arguments](const QString& place) {
        if (isPartOfACase(place, arguments))
            return Message::tr("%1 is a case file or another database, and the output would replace it. Choose "
                               "another name.");
        if (place == realPlaceOf(usersRedactionSecretPath().toStdString()))
            return Message::tr("%1 holds the secret for pseudonyms, and the output would replace it. Choose another "
                               "name.");
        if (place.contains("/_delta_log/"))
            return Message::tr("%1 is in the log of a Delta table, which the output would damage. Choose another "
                               "folder.");
        if (const QDir folder = QFileInfo(place).dir();
            folder.dirName() == "metadata" && !folder.entryList({"*.metadata.json*"}, QDir::Files).isEmpty())
            return Message::tr(
                "%1 is in the metadata of an Iceberg table, which the output could damage. Choose another folder.");
        return isInput(place, arguments) ? inputRefusal() : Message();
    });
}

std::optional<Stop> refusalOfOutputs(const Arguments& arguments, Database& database) {
    return firstRefusal(arguments, [&database](const QString& place) {
        return QFileInfo(place).isFile() && wasReadFrom(database, place.toStdString()) ? inputRefusal() : Message();
    });
}

} // namespace plumbline::cli
