#include "core/readers/delta/StoredLog.h"

#include "core/base/Codec.h"
#include "core/readers/delta/Paths.h"

#include <set>

namespace plumbline::delta {
namespace {

int worthOf(const LogFile& copy) {
    return copy.passedOver ? 1 : (copy.trouble.empty() ? 2 : 0);
}

} // namespace

StoredLog::StoredLog(std::span<const Fragment> fragments, Load load) : m_load(std::move(load)) {
    for (const Fragment& fragment : fragments) {
        if (!parseLogName(fragment.part)) {
            m_blocks.try_emplace({fragment.file, fragment.part}, &fragment);
            continue;
        }
        // Of two copies of a file, a whole one wins.
        File& file = m_files[fragment.part];
        if (!file || (file->hash != fragment.hash && worthOf(head(&fragment)) > worthOf(head(file))))
            file = &fragment;
    }
    listVersions();
}

void StoredLog::listVersions() {
    std::map<std::pair<std::int64_t, std::int64_t>, Checkpoint> partsByVersionAndCount;
    for (const auto& [part, file] : m_files) {
        const LogName name = *parseLogName(part);
        if (name.kind == LogName::Kind::Commit) {
            m_versions[name.version].commit = file;
        } else if (name.kind == LogName::Kind::Checksum) {
            m_versions[name.version].checksum = file;
        } else if (name.kind == LogName::Kind::Checkpoint) {
            Checkpoint& parts = partsByVersionAndCount[{name.version, name.parts}];
            parts.push_back(file);
            if (std::ssize(parts) == name.parts)
                m_versions[name.version].checkpoints.push_back(std::exchange(parts, {}));
        }
    }
    std::erase_if(m_versions, [](const auto& each) { return !each.second.commit && each.second.checkpoints.empty(); });
}

std::expected<std::vector<StoredLog::File>, Message> StoredLog::filesOf(const Checkpoint& checkpoint) const {
    std::vector<File> files = checkpoint;
    std::set<std::string> sidecars;
    bool hasMetadata = false;
    bool hasProtocol = false;
    for (const File part : checkpoint) {
        LogFile content = head(part);
        if (content.passedOver || !content.trouble.empty())
            return std::unexpected(std::move(content.trouble));
        hasMetadata |= content.metadata.has_value();
        hasProtocol |= content.protocol.has_value();
        sidecars.insert(content.sidecars.begin(), content.sidecars.end());
    }
    if (!hasMetadata || !hasProtocol)
        return std::unexpected(Message::tr("It lacks the table's metaData or protocol."));
    for (const std::string& name : sidecars) {
        const auto sidecar = m_files.find("_sidecars/" + name);
        if (sidecar == m_files.end())
            return std::unexpected(Message::tr("Its sidecar %1 is missing.").name(NameKind::Path, name));
        if (head(sidecar->second).passedOver)
            return std::unexpected(Message());
        if (Message trouble = head(sidecar->second).trouble; !trouble.empty())
            return std::unexpected(
                Message::tr("Its sidecar %1: %2").name(NameKind::Path, name).message(std::move(trouble)));
        files.push_back(sidecar->second);
    }
    return files;
}

LogFile StoredLog::head(File file) const {
    return decode<LogFile>(m_load(*file));
}

FileBlock StoredLog::block(File file, std::int64_t offset) const {
    return decode<FileBlock>(bytesOf(file, blockPart(file->part, offset)));
}

StatisticsBlock StoredLog::statistics(File file, std::int64_t offset) const {
    return decode<StatisticsBlock>(bytesOf(file, statisticsPart(file->part, offset)));
}

std::string StoredLog::bytesOf(File file, const std::string& part) const {
    const auto found = m_blocks.find({file->file, part});
    return found != m_blocks.end() ? m_load(*found->second) : std::string();
}

} // namespace plumbline::delta
