#pragma once

#include <QString>

#include <expected>
#include <functional>

class QIODevice;

namespace plumbline {

/// Replaces a file only once the new one is whole. A pipe or a device is written into, never replaced.
/// The error is the system's reason.
std::expected<void, QString> saveFile(const QString& path, const std::function<void(QIODevice&)>& write);

} // namespace plumbline
