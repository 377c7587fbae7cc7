#include "core/store/WalCopier.h"

#include "core/store/Database.h"

namespace plumbline {

void WalCopier::start() {
    if (m_copying.valid() && m_copying.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    // A failure stays in the future: the log still has everything, and the writer reports the fault when it meets it.
    m_copying = std::async(std::launch::async, [this] {
        Database(m_path, Database::Access::Read).executeScript("PRAGMA wal_checkpoint(PASSIVE)");
    });
}

} // namespace plumbline
