#pragma once

#include "core/import/BundleReading.h"

#include <map>

namespace plumbline {

/// Stores the batches of files that are being read, unpublished, and publishes the files that are whole.
class FileWriter {
public:
    explicit FileWriter(Database& database) : m_database(database) {}

    void write(const FileBatch& batch);
    [[nodiscard]] bool anyWhole() const { return !m_whole.empty(); }
    void publishWhole();

private:
    struct WholeFile {
        FileId id{};
        bool editable = false;
    };

    FileId fileOf(const FileBatch& batch);
    void addFragments(FileId file, const std::vector<PackedFragment>& fragments);

    Database& m_database;
    std::map<std::int64_t, FileId> m_open;
    std::vector<WholeFile> m_whole;
};

} // namespace plumbline
