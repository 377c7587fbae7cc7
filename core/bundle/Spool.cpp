#include "core/bundle/Spool.h"

#include <QFileInfo>

namespace plumbline::bundle {

Spool::Spool(ByteSource& bytes) {
    if (m_folder.isValid())
        m_file.open(QFileInfo(path()).filesystemFilePath(),
                    std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary);
    std::string buffer(64 * kilobyte, '\0');
    std::int64_t size = 0;
    for (std::size_t got = bytes.read(buffer); got > 0 && m_file; got = bytes.read(buffer)) {
        m_file.write(buffer.data(), static_cast<std::streamsize>(got));
        size += static_cast<std::int64_t>(got);
    }
    m_whole = m_file.is_open() && m_file.flush();
    m_traits = {.size = size, .ending = bytes.fault()};
}

StoredSource Spool::source(Allowance& allowance) {
    m_file.seekg(0);
    return {m_file, allowance, m_traits};
}

} // namespace plumbline::bundle
