#include "core/bundle/FolderListing.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <functional>
#include <set>
#include <utility>

namespace plumbline::bundle {
namespace {

namespace fs = std::filesystem;

// Locations are UTF-8 on Windows, and elsewhere whatever bytes the name has.
fs::path pathOf(std::string_view location) {
    return std::u8string(location.begin(), location.end());
}

std::string bytesOf(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string childOf(const std::string& folder, std::string_view name) {
    std::string child = folder;
    if (!child.empty() && !child.ends_with('/'))
        child += '/';
    return child.append(name);
}

bool isWithin(const fs::path& inner, const fs::path& outer) {
    return std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

Message cannotOpen(const std::error_code& error) {
    if (error == std::errc::no_such_file_or_directory)
        return Message::tr("There is no such file or folder.");
    if (error == std::errc::permission_denied)
        return Message::tr("You have no permission to read it.");
    return Message::tr("It cannot be opened (%1).").text(validUtf8(error.message()));
}

} // namespace

struct FolderListing::State {
    struct Level {
        std::string location;
        std::string shownPath;
        std::vector<std::string> namesLeft; ///< the next one last
    };

    std::optional<ListedFile> root;
    std::vector<Level> levels;
    std::set<fs::path> trees; ///< the real places of the root and of each link followed

    /// Whether a link leads to a folder that is not read anyway, and not back up to itself.
    bool leadsSomewhereNew(const fs::path& link) {
        std::error_code error;
        const fs::path target = fs::canonical(link, error);
        if (error || std::ranges::any_of(
                         trees, [&](const fs::path& tree) { return isWithin(target, tree) || isWithin(tree, target); }))
            return false;
        trees.insert(target);
        return true;
    }

    /// Gives nothing for a folder whose files follow.
    std::optional<ListedFile> enter(ListedFile folder, const fs::path& path) {
        Level level{folder.location, folder.shownPath};
        std::error_code error;
        for (fs::directory_iterator entry(path, error), last; !error && entry != last; entry.increment(error))
            level.namesLeft.push_back(bytesOf(entry->path().filename()));
        std::ranges::sort(level.namesLeft, std::greater{});
        levels.push_back(std::move(level));
        if (!error)
            return std::nullopt;
        folder.why = cannotOpen(error);
        return folder;
    }

    std::optional<ListedFile> inspect(ListedFile file) {
        const auto skipped = [&](Message why) {
            file.status = FileStatus::Skipped;
            file.why = std::move(why);
            return file;
        };
        const fs::path path = pathOf(file.location);
        const bool isRoot = levels.empty();
        std::error_code error;
        std::error_code ignored;
        const fs::file_status status = fs::status(path, error);
        if (error && !isRoot && fs::is_symlink(path, ignored))
            return skipped(Message::tr("It is a link that leads nowhere."));
        if (fs::is_directory(status)) {
            if (isRoot)
                trees.insert(fs::canonical(path, ignored));
            else if (fs::is_symlink(path, ignored) && !leadsSomewhereNew(path))
                return skipped(Message::tr("It is a link to a folder that is read already, or that contains one."));
            return enter(std::move(file), path);
        }
        if (!error && !fs::is_regular_file(status))
            return skipped(Message::tr("It is a pipe, socket or device, not a file."));
        const auto size = error ? 0 : fs::file_size(path, error);
        if (error)
            file.why = cannotOpen(error);
        else
            file.size = static_cast<std::int64_t>(size);
        return file;
    }
};

FolderListing::FolderListing(const std::string& location, const std::string& shownPath)
    : m_state(std::make_unique<State>()) {
    m_state->root = ListedFile{location, validUtf8(shownPath)};
}

FolderListing::~FolderListing() = default;

std::optional<ListedFile> FolderListing::next() {
    if (auto root = std::exchange(m_state->root, std::nullopt))
        if (auto file = m_state->inspect(std::move(*root)))
            return file;
    while (!m_state->levels.empty()) {
        State::Level& level = m_state->levels.back();
        if (level.namesLeft.empty()) {
            m_state->levels.pop_back();
            continue;
        }
        const std::string& name = level.namesLeft.back();
        ListedFile child{childOf(level.location, name), childOf(level.shownPath, validName(name))};
        level.namesLeft.pop_back();
        if (auto file = m_state->inspect(std::move(child)))
            return file;
    }
    return std::nullopt;
}

std::optional<Message> openListed(const ListedFile& file, std::ifstream& stream) {
    stream.rdbuf()->pubsetbuf(nullptr, 0);
    stream.open(pathOf(file.location), std::ios::binary);
    if (stream.is_open())
        return std::nullopt;
    return cannotOpen(std::error_code(errno, std::generic_category()));
}

} // namespace plumbline::bundle
