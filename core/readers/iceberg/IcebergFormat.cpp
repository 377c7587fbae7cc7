#include "core/readers/iceberg/IcebergFormat.h"

#include "core/base/Strings.h"
#include "core/readers/common/AvroContainer.h"
#include "core/readers/iceberg/FileNames.h"
#include "core/readers/iceberg/HeldMetadata.h"
#include "core/readers/iceberg/ManifestFiles.h"
#include "core/readers/iceberg/MetadataJson.h"

namespace plumbline {
namespace iceberg {
namespace {

constexpr std::int64_t maxFolderFileBytes = 256 * megabyte;

bool mentionsManifests(std::string_view head) {
    return containsAny(head, {"manifest_entry", "manifest_file", "manifest_path", "partition-spec"});
}

bool recognizesFolderFile(std::string_view head, std::string_view path) {
    const std::string_view name = lastPartOf(path);
    if (name.starts_with('.'))
        return false;
    // A manifest's header may begin with a table's schema, which can be longer than `head`.
    if (head.starts_with(avro::containerMagic))
        return path.substr(0, path.size() - name.size()).ends_with("metadata/") || mentionsManifests(head) ||
               (head.contains("\x0Cschema") && !head.contains("avro.schema"));
    if (commitNumberOf(name))
        return true;
    return trimmed(head).starts_with('{') && (name.contains(".metadata.json") || (head.contains("\"last-column-id\"") &&
                                                                                  head.contains("\"format-version\"")));
}

// A file's own trouble goes into its fragment: only the table as a whole shows whether it matters.
ReadResult readFolderFile(InputFile& input, ReadContext& context) {
    const std::string& location = context.location.empty() ? input.path() : context.location;
    std::string bytes = input.readAll(maxFolderFileBytes).value_or("");
    const bool isAvro = bytes.starts_with(avro::containerMagic);
    const bool wasCommitted = commitNumberOf(input.name()).has_value();
    const std::optional<StreamFault> fault = input.fault();
    if (auto* held = static_cast<HeldMetadata*>(context.held); held && wasCommitted && !isAvro && !fault)
        if (const Figure updatedMs = peekUpdatedMs(bytes);
            updatedMs && held->hold(input.path(), location, *updatedMs, bytes))
            return ReadSummary{.held = true};

    FolderFile file = isAvro ? parseManifestOrList(bytes) : parseMetadata(bytes);
    if (fault && !file.trouble.empty())
        file.trouble = fault->message;
    const bool isDamaged = !file.trouble.empty() &&
                           (isAvro ? mentionsManifests(bytes) : wasCommitted || bytes.contains("\"last-column-id\""));
    if (!isDamaged && !file.metadata && !file.list && !file.manifest)
        return ReadSummary{FileStatus::Skipped, Message::tr("Not a metadata file or a manifest of an Iceberg table.")};
    addFolderFile(context.sink, location, isAvro ? avroPart : metadataPart, file);
    return ReadSummary{.folder = shownTableFolder(input.path())};
}

} // namespace
} // namespace iceberg

std::unique_ptr<HeldFiles> holdIcebergMetadata() {
    return std::make_unique<iceberg::HeldMetadata>();
}

std::vector<Reader> icebergReaders() {
    return {{.format = iceberg::metadataFormat,
             .recognizes = iceberg::recognizesFolderFile,
             .read = iceberg::readFolderFile}};
}

} // namespace plumbline
