#include "core/readers/common/AvroContainer.h"

#include "core/base/Strings.h"
#include "core/bundle/Allowance.h"
#include "core/readers/common/AvroDecoder.h"

#include <QtEndian>

#include <bzlib.h>
#include <libdeflate.h>
#include <lzma.h>
#include <snappy.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>

namespace plumbline::avro {
namespace {

constexpr std::size_t syncMarkerBytes = 16;
constexpr std::size_t maxHeaderKeys = 1000;

enum class UnpackFault : std::uint8_t { NeedsRoom, Damaged };
/// How many bytes were written.
using UnpackedSize = std::expected<std::size_t, UnpackFault>;
using Unpack = UnpackedSize (*)(std::string_view packed, std::span<char> into);

UnpackedSize unpackedSize(bool whole, bool needsRoom, std::size_t size) {
    return whole ? UnpackedSize(size) : std::unexpected(needsRoom ? UnpackFault::NeedsRoom : UnpackFault::Damaged);
}

UnpackedSize unpackDeflate(std::string_view packed, std::span<char> into) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater)
        throw std::bad_alloc();
    std::size_t size = 0;
    const libdeflate_result result =
        libdeflate_deflate_decompress(inflater.get(), packed.data(), packed.size(), into.data(), into.size(), &size);
    return unpackedSize(result == LIBDEFLATE_SUCCESS, result == LIBDEFLATE_INSUFFICIENT_SPACE, size);
}

UnpackedSize unpackZstandard(std::string_view packed, std::span<char> into) {
    const std::size_t size = ZSTD_decompress(into.data(), into.size(), packed.data(), packed.size());
    return unpackedSize(ZSTD_isError(size) == 0, ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall, size);
}

/// The block ends in a checksum of its plain bytes.
UnpackedSize unpackSnappy(std::string_view packed, std::span<char> into) {
    const std::size_t body = packed.size() - std::min(packed.size(), sizeof(quint32));
    std::size_t size = 0;
    if (body == 0 || !snappy::GetUncompressedLength(packed.data(), body, &size))
        return std::unexpected(UnpackFault::Damaged);
    const bool whole = size <= into.size() && snappy::RawUncompress(packed.data(), body, into.data()) &&
                       libdeflate_crc32(0, into.data(), size) == qFromBigEndian<quint32>(packed.data() + body);
    return unpackedSize(whole, size > into.size(), size);
}

UnpackedSize unpackBzip2(std::string_view packed, std::span<char> into) {
    auto size = static_cast<unsigned>(into.size());
    std::string input(packed); // the library wants it writable
    const int result =
        BZ2_bzBuffToBuffDecompress(into.data(), &size, input.data(), static_cast<unsigned>(input.size()), 0, 0);
    return unpackedSize(result == BZ_OK, result == BZ_OUTBUFF_FULL, size);
}

UnpackedSize unpackXz(std::string_view packed, std::span<char> into) {
    std::uint64_t memory = bundle::maxWindowBytes;
    std::size_t read = 0;
    std::size_t size = 0;
    const lzma_ret result =
        lzma_stream_buffer_decode(&memory, 0, nullptr, reinterpret_cast<const std::uint8_t*>(packed.data()), &read,
                                  packed.size(), reinterpret_cast<std::uint8_t*>(into.data()), &size, into.size());
    return unpackedSize(result == LZMA_OK, result == LZMA_BUF_ERROR, size);
}

constexpr std::array<std::pair<std::string_view, Unpack>, 7> avroCodecs{{{"", nullptr},
                                                                         {"null", nullptr},
                                                                         {"deflate", unpackDeflate},
                                                                         {"zstandard", unpackZstandard},
                                                                         {"snappy", unpackSnappy},
                                                                         {"bzip2", unpackBzip2},
                                                                         {"xz", unpackXz}}};

Message damagedContainer() {
    return Message::tr("It is cut off or damaged.");
}

/// Most codecs do not state the plain size, so `buffer` grows until the block fits.
std::expected<std::string_view, Message> plainBlock(Unpack unpack, std::string_view packed, std::string& buffer) {
    if (!unpack)
        return packed;
    constexpr std::size_t usualRatio = 12;
    for (std::size_t room = usualRatio * packed.size() + kilobyte;; room = 4 * buffer.size()) {
        buffer.resize(std::clamp(room, buffer.size(), maxAvroBlockBytes));
        const UnpackedSize size = unpack(packed, buffer);
        if (size)
            return std::string_view(buffer).substr(0, *size);
        if (size.error() == UnpackFault::Damaged)
            return std::unexpected(damagedContainer());
        if (buffer.size() == maxAvroBlockBytes)
            return std::unexpected(
                Message::tr("A block of it is larger than the limit of %1.").bytes(maxAvroBlockBytes));
    }
}

} // namespace

std::expected<AvroContainer, Message> AvroContainer::open(std::string_view file) {
    const AvroSchema none;
    AvroDecoder in(none, file.size());
    in.start(file);
    if (in.take(containerMagic.size()) != containerMagic)
        in.fail();
    AvroContainer container;
    in.forEachItem([&] {
        const std::string_view key = in.string();
        container.m_header[key] = in.string();
        if (container.m_header.size() > maxHeaderKeys)
            in.fail();
    });
    container.m_marker = in.take(syncMarkerBytes);
    if (!in.good())
        return std::unexpected(damagedContainer());
    container.m_blocks = file.substr(in.position());
    return container;
}

std::string_view AvroContainer::header(std::string_view key) const {
    const auto found = m_header.find(key);
    return found != m_header.end() ? found->second : std::string_view();
}

std::expected<void, Message> AvroContainer::forEachBlock(const TakeBlock& take) const {
    const std::string_view codecName = header("avro.codec");
    const auto codec = std::ranges::find(avroCodecs, codecName, &std::pair<std::string_view, Unpack>::first);
    if (codec == avroCodecs.end())
        return std::unexpected(
            Message::tr("Its Avro codec, %1, is unknown to Plumbline.").text(validUtf8(shortened(codecName, 20))));
    const AvroSchema none;
    AvroDecoder in(none, m_blocks.size());
    std::string buffer;
    std::int64_t plainBytes = 0;
    for (in.start(m_blocks); !in.atEnd();) {
        const std::int64_t records = in.number();
        const std::string_view packed = in.string();
        if (in.take(syncMarkerBytes) != m_marker || !in.good() || records < 0)
            return std::unexpected(damagedContainer());
        auto plain = plainBlock(codec->second, packed, buffer);
        if (!plain)
            return std::unexpected(std::move(plain.error()));
        plainBytes += std::ssize(*plain);
        if (bundle::isBomb(plainBytes, std::ssize(m_blocks)))
            return std::unexpected(bundle::bombRefusal());
        if (!take(records, *plain))
            return std::unexpected(damagedContainer());
    }
    return {};
}

} // namespace plumbline::avro
