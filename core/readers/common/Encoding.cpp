#include "core/readers/common/Encoding.h"

#include "core/base/Strings.h"

#include <iconv.h>
#include <simdjson.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <stdexcept>

namespace plumbline {

/// Owns an iconv descriptor.
class DecodedText::Converter {
public:
    explicit Converter(const std::string& from) : m_descriptor(iconv_open("UTF-8", from.c_str())) {
        if (reinterpret_cast<std::intptr_t>(m_descriptor) == -1)
            throw std::runtime_error("the encoding " + from + " is not known");
    }
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;
    ~Converter() { iconv_close(m_descriptor); }

    /// Moves what it can from `bytes` to `text`, and gives iconv's error or 0. Empty `bytes` flush a held character.
    int convert(std::span<char>& bytes, std::string& text) {
        std::array<char, 16 * kilobyte> block;
        char* in = bytes.data();
        char* out = block.data();
        std::size_t inLeft = bytes.size();
        std::size_t outLeft = block.size();
        const std::size_t result = iconv(m_descriptor, bytes.empty() ? nullptr : &in, &inLeft, &out, &outLeft);
        const int error = result == SIZE_MAX ? errno : 0;
        text.append(block.data(), out);
        bytes = bytes.last(inLeft);
        return error;
    }

private:
    iconv_t m_descriptor;
};

bool isKnownEncoding(const std::string& name) {
    // To iconv an empty name means the locale's encoding, and after a slash come ways to hide bad bytes.
    if (name.empty() || name.contains('/'))
        return false;
    iconv_t descriptor = iconv_open("UTF-8", name.c_str());
    return reinterpret_cast<std::intptr_t>(descriptor) != -1 && iconv_close(descriptor) == 0;
}

DecodedText::DecodedText(InputFile& file, const std::string& encoding)
    : m_file(file), m_encoding(file.hasByteOrderMark() ? std::string() : encoding),
      m_converter(m_encoding.empty() ? nullptr : std::make_unique<Converter>(m_encoding)) {}

DecodedText::~DecodedText() = default;

std::size_t DecodedText::read(std::span<char> into) {
    constexpr std::size_t blockBytes = 64 * kilobyte;
    for (bool atEnd = false; m_textRead == m_text.size() && !atEnd;) {
        m_linesBefore += std::ranges::count(m_text, '\n');
        m_text.clear();
        m_textRead = 0;
        const std::size_t held = m_raw.size();
        m_raw.resize(held + blockBytes);
        m_raw.resize(held + m_file.read(std::span(m_raw).subspan(held)));
        atEnd = m_raw.size() == held;
        if (m_converter)
            convert(atEnd);
        else
            checkUtf8(atEnd);
    }
    const std::size_t copied = m_text.copy(into.data(), into.size(), m_textRead);
    m_textRead += copied;
    return copied;
}

void DecodedText::noteBadByte() {
    if (!m_badLine)
        m_badLine = m_linesBefore + std::ranges::count(m_text, '\n') + 1;
}

/// Bad bytes are passed on, as they still tell one name from another. Readers replace them in what they keep.
void DecodedText::checkUtf8(bool atEnd) {
    const std::string_view raw = m_raw;
    std::size_t whole = raw.size();
    for (std::size_t back = 1; !atEnd && back <= std::min<std::size_t>(3, raw.size()) && whole == raw.size(); ++back)
        if (static_cast<unsigned char>(raw[raw.size() - back]) >= 0xC0U)
            whole -= back;
    if (!m_badLine && !simdjson::validate_utf8(raw.data(), whole)) {
        const std::string mended = validUtf8(raw.substr(0, whole));
        m_text.assign(raw.begin(), std::ranges::mismatch(raw.substr(0, whole), mended).in1);
        noteBadByte();
    }
    m_text.assign(raw.substr(0, whole));
    m_raw.erase(0, whole);
}

void DecodedText::convert(bool atEnd) {
    std::span<char> rest(m_raw);
    while (!rest.empty()) {
        const int error = m_converter->convert(rest, m_text);
        if (error == EINVAL && !atEnd) // the rest of the character is in the next block
            break;
        if (error != 0 && error != E2BIG) {
            noteBadByte();
            m_text += "\xEF\xBF\xBD";
            rest = rest.subspan(std::min<std::size_t>(1, rest.size()));
        }
    }
    if (atEnd)
        m_converter->convert(rest, m_text);
    m_raw.erase(0, m_raw.size() - rest.size());
}

Message DecodedText::trouble() const {
    if (!m_badLine)
        return {};
    if (m_converter)
        return Message::tr("Line %1 is not in the encoding %2, so its text may be wrong. Import the file with its own "
                           "encoding, or save it as UTF-8.")
            .plain(*m_badLine)
            .text(m_encoding);
    return Message::tr("Line %1 is not UTF-8, so its text may be wrong. Save the file as UTF-8, or name its encoding "
                       "with --encoding or on Sources.")
        .plain(*m_badLine);
}

} // namespace plumbline
