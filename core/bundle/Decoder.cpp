#include "core/bundle/Decoder.h"

namespace plumbline::bundle {

std::size_t Decoder::read(std::span<char> into) {
    std::size_t got = 0;
    while (got == 0 && !m_end && !into.empty()) {
        if (m_allowance.stopped()) {
            m_end = End::CutOff;
            m_fault = m_allowance.refusal();
            break;
        }
        got = decode(into);
        m_decodedBytes += static_cast<std::int64_t>(got);
        m_allowance.addInflated(got);
        if (m_end)
            m_fault = faultOf(*m_end);
    }
    return got;
}

std::optional<StreamFault> Decoder::faultOf(End how) const {
    if (auto beneath = m_from.fault())
        return beneath;
    switch (how) {
    case End::Whole: break;
    case End::CutOff:
        return StreamFault{.message = Message::tr("The %1 data is cut off after %2. The file was still being written, "
                                                  "or its copy is incomplete.")
                                          .text(m_codec)
                                          .bytes(m_decodedBytes)};
    case End::Corrupt:
        return StreamFault{.message =
                               Message::tr("The %1 data is corrupt after %2.").text(m_codec).bytes(m_decodedBytes)};
    case End::BlockTooBig:
        return StreamFault{
            StreamFault::Kind::Refused,
            Message::tr("A block of the %1 data is over the limit of %2.").text(m_codec).bytes(maxBlockBytes)};
    case End::WindowTooBig:
        return StreamFault{StreamFault::Kind::Refused, Message::tr("The %1 data needs a window over the limit of %2. "
                                                                   "If you trust it, unpack it and open the result.")
                                                           .text(m_codec)
                                                           .bytes(maxWindowBytes)};
    }
    return std::nullopt;
}

} // namespace plumbline::bundle
