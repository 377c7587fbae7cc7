#include "core/checks/query/QueryCatalogue.h"

namespace plumbline {

std::span<const CheckInfo> queryCatalogue() {
    return {};
}

} // namespace plumbline
