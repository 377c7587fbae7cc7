#pragma once

#include "core/bundle/Walk.h"
#include "core/import/FileReading.h"
#include "core/store/Files.h"
#include "core/store/Fragments.h"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>

class QThread;

namespace plumbline {

/// Some fragments of one file. The last batch of a file that was read to its end has `finished`.
struct FileBatch {
    std::int64_t fileNumber = 0;
    ImportId import{};
    std::vector<PackedFragment> fragments;
    std::optional<FinishedFile> finished;
    std::size_t bytes = 0;
};

/// Walks and reads imports on threads of its own, and hands what they find to one taker through a queue bounded in
/// bytes. Destroying it early cancels the walk.
class BundleReading {
public:
    BundleReading(std::vector<Import> imports, int threads, WalkProgress& progress);
    BundleReading(const BundleReading&) = delete;
    BundleReading& operator=(const BundleReading&) = delete;
    ~BundleReading();

    /// The batches that have come, after waiting up to `patience` for one. Nothing once all is read and taken.
    std::optional<std::deque<FileBatch>> take(std::chrono::milliseconds patience);

private:
    class FileSink;

    void walkAll(const std::vector<Import>& imports, int threads);
    void read(const Import& import, InputFile& file, Figure storedBytes, Workers& workers, const HeldByFormat& held);
    void storeHeld(const Import& import, const HeldByFormat& held, Workers& workers);
    void put(FileBatch batch);

    WalkProgress& m_progress;
    std::atomic<std::int64_t> m_files = 0;
    std::mutex m_mutex;
    std::condition_variable m_filled;
    std::condition_variable m_emptied;
    std::deque<FileBatch> m_queue;
    std::size_t m_queuedBytes = 0;
    bool m_ended = false;
    bool m_abandoned = false;
    std::unique_ptr<QThread> m_coordinator;
};

} // namespace plumbline
