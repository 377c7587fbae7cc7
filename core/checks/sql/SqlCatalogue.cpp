#include "core/checks/sql/SqlCatalogue.h"

namespace plumbline {

std::span<const CheckInfo> sqlCatalogue() {
    return {};
}

} // namespace plumbline
