#include "core/bundle/StoredSource.h"

#include <algorithm>
#include <istream>

namespace plumbline::bundle {

std::size_t StoredSource::read(std::span<char> into) {
    if (m_allowance.cancelled() || !m_stream.good())
        return 0;
    m_stream.read(into.data(), static_cast<std::streamsize>(into.size()));
    const auto got = static_cast<std::size_t>(m_stream.gcount());
    m_position += m_stream.gcount();
    if (m_traits.countsAsProgress)
        m_allowance.addRead(got);
    if (m_stream.bad())
        m_traits.ending = StreamFault{.message = Message::tr("The disk gave a read error after %1.").bytes(m_position)};
    return got;
}

void StoredSource::seek(std::int64_t position) {
    m_position = std::clamp<std::int64_t>(position, 0, m_traits.size.value_or(0));
    m_stream.clear();
    m_stream.seekg(m_position);
}

} // namespace plumbline::bundle
