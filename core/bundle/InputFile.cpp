#include "core/bundle/InputFile.h"

#include <algorithm>

namespace plumbline {
namespace {

std::size_t readFully(ByteSource& source, std::span<char> into) {
    std::size_t filled = 0;
    while (filled < into.size()) {
        const std::size_t got = source.read(into.subspan(filled));
        if (got == 0)
            break;
        filled += got;
    }
    return filled;
}

/// Appends up to `wanted` bytes, and says whether it got them all.
bool appendFrom(ByteSource& source, std::string& text, std::size_t wanted) {
    const std::size_t before = text.size();
    text.resize(before + wanted);
    const std::size_t got = readFully(source, std::span(text).subspan(before));
    text.resize(before + got);
    return got == wanted;
}

/// Grows `text` in doubling steps, so that a small file never costs a large buffer.
void fillUpTo(ByteSource& source, std::string& text, std::size_t size) {
    constexpr std::size_t firstStep = 64 * kilobyte;
    for (bool more = true; more && text.size() < size;)
        more = appendFrom(source, text, std::min(size - text.size(), std::max(firstStep, text.size())));
}

} // namespace

InputFile::InputFile(std::string path, ByteSource& bytes) : m_path(std::move(path)), m_bytes(bytes) {}

std::string_view InputFile::name() const {
    return std::string_view(m_path).substr(m_path.rfind('/') + 1);
}

std::string_view InputFile::peek(std::size_t size) {
    if (m_refusal)
        return {};
    if (m_peeked.size() - m_peekedRead < size) {
        m_peeked.erase(0, std::exchange(m_peekedRead, 0));
        fillUpTo(m_bytes, m_peeked, size);
    }
    return std::string_view(m_peeked).substr(m_peekedRead, size);
}

std::size_t InputFile::read(std::span<char> into) {
    if (m_refusal)
        return 0;
    const std::size_t copied = m_peeked.copy(into.data(), into.size(), m_peekedRead);
    m_peekedRead += copied;
    return copied + readFully(m_bytes, into.subspan(copied));
}

std::optional<std::string> InputFile::readAll(std::int64_t limitBytes) {
    if (m_refusal)
        return std::nullopt;
    std::string all = std::exchange(m_peeked, {});
    all.erase(0, std::exchange(m_peekedRead, 0));
    fillUpTo(m_bytes, all, static_cast<std::size_t>(limitBytes));
    char nextByte = 0;
    if (all.size() <= static_cast<std::size_t>(limitBytes) && m_bytes.read({&nextByte, 1}) == 0)
        return all;
    refuse(Message::tr("The file is larger than %1, the limit for its format.").bytes(limitBytes));
    return std::nullopt;
}

void InputFile::refuse(Message why) {
    if (!m_refusal)
        m_refusal = StreamFault{.kind = StreamFault::Kind::Refused, .message = std::move(why)};
}

std::optional<StreamFault> InputFile::fault() const {
    return m_refusal ? m_refusal : m_bytes.fault();
}

std::size_t MemorySource::read(std::span<char> into) {
    const std::size_t copied = m_rest.copy(into.data(), into.size());
    m_rest.remove_prefix(copied);
    return copied;
}

} // namespace plumbline
