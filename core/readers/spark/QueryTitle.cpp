#include "core/readers/spark/QueryTitle.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

std::vector<std::string> namesOfKind(const std::vector<Operator>& operators, OperatorKind kind) {
    constexpr std::size_t mostNames = 3;
    std::vector<std::string> names;
    for (const Operator& node : operators) {
        std::string name = node.kind == kind ? node.shortName() : std::string();
        if (name.empty() || std::ranges::find(names, name) != names.end())
            continue;
        if (names.size() == mostNames) {
            names.back() += "…";
            break;
        }
        names.push_back(std::move(name));
    }
    return names;
}

/// "Execute CreateViewCommand" is "create view".
std::string wordsOfCommand(std::string_view title) {
    title.remove_prefix(title.rfind(' ') + 1);
    constexpr std::string_view ending = "Command";
    title.remove_suffix(title.ends_with(ending) ? ending.size() : 0);
    std::string words;
    for (std::size_t i = 0; i < title.size(); ++i) {
        if (i > 0 && title[i] != lowered(title[i]) && title[i - 1] == lowered(title[i - 1]))
            words += ' ';
        words += lowered(title[i]);
    }
    return words;
}

std::string actionOf(const std::vector<Operator>& operators) {
    const auto has = [&](OperatorKind kind) {
        return std::ranges::find(operators, kind, &Operator::kind) != operators.end();
    };
    const Operator& root = operators.front();
    if (const std::vector<std::string> written = namesOfKind(operators, OperatorKind::Write); !written.empty())
        return "write " + joined(written, ", ");
    const std::string read = joined(namesOfKind(operators, OperatorKind::Scan), ", ");
    if (root.kind == OperatorKind::Command || (root.kind == OperatorKind::Other && root.inputs.empty()))
        return wordsOfCommand(root.title);
    if (has(OperatorKind::Write))
        return read.empty() ? "write" : "write from " + read;
    if (!read.empty())
        return "read " + read;
    if (has(OperatorKind::CacheScan))
        return "read cached rows";
    return has(OperatorKind::Scan) ? "read an external source" : "read the program's own rows";
}

/// A stream describes a batch in lines: its name if it has one, its ids, and "batch = 3".
std::string givenNameOf(std::string_view description) {
    constexpr std::size_t longestName = 80;
    if (isCallSite(description))
        return {};
    const std::string_view first = shortened(trimmed(description.substr(0, description.find('\n'))), longestName);
    if (!isStreamBatch(description))
        return std::string(first);
    const std::string batch = "batch " + std::string(description.substr(description.rfind(' ') + 1));
    return first.starts_with("id = ") ? batch : std::string(first) + ", " + batch;
}

} // namespace

bool isCallSite(std::string_view description) {
    const std::size_t space = description.find(' ');
    const std::size_t colon = description.rfind(':');
    return space != std::string_view::npos && description.substr(space).starts_with(" at ") &&
           colon != std::string_view::npos && parseFigure(description.substr(colon + 1));
}

bool isStreamBatch(std::string_view description) {
    return description.contains("runId = ") && description.contains("batch = ");
}

std::string titleOfQuery(const std::vector<Operator>& operators, std::string_view description) {
    if (operators.empty())
        return std::string(description);
    std::string title = actionOf(operators);
    if (const auto joins = std::ranges::count(operators, OperatorKind::Join, &Operator::kind); joins > 0)
        title.append(", ").append(std::to_string(joins)).append(joins == 1 ? " join" : " joins");
    if (const std::string given = givenNameOf(description); !given.empty())
        title.append(" (").append(given).append(")");
    return title;
}

} // namespace plumbline::spark
