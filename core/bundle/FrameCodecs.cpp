// The standard codecs. Each library is called directly, as libarchive's filters drop the tail of a cut-off file.

#include "core/bundle/Decoder.h"

#define ZLIB_CONST
#include <bzlib.h>
#include <lz4frame.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <bit>

namespace plumbline::bundle {
namespace {

/// A file is any number of frames, with any zero padding after each.
class FrameDecoder : public Decoder {
public:
    using Decoder::Decoder;

protected:
    struct Step {
        std::size_t used = 0;
        std::size_t made = 0;
        std::optional<End> end; ///< of the frame
    };
    virtual bool startFrame() = 0;
    virtual Step step(std::string_view input, std::span<char> into) = 0;

private:
    std::size_t decode(std::span<char> into) final {
        if (m_input.empty())
            m_input = {m_buffer.get(), from().read({m_buffer.get(), bufferBytes})};
        const bool exhausted = m_input.empty();
        if (!m_inFrame) {
            m_input.remove_prefix(std::min(m_input.find_first_not_of('\0'), m_input.size()));
            if (exhausted)
                end(End::Whole);
            if (m_input.empty())
                return 0;
            m_inFrame = startFrame();
            if (!m_inFrame) {
                end(End::Corrupt);
                return 0;
            }
        }
        const Step done = step(m_input, into.first(std::min(into.size(), maxStepBytes)));
        m_input.remove_prefix(done.used);
        if (done.end == End::Whole)
            m_inFrame = false;
        else if (done.end)
            end(*done.end);
        else if (exhausted && done.made == 0)
            end(End::CutOff);
        return done.made;
    }

    static constexpr std::size_t bufferBytes = 128 * kilobyte;
    static constexpr std::size_t maxStepBytes = 4 * megabyte;
    std::unique_ptr<char[]> m_buffer = std::make_unique_for_overwrite<char[]>(bufferBytes);
    std::string_view m_input;
    bool m_inFrame = false;
};

class GzipDecoder final : public FrameDecoder {
public:
    using FrameDecoder::FrameDecoder;
    ~GzipDecoder() override { inflateEnd(&m_stream); }

private:
    bool startFrame() override {
        constexpr int gzipWrapper = 16;
        return (m_stream.state ? inflateReset(&m_stream) : inflateInit2(&m_stream, MAX_WBITS + gzipWrapper)) == Z_OK;
    }

    Step step(std::string_view input, std::span<char> into) override {
        m_stream.next_in = reinterpret_cast<const Bytef*>(input.data());
        m_stream.avail_in = static_cast<uInt>(input.size());
        m_stream.next_out = reinterpret_cast<Bytef*>(into.data());
        m_stream.avail_out = static_cast<uInt>(into.size());
        const int result = inflate(&m_stream, Z_NO_FLUSH);
        Step done{input.size() - m_stream.avail_in, into.size() - m_stream.avail_out};
        if (result != Z_OK && result != Z_BUF_ERROR)
            done.end = result == Z_STREAM_END ? End::Whole : End::Corrupt;
        return done;
    }

    z_stream m_stream{};
};

class Bzip2Decoder final : public FrameDecoder {
public:
    using FrameDecoder::FrameDecoder;
    ~Bzip2Decoder() override { BZ2_bzDecompressEnd(&m_stream); }

private:
    bool startFrame() override {
        BZ2_bzDecompressEnd(&m_stream);
        return BZ2_bzDecompressInit(&m_stream, 0, 0) == BZ_OK;
    }

    Step step(std::string_view input, std::span<char> into) override {
        m_stream.next_in = const_cast<char*>(input.data());
        m_stream.avail_in = static_cast<unsigned>(input.size());
        m_stream.next_out = into.data();
        m_stream.avail_out = static_cast<unsigned>(into.size());
        const int result = BZ2_bzDecompress(&m_stream);
        Step done{input.size() - m_stream.avail_in, into.size() - m_stream.avail_out};
        if (result != BZ_OK)
            done.end = result == BZ_STREAM_END ? End::Whole : End::Corrupt;
        return done;
    }

    bz_stream m_stream{};
};

class XzDecoder final : public FrameDecoder {
public:
    using FrameDecoder::FrameDecoder;
    ~XzDecoder() override { lzma_end(&m_stream); }

private:
    bool startFrame() override { return lzma_stream_decoder(&m_stream, maxWindowBytes + megabyte, 0) == LZMA_OK; }

    Step step(std::string_view input, std::span<char> into) override {
        m_stream.next_in = reinterpret_cast<const std::uint8_t*>(input.data());
        m_stream.avail_in = input.size();
        m_stream.next_out = reinterpret_cast<std::uint8_t*>(into.data());
        m_stream.avail_out = into.size();
        const lzma_ret result = lzma_code(&m_stream, LZMA_RUN);
        Step done{input.size() - m_stream.avail_in, into.size() - m_stream.avail_out};
        if (result == LZMA_MEMLIMIT_ERROR)
            done.end = End::WindowTooBig;
        else if (result != LZMA_OK && result != LZMA_BUF_ERROR)
            done.end = result == LZMA_STREAM_END ? End::Whole : End::Corrupt;
        return done;
    }

    lzma_stream m_stream{};
};

/// zstd and LZ4 do not say what a failing call wrote, so each call gets one block, or only drains the last one.
class BlockPacer {
public:
    [[nodiscard]] std::size_t allowed(std::size_t available) const {
        return m_draining ? 0 : std::min(available, m_wanted);
    }
    void note(std::size_t hint, bool outputFull) {
        m_wanted = std::max<std::size_t>(hint, 1);
        m_draining = outputFull && hint != 0;
    }

private:
    std::size_t m_wanted = 1;
    bool m_draining = false;
};

class ZstdDecoder final : public FrameDecoder {
public:
    using FrameDecoder::FrameDecoder;
    ~ZstdDecoder() override { ZSTD_freeDCtx(m_context); }

private:
    bool startFrame() override {
        constexpr int windowLog = std::countr_zero(static_cast<std::uint64_t>(maxWindowBytes));
        return m_context && !ZSTD_isError(ZSTD_DCtx_setParameter(m_context, ZSTD_d_windowLogMax, windowLog));
    }

    Step step(std::string_view input, std::span<char> into) override {
        ZSTD_inBuffer in{input.data(), m_pacer.allowed(input.size()), 0};
        ZSTD_outBuffer out{into.data(), into.size(), 0};
        const std::size_t hint = ZSTD_decompressStream(m_context, &out, &in);
        if (ZSTD_getErrorCode(hint) == ZSTD_error_frameParameter_windowTooLarge)
            return {.end = End::WindowTooBig};
        if (ZSTD_isError(hint))
            return {.end = End::Corrupt};
        m_pacer.note(hint, out.pos == out.size);
        return {in.pos, out.pos, hint == 0 ? std::optional(End::Whole) : std::nullopt};
    }

    ZSTD_DCtx* m_context = ZSTD_createDCtx();
    BlockPacer m_pacer;
};

class Lz4FrameDecoder final : public FrameDecoder {
public:
    using FrameDecoder::FrameDecoder;
    ~Lz4FrameDecoder() override { LZ4F_freeDecompressionContext(m_context); }

private:
    bool startFrame() override {
        return m_context || !LZ4F_isError(LZ4F_createDecompressionContext(&m_context, LZ4F_VERSION));
    }

    Step step(std::string_view input, std::span<char> into) override {
        Step done{m_pacer.allowed(input.size()), into.size()};
        const std::size_t hint = LZ4F_decompress(m_context, into.data(), &done.made, input.data(), &done.used, nullptr);
        if (LZ4F_isError(hint))
            return {.end = End::Corrupt};
        m_pacer.note(hint, done.made == into.size());
        if (hint == 0)
            done.end = End::Whole;
        return done;
    }

    LZ4F_dctx* m_context = nullptr;
    BlockPacer m_pacer;
};

bool startsBzip2(std::string_view head) {
    return head.size() >= 10 && head.starts_with("BZh") &&
           (head.substr(4).starts_with("1AY&SY") || head.substr(4).starts_with("\x17\x72\x45\x38\x50\x90"));
}

bool startsZstd(std::string_view head) {
    const bool skippableFrame = head.size() >= 4 && (head[0] & 0xF0) == 0x50 && head.substr(1, 3) == "\x2A\x4D\x18";
    return skippableFrame || head.starts_with("\x28\xB5\x2F\xFD");
}

} // namespace

std::unique_ptr<Decoder> frameDecoderFor(std::string_view head, InputFile& from, Allowance& allowance) {
    if (head.starts_with("\x1F\x8B\x08"))
        return std::make_unique<GzipDecoder>("gzip", from, allowance);
    if (startsZstd(head))
        return std::make_unique<ZstdDecoder>("zstd", from, allowance);
    if (startsBzip2(head))
        return std::make_unique<Bzip2Decoder>("bzip2", from, allowance);
    if (head.starts_with("\xFD\x37zXZ"))
        return std::make_unique<XzDecoder>("xz", from, allowance);
    if (head.starts_with("\x04\x22\x4D\x18"))
        return std::make_unique<Lz4FrameDecoder>("LZ4", from, allowance);
    return nullptr;
}

} // namespace plumbline::bundle
