#include "core/model/CounterTree.h"

#include <algorithm>

namespace plumbline {

const ProfileCounter* ProfileNode::counter(std::string_view counterName) const {
    const auto found = std::ranges::find(counters, counterName, &ProfileCounter::name);
    return found != counters.end() ? &*found : nullptr;
}

const CounterSpread* ProfileNode::spreadOf(const ProfileCounter& counter) const {
    return counter.spread >= 0 ? &spreads.at(static_cast<std::size_t>(counter.spread)) : nullptr;
}

std::optional<std::string_view> ProfileNode::info(std::string_view key) const {
    const auto found = std::ranges::find(infos, key, &InfoString::key);
    return found != infos.end() ? std::optional(found->value) : std::nullopt;
}

void ProfileNode::addCounter(ProfileCounter counter, CounterSpread spread) {
    counter.spread = static_cast<std::int32_t>(spreads.size());
    spreads.push_back(std::move(spread));
    counters.push_back(counter);
}

std::size_t CounterTree::appendNode(std::string_view name, std::optional<std::size_t> parent) {
    if (parent)
        nodes.at(*parent).children.push_back(nodes.size());
    nodes.push_back({.name = name});
    return nodes.size() - 1;
}

} // namespace plumbline
