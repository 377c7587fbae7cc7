#include "core/checks/sql/Inspection.h"

#include "core/checks/sql/SqlCatalogue.h"

#include <algorithm>

namespace plumbline::sql {
namespace {

Message missingFactPattern(TableFact fact) {
    switch (fact) {
    case TableFact::Size: return Message::tr("With the rows or bytes of %1, these checks would run: %2.");
    case TableFact::PartitionColumns:
        return Message::tr("With the partition columns of %1, these checks would run: %2.");
    case TableFact::Partitions: return Message::tr("With the number of partitions of %1, these checks would run: %2.");
    case TableFact::DistinctValues:
        return Message::tr("With the distinct values of the columns of %1, these checks would run: %2.");
    case TableFact::Format: return Message::tr("The format of %1 would decide: %2.");
    }
    return {};
}

} // namespace

Message listed(std::vector<Message> parts) {
    constexpr std::size_t maxListed = 25;
    std::vector<Message> shown;
    std::size_t more = 0;
    for (Message& part : parts) {
        if (std::ranges::find(shown, part) != shown.end())
            continue;
        if (shown.size() < maxListed)
            shown.push_back(std::move(part));
        else
            ++more;
    }
    Message list = Message::list(std::move(shown));
    return more == 0 ? list : Message::tr("%1 and %2 more").message(std::move(list)).count(more);
}

Message listedNames(NameKind kind, const std::vector<std::string>& names) {
    std::vector<Message> parts;
    parts.reserve(names.size());
    for (const std::string& name : names)
        parts.push_back(Message::verbatim("%1").name(kind, name));
    return listed(std::move(parts));
}

Message columnOf(std::string_view table, std::string_view column) {
    return Message::verbatim("%1.%2").name(NameKind::Table, table).name(NameKind::Column, column);
}

Message Inspection::excerpt(NodeId id) const {
    constexpr std::size_t maxBytes = 60;
    std::string text;
    std::uint32_t token = tree[id].firstToken;
    for (; token <= tree[id].lastToken && text.size() < maxBytes; ++token) {
        if (!text.empty() && tree.tokens[token].begin > tree.tokens[token - 1].end)
            text += ' ';
        const std::string_view written = tree.tokens[token].in(tree.text);
        if (written.size() > maxBytes)
            break;
        text += written;
    }
    return Message::verbatim(token > tree[id].lastToken ? "%1" : "%1 …").name(NameKind::Sql, validUtf8(text));
}

void Inspection::addIssue(SqlIssueId issue, const std::vector<NodeId>& culprits, Verdict verdict) {
    verdict.check = nameOf(issue);
    verdict.result = Result::Warn;
    if (verdict.advice.empty())
        verdict.advice = {.pattern = sqlCatalogue()[static_cast<std::size_t>(issue)].advice};
    std::vector<TextSpan>& spans = verdict.evidence.spans;
    spans.reserve(culprits.size());
    for (const NodeId culprit : culprits)
        spans.push_back(tree.span(culprit));
    sortUnique(spans);
    sortUnique(verdict.evidence.tables);
    const TextPosition position = positionOf(tree.text, spans.empty() ? 0 : spans.front().begin);
    issues.push_back({.verdict = std::move(verdict), .position = position});
}

void Inspection::lacks(TableFact fact, std::string_view table, SqlIssueId issue) {
    if (!m_worded || hasPlaceholder(table))
        return;
    auto missing = std::ranges::find(missingFacts, fact, &MissingFact::fact);
    if (missing == missingFacts.end())
        missing = missingFacts.insert(missing, {.fact = fact});
    missing->tables.emplace_back(table);
    if (std::ranges::find(missing->checks, nameOf(issue)) == missing->checks.end())
        missing->checks.push_back(nameOf(issue));
}

void Inspection::finish() {
    std::ranges::sort(issues, {}, [](const SqlIssue& issue) { return fromName<SqlIssueId>(issue.verdict.check); });
    std::ranges::sort(missingFacts, {}, &MissingFact::fact);
    for (MissingFact& missing : missingFacts) {
        sortUnique(missing.tables);
        std::vector<Message> titles;
        titles.reserve(missing.checks.size());
        for (const std::string_view check : missing.checks)
            titles.push_back({.pattern = findCheck(check)->title});
        missing.message = missingFactPattern(missing.fact)
                              .message(listedNames(NameKind::Table, missing.tables))
                              .message(Message::list(std::move(titles)));
    }
}

} // namespace plumbline::sql
