#include "core/demo/Demo.h"

#include "core/demo/Story.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace plumbline {

std::expected<void, Message> writeDemoBundle(const std::string& folder) {
    const QDir root(QString::fromStdString(folder));
    Message failure;
    const demo::AddFile add = [&](const std::string& path, const std::string& bytes) {
        if (!failure.empty())
            return;
        QFile file(root.filePath(QString::fromStdString(path)));
        root.mkpath(QFileInfo(file).absolutePath());
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0 || !file.flush())
            failure = Message::tr("The demo could not be written to %1: %2")
                          .name(NameKind::Path, folder)
                          .text(file.errorString().toStdString());
    };
    for (const auto write :
         {demo::writeSparkJobs, demo::writeMapReduceJobs, demo::writeHiveJobs, demo::writeImpalaQueries,
          demo::writeDeltaTables, demo::writeIcebergTables, demo::writeSqlFiles, demo::writeJunk})
        write(add);
    if (!failure.empty())
        return std::unexpected(failure);
    return {};
}

} // namespace plumbline
