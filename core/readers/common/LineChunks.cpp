#include "core/readers/common/LineChunks.h"

#include <algorithm>
#include <condition_variable>
#include <cstring>
#include <exception>
#include <map>
#include <mutex>

namespace plumbline {
namespace {

/// Bytes that are not zeroed first, which would cost a tenth of a fast import.
class ChunkBuffer {
public:
    void reserve(std::size_t capacity) {
        if (capacity <= m_capacity)
            return;
        auto grown = std::make_unique_for_overwrite<char[]>(capacity + chunkPaddingBytes);
        std::copy_n(m_bytes.get(), m_size, grown.get());
        m_bytes = std::move(grown);
        m_capacity = capacity;
    }

    void assign(std::string_view text, std::size_t room) {
        m_size = 0;
        reserve(text.size() + room);
        m_size = text.copy(m_bytes.get(), text.size());
    }

    /// Returns whether the file may have more.
    bool append(InputFile& file, std::size_t wanted) {
        if (m_size + wanted > m_capacity)
            reserve(std::max(m_size + wanted, std::min<std::size_t>(m_capacity * 2, maxLineBytes + wanted)));
        const std::size_t got = file.read({m_bytes.get() + m_size, wanted});
        m_size += got;
        return got == wanted;
    }

    void turnReturnsIntoBreaks(std::size_t from) {
        std::replace(m_bytes.get() + from, m_bytes.get() + m_size, '\r', '\n');
    }

    void endAt(std::size_t size) {
        m_size = size;
        std::memset(m_bytes.get() + size, 0, chunkPaddingBytes);
    }

    [[nodiscard]] std::string_view text() const { return {m_bytes.get(), m_size}; }
    [[nodiscard]] std::size_t capacity() const { return m_capacity; }

private:
    std::unique_ptr<char[]> m_bytes;
    std::size_t m_size = 0;
    std::size_t m_capacity = 0;
};

/// Cuts a file at line ends.
class ChunkCutter {
public:
    ChunkCutter(InputFile& file, std::size_t chunkBytes) : m_file(file), m_chunkBytes(chunkBytes) {
        std::array<char, 3> mark{};
        if (file.peek(mark.size()) == "\xEF\xBB\xBF")
            m_offset = static_cast<std::int64_t>(file.read(mark));
        const std::string_view head = file.peek(4 * kilobyte);
        m_returnsOnly = !head.contains('\n') && head.substr(0, head.size() - 1).contains('\r');
    }

    [[nodiscard]] bool ended() const { return m_ended; }

    LineChunk cut(ChunkBuffer& buffer) {
        buffer.assign(m_carried, m_chunkBytes + m_chunkBytes / 4);
        const std::size_t end = fillToLineEnd(buffer);
        m_carried = m_ended ? std::string_view() : buffer.text().substr(end);
        buffer.endAt(end);
        return {.text = buffer.text(), .offset = std::exchange(m_offset, m_offset + static_cast<std::int64_t>(end))};
    }

private:
    std::size_t fillToLineEnd(ChunkBuffer& buffer) {
        for (;;) {
            const std::size_t searched = buffer.text().size();
            m_ended = !buffer.append(m_file, m_chunkBytes);
            if (m_returnsOnly)
                buffer.turnReturnsIntoBreaks(searched);
            const std::string_view fresh = buffer.text().substr(searched);
            const std::size_t firstBreak = fresh.find('\n');
            if (searched + std::min(firstBreak, fresh.size()) > maxLineBytes) {
                m_file.refuse(Message::tr("A line is longer than the limit of %1.").bytes(maxLineBytes));
                m_ended = true;
                return 0;
            }
            if (m_ended)
                return buffer.text().size();
            if (firstBreak != std::string_view::npos)
                return searched + fresh.rfind('\n') + 1;
        }
    }

    InputFile& m_file;
    std::size_t m_chunkBytes;
    std::string m_carried;
    std::int64_t m_offset = 0;
    bool m_ended = false;
    bool m_returnsOnly = false;
};

/// Each thread in turn cuts a chunk, then parses it while it is still in that core's cache.
class ChunkRun {
public:
    ChunkRun(ChunkCutter& cutter, Workers& workers, const std::function<InOrder(const LineChunk&)>& parse,
             std::size_t chunkBytes)
        : m_cutter(cutter), m_workers(workers), m_parse(parse), m_chunkBytes(chunkBytes) {}

    void run() {
        takeChunks();
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_helpers == 0; });
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    struct Parsed {
        ChunkBuffer buffer;
        InOrder inOrder;
    };

    void takeChunks() {
        try {
            for (bool more = true; more;)
                more = takeChunk();
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            m_failure = std::current_exception();
            m_changed.notify_all();
        }
    }

    bool takeChunk() {
        std::unique_lock cutting(m_cutting);
        Parsed parsed;
        if (m_cutter.ended() || !waitForRoom(parsed.buffer))
            return false;
        const LineChunk chunk = m_cutter.cut(parsed.buffer);
        if (chunk.text.empty())
            return false;
        const std::size_t number = admit(chunk, !m_cutter.ended());
        cutting.unlock();
        parsed.inOrder = m_parse(chunk);
        deliver(number, std::move(parsed));
        return true;
    }

    bool waitForRoom(ChunkBuffer& buffer) {
        const std::size_t mostBytes = m_chunkBytes * 4 * static_cast<std::size_t>(m_workers.threads());
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return m_failure || m_bytesInFlight < mostBytes; });
        if (!m_spare.empty()) {
            buffer = std::move(m_spare.back());
            m_spare.pop_back();
        }
        return !m_failure;
    }

    std::size_t admit(const LineChunk& chunk, bool moreToCome) {
        const std::scoped_lock lock(m_mutex);
        m_bytesInFlight += chunk.text.size();
        if (moreToCome && m_workers.anyFree() && m_workers.tryStart([this] { help(); }))
            ++m_helpers;
        return m_cut++;
    }

    void help() {
        takeChunks();
        const std::scoped_lock lock(m_mutex);
        --m_helpers;
        m_changed.notify_all();
    }

    // Only the thread that takes chunk n out moves on to n + 1, so the steps run one at a time.
    void deliver(std::size_t number, Parsed parsed) {
        std::unique_lock lock(m_mutex);
        m_waiting.emplace(number, std::move(parsed));
        while (!m_failure && m_waiting.contains(m_delivered)) {
            Parsed next = std::move(m_waiting.extract(m_delivered).mapped());
            lock.unlock();
            if (next.inOrder)
                std::exchange(next.inOrder, nullptr)();
            lock.lock();
            ++m_delivered;
            m_bytesInFlight -= next.buffer.text().size();
            if (next.buffer.capacity() <= 4 * m_chunkBytes)
                m_spare.push_back(std::move(next.buffer));
            m_changed.notify_all();
        }
    }

    ChunkCutter& m_cutter;
    Workers& m_workers;
    const std::function<InOrder(const LineChunk&)>& m_parse;
    std::size_t m_chunkBytes;
    std::mutex m_cutting;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::map<std::size_t, Parsed> m_waiting;
    std::vector<ChunkBuffer> m_spare;
    std::size_t m_cut = 0;
    std::size_t m_delivered = 0;
    std::size_t m_bytesInFlight = 0;
    int m_helpers = 0;
    std::exception_ptr m_failure;
};

} // namespace

void readLineChunks(InputFile& file, Workers& workers, const std::function<InOrder(const LineChunk&)>& parse,
                    std::size_t chunkBytes) {
    ChunkCutter cutter(file, chunkBytes);
    ChunkRun(cutter, workers, parse, chunkBytes).run();
}

std::string_view takeLine(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    return line;
}

} // namespace plumbline
