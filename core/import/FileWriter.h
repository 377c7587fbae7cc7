#pragma once

#include "core/import/BundleReading.h"

#include <map>

namespace plumbline {

/// Stores the batches of files that are being read, unpublished, and publishes the files that are whole.
class FileWriter {
public:
    /// With `relabels`, a file that the case already has takes the environment and time zone of this import.
    FileWriter(Database& database, Reading reading, bool relabels)
        : m_database(database), m_reading(reading), m_relabels(relabels) {}

    void write(const FileBatch& batch);
    [[nodiscard]] bool anyWhole() const { return !m_whole.empty(); }
    void publishWhole();

private:
    FileId fileOf(const FileBatch& batch);
    void addFragments(FileId file, const std::vector<PackedFragment>& fragments);

    Database& m_database;
    Reading m_reading;
    bool m_relabels;
    std::map<std::int64_t, FileId> m_open;
    std::vector<FileId> m_whole;
};

} // namespace plumbline
