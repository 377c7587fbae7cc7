// What only an Iceberg table has: delete files, snapshots, manifests and metadata files.

#include "core/checks/table/IcebergFixes.h"

#include <algorithm>
#include <cmath>

namespace plumbline::tablechecks {
namespace {

Verdict withRemedy(Verdict verdict, TableRemedy remedy) {
    verdict.advice = std::move(remedy.advice);
    verdict.fix = std::move(remedy.fix);
    return verdict;
}

constexpr Limit deletedShareToWarn{"share-warn", 0.05, Unit::Share, Text::tr("Share of deleted rows, to warn")};
constexpr Limit deletedShareToFail{"share-fail", 0.20, Unit::Share, Text::tr("Share of deleted rows, to fail")};
constexpr Limit deleteFilesToWarn{"files-warn", 50, Unit::Count, Text::tr("Delete files, to warn")};
constexpr Limit deleteFilesToFail{"files-fail", 1000, Unit::Count, Text::tr("Delete files, to fail")};

Message describeDeletes(const CheckedTable& table, double share) {
    const IcebergFiles& files = *table.iceberg().files;
    const std::int64_t all = table.iceberg().deleteFiles.value_or(0);
    if (all == 0)
        return Message::tr("The table has no delete files.");
    return Message::sentences(
        {(table.summary.deletedRows ? Message::tr("Deletes hide %1 of the stored rows (%2 of %3).")
                                    : Message::tr("Deletes hide an estimated %1 of the stored rows (about %2 of %3)."))
             .share(std::min(share, 1.0))
             .count(files.deleteRecords)
             .count(table.layout->storedRows),
         all > files.deletionVectors ? Message::tr("Delete files: %1.").count(all - files.deletionVectors) : Message(),
         files.deletionVectors > 0 ? Message::tr("Deletion vectors: %1.").count(files.deletionVectors) : Message(),
         files.danglingDeletes > 0
             ? Message::tr("Those that apply to no live data file: %1.").count(files.danglingDeletes)
             : Message()});
}

std::optional<Verdict> checkDeleteFiles(const CheckedTable& table, const Limits& limits) {
    if (!table.layout || !table.iceberg().files)
        return withoutManifests();
    const IcebergFiles& files = *table.iceberg().files;
    const double count = real(table.iceberg().deleteFiles.value_or(0) - files.deletionVectors);
    const double share = shareOf(files.deleteRecords, table.layout->storedRows);
    const auto grade = [](double value, double toFail, double toWarn) {
        return resultOf(value > 0 && value >= toFail, value > 0 && value >= toWarn);
    };
    const Result byShare = grade(share, limits[deletedShareToFail], limits[deletedShareToWarn]);
    const Result byCount = grade(count, limits[deleteFilesToFail], limits[deleteFilesToWarn]);
    Verdict verdict{.result = std::max(byShare, byCount),
                    .message = describeDeletes(table, share),
                    .evidence =
                        byCount > byShare
                            ? Evidence{.value = count, .limit = limits[deleteFilesToWarn]}
                            : Evidence{.value = share, .limit = limits[deletedShareToWarn], .unit = Unit::Share}};
    verdict.evidence.more = {{"delete_files", count},
                             {"deletion_vectors", real(files.deletionVectors)},
                             {"dangling_deletes", real(files.danglingDeletes)}};
    return withRemedy(std::move(verdict), applyIcebergDeletes(table));
}

constexpr Limit expiryGrace{"grace-ms", 7 * dayMs, Unit::Millis, Text::tr("Time allowed past retention")};
constexpr Limit overdueToFail{"snapshots", 1000, Unit::Count, Text::tr("Overdue snapshots, to fail")};
constexpr Limit heldShare{"share", 0.25, Unit::Share, Text::tr("Their size against the table's, to fail")};

std::optional<Verdict> checkUnexpiredSnapshots(const CheckedTable& table, const Limits& limits) {
    const std::optional<IcebergUpkeep>& upkeep = table.iceberg().upkeep;
    if (!upkeep)
        return std::nullopt;
    double snapshots = 0;
    double bytes = 0;
    for (const OverdueSnapshot& snapshot : upkeep->overdue) {
        if (real(snapshot.overdueMs) > limits[expiryGrace]) {
            ++snapshots;
            bytes += real(snapshot.heldBytes);
        }
    }
    if (snapshots == 0)
        return Verdict{.result = Result::Pass,
                       .message = Message::tr("As of %1, no snapshot is long past retention.").time(upkeep->updatedMs)};
    const bool holdsMuch = table.summary.bytes && bytes > limits[heldShare] * real(*table.summary.bytes);
    return withRemedy(
        {.result = resultOf(holdsMuch || snapshots >= limits[overdueToFail], true),
         .message = Message::sentences(
             {Message::tr("Snapshots long past the retention of %1, as of %2: %3 of %4.")
                  .message(intervalText(upkeep->maxSnapshotAgeMs))
                  .time(upkeep->updatedMs)
                  .count(snapshots)
                  .count(table.iceberg().snapshots),
              bytes > 0 ? Message::tr("They keep %1 of removed files in storage.").bytes(bytes) : Message()}),
         .evidence = {.value = snapshots, .more = {{"removed_bytes", bytes, Unit::Bytes}}}},
        expireIcebergSnapshots(table));
}

constexpr Limit mergedManifestBytes{"target-bytes", 8 * megabyte, Unit::Bytes, Text::tr("Size of a merged manifest")};
constexpr Limit excessManifestsToWarn{"excess-warn", 200, Unit::Count,
                                      Text::tr("Manifests that merging would save, to warn")};
constexpr Limit excessManifestsToFail{"excess-fail", 1000, Unit::Count,
                                      Text::tr("Manifests that merging would save, to fail")};

std::optional<Verdict> checkManifests(const CheckedTable& table, const Limits& limits) {
    if (!table.iceberg().hasManifestList)
        return withoutManifests();
    double all = 0;
    double needed = 0;
    for (const ManifestGroup& group : table.iceberg().manifests) {
        all += real(group.manifests);
        needed += std::min(std::max(1.0, std::ceil(real(group.bytes) / std::max(1.0, limits[mergedManifestBytes]))),
                           real(group.manifests));
    }
    const double saved = all - needed;
    return withRemedy(
        {.result = resultOf(saved >= limits[excessManifestsToFail], saved >= limits[excessManifestsToWarn]),
         .message =
             saved > 0
                 ? Message::tr("Merging would take the number of manifests from %1 to %2.").count(all).count(needed)
                 : Message::tr("Merging would save no manifest."),
         .evidence = {.value = saved, .limit = limits[excessManifestsToWarn], .more = {{"manifests", all}}}},
        rewriteIcebergManifests(table));
}

constexpr Limit metadataFilesToWarn{"files-warn", 100, Unit::Count, Text::tr("Forgotten metadata files, to warn")};
constexpr Limit metadataFilesToFail{"files-fail", 1000, Unit::Count, Text::tr("Forgotten metadata files, to fail")};

std::optional<Verdict> checkMetadataFiles(const CheckedTable& table, const Limits& limits) {
    const std::optional<IcebergUpkeep>& upkeep = table.iceberg().upkeep;
    if (!upkeep)
        return std::nullopt;
    if (!upkeep->unloggedMetadataFiles)
        return Verdict{
            .result = Result::Unknown,
            .message = Message::tr("Only one metadata file was collected. Import the table's whole metadata folder.")};
    const double files = real(*upkeep->unloggedMetadataFiles);
    return withRemedy(
        {.result = resultOf(files >= limits[metadataFilesToFail], files >= limits[metadataFilesToWarn]),
         .message = files > 0
                        ? Message::tr(
                              "Old metadata files that the table no longer tracks, and that no commit will delete: %1.")
                              .count(files)
                        : Message::tr("The table tracks every metadata file in its folder."),
         .evidence = {.value = files, .limit = limits[metadataFilesToWarn]}},
        removeIcebergMetadata(table));
}

} // namespace

std::vector<TableCheck> icebergChecks() {
    return {
        {{.id = "iceberg-delete-files",
          .title = Text::tr("Delete files"),
          .description = Text::tr("Warns, then fails, as delete files and deletion vectors hide a growing share of the "
                                  "stored rows, or as the number of delete files grows."),
          .advice = Text::tr("Rewrite the data files that the deletes apply to."),
          .limits = {deletedShareToWarn, deletedShareToFail, deleteFilesToWarn, deleteFilesToFail},
          .role = {.evidence = EvidenceView::TableHistory, .stake = Stake::Scans}},
         checkDeleteFiles,
         TableFormat::Iceberg},
        {{.id = "iceberg-snapshots-unexpired",
          .title = Text::tr("Snapshots not expired"),
          .description =
              Text::tr("Warns if snapshots that no branch or tag keeps are long past retention. It fails if they "
                       "are very many, or keep files that are large beside the table. Ages are counted from the "
                       "table's last change."),
          .advice = Text::tr("Expire snapshots regularly."),
          .limits = {expiryGrace, overdueToFail, heldShare},
          .role = {.evidence = EvidenceView::TableHistory}},
         checkUnexpiredSnapshots,
         TableFormat::Iceberg},
        {{.id = "iceberg-manifests",
          .title = Text::tr("Too many manifests"),
          .description = Text::tr("Counts the manifests of the snapshot that merging would save. It warns, then fails, "
                                  "as they grow in number."),
          .advice = Text::tr("Call rewrite_manifests in Spark."),
          .limits = {mergedManifestBytes, excessManifestsToWarn, excessManifestsToFail},
          .role = {.evidence = EvidenceView::TableHistory}},
         checkManifests,
         TableFormat::Iceberg},
        {{.id = "iceberg-metadata-files",
          .title = Text::tr("Old metadata files"),
          .description = Text::tr("Counts the metadata files that are neither the current one nor in its log. It "
                                  "warns, then fails, as they grow in number."),
          .advice = Text::tr("Set write.metadata.delete-after-commit.enabled, and remove old orphan files."),
          .limits = {metadataFilesToWarn, metadataFilesToFail},
          .role = {.evidence = EvidenceView::TableHistory}},
         checkMetadataFiles,
         TableFormat::Iceberg},
    };
}

} // namespace plumbline::tablechecks
