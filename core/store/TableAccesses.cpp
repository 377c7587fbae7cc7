#include "core/store/TableAccesses.h"

namespace plumbline {

void addTableAccesses(Database& database, EntityId subject, const std::vector<TableAccess>& accesses) {
    for (const TableAccess& access : accesses)
        database.execute("INSERT INTO table_accesses VALUES (?, ?, ?, ?, ?, ?, ?)", subject, orNull(access.table),
                         orNull(access.location), access.written, access.scans, access.bytesRead,
                         access.scansWithoutDiskCache);
}

void removeTableAccesses(Database& database, EntityId subject) {
    database.execute("DELETE FROM table_accesses WHERE subject_id = ?", subject);
}

} // namespace plumbline
