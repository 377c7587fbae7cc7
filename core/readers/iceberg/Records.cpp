#include "core/readers/iceberg/Records.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <functional>

namespace plumbline::iceberg {

const TableSnapshot* TableMetadata::snapshot(Figure id) const {
    const auto found = std::ranges::lower_bound(snapshots, id.value_or(0), {}, &TableSnapshot::id);
    return found != snapshots.end() && found->id == id ? &*found : nullptr;
}

const PartitionSpec* TableMetadata::spec(std::int64_t id) const {
    const auto found = std::ranges::find(specs, id, &PartitionSpec::id);
    return found != specs.end() ? &*found : nullptr;
}

std::vector<TableColumn> TableMetadata::columns(Figure id) const {
    for (const std::int64_t wanted : {id.value_or(schemaId), schemaId})
        if (const auto found = std::ranges::find(schemas, wanted, &SchemaVersion::id); found != schemas.end())
            return found->columns;
    return schemas.empty() ? std::vector<TableColumn>() : schemas.back().columns;
}

std::string_view settingNamed(const std::vector<Setting>& settings, std::string_view name) {
    const auto found = std::ranges::lower_bound(settings, name, std::less<>(), &Setting::name);
    return found != settings.end() && found->name == name ? trimmed(found->value) : std::string_view();
}

Figure countNamed(const std::vector<Setting>& settings, std::string_view name) {
    const Figure count = parseFigure(settingNamed(settings, name));
    return count >= 0 ? count : std::nullopt;
}

void ManifestList::add(const ListedManifest& manifest) {
    names.push_back(manifest.name);
    bytes.push_back(manifest.bytes);
    specIds.push_back(manifest.specId);
    holdsDeletes.push_back(manifest.holdsDeletes ? 1 : 0);
    sequences.push_back(manifest.sequence);
    liveFiles.push_back(manifest.liveFiles);
}

std::vector<ListedManifest> ManifestList::entries() const {
    std::vector<ListedManifest> all;
    all.reserve(names.size());
    for (std::size_t i = 0; i < names.size(); ++i)
        all.push_back(
            {names[i], bytes.at(i), specIds.at(i), holdsDeletes.at(i) != 0, sequences.at(i), liveFiles.at(i)});
    return all;
}

} // namespace plumbline::iceberg
