#include "core/model/Plan.h"

#include <algorithm>
#include <set>

namespace plumbline {

std::string Operator::shortName() const {
    std::string_view folder = location;
    folder.remove_suffix(folder.ends_with('/') ? 1 : 0);
    return table.empty() ? std::string(folder.substr(folder.rfind('/') + 1)) : table;
}

PlanIndex::PlanIndex(const std::vector<Operator>& operators) {
    m_byId.reserve(operators.size());
    for (const Operator& node : operators)
        m_byId.push_back(&node);
    std::ranges::sort(m_byId, {}, &Operator::id);
    for (const Operator* node : m_byId)
        for (const std::int64_t id : node->inputs)
            m_readers.emplace(id, node);
}

const Operator* PlanIndex::find(std::int64_t id) const {
    const auto found = std::ranges::lower_bound(m_byId, id, {}, &Operator::id);
    return found != m_byId.end() && (*found)->id == id ? *found : nullptr;
}

const Operator* PlanIndex::input(const Operator& node, std::size_t place) const {
    return place < node.inputs.size() ? find(node.inputs[place]) : nullptr;
}

const Operator* PlanIndex::reader(const Operator& node) const {
    const auto found = m_readers.find(node.id);
    return found != m_readers.end() ? found->second : nullptr;
}

std::vector<const Operator*> PlanIndex::subtree(const Operator& top, std::size_t most) const {
    std::vector<const Operator*> nodes{&top};
    std::set<std::int64_t> seen{top.id};
    const auto add = [&](std::int64_t id) {
        if (const Operator* node = find(id); node && seen.insert(id).second)
            nodes.push_back(node);
    };
    for (std::size_t i = 0; i < nodes.size() && i < most; ++i) {
        for (const std::int64_t id : nodes[i]->inputs)
            add(id);
        if (const Figure reused = nodes[i]->spark.reused)
            add(*reused);
    }
    return nodes;
}

} // namespace plumbline
