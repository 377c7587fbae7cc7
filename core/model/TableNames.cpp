#include "core/model/TableNames.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline {

std::vector<std::string> foldersUpwards(std::string_view location) {
    std::vector<std::string> folders;
    for (std::string_view part : split(location, '/')) {
        if (part.ends_with('!'))
            part = part.substr(0, std::min(part.find('.', 1), part.size() - 1));
        if (!part.empty())
            folders.push_back(lowered(part));
    }
    return {folders.rbegin(), folders.rend()};
}

std::string_view comparableFolder(std::string_view location) {
    if (const std::size_t scheme = location.find(":/"); scheme != std::string_view::npos)
        location.remove_prefix(scheme + 1);
    location.remove_prefix(std::min(location.find_first_not_of('/'), location.size()));
    return location.substr(0, location.find_last_not_of('/') + 1);
}

std::string_view databaseOfFolder(std::string_view folder) {
    constexpr std::string_view suffix = ".db";
    return folder.ends_with(suffix) ? folder.substr(0, folder.size() - suffix.size()) : std::string_view();
}

std::string tableNameOfFolder(std::string_view location) {
    const std::vector<std::string> folders = foldersUpwards(location);
    if (folders.size() > 1 && !databaseOfFolder(folders[1]).empty())
        return std::string(databaseOfFolder(folders[1])) + '.' + folders[0];
    return folders.empty() ? std::string(location) : folders[0];
}

} // namespace plumbline
