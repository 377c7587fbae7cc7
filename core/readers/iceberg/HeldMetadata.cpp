#include "core/readers/iceberg/HeldMetadata.h"

#include "core/base/Codec.h"
#include "core/readers/iceberg/FileNames.h"
#include "core/readers/iceberg/MetadataJson.h"

#include <set>

namespace plumbline::iceberg {
namespace {

// More than one is held, as the newest may be cut off or left by a commit that failed.
constexpr std::size_t mostHeldTexts = 8;
constexpr std::size_t fewestHeldTexts = 3;
constexpr std::int64_t heldFolderBytes = 16 * megabyte;
constexpr std::int64_t heldWalkBytes = 128 * megabyte;

} // namespace

void addFolderFile(FragmentSink& sink, std::string_view location, std::string_view part, const FolderFile& file) {
    sink.add(Family::IcebergTable, tableFolderAbove(location), std::string(part).append(lastPartOf(location)),
             encode(file));
}

bool HeldMetadata::hold(const std::string& path, const std::string& location, std::int64_t updatedMs,
                        std::string& text) {
    const std::scoped_lock lock(m_mutex);
    HeldFolder& folder = m_folders[std::string(tableFolderAbove(location))];
    const Texts::key_type rank{updatedMs, commitNumberOf(lastPartOf(location)), location};
    if ((m_bytes > heldWalkBytes && folder.newest.size() < fewestHeldTexts) || folder.newest.contains(rank))
        return false;
    const std::int64_t bytes = std::ssize(text);
    folder.newest[rank] = {path, bytes, std::move(text)};
    folder.bytes += bytes;
    m_bytes += bytes;
    while (folder.newest.size() >
           (folder.bytes > heldFolderBytes || m_bytes > heldWalkBytes ? fewestHeldTexts : mostHeldTexts)) {
        const auto oldest = std::prev(folder.newest.end());
        folder.earlier[oldest->first] = {oldest->second.path, oldest->second.bytes};
        folder.bytes -= oldest->second.bytes;
        m_bytes -= oldest->second.bytes;
        folder.newest.erase(oldest);
    }
    return true;
}

void HeldMetadata::release(Workers& workers, const std::atomic<bool>& cancelled, const Store& store) {
    std::vector<HeldFolder*> folders;
    folders.reserve(m_folders.size());
    for (auto& [location, folder] : m_folders)
        folders.push_back(&folder);
    workers.forEach(folders.size(), [&](std::size_t i) { releaseFolder(*folders[i], cancelled, store); });
    m_folders.clear();
}

void HeldMetadata::releaseFolder(HeldFolder& folder, const std::atomic<bool>& cancelled, const Store& store) {
    std::set<NameId> logged;
    folder.newest.merge(folder.earlier);
    for (const auto& [rank, held] : folder.newest) {
        if (cancelled)
            return;
        const std::string& location = std::get<std::string>(rank);
        // A file that another one logs is not the current one.
        const bool mayBeCurrent = !held.text.empty() && !logged.contains(nameIdOf(location));
        const FolderFile file = mayBeCurrent ? parseMetadata(held.text) : FolderFile{};
        if (file.metadata)
            logged.insert(file.metadata->metadataLog.begin(), file.metadata->metadataLog.end());
        store(held.path, metadataFormat, held.bytes, [&file, &location, &path = held.path](FragmentSink& sink) {
            addFolderFile(sink, location, metadataPart, file);
            return ReadSummary{.folder = shownTableFolder(path)};
        });
    }
}

} // namespace plumbline::iceberg
