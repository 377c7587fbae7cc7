#include "core/base/SavingFile.h"

#include <QFileInfo>
#include <QSaveFile>

namespace plumbline {

std::expected<void, QString> saveFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir()) {
        QFile stream(path);
        if (!stream.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
            return std::unexpected(stream.errorString());
        write(stream);
        if (stream.error() != QFile::NoError)
            return std::unexpected(stream.errorString());
        return {};
    }
    QSaveFile file(path);
    file.setDirectWriteFallback(true);
    if (!file.open(QIODevice::WriteOnly))
        return std::unexpected(file.errorString());
    write(file);
    if (!file.commit())
        return std::unexpected(file.errorString());
    return {};
}

} // namespace plumbline
