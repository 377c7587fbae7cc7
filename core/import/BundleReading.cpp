#include "core/import/BundleReading.h"

#include "core/base/Strings.h"

#include <QThread>

namespace plumbline {
namespace {

constexpr std::size_t batchBytes = 256 * kilobyte;
constexpr std::size_t queueBytes = 8 * megabyte;

std::string locationOf(const Import& import, const std::string& path) {
    return import.location + path.substr(std::min(import.path.size(), path.size()));
}

/// Counts a file's bytes, for archives that do not state sizes, and ends it at Cancel.
class CountedSource final : public ByteSource {
public:
    CountedSource(InputFile& file, const std::atomic<bool>& cancelled) : m_file(file), m_cancelled(cancelled) {}

    std::size_t read(std::span<char> into) override {
        const std::size_t got = m_cancelled ? 0 : m_file.read(into);
        m_bytes += static_cast<std::int64_t>(got);
        return got;
    }
    [[nodiscard]] std::optional<StreamFault> fault() const override { return m_file.fault(); }
    [[nodiscard]] std::int64_t bytes() const { return m_bytes; }

private:
    InputFile& m_file;
    const std::atomic<bool>& m_cancelled;
    std::int64_t m_bytes = 0;
};

} // namespace

class BundleReading::FileSink final : public FragmentSink {
public:
    FileSink(BundleReading& reading, const Import& import)
        : m_reading(reading), m_import(import), m_batch{.fileNumber = reading.m_files++, .import = import.id} {}

    void add(Family family, std::string_view key, std::string_view part, std::string_view bytes) override {
        PackedFragment fragment = PackedFragment::of(family, key, part, bytes);
        const std::scoped_lock lock(m_mutex);
        // A sum, as threads may add in any order.
        m_hash += (fragment.hash ^ hashOf(part)) * (hashOf(key) | 1U);
        m_batch.bytes += sizeof fragment + key.size() + part.size() + fragment.data.size();
        m_batch.fragments.push_back(std::move(fragment));
        if (m_batch.bytes >= batchBytes)
            m_reading.put(std::exchange(m_batch, {.fileNumber = m_batch.fileNumber, .import = m_batch.import}));
    }

    void finish(FinishedFile file) {
        file.source.import = m_batch.import;
        file.location = locationOf(m_import, file.source.path);
        file.hash = m_hash;
        m_batch.bytes += sizeof m_batch + file.source.path.size();
        m_batch.finished = std::move(file);
        // After Cancel a stream ends early without saying so.
        if (!m_reading.m_progress.cancelled)
            m_reading.put(std::move(m_batch));
    }

private:
    BundleReading& m_reading;
    const Import& m_import;
    std::mutex m_mutex;
    FileBatch m_batch;
    std::uint64_t m_hash = 0;
};

BundleReading::BundleReading(std::vector<Import> imports, int threads, WalkProgress& progress)
    : m_progress(progress),
      m_coordinator(QThread::create([this, threads, all = std::move(imports)] { walkAll(all, threads); })) {
    const std::scoped_lock lock(m_mutex);
    m_coordinator->setStackSize(8U << 20U);
    m_coordinator->start();
}

BundleReading::~BundleReading() {
    {
        std::unique_lock lock(m_mutex);
        m_abandoned = true;
        if (!m_ended)
            m_progress.cancelled = true;
        m_emptied.notify_all();
        m_filled.wait(lock, [this] { return m_ended; });
    }
    m_coordinator->wait();
}

void BundleReading::walkAll(const std::vector<Import>& imports, int threads) {
    std::unique_lock lock(m_mutex);
    lock.unlock();
    {
        Workers workers(threads);
        for (const Import& import : imports)
            m_progress.totalBytes += measureBundle(import.location);
        for (const Import& import : imports) {
            const HeldByFormat held = beginWalk();
            const WalkVisitor visitor{
                .file = [&](InputFile& file, Figure storedBytes) { read(import, file, storedBytes, workers, held); },
                .unreadable =
                    [&](const std::string& path, Figure storedBytes, FileStatus status, Message why) {
                        FileSink(*this, import)
                            .finish({{.path = path,
                                      .bytes = storedBytes.value_or(0),
                                      .status = status,
                                      .message = std::move(why)}});
                    }};
            walkBundle(import.location, import.path, visitor, workers, m_progress);
            storeHeld(import, held, workers);
        }
    }
    lock.lock();
    m_ended = true;
    m_filled.notify_all();
}

void BundleReading::read(const Import& import, InputFile& file, Figure storedBytes, Workers& workers,
                         const HeldByFormat& held) {
    FileSink sink(*this, import);
    ReadContext context{
        .sink = sink, .workers = workers, .options = import.options, .location = locationOf(import, file.path())};
    CountedSource counted(file, m_progress.cancelled);
    InputFile input(file.path(), counted);
    const std::uint64_t headHash = hashOf(input.peek(recognitionBytes));
    auto [format, summary] = readBundleFile(input, context, held);
    if (summary.held)
        return;
    sink.finish({.source = {.path = file.path(),
                            .format = std::string(format),
                            .bytes = storedBytes.value_or(counted.bytes()),
                            .status = summary.status,
                            .message = std::move(summary.message)},
                 .folder = std::move(summary.folder),
                 .headHash = headHash,
                 .editable = summary.editable});
}

void BundleReading::storeHeld(const Import& import, const HeldByFormat& held, Workers& workers) {
    const auto store = [&](const std::string& path, std::string_view format, std::int64_t bytes, const auto& decode) {
        FileSink sink(*this, import);
        ReadSummary summary = decode(sink);
        sink.finish({.source = {.path = path, .format = std::string(format), .bytes = bytes, .status = summary.status},
                     .folder = std::move(summary.folder)});
    };
    for (const std::unique_ptr<HeldFiles>& files : held)
        if (files)
            files->release(workers, m_progress.cancelled, store);
}

void BundleReading::put(FileBatch batch) {
    std::unique_lock lock(m_mutex);
    m_emptied.wait(lock, [this] { return m_abandoned || m_queuedBytes < queueBytes; });
    if (m_abandoned)
        return;
    m_queuedBytes += batch.bytes;
    m_queue.push_back(std::move(batch));
    // Waking the writer for every small file would cost more than writing it.
    if (m_queuedBytes >= batchBytes)
        m_filled.notify_all();
}

std::optional<std::deque<FileBatch>> BundleReading::take(std::chrono::milliseconds patience) {
    std::unique_lock lock(m_mutex);
    m_filled.wait_for(lock, patience, [this] { return m_ended || m_queuedBytes >= batchBytes; });
    if (m_ended && m_queue.empty())
        return std::nullopt;
    m_queuedBytes = 0;
    m_emptied.notify_all();
    return std::exchange(m_queue, {});
}

} // namespace plumbline
