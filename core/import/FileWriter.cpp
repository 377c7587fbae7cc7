#include "core/import/FileWriter.h"

#include <utility>

namespace plumbline {

void FileWriter::write(const FileBatch& batch) {
    if (!batch.finished) {
        addFragments(fileOf(batch), batch.fragments);
        return;
    }
    const FinishedFile& finished = *batch.finished;
    const FileStatus status = finished.source.status;
    if (const std::optional<FileId> known = findKnownFile(m_database, finished)) {
        noteFileMet(m_database, *known, m_reading);
        if (m_relabels)
            moveFile(m_database, *known, batch.import);
        if (m_open.contains(batch.fileNumber))
            deleteFile(m_database, fileOf(batch));
    } else {
        const FileId file = fileOf(batch);
        if (status == FileStatus::Imported || status == FileStatus::Partial)
            addFragments(file, batch.fragments);
        else
            deleteFragmentsOf(m_database, file);
        describeFile(m_database, file, finished, m_reading);
        m_whole.push_back(file);
    }
    m_open.erase(batch.fileNumber);
}

void FileWriter::publishWhole() {
    for (const FileId file : std::exchange(m_whole, {}))
        publishFile(m_database, file);
}

FileId FileWriter::fileOf(const FileBatch& batch) {
    const auto [open, added] = m_open.try_emplace(batch.fileNumber);
    if (added)
        open->second = addUnpublishedFile(m_database, batch.import);
    return open->second;
}

void FileWriter::addFragments(FileId file, const std::vector<PackedFragment>& fragments) {
    const PackedFragment* previous = nullptr;
    EntityId entity{};
    for (const PackedFragment& fragment : fragments) {
        if (!previous || previous->family != fragment.family || previous->key != fragment.key)
            entity = entityFor(m_database, fragment.family, fragment.key);
        addFragment(m_database, entity, file, std::nullopt, fragment);
        previous = &fragment;
    }
}

} // namespace plumbline
