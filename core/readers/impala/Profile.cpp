#include "core/readers/impala/Profile.h"

#include "core/base/Strings.h"
#include "core/readers/impala/Values.h"

#include <algorithm>

namespace plumbline::impala {

std::size_t Profile::addNode(std::string_view name, std::optional<std::size_t> parent) {
    const std::size_t depth = parent ? m_depths.at(*parent) + std::size_t{1} : 0;
    if (depth > maxCounterTreeDepth)
        throw BadProfile{Message::tr("The profile is nested more than %1 levels deep.").count(maxCounterTreeDepth)};
    if (nodes.size() >= maxProfileNodes)
        throw BadProfile{Message::tr("The profile has more than %1 nodes.").count(maxProfileNodes)};
    m_depths.push_back(static_cast<std::uint16_t>(depth));
    return appendNode(name, parent);
}

void Profile::countItems(std::size_t count) {
    m_items += count;
    if (m_items > maxProfileItems)
        throw BadProfile{Message::tr("The profile has more than %1 values.").count(maxProfileItems)};
}

const ProfileNode& Profile::child(const ProfileNode& parent, std::string_view nameStart) const {
    static const ProfileNode none;
    for (const std::size_t index : parent.children)
        if (nodes[index].name.starts_with(nameStart))
            return nodes[index];
    return none;
}

std::string_view Profile::queryId() const {
    constexpr std::string_view opening = "Query (id=";
    if (nodes.empty() || !nodes.front().name.starts_with(opening))
        return {};
    return leadingQueryId(nodes.front().name.substr(opening.size()));
}

Message tooLargeMessage() {
    return Message::tr("The profile is larger than the limit of %1.").bytes(maxProfileBytes);
}

Figure planNodeId(std::string_view nodeName) {
    return nodeName.ends_with(')') ? numberAfter(nodeName, "_NODE (id=") : std::nullopt;
}

std::string_view leadingQueryId(std::string_view text) {
    constexpr std::size_t halfDigits = 16;
    const auto halfAt = [text](std::size_t start) {
        std::size_t end = start;
        while (end < text.size() && end - start < halfDigits && isHexDigit(text[end]))
            ++end;
        return end - start;
    };
    const std::size_t high = halfAt(0);
    if (high == 0 || high >= text.size() || text[high] != ':')
        return {};
    const std::size_t low = halfAt(high + 1);
    return low == 0 ? std::string_view() : text.substr(0, high + 1 + low);
}

} // namespace plumbline::impala
