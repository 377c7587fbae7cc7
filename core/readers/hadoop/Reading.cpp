#include "core/readers/hadoop/Reading.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline::hadoop {

void skipBytes(InputFile& file, std::size_t count) {
    std::array<char, 16 * kilobyte> scratch;
    for (std::size_t got = 1; count > 0 && got > 0; count -= got)
        got = file.read(std::span(scratch).first(std::min(count, scratch.size())));
}

ReadSummary summaryWithout(std::int64_t unreadable) {
    if (unreadable == 0)
        return {};
    return {FileStatus::Partial, unreadable == 1
                                     ? Message::tr("1 event was left out as cut off or damaged.")
                                     : Message::tr("%1 events were left out as cut off or damaged.").count(unreadable)};
}

std::string_view IdParts::word() {
    const std::string_view rest = m_id.substr(std::min(m_at, m_id.size()));
    const std::string_view part = rest.substr(0, rest.find('_'));
    m_at += part.size() + 1;
    return part;
}

Figure IdParts::number() {
    constexpr std::size_t maxDigits = 18;
    const std::string_view part = word();
    return part.starts_with('-') || part.size() > maxDigits ? std::nullopt : parseFigure(part);
}

std::string_view IdParts::numbers(int count) {
    const std::size_t start = m_at;
    for (int i = 0; i < count; ++i)
        if (!number())
            return {};
    return m_id.substr(start, m_at - 1 - start);
}

} // namespace plumbline::hadoop
