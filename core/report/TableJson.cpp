#include "core/report/TableJson.h"

namespace plumbline {

QJsonArray tablesJson(Database&, const Wording&) {
    return {};
}

} // namespace plumbline
