#include "core/checks/table/TableCatalogue.h"

#include "core/checks/table/TableCheck.h"

namespace plumbline {

std::span<const CheckInfo> tableCatalogue() {
    static const std::vector<CheckInfo> rows = [] {
        std::vector<CheckInfo> infos;
        for (const tablechecks::TableCheck& check : tablechecks::allTableChecks())
            infos.push_back(check.info);
        return infos;
    }();
    return rows;
}

} // namespace plumbline
