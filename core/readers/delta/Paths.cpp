#include "core/readers/delta/Paths.h"

#include "core/base/Strings.h"

#include <QByteArray>

#include <algorithm>

namespace plumbline::delta {
namespace {

constexpr std::string_view sidecarFolder = "_sidecars/";

Figure fixedDigits(std::string_view text, std::size_t count) {
    const Figure value = text.size() == count && std::ranges::all_of(text, isDigit) ? parseFigure(text) : std::nullopt;
    // Versions are shown as doubles, and one past the last must exist.
    return value < (std::int64_t{1} << 53) ? value : std::nullopt;
}

bool isUuid(std::string_view text) {
    return text.size() == 36 && std::ranges::all_of(text, [](char c) { return isHexDigit(c) || c == '-'; });
}

} // namespace

std::optional<LogName> parseLogName(std::string_view name) {
    using enum LogName::Kind;
    const bool isParquet = name.ends_with(".parquet");
    if (name.starts_with(sidecarFolder)) {
        const std::string_view file = name.substr(sidecarFolder.size());
        if (!isParquet || file.contains('/') || file.starts_with('.'))
            return std::nullopt;
        return LogName{.kind = Sidecar, .isParquet = true};
    }
    const std::vector<std::string_view> parts = split(name, '.');
    const Figure version = parts.size() >= 2 ? fixedDigits(parts[0], 20) : std::nullopt;
    if (!version)
        return std::nullopt;
    if (parts.size() == 2 && (parts[1] == "json" || parts[1] == "crc"))
        return LogName{.kind = parts[1] == "json" ? Commit : Checksum, .version = *version};
    if (parts[1] != "checkpoint")
        return std::nullopt;
    if ((parts.size() == 3 && isParquet) ||
        (parts.size() == 4 && isUuid(parts[2]) && (isParquet || parts[3] == "json")))
        return LogName{.kind = Checkpoint, .version = *version, .isParquet = isParquet};
    if (parts.size() != 5 || !isParquet)
        return std::nullopt;
    const Figure part = fixedDigits(parts[2], 10);
    const Figure count = fixedDigits(parts[3], 10);
    if (part < 1 || part > count)
        return std::nullopt;
    return LogName{.kind = Checkpoint, .version = *version, .part = *part, .parts = *count, .isParquet = true};
}

LogPlace logPlaceOf(std::string_view path) {
    constexpr std::string_view logFolder = "/_delta_log/";
    if (const std::size_t at = path.rfind(logFolder); at != std::string_view::npos)
        return {path.substr(0, std::max<std::size_t>(at, 1)), path.substr(at + logFolder.size()), true};
    if (path.starts_with(logFolder.substr(1)))
        return {".", path.substr(logFolder.size() - 1), true};
    std::size_t nameStart = path.size() - baseName(path).size();
    if (path.substr(0, nameStart).ends_with(sidecarFolder))
        nameStart -= sidecarFolder.size();
    return {nameStart > 1 ? path.substr(0, nameStart - 1) : ".", path.substr(nameStart), false};
}

std::string shownFolderOf(std::string_view path) {
    const std::string_view folder = logPlaceOf(path).table;
    return std::string(folder.substr(0, folder.size() - (folder.ends_with('!') ? 1 : 0)));
}

std::string_view baseName(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

PathId pathIdOfUri(std::string_view uri) {
    if (uri.starts_with("file:///"))
        uri.remove_prefix(7);
    else if (uri.starts_with("file:/"))
        uri.remove_prefix(5);
    if (!uri.contains('%'))
        return PathId{hashOf(uri)};
    const QByteArray decoded = QByteArray::fromPercentEncoding(QByteArray(uri.data(), std::ssize(uri)));
    return PathId{hashOf({decoded.data(), static_cast<std::size_t>(decoded.size())})};
}

PathId pathIdOfFile(std::string_view relativePath) {
    return PathId{hashOf(relativePath)};
}

} // namespace plumbline::delta
