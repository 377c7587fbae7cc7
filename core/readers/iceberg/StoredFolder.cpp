#include "core/readers/iceberg/StoredFolder.h"

#include "core/base/Codec.h"
#include "core/readers/iceberg/FileNames.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace plumbline::iceberg {
namespace {

Message troubleWithFile(std::string_view name, Message trouble) {
    return Message::tr("%1 cannot be read. %2").name(NameKind::Path, name).message(std::move(trouble));
}

} // namespace

/// What choosing needs of a metadata file, as a folder can hold too many to have them all in memory.
struct StoredFolder::MetadataCandidate {
    const Fragment* fragment = nullptr;
    std::string_view name;
    Figure number;
    Message trouble;
    bool isReadable = false;
    bool wasOpenedAlone = false;
    bool isLogged = false;
    bool hasItsList = false;
    std::int64_t updatedMs = 0;
    std::string uuid;

    [[nodiscard]] auto rank() const {
        return std::tuple(isReadable, wasOpenedAlone, number.has_value(), !isLogged, updatedMs, number, name,
                          fragment->hash);
    }
};

StoredFolder::StoredFolder(std::span<const Fragment> fragments, FragmentLoader load) : m_load(std::move(load)) {
    for (const Fragment& fragment : fragments) {
        ++m_filesOfImport[fragment.import];
        if (fragment.part.starts_with(metadataPart))
            m_metadata.push_back(&fragment);
        else
            m_avro.emplace(nameIdOf(fragment.part), &fragment);
    }
}

/// The likeliest first.
std::vector<StoredFolder::MetadataCandidate> StoredFolder::metadataFiles() const {
    std::vector<MetadataCandidate> files;
    files.reserve(m_metadata.size());
    std::set<std::pair<std::string, NameId>> logged;
    for (const Fragment* fragment : m_metadata) {
        auto stored = decode<FolderFile>(m_load(*fragment));
        const std::string_view name = lastPartOf(fragment->part);
        files.push_back({fragment, name, commitNumberOf(name), std::move(stored.trouble)});
        if (!stored.metadata)
            continue;
        MetadataCandidate& file = files.back();
        const TableSnapshot* snapshot = stored.metadata->snapshot(stored.metadata->currentSnapshotId);
        file.isReadable = true;
        file.wasOpenedAlone = m_filesOfImport.at(fragment->import) == 1;
        file.hasItsList = !snapshot || !snapshot->list || m_avro.contains(*snapshot->list);
        file.updatedMs = stored.metadata->updatedMs;
        file.uuid = stored.metadata->uuid;
        // A file that was never committed logs the current one. A dropped table logs names that are in use again.
        if (file.number)
            for (const NameId earlier : stored.metadata->metadataLog)
                logged.emplace(file.uuid, earlier);
    }
    for (MetadataCandidate& file : files)
        file.isLogged = logged.contains({file.uuid, nameIdOf(file.name)});
    std::ranges::sort(files, std::greater(), &MetadataCandidate::rank);
    return files;
}

/// A commit that failed can leave a file with the number of the one that won.
void StoredFolder::preferCommitted(std::vector<MetadataCandidate>& files, CurrentMetadata& current) const {
    const MetadataCandidate first = files.front();
    const auto isRival = [&first](const MetadataCandidate& file) {
        return file.isReadable && !file.isLogged && file.number && file.number == first.number &&
               file.uuid == first.uuid && file.name != first.name && file.wasOpenedAlone == first.wasOpenedAlone;
    };
    if (std::ranges::none_of(files, isRival))
        return;
    const auto whole =
        std::ranges::find_if(files, [&](const MetadataCandidate& file) { return isRival(file) && file.hasItsList; });
    if (!first.hasItsList && whole != files.end())
        std::iter_swap(files.begin(), whole);
    current.doubts.push_back(Message::tr("That is a guess, as a commit that failed left another file with its number. "
                                         "The table's catalog has the name of the right one."));
}

/// Files that an earlier import found may have been deleted since, so only the last one of the folder counts.
Figure StoredFolder::countUnlogged(const CurrentMetadata& current, bool wasOpenedAlone) const {
    const auto recency = [this](const Fragment* file) {
        return std::pair(m_filesOfImport.at(file->import) > 1, file->reading);
    };
    const Reading last = (*std::ranges::max_element(m_metadata, {}, recency))->reading;
    const Figure currentNumber = commitNumberOf(current.name);
    std::set<NameId> others;
    for (const Fragment* file : m_metadata) {
        const Figure number = commitNumberOf(lastPartOf(file->part));
        if (number && file->reading == last && !(wasOpenedAlone && number > currentNumber))
            others.insert(nameIdOf(file->part));
    }
    others.erase(nameIdOf(current.name));
    if (others.empty() && !current.table.metadataLog.empty())
        return std::nullopt;
    for (const NameId name : current.table.metadataLog)
        others.erase(name);
    return std::ssize(others);
}

std::expected<CurrentMetadata, Message> StoredFolder::current() const {
    std::vector<MetadataCandidate> files = metadataFiles();
    const MetadataCandidate* damaged = nullptr;
    for (const MetadataCandidate& file : files)
        if (!file.trouble.empty() && (!damaged || file.number > damaged->number))
            damaged = &file;
    if (files.empty() || !files.front().isReadable)
        return std::unexpected(Message::sentences(
            {Message::tr("The folder has no readable metadata file (*.metadata.json) of an Iceberg table."),
             damaged ? troubleWithFile(damaged->name, damaged->trouble) : Message()}));

    CurrentMetadata current;
    if (damaged && damaged->number > files.front().number && !files.front().wasOpenedAlone) {
        current.mayBeStale = true;
        current.doubts.push_back(troubleWithFile(damaged->name, damaged->trouble));
    }
    preferCommitted(files, current);
    const MetadataCandidate& chosen = files.front();
    if (chosen.wasOpenedAlone && m_filesOfImport.size() > 1 && files.size() > 1 && !files[1].wasOpenedAlone)
        current.doubts.push_back(
            Message::tr("That file was opened by itself, so it is used whatever the folder holds."));
    current.name = chosen.name;
    current.table = std::move(decode<FolderFile>(m_load(*chosen.fragment)).metadata).value();
    current.unloggedFiles = countUnlogged(current, chosen.wasOpenedAlone);
    return current;
}

/// Of several copies of a file, a whole one wins.
FolderFile StoredFolder::avroFile(NameId name) const {
    const auto lengthOf = [](const FolderFile& file) -> std::int64_t {
        return file.list ? std::ssize(file.list->names) : file.manifest ? file.manifest->bytes : -1;
    };
    FolderFile best;
    for (auto [copy, end] = m_avro.equal_range(name); copy != end; ++copy) {
        auto file = decode<FolderFile>(m_load(*copy->second));
        if (!file.trouble.empty())
            file.trouble = troubleWithFile(lastPartOf(copy->second->part), std::move(file.trouble));
        if (lengthOf(file) >= lengthOf(best))
            best = std::move(file);
    }
    return best;
}

std::expected<std::vector<ListedManifest>, Message> StoredFolder::manifestsOf(const TableSnapshot& snapshot) const {
    if (snapshot.list) {
        FolderFile file = avroFile(*snapshot.list);
        if (!file.list)
            return std::unexpected(std::move(file.trouble));
        // Avro marks no end of file, so one that is cut off after its header looks empty.
        if (file.list->names.empty() && countNamed(snapshot.summary, "total-data-files") > 0)
            return std::unexpected(troubleWithFile(lastPartOf(m_avro.find(*snapshot.list)->second->part),
                                                   Message::tr("It is cut off or damaged.")));
        return file.list->entries();
    }
    std::vector<ListedManifest> listed;
    listed.reserve(snapshot.manifests.size());
    for (const NameId name : snapshot.manifests) {
        const Manifest header = avroFile(name).manifest.value_or(Manifest{});
        listed.push_back({.name = name, .bytes = header.bytes, .specId = header.specId});
    }
    return listed;
}

std::expected<Manifest, Message> StoredFolder::manifest(const ListedManifest& listed) const {
    FolderFile file = avroFile(listed.name);
    if (!file.manifest)
        return std::unexpected(std::move(file.trouble));
    // The list's length can be wrong, so the counts must agree with it that a manifest was cut off between two blocks.
    if (file.manifest->bytes < listed.bytes && std::ssize(file.manifest->entries) < listed.liveFiles)
        return std::unexpected(troubleWithFile(lastPartOf(m_avro.find(listed.name)->second->part),
                                               Message::tr("It is cut off or damaged.")));
    return std::move(*file.manifest);
}

} // namespace plumbline::iceberg
