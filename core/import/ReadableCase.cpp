#include "core/import/ReadableCase.h"

#include "core/store/Migrations.h"

#include <QFileInfo>

namespace plumbline {

std::expected<std::string, Message> readableCasePath(const std::string& path, std::optional<ScratchFolder>& folder,
                                                     WriteProgress& progress) {
    if (refusalOfPath(path, Database::Access::Read))
        return path;
    std::string readable = path;
    {
        Database original(path, Database::Access::Read);
        if (const int format = caseFormatOf(original); format < oldestCaseFormat || format >= currentCaseFormat)
            return path;
        if (const QFileInfo file(QString::fromStdString(path));
            !file.isWritable() || !QFileInfo(file.absolutePath()).isWritable()) {
            if (!folder)
                folder.emplace();
            if (!folder->isValid())
                return path;
            readable = folder->filePath("migrated.plumbline").toStdString();
            copyCase(original, readable);
        }
    }
    const auto writer = CaseWriter::open(readable, progress);
    if (const CaseWriter::Done done = writer ? (*writer)->change() : std::unexpected(writer.error()); !done)
        return std::unexpected(done.error());
    return readable;
}

} // namespace plumbline
