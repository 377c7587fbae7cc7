#include "core/checks/job/StageWords.h"

#include <algorithm>

namespace plumbline::jobchecks {
namespace {

constexpr std::size_t mostTables = 3;

/// Higher for an operator that is more often what makes a stage slow.
int weightOf(const StageOperator& node) {
    if (node.feedsStage)
        return 0;
    switch (node.kind) {
    case OperatorKind::Python: return 8;
    case OperatorKind::Window: return 7;
    case OperatorKind::Join: return node.shuffledJoin ? 6 : 3;
    case OperatorKind::Write: return 5;
    case OperatorKind::Sort: return 4;
    case OperatorKind::Aggregation: return 2;
    case OperatorKind::Scan:
    case OperatorKind::CacheScan: return 1;
    default: return 0;
    }
}

/// The last folder of a location that is neither a partition nor a file of a table.
std::string_view folderNameOf(std::string_view location) {
    if (location.ends_with("..."))
        return {};
    while (!location.empty()) {
        const std::size_t slash = location.rfind('/');
        const std::string_view name = location.substr(slash + 1);
        if (!name.empty() && !name.contains('=') && !name.contains('*') && !name.starts_with("part-"))
            return name;
        location = location.substr(0, slash == std::string_view::npos ? 0 : slash);
    }
    return {};
}

void addTablesOf(const Stage& stage, std::vector<std::string>& tables) {
    const auto add = [&tables](std::string_view name) {
        if (!name.empty() && tables.size() < mostTables && std::ranges::find(tables, name) == tables.end())
            tables.emplace_back(name);
    };
    for (const StageOperator& node : stage.operators)
        if (node.kind == OperatorKind::Scan)
            add(node.table.empty() ? folderNameOf(node.location) : node.table);
    for (const StageRdd& rdd : stage.rdds)
        add(folderNameOf(rdd.location));
}

/// Spark's names for writes say little, and the tables behind a write are not what it writes.
Message writeInWords(const StageOperator& write, const std::vector<std::string>& sources) {
    const std::string_view target = write.table.empty() ? folderNameOf(write.location) : write.table;
    if (target.empty())
        return sources.empty() ? Message::tr("writing the output")
                               : Message::tr("writing the rows from %1").names(NameKind::Table, sources);
    if (sources.empty())
        return Message::tr("writing %1").name(NameKind::Table, target);
    return Message::tr("writing %1 from %2").name(NameKind::Table, target).names(NameKind::Table, sources);
}

} // namespace

const StageOperator* mainOperatorOf(const Stage& stage) {
    const auto heaviest = std::ranges::max_element(stage.operators, {}, weightOf);
    return heaviest != stage.operators.end() && weightOf(*heaviest) > 0 ? &*heaviest : nullptr;
}

std::vector<std::string> tablesBehind(const Stage& stage, std::span<const Stage> stages) {
    constexpr std::size_t mostSearched = 16;
    std::vector<std::string> tables;
    std::vector<const Stage*> found{&stage};
    for (std::size_t next = 0; next < found.size() && tables.size() < mostTables; ++next) {
        addTablesOf(*found[next], tables);
        for (const std::string& id : found[next]->parents) {
            const auto parent = std::ranges::find(stages, id, &Stage::id);
            if (parent != stages.end() && found.size() < mostSearched &&
                std::ranges::find(found, &*parent) == found.end())
                found.push_back(&*parent);
        }
    }
    return tables;
}

Message stageInWords(const Stage& stage, std::span<const Stage> stages, const StageOperator* node) {
    node = node ? node : mainOperatorOf(stage);
    const std::vector<std::string> tables = tablesBehind(stage, stages);
    Message what;
    if (node && node->kind == OperatorKind::Write)
        what = writeInWords(*node, tables);
    else if (node && !tables.empty())
        what = Message::tr("%1 on %2").text(node->title).names(NameKind::Table, tables);
    else if (node)
        what = Message::verbatim("%1").text(node->title);
    else if (!tables.empty())
        what = Message::tr("data of %1").names(NameKind::Table, tables);
    if (!stage.callSite.empty())
        what = what.empty() ? Message::verbatim("%1").name(NameKind::Path, stage.callSite)
                            : Message::verbatim("%1; %2").message(std::move(what)).name(NameKind::Path, stage.callSite);
    return what.empty() ? Message::tr("stage %1").text(stage.id)
                        : Message::tr("stage %1 (%2)").text(stage.id).message(std::move(what));
}

void blameStage(Evidence& evidence, const Stage& stage, const StageOperator* node) {
    evidence.stage = stage.id;
    evidence.stageAttempt = stage.attempt;
    evidence.callSite = stage.callSite;
    evidence.query = stage.queryId;
    if (const StageOperator* blamed = node ? node : mainOperatorOf(stage))
        evidence.operatorId = blamed->id;
    std::erase(evidence.otherStages, stage.id);
}

} // namespace plumbline::jobchecks
