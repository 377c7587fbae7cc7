#include "core/checks/table/TableCatalogue.h"

namespace plumbline {

std::span<const CheckInfo> tableCatalogue() {
    return {};
}

} // namespace plumbline
