#include "core/analysis/time/StageLabel.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <array>
#include <vector>

namespace plumbline {
namespace {

Message operatorInWords(const StageOperator& node) {
    if (!node.table.empty())
        return (node.kind == OperatorKind::Write ? Message::tr("write %1") : Message::tr("scan %1"))
            .name(NameKind::Table, node.table);
    return node.kind == OperatorKind::Write ? Message::tr("write") : Message::verbatim("%1").text(node.title);
}

std::vector<Message> mainOperatorsInWords(const Stage& stage) {
    using enum OperatorKind;
    constexpr std::array mostTellingFirst{Write, Scan, Join, Python, Window, CacheScan, Aggregation, Sort};
    constexpr std::size_t mostNamed = 2;
    std::vector<Message> named;
    for (const OperatorKind kind : mostTellingFirst)
        if (const auto node = std::ranges::find(stage.operators, kind, &StageOperator::kind);
            node != stage.operators.end() && named.size() < mostNamed)
            named.push_back(operatorInWords(*node));
    return named;
}

} // namespace

Message stageLabelOf(const Stage& stage) {
    constexpr std::size_t mostBytes = 120;
    std::vector<Message> operators = mainOperatorsInWords(stage);
    // Without a call site, Spark names a stage after a frame of its own.
    const std::string_view place = !stage.callSite.empty() || !operators.empty() ? stage.callSite : stage.name;
    Message where;
    if (!place.empty() && !equalsIgnoringCase(place, stage.id))
        where = Message::verbatim("%1").name(NameKind::Job, shortened(place.substr(0, place.find('\n')), mostBytes));
    if (operators.empty())
        return where;
    Message what = Message::list(std::move(operators));
    return where.empty() ? what : Message::verbatim("%1 · %2").message(std::move(what)).message(std::move(where));
}

} // namespace plumbline
