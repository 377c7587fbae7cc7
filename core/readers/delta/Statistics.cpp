#include "core/readers/delta/Statistics.h"

#include "core/base/Varints.h"

namespace plumbline::delta {

void StatisticList::append(std::uint32_t gap, std::string_view value) {
    appendVarint(bytes, gap);
    appendSized(bytes, value);
}

void StatisticList::forEach(const std::function<void(std::size_t, std::string_view)>& visit) const {
    VarintReader in(bytes);
    for (std::size_t action = 0; !in.atEnd();) {
        action += in.number();
        visit(action, in.sized());
    }
}

} // namespace plumbline::delta
