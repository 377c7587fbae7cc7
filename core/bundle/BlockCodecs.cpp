// The framings of lz4-java, snappy-java and compress-lzf, which Spark writes and no C library reads.

#include "core/bundle/Decoder.h"

#include <QStringDecoder>
#include <QStringEncoder>
#include <QtEndian>

#include <utility>

#include <lz4.h>
#include <snappy.h>
#include <xxhash.h>
extern "C" {
#include <lzf.h>
}

namespace plumbline::bundle {
namespace {

constexpr std::string_view lz4BlockMagic = "LZ4Block";
constexpr std::string_view snappyMagic{"\x82SNAPPY\0", 8};
constexpr std::string_view lzfMagic = "ZV";

class BlockDecoder : public Decoder {
public:
    using Decoder::Decoder;

protected:
    /// Decodes the next block, which may be empty, or says how the stream ends.
    virtual std::optional<End> nextBlock(std::string& block) = 0;

    /// The next `size` bytes, valid until the next call; nothing if the stream has fewer.
    std::optional<std::string_view> take(std::size_t size) {
        m_taken.resize(size);
        if (from().read(m_taken) != size)
            return std::nullopt;
        return m_taken;
    }
    bool atEnd() { return from().peek(1).empty(); }

private:
    std::size_t decode(std::span<char> into) final {
        if (m_given == m_block.size()) {
            m_given = 0;
            m_block.clear();
            if (const auto how = nextBlock(m_block)) {
                end(*how);
                return 0;
            }
        }
        const std::size_t got = m_block.copy(into.data(), into.size(), m_given);
        m_given += got;
        return got;
    }

    std::string m_taken;
    std::string m_block;
    std::size_t m_given = 0;
};

class Lz4BlockDecoder final : public BlockDecoder {
public:
    using BlockDecoder::BlockDecoder;

private:
    std::optional<End> nextBlock(std::string& block) override {
        constexpr int stored = 0x10;
        constexpr int compressed = 0x20;
        constexpr std::uint32_t checksumSeed = 0x9747B28C;
        constexpr std::uint32_t checksumBits = 0x0FFFFFFF;

        if (atEnd())
            return m_sawEndMark ? End::Whole : End::CutOff;
        const auto header = take(lz4BlockMagic.size() + 13);
        if (!header)
            return End::CutOff;
        const char* fields = header->data() + lz4BlockMagic.size();
        const int method = fields[0] & 0xF0;
        const std::uint32_t blockLimit = 1U << (10 + (fields[0] & 0x0F));
        const auto storedSize = qFromLittleEndian<std::uint32_t>(fields + 1);
        const auto size = qFromLittleEndian<std::uint32_t>(fields + 5);
        const auto checksum = qFromLittleEndian<std::uint32_t>(fields + 9);
        if (!header->starts_with(lz4BlockMagic) || (method != stored && method != compressed) || size > blockLimit ||
            storedSize > static_cast<std::uint32_t>(LZ4_compressBound(static_cast<int>(size))))
            return End::Corrupt;
        m_sawEndMark = size == 0 && storedSize == 0;
        if (m_sawEndMark)
            return std::nullopt;

        const auto data = take(storedSize);
        if (!data)
            return End::CutOff;
        if (method == stored) {
            block = *data;
        } else {
            block.resize(size);
            if (LZ4_decompress_safe(data->data(), block.data(), static_cast<int>(storedSize), static_cast<int>(size)) !=
                static_cast<int>(size))
                return End::Corrupt;
        }
        if ((XXH32(block.data(), block.size(), checksumSeed) & checksumBits) != checksum)
            return End::Corrupt;
        return std::nullopt;
    }

    bool m_sawEndMark = false;
};

class SnappyDecoder final : public BlockDecoder {
public:
    using BlockDecoder::BlockDecoder;

private:
    std::optional<End> nextBlock(std::string& block) override {
        if (atEnd())
            return End::Whole;
        const auto length = take(4);
        if (!length)
            return End::CutOff;
        if (snappyMagic.starts_with(*length)) // the header, which recurs where streams were joined
            return take(12) ? std::nullopt : std::optional(End::CutOff);
        const auto storedSize = qFromBigEndian<std::uint32_t>(length->data());
        // With no checksum, a wild length after good blocks is far likelier damage than a real block.
        const End oversized = std::exchange(m_first, false) ? End::BlockTooBig : End::Corrupt;
        if (storedSize > snappy::MaxCompressedLength(maxBlockBytes))
            return oversized;
        const auto data = take(storedSize);
        if (!data)
            return End::CutOff;
        std::size_t size = 0;
        if (!snappy::GetUncompressedLength(data->data(), data->size(), &size))
            return End::Corrupt;
        if (size > maxBlockBytes)
            return oversized;
        if (!snappy::Uncompress(data->data(), data->size(), &block))
            return End::Corrupt;
        return std::nullopt;
    }

    bool m_first = true;
};

class LzfDecoder final : public BlockDecoder {
public:
    using BlockDecoder::BlockDecoder;

private:
    std::optional<End> nextBlock(std::string& block) override {
        if (atEnd())
            return End::Whole;
        const auto header = take(5);
        if (!header)
            return End::CutOff;
        const bool compressed = (*header)[2] == 1;
        if (!header->starts_with(lzfMagic) || (!compressed && (*header)[2] != 0))
            return End::Corrupt;
        const unsigned storedSize = qFromBigEndian<std::uint16_t>(header->data() + 3);
        const auto data = take(storedSize + (compressed ? 2 : 0));
        if (!data)
            return End::CutOff;
        if (!compressed) {
            block = *data;
            return std::nullopt;
        }
        const unsigned size = qFromBigEndian<std::uint16_t>(data->data());
        block.resize(size);
        if (storedSize == 0 || size == 0 || lzf_decompress(data->data() + 2, storedSize, block.data(), size) != size)
            return End::Corrupt;
        return std::nullopt;
    }
};

class WideTextDecoder final : public BlockDecoder {
public:
    WideTextDecoder(QStringConverter::Encoding encoding, InputFile& input, Allowance& allowance)
        : BlockDecoder(QStringConverter::nameForEncoding(encoding), input, allowance),
          m_decoder(encoding, QStringConverter::Flag::ConvertInitialBom) {}

private:
    std::optional<End> nextBlock(std::string& block) override {
        const std::size_t got = from().read(m_wide);
        if (got == 0)
            return End::Whole;
        const QString text = m_decoder(QByteArrayView(m_wide.data(), static_cast<qsizetype>(got)));
        block = QByteArray(m_encoder(text)).toStdString();
        return std::nullopt;
    }

    std::string m_wide = std::string(64 * kilobyte, '\0');
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
};

} // namespace

std::unique_ptr<Decoder> blockDecoderFor(std::string_view head, InputFile& from, Allowance& allowance) {
    if (head.starts_with(lz4BlockMagic))
        return std::make_unique<Lz4BlockDecoder>("LZ4", from, allowance);
    if (head.starts_with(snappyMagic))
        return std::make_unique<SnappyDecoder>("Snappy", from, allowance);
    if (head.size() > 2 && head.starts_with(lzfMagic) && (head[2] == 0 || head[2] == 1))
        return std::make_unique<LzfDecoder>("LZF", from, allowance);
    const auto encoding = QStringConverter::encodingForData(QByteArrayView(head.data(), std::ssize(head)));
    if (encoding && *encoding != QStringConverter::Utf8)
        return std::make_unique<WideTextDecoder>(*encoding, from, allowance);
    return nullptr;
}

} // namespace plumbline::bundle
