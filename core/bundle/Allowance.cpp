#include "core/bundle/Allowance.h"

#include <algorithm>

namespace plumbline::bundle {

Message bombRefusal() {
    return Message::tr("It inflates to over %1 and over %2 times its size, which is the limit. "
                       "If you trust it, unpack it and open the result.")
        .bytes(freeInflatedBytes)
        .count(maxInflation);
}

Allowance::~Allowance() {
    if (m_diskBytes)
        m_progress.doneBytes += *m_diskBytes - onDisk(m_read);
}

// A zip's members may overlap, and a file may grow: neither earns more than the file's size.
std::int64_t Allowance::onDisk(std::int64_t readBytes) const {
    return std::min(readBytes, m_diskBytes.value_or(readBytes));
}

void Allowance::addRead(std::size_t bytes) {
    const auto added = static_cast<std::int64_t>(bytes);
    const std::int64_t before = m_read.fetch_add(added);
    m_progress.doneBytes += onDisk(before + added) - onDisk(before);
}

void Allowance::addInflated(std::size_t bytes) {
    const std::int64_t inflated = m_inflated += static_cast<std::int64_t>(bytes);
    if (isBomb(inflated, onDisk(m_read)))
        m_bomb = true;
}

void Allowance::addMember() {
    ++m_members;
}

std::optional<StreamFault> Allowance::refusal() const {
    if (m_bomb)
        return StreamFault{StreamFault::Kind::Refused, bombRefusal()};
    if (m_members > maxMembers)
        return StreamFault{StreamFault::Kind::Refused,
                           Message::tr("The archive has over %1 members, which is the limit. "
                                       "If you trust it, unpack it and open the result.")
                               .count(maxMembers)};
    return std::nullopt;
}

} // namespace plumbline::bundle
