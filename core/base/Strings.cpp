#include "core/base/Strings.h"

#include <QString>

#include <xxhash.h>

#include <algorithm>
#include <charconv>

namespace plumbline {

std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        c = lowered(c);
    return lower;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return lowered(x) == lowered(y); });
}

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [text](std::string_view part) { return text.contains(part); });
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string whole;
    for (const std::string& part : parts) {
        if (&part != &parts.front())
            whole += separator;
        whole += part;
    }
    return whole;
}

Figure parseFigure(std::string_view text) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? Figure(value) : std::nullopt;
}

std::string validUtf8(std::string_view bytes) {
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    return view.isValidUtf8() ? std::string(bytes) : QString::fromUtf8(view).toStdString();
}

std::string validName(std::string_view bytes) {
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    if (view.isValidUtf8())
        return std::string(bytes);
    std::string name;
    for (const char c : bytes)
        name += static_cast<unsigned char>(c) < 0x80 ? std::string(1, c)
                                                     : QByteArray(1, c).toPercentEncoding().toStdString();
    return name;
}

std::string_view shortened(std::string_view text, std::size_t maxBytes) {
    if (text.size() <= maxBytes)
        return text;
    while (maxBytes > 0 && (static_cast<unsigned char>(text[maxBytes]) & 0xC0U) == 0x80U)
        --maxBytes;
    return text.substr(0, maxBytes);
}

std::uint64_t hashOf(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace plumbline
