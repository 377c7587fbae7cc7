#include "core/store/Pending.h"

namespace plumbline {

void markPending(Database& database, Work work, std::int64_t id) {
    database.execute("INSERT OR IGNORE INTO pending VALUES (?, ?)", work, id);
}

std::vector<std::int64_t> takePending(Database& database, Work work, std::int64_t limit) {
    auto ids = database.column<std::int64_t>("SELECT id FROM pending WHERE work = ? ORDER BY id LIMIT ?", work, limit);
    if (!ids.empty())
        database.execute("DELETE FROM pending WHERE work = ? AND id <= ?", work, ids.back());
    return ids;
}

bool anyPending(Database& database) {
    return database.value<int>("SELECT 1 FROM pending LIMIT 1").has_value();
}

} // namespace plumbline
