#include "core/readers/iceberg/FileNames.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline::iceberg {

std::string_view lastPartOf(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

NameId nameIdOf(std::string_view path) {
    std::string_view name = lastPartOf(path);
    // A writer on Windows leaves its own separators in a bare path.
    name.remove_prefix(name.rfind('\\') + 1);
    return NameId{hashOf(name)};
}

Figure commitNumberOf(std::string_view name) {
    const auto drop = [&name](std::string_view suffix) {
        const bool has = name.ends_with(suffix);
        name.remove_suffix(has ? suffix.size() : 0);
        return has;
    };
    drop(".gz");
    if (!drop(".metadata.json"))
        return std::nullopt;
    drop(".gz");
    constexpr std::size_t uuidLength = 36;
    if (name.starts_with('v')) {
        name.remove_prefix(1);
    } else {
        const std::size_t dash = name.find('-');
        if (dash == std::string_view::npos || name.size() - dash - 1 != uuidLength)
            return std::nullopt;
        name = name.substr(0, dash);
    }
    return std::ranges::all_of(name, isDigit) ? parseFigure(name) : std::nullopt;
}

std::string_view tableFolderAbove(std::string_view file) {
    const auto parentOf = [](std::string_view path) -> std::string_view {
        const std::size_t slash = path.rfind('/');
        return slash == std::string_view::npos ? "." : path.substr(0, std::max<std::size_t>(slash, 1));
    };
    const std::string_view folder = parentOf(file);
    return lastPartOf(folder) == "metadata" ? parentOf(folder) : folder;
}

std::string shownTableFolder(std::string_view file) {
    const std::string_view folder = tableFolderAbove(file);
    return std::string(folder.substr(0, folder.size() - (folder.ends_with('!') ? 1 : 0)));
}

} // namespace plumbline::iceberg
