#include "core/readers/impala/Profile.h"

#include "core/base/Strings.h"
#include "core/readers/impala/Values.h"

#include <algorithm>

namespace plumbline::impala {

const ProfileCounter* ProfileNode::counter(std::string_view counterName) const {
    const auto found = std::ranges::find(counters, counterName, &ProfileCounter::name);
    return found != counters.end() ? &*found : nullptr;
}

const Spread* ProfileNode::spreadOf(const ProfileCounter& counter) const {
    return counter.spread >= 0 ? &spreads.at(static_cast<std::size_t>(counter.spread)) : nullptr;
}

std::optional<std::string_view> ProfileNode::info(std::string_view key) const {
    const auto found = std::ranges::find(infos, key, &InfoString::key);
    return found != infos.end() ? std::optional(found->value) : std::nullopt;
}

void ProfileNode::addCounter(ProfileCounter counter, Spread spread) {
    counter.spread = static_cast<std::int32_t>(spreads.size());
    spreads.push_back(std::move(spread));
    counters.push_back(counter);
}

std::size_t Profile::addNode(std::string_view name, std::optional<std::size_t> parent) {
    const std::size_t depth = parent ? m_depths.at(*parent) + std::size_t{1} : 0;
    if (depth > maxProfileDepth)
        throw BadProfile{Message::tr("The profile is nested more than %1 levels deep.").count(maxProfileDepth)};
    if (nodes.size() >= maxProfileNodes)
        throw BadProfile{Message::tr("The profile has more than %1 nodes.").count(maxProfileNodes)};
    if (parent)
        nodes[*parent].children.push_back(nodes.size());
    m_depths.push_back(static_cast<std::uint16_t>(depth));
    nodes.push_back({.name = name});
    return nodes.size() - 1;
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
