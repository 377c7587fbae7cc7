#pragma once

#include "core/bundle/Allowance.h"

namespace plumbline::bundle {

/// Takes one codec off a stream.
class Decoder : public ByteSource {
public:
    Decoder(std::string_view codec, InputFile& from, Allowance& allowance)
        : m_codec(codec), m_from(from), m_allowance(allowance) {}

    std::size_t read(std::span<char> into) final;
    [[nodiscard]] std::optional<StreamFault> fault() const final { return m_fault; }

protected:
    /// Does one step of the work, which may give no bytes, and may end the stream after those it gives.
    virtual std::size_t decode(std::span<char> into) = 0;

    [[nodiscard]] InputFile& from() { return m_from; }
    enum class End : std::uint8_t { Whole, CutOff, Corrupt, BlockTooBig, WindowTooBig };
    void end(End how) { m_end = how; }

private:
    [[nodiscard]] std::optional<StreamFault> faultOf(End how) const;

    std::string_view m_codec;
    InputFile& m_from;
    Allowance& m_allowance;
    std::int64_t m_decodedBytes = 0;
    std::optional<End> m_end;
    std::optional<StreamFault> m_fault;
};

/// A decoder for gzip, bzip2, xz, zstd or LZ4 frames, if `head` starts one of them.
std::unique_ptr<Decoder> frameDecoderFor(std::string_view head, InputFile& from, Allowance& allowance);
/// A decoder for the Java stream formats of LZ4, Snappy and LZF, or for UTF-16 and UTF-32 with a byte order mark.
std::unique_ptr<Decoder> blockDecoderFor(std::string_view head, InputFile& from, Allowance& allowance);

} // namespace plumbline::bundle
