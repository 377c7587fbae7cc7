#include "core/checks/CheckSet.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline {

void CheckSet::insert(std::string_view id) {
    if (!contains(id))
        m_text.append(id).push_back(',');
}

bool CheckSet::contains(std::string_view id) const {
    for (std::string_view rest = m_text; !rest.empty();) {
        const std::string_view first = rest.substr(0, rest.find(','));
        if (first == id)
            return true;
        rest.remove_prefix(std::min(first.size() + 1, rest.size()));
    }
    return false;
}

std::size_t CheckSet::size() const {
    return static_cast<std::size_t>(std::ranges::count(m_text, ','));
}

std::vector<std::string_view> CheckSet::ids() const {
    std::vector<std::string_view> all = split(m_text, ',');
    std::erase(all, std::string_view());
    return all;
}

} // namespace plumbline
