#include "core/readers/spark/NodeNames.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

struct KindWord {
    std::string_view word;
    OperatorKind kind;
};

/// The first word that a title holds decides.
constexpr auto kindWords = [] {
    using enum OperatorKind;
    return std::to_array<KindWord>({
        {"Reused", Reuse},
        {"InsertInto", Write},
        {"AsSelect", Write},
        {"SaveAs", Write},
        {"SaveInto", Write},
        {"WriteInto", Write},
        {"MergeInto", Write},
        {"Execute ", Command},
        {"InMemoryTableScan", CacheScan},
        {"Scan In-memory", CacheScan},
        {"ExistingRDD", Source},
        {"LocalTableScan", Source},
        {"OneRowRelation", Source},
        {"Scan", Scan},
        {"Join", Join},
        {"CartesianProduct", Join},
        {"ExchangeSource", ShuffleRead},
        {"ShuffleRead", ShuffleRead},
        {"Subquery", Subquery},
        {"Exchange", Exchange},
        {"Python", Python},
        {"InPandas", Python},
        {"InArrow", Python},
        {"Agg", Aggregation},
        {"Limit", Limit},
        {"TakeOrdered", Limit},
        {"TopN", Limit},
        {"TopK", Limit},
        {"Window", Window},
        {"Sort", Sort},
        {"Filter", Filter},
        {"Project", Project},
        // These only change the form of the rows or the size of their batches.
        {"ToRow", Project},
        {"RowTo", Project},
        {"ToColumnar", Project},
        {"Batches", Project},
        {"ShuffleCoalesce", Project},
        {"Coalesce", Coalesce},
        {"Union", Union},
        {"Expand", Expand},
        {"Generate", Expand},
        {"Range", Source},
        {"AppendData", Write},
        {"Overwrite", Write},
        {"ReplaceData", Write},
        {"Write", Write},
    });
}();

std::string_view leadingWord(std::string_view text) {
    const auto inWord = [](char c) { return isLetter(c) || isDigit(c) || c == '-'; };
    return text.substr(0, static_cast<std::size_t>(std::ranges::find_if_not(text, inWord) - text.begin()));
}

} // namespace

bool isFrame(std::string_view name) {
    static constexpr auto frames =
        enumNames("", "InputAdapter", "AdaptiveSparkPlan", "PhotonResultStage", "PhotonShuffleMapStage",
                  "InputIteratorTransformer", "CometSinkPlaceHolder");
    const std::string_view word = leadingWord(name);
    return word.starts_with("WholeStage") || word.ends_with("QueryStage") ||
           std::ranges::find(frames, word) != frames.end();
}

Figure codegenStageOf(std::string_view name) {
    const std::size_t open = name.find('(');
    if (!name.starts_with("WholeStage") || open == std::string_view::npos || !name.ends_with(')'))
        return std::nullopt;
    return parseFigure(name.substr(open + 1, name.size() - open - 2));
}

std::string_view titleOfNode(std::string_view name) {
    const std::string_view first = leadingWord(name);
    // A command's name follows "Execute", and a format's follows "Scan". After "BatchScan" comes the table.
    const bool hasSecond = first == "Execute" || (first.contains("Scan") && !first.contains("BatchScan"));
    if (!hasSecond || !name.substr(first.size()).starts_with(' '))
        return first;
    const std::size_t end = first.size() + 1 + leadingWord(name.substr(first.size() + 1)).size();
    const bool isWholeWord = end == name.size() || name[end] == ' ' || name[end] == '(';
    return isWholeWord ? trimmed(name.substr(0, end)) : first;
}

OperatorKind kindOfNode(std::string_view name) {
    if (name == "Scan")
        return OperatorKind::Source; // of an RDD of objects
    const std::string_view title = titleOfNode(name);
    const auto found =
        std::ranges::find_if(kindWords, [title](const KindWord& row) { return title.contains(row.word); });
    return found != kindWords.end() ? found->kind : OperatorKind::Other;
}

void classifyJoin(std::string_view name, JoinFacts& join) {
    if (name.contains("NestedLoop") || name.contains("Cartesian"))
        join.algorithm = JoinAlgorithm::NestedLoop;
    else if (name.contains("SortMerge"))
        join.algorithm = JoinAlgorithm::SortMerge;
    else if (name.contains("Hash"))
        join.algorithm = JoinAlgorithm::Hash;
    if (name.contains("Broadcast"))
        join.distribution = Distribution::Broadcast;
    else if (join.algorithm != JoinAlgorithm::NestedLoop && !keepsStreamState(name))
        join.distribution = Distribution::Hash;
}

bool keepsStreamState(std::string_view title) {
    return title.contains("StateStore") || title.contains("WithState") ||
           (title.starts_with("Streaming") && !title.starts_with("StreamingRelation"));
}

} // namespace plumbline::spark
