#include "core/readers/spark/StageOrigin.h"

#include "core/base/Strings.h"
#include "core/readers/common/RunIds.h"
#include "core/readers/spark/CallSites.h"
#include "core/readers/spark/Events.h"

#include <algorithm>
#include <span>

namespace plumbline::spark {
namespace {

using Words = std::initializer_list<std::string_view>;

bool isOneOf(std::string_view text, Words words) {
    return std::ranges::find(words, text) != words.end();
}

/// A scope is JSON within a string, such as {"id":"4","name":"WholeStageCodegen (2)"}.
std::string_view operationOf(const RddInfo& rdd) {
    constexpr std::string_view key = "\"name\":\"";
    const std::size_t at = rdd.scope.find(key);
    if (at == std::string_view::npos)
        return rdd.name;
    const std::string_view rest = rdd.scope.substr(at + key.size());
    return trimmed(rest.substr(0, rest.find_first_of("\"(#\\")));
}

bool hasRddNamed(const StageOrigin& origin, Words names) {
    return std::ranges::any_of(origin.rdds, [names](const RddInfo& rdd) { return isOneOf(rdd.name, names); });
}

bool hasOperation(const StageOrigin& origin, Words words) {
    return std::ranges::any_of(origin.rdds,
                               [words](const RddInfo& rdd) { return containsAny(operationOf(rdd), words); });
}

/// The stage's call site without its line, which edits move, and then its operations.
std::string signatureOf(std::string_view name, const std::vector<RddInfo>& rdds) {
    constexpr std::size_t mostOperations = 16;
    std::vector<std::string_view> seen;
    std::string signature(name.substr(0, name.rfind(':')));
    for (const RddInfo& rdd : rdds) {
        const std::string_view operation = operationOf(rdd);
        if (operation.empty() || seen.size() == mostOperations || std::ranges::find(seen, operation) != seen.end())
            continue;
        signature += seen.empty() ? ": " : " > ";
        signature += operation;
        seen.push_back(operation);
    }
    return maskRunIds(keepableLabel(signature));
}

std::string_view firstFrameOf(const StageOrigin& origin) {
    return origin.stack.substr(0, origin.stack.find('\n'));
}

bool isDeltaState(const RddInfo& rdd) {
    return rdd.name.starts_with("Delta Table State");
}

bool readsTableLog(const StageOrigin& origin) {
    const std::string_view file = origin.name.substr(origin.name.rfind(' ') + 1);
    const bool isInLogCode = containsAny(origin.stack, {".sql.delta.", ".tahoe."}) &&
                             containsAny(file, {"Snapshot", "Checkpoints", "DatasetRefCache", "DataSkippingReader"});
    return isInLogCode || origin.description.contains("Compute snapshot for version") ||
           std::ranges::any_of(origin.rdds, isDeltaState);
}

/// Spark SQL lists folders and reads footers by spreading a list of paths over tasks, all within one call.
bool readsFileMetadata(const StageOrigin& origin) {
    const std::vector<RddInfo>& rdds = origin.rdds;
    return origin.description.starts_with("Listing leaf files") ||
           (rdds.size() == 2 && operationOf(rdds[0]) == "parallelize" && operationOf(rdds[1]) == "mapPartitions" &&
            rdds[0].callSite == origin.name && firstFrameOf(origin).starts_with("org.apache.spark.sql."));
}

/// Whether the stage reads text while a DataFrame or a table is only being defined.
bool readsTextForSchema(const StageStart& stage, const StageOrigin& origin) {
    const bool namesFormat = isOneOf(stage.method, {"csv", "json", "xml"});
    const bool readsText = hasOperation(origin, {"Scan text", "Scan binaryFile", "newAPIHadoopFile"}) ||
                           hasRddNamed(origin, {"BinaryFileRDD"});
    if (containsAny(firstFrameOf(origin), {".DataFrameReader.", ".DataStreamReader."}))
        return namesFormat || readsText;
    if (origin.stack.empty() && !stage.execution)
        return namesFormat;
    // A statement that names files and no columns. Only inference turns a scan back into an RDD within sql().
    return isOneOf(stage.method, {"sql", "createTable"}) && readsText && hasRddNamed(origin, {"SQLExecutionRDD"}) &&
           operationOf(origin.rdds.back()) == "mapPartitions";
}

/// A range exchange first samples its input, which takes three RDDs in the exchange's scope. Writing takes at most two.
bool samplesForRanges(const StageOrigin& origin) {
    constexpr std::size_t samplingRdds = 3;
    if (origin.rdds.size() <= samplingRdds || operationOf(origin.rdds.back()) != "Exchange")
        return false;
    return std::ranges::all_of(std::span(origin.rdds).last(samplingRdds),
                               [&origin](const RddInfo& rdd) { return rdd.scope == origin.rdds.back().scope; });
}

StagePurpose purposeOf(const StageStart& stage, const StageOrigin& origin) {
    const std::string_view last = origin.rdds.empty() ? "" : operationOf(origin.rdds.back());
    if (readsTableLog(origin))
        return StagePurpose::TableLog;
    if (readsFileMetadata(origin))
        return StagePurpose::FileMetadata;
    // The header of a CSV file is read by a query for its first line, with or without inference.
    if (readsTextForSchema(stage, origin))
        return last == "mapPartitionsInternal" ? StagePurpose::FileMetadata : StagePurpose::SchemaInference;
    const bool isForBroadcast = origin.description.starts_with("broadcast exchange") ||
                                origin.tags.contains("broadcast exchange") || last.contains("BroadcastExchange");
    if (isForBroadcast && (last.contains("Broadcast") || !last.contains("Exchange")))
        return StagePurpose::Broadcast;
    return samplesForRanges(origin) ? StagePurpose::RangeSampling : StagePurpose::Work;
}

/// The first RDDs, which say what the stage reads, and any later one that is cached.
std::vector<StageRdd> lineageOf(const StageOrigin& origin) {
    constexpr std::size_t firstRdds = 12;
    constexpr std::size_t mostRdds = 24;
    std::vector<StageRdd> lineage;
    for (const RddInfo& rdd : origin.rdds) {
        if (lineage.size() >= (rdd.marked ? mostRdds : firstRdds))
            continue;
        // An RDD that reads files is named by their path.
        const bool isPath = rdd.name.contains('/') && !rdd.name.contains(' ');
        const std::string_view operation = isPath && rdd.scope.empty() ? "" : operationOf(rdd);
        lineage.push_back({.id = rdd.id,
                           .operation = keepableLabel(operation),
                           .location = isPath ? keepableLabel(rdd.name) : "",
                           .callSite = keepableLabel(userCallSite(rdd.callSite, "")),
                           .cached = rdd.marked});
    }
    return lineage;
}

/// MLlib and GraphX cache for themselves. The call site of such an RDD is a frame of theirs in the stage's stack.
bool isCachedByLibrary(const RddInfo& rdd, const StageOrigin& origin) {
    const std::string_view place = rdd.callSite.substr(rdd.callSite.rfind(' ') + 1);
    const std::string_view file = place.substr(0, place.rfind(':'));
    if (!file.ends_with(".scala") ||
        !containsAny(origin.stack, {"org.apache.spark.ml.", "org.apache.spark.mllib.", "org.apache.spark.graphx."}))
        return false;
    return !userCallSite("", origin.stack).contains(file);
}

} // namespace

void describeStage(StageStart& stage, StageOrigin& origin) {
    std::ranges::sort(origin.rdds, {}, &RddInfo::id);
    stage.name = keepableLabel(origin.name);
    stage.signature = signatureOf(stage.name, origin.rdds);
    stage.callSite = keepableLabel(userCallSite(origin.name, origin.stack));
    stage.method = keepableLabel(calledMethod(origin.name, origin.stack));
    if (!origin.rdds.empty())
        stage.outputRdd = origin.rdds.back().id;
    for (const std::int64_t parent : origin.parentRdds)
        if (!std::ranges::binary_search(origin.rdds, parent, {}, &RddInfo::id))
            stage.inputRdds.push_back(parent);
    stage.purpose = purposeOf(stage, origin);
    // A DataFrame can be made from an RDD and the other way round. What the stage reads decides which settings act.
    stage.isSql = (stage.execution || hasRddNamed(origin, {"FileScanRDD", "ShuffledRowRDD"})) &&
                  !hasRddNamed(origin, {"ShuffledRDD", "CoGroupedRDD"});
    if (!stage.execution || !stage.isSql)
        stage.rdds = lineageOf(origin);
    stage.runsPython = hasRddNamed(origin, {"PythonRDD"}) || hasOperation(origin, {"Python", "InPandas", "InArrow"});
    stage.writesOutside = containsAny(firstFrameOf(origin), {"JdbcUtils", "DataFrameWriter.jdbc"}) ||
                          isOneOf(stage.method, {"foreach", "foreachPartition", "jdbc"});
    stage.keepsState = hasRddNamed(origin, {"StateStoreRDD", "ReadStateStoreRDD", "StateStoreAwareZipPartitionsRDD"});
    std::ranges::sort(stage.settings);
}

void listCachedRdds(const StageStart& stage, const StageOrigin& origin, std::vector<CacheEvent>& events) {
    for (const RddInfo& rdd : origin.rdds)
        if (rdd.marked && !isDeltaState(rdd) && !isCachedByLibrary(rdd, origin))
            events.push_back({.kind = CacheEvent::Kind::Listed,
                              .rdd = rdd.id,
                              .stage = stage.key.id,
                              .partitions = rdd.partitions,
                              .execution = stage.execution,
                              .onlyFills = rdd.id == stage.outputRdd,
                              .name = keepableLabel(rdd.name),
                              .callSite = keepableLabel(rdd.callSite),
                              .usesDisk = rdd.usesDisk});
}

} // namespace plumbline::spark
