#include "core/readers/hive/SequenceFile.h"

#include "core/bundle/Allowance.h"
#include "core/readers/hadoop/Reading.h"

#include <QtEndian>

#include <libdeflate.h>

#include <algorithm>

namespace plumbline::hive {
namespace {

constexpr std::size_t syncBytes = 16;
constexpr std::string_view syncEscape = "\xFF\xFF\xFF\xFF";

struct SequenceHeader {
    std::string valueClass;
    bool compressed = false;
    bool inBlocks = false;
    std::string codec;
    std::string sync; ///< with the escape before it; empty if the header is cut off
};

class HeaderCursor {
public:
    explicit HeaderCursor(std::string_view bytes) : m_rest(bytes) {}
    [[nodiscard]] std::size_t left() const { return m_rest.size(); }

    /// Gives nothing from where the bytes run out.
    std::string_view take(std::size_t size) {
        const std::string_view taken = size <= m_rest.size() ? m_rest.substr(0, size) : std::string_view();
        m_rest.remove_prefix(std::min(size, m_rest.size()));
        return taken;
    }
    std::size_t bigEndian(std::size_t size) {
        std::size_t number = 0;
        for (const char byte : take(size))
            number = number << 8U | static_cast<std::uint8_t>(byte);
        return number;
    }
    /// The length is Hadoop's vint: itself if below 128, or else 0x90 less the number of its bytes.
    std::string_view string() {
        const std::size_t first = bigEndian(1);
        return take(first < 0x80 ? first : bigEndian(0x90 - first));
    }

private:
    std::string_view m_rest;
};

SequenceHeader readSequenceHeader(InputFile& file) {
    const std::string_view head = file.peek(recognitionBytes);
    HeaderCursor cursor(head);
    cursor.take(4);
    cursor.string();
    SequenceHeader header{std::string(cursor.string()), cursor.bigEndian(1) != 0, cursor.bigEndian(1) != 0};
    if (header.compressed)
        header.codec = cursor.string();
    for (std::size_t strings = 2 * cursor.bigEndian(4); strings > 0 && cursor.left() > 0; --strings)
        cursor.string();
    if (const std::string_view sync = cursor.take(syncBytes); !sync.empty())
        header.sync = std::string(syncEscape).append(sync);
    hadoop::skipBytes(file, head.size() - cursor.left());
    return header;
}

/// Each value is a zlib stream of its own. Past a limit, the file is refused.
class ValueInflater {
public:
    explicit ValueInflater(InputFile& file) : m_file(file) {}

    std::optional<std::string_view> inflate(std::string_view packed) {
        m_packedBytes += std::ssize(packed);
        std::size_t size = 0;
        libdeflate_result result = LIBDEFLATE_INSUFFICIENT_SPACE;
        for (;; m_buffer.resize(2 * m_buffer.size())) {
            result = libdeflate_zlib_decompress(m_inflater.get(), packed.data(), packed.size(), m_buffer.data(),
                                                m_buffer.size(), &size);
            if (result != LIBDEFLATE_INSUFFICIENT_SPACE || m_buffer.size() >= hadoop::maxEventBytes)
                break;
        }
        m_inflatedBytes += static_cast<std::int64_t>(size);
        if (result == LIBDEFLATE_INSUFFICIENT_SPACE)
            m_file.refuse(Message::tr("An event is larger than the limit of %1.").bytes(hadoop::maxEventBytes));
        else if (bundle::isBomb(m_inflatedBytes, m_packedBytes))
            m_file.refuse(bundle::bombRefusal());
        if (result != LIBDEFLATE_SUCCESS)
            return std::nullopt;
        return std::string_view(m_buffer).substr(0, size);
    }

private:
    InputFile& m_file;
    std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> m_inflater{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
    std::string m_buffer = std::string(64 * kilobyte, '\0');
    std::int64_t m_packedBytes = 0;
    std::int64_t m_inflatedBytes = 0;
};

void skipToSync(InputFile& file, std::string_view sync) {
    constexpr std::size_t windowBytes = 64 * kilobyte;
    hadoop::skipBytes(file, 1);
    for (;;) {
        const std::string_view window = file.peek(windowBytes);
        const std::size_t at = window.find(sync);
        if (at != std::string_view::npos || window.size() < windowBytes) {
            hadoop::skipBytes(file, std::min(at, window.size()));
            return;
        }
        hadoop::skipBytes(file, windowBytes - sync.size());
    }
}

/// The whole of the next record, if its lengths are believable and it is all there.
std::optional<std::string_view> peekRecord(InputFile& file) {
    const std::string_view lengths = file.peek(8);
    if (lengths.size() < 8)
        return std::nullopt;
    const std::size_t size = qFromBigEndian<std::uint32_t>(lengths.data());
    if (size > hadoop::maxEventBytes || qFromBigEndian<std::uint32_t>(lengths.data() + 4) != 0)
        return std::nullopt;
    const std::string_view record = file.peek(8 + size);
    return record.size() == 8 + size ? std::optional(record) : std::nullopt;
}

} // namespace

ReadResult readProtobufSequence(InputFile& file, const std::function<bool(std::string_view value)>& visit) {
    constexpr std::int64_t maxDamagedPlaces = 100;
    const SequenceHeader header = readSequenceHeader(file);
    if (!header.valueClass.empty() && !header.valueClass.ends_with("ProtoMessageWritable"))
        return ReadSummary{FileStatus::Skipped, Message::tr("A SequenceFile of data, not of Hive or Tez events.")};
    if (header.sync.empty())
        return ReadSummary{FileStatus::Partial, Message::tr("It is cut off before its first event.")};
    if (header.inBlocks ||
        (header.compressed && !header.codec.ends_with(".DefaultCodec") && !header.codec.ends_with(".DeflateCodec")))
        return std::unexpected(
            Message::tr("Its events are not compressed as Hive and Tez do it, one by one with zlib."));

    ValueInflater inflater(file);
    std::int64_t damaged = 0;
    while (!file.peek(1).empty() && damaged < maxDamagedPlaces) {
        if (file.peek(header.sync.size()) == header.sync) {
            hadoop::skipBytes(file, header.sync.size());
            continue;
        }
        const auto record = peekRecord(file);
        auto value = record ? std::optional(record->substr(8)) : std::nullopt;
        if (value && header.compressed)
            value = inflater.inflate(*value);
        if (value && visit(*value)) {
            hadoop::skipBytes(file, record->size());
        } else {
            ++damaged;
            skipToSync(file, header.sync);
        }
    }
    if (damaged == 0)
        return ReadSummary{};
    return ReadSummary{
        FileStatus::Partial,
        damaged == 1
            ? Message::tr("Events are missing in 1 place where the file is cut off or damaged.")
            : Message::tr("Events are missing in %1 places where the file is cut off or damaged.").count(damaged)};
}

} // namespace plumbline::hive
