#include "core/checks/table/TableCheck.h"

#include "core/base/Strings.h"
#include "core/model/TableNames.h"
#include "core/sql/Lexer.h"

#include <algorithm>

namespace plumbline::tablechecks {
namespace {

Message quotedName(NameKind kind, std::string_view name) {
    if (!name.contains('.') && sql::quotedName(name) == name)
        return Message::verbatim("%1").name(kind, name);
    std::string escaped;
    for (const char c : name)
        escaped.append(c == '`' ? 2 : 1, c);
    return Message::verbatim("`%1`").name(kind, escaped);
}

Message byPath(const TableWorkload& workload) {
    return workload.location.empty()
               ? Message::verbatim("delta.`<%1>`").message(Message::tr("the table's path"))
               : Message::verbatim("delta.%1").message(quotedName(NameKind::Path, workload.location));
}

Message statementName(const TableSummary& table, const TableWorkload& workload) {
    // Whoever collected the log may have given its folder any name.
    const std::vector<std::string> folders = foldersUpwards(table.location);
    const bool onlyAFolder = !folders.empty() && table.name == folders.front();
    if (workload.hasRivalNames || (workload.name.empty() && (onlyAFolder || !workload.location.empty())))
        return byPath(workload);
    return dottedName(partsOfName(workload.name.empty() ? table.name : workload.name, table), NameKind::Database,
                      NameKind::Table);
}

/// Any database may have a table of the folder's name, so only the table itself can tell which one it is in.
Message certainName(const TableSummary& table, const TableWorkload& workload) {
    const bool knowsItsDatabase = partsOfName(table.name, table).size() > 1;
    const bool agreed = workload.name.empty() || ('.' + workload.name).ends_with('.' + table.name);
    return knowsItsDatabase && agreed ? statementName(table, workload) : byPath(workload);
}

bool isTiny(const TableSummary& table) {
    constexpr std::int64_t mostFiles = 100;
    return table.bytes && table.files && *table.bytes < 10 * megabyte && *table.files <= mostFiles;
}

} // namespace

Message dottedName(const std::vector<std::string>& names, NameKind outerKind, NameKind lastKind) {
    Message whole;
    for (const std::string& name : names) {
        Message part = quotedName(&name == &names.back() ? lastKind : outerKind, name);
        whole = whole.empty() ? std::move(part)
                              : Message::verbatim("%1.%2").message(std::move(whole)).message(std::move(part));
    }
    return whole;
}

/// A dot in a folder's name is part of the table's name.
std::vector<std::string> partsOfName(const std::string& name, const TableSummary& table) {
    const std::vector<std::string> folders = foldersUpwards(table.location);
    const std::string folder = folders.empty() || !('.' + name).ends_with('.' + folders.front()) ? "" : folders.front();
    if (name == folder)
        return {name};
    const std::vector<std::string_view> outer =
        split(std::string_view(name).substr(0, name.size() - (folder.empty() ? 0 : folder.size() + 1)), '.');
    std::vector<std::string> parts(outer.begin(), outer.end());
    if (!folder.empty())
        parts.push_back(folder);
    // More dots than a catalog and a database take, or an empty part, are the name's own.
    if (parts.size() > 3 || std::ranges::any_of(parts, &std::string::empty))
        return {name};
    return parts;
}

const std::vector<TableCheck>& allTableChecks() {
    static const std::vector<TableCheck> checks = [] {
        std::vector<TableCheck> all;
        for (const std::vector<TableCheck>& group : {layoutChecks(), upkeepChecks(), changeChecks(), icebergChecks()})
            all.insert(all.end(), group.begin(), group.end());
        return all;
    }();
    return checks;
}

Message CheckedTable::setProperties(Message properties) const {
    return statement("ALTER TABLE %1 SET TBLPROPERTIES (%2);").message(std::move(properties));
}

Message intervalText(std::int64_t ms) {
    if (ms >= 2 * dayMs)
        return Message::tr("%1 days").count(static_cast<double>(ms) / dayMs);
    return ms == 0 ? Message::verbatim("0 h") : Message::verbatim("%1").millis(ms);
}

Verdict withoutCommits() {
    return {.result = Result::Unknown, .message = Message::tr("The log has no dated commit, only a checkpoint.")};
}

Verdict withoutManifests() {
    return {.result = Result::Unknown,
            .message = Message::tr("Some of the snapshot's manifests are missing or cannot be read. Import the table's "
                                   "whole metadata folder.")};
}

Verdict withoutRetention(const DeltaRetention& retention) {
    return {.result = Result::Unknown,
            .message = Message::tr("%1 is not an interval that Delta accepts, such as 'interval 30 days'.")
                           .text(retention.files.ms ? retention.log.property : retention.files.property)};
}

Message columnName(const std::vector<std::string>& names) {
    return dottedName(names, NameKind::Column, NameKind::Column);
}

Message versionList(const std::vector<const Version*>& versions) {
    constexpr std::size_t shown = 8;
    std::vector<Message> parts;
    if (versions.size() > shown)
        parts.push_back(Message::verbatim("…"));
    for (const Version* version : std::span(versions).last(std::min(shown, versions.size())))
        parts.push_back(Message::verbatim("%1").plain(version->number));
    return Message::list(std::move(parts));
}

} // namespace plumbline::tablechecks

namespace plumbline {

std::vector<Verdict> checkTable(const Table& table, const TableWorkload& workload, const Thresholds& thresholds) {
    using namespace tablechecks;
    CheckedTable checked{.summary = table.summary,
                         .layout = table.layout,
                         .workload = workload,
                         .thresholds = thresholds,
                         .name = statementName(table.summary, workload),
                         .certainName = certainName(table.summary, workload)};
    for (const Version& version : table.history)
        if (version.hasCommit)
            checked.commits.push_back(&version);
    std::vector<Verdict> verdicts;
    for (const TableCheck& check : allTableChecks()) {
        if (check.format != table.summary.format)
            continue;
        std::optional<Verdict> verdict = check.evaluate(checked, thresholds.limitsOf(check.info.id));
        if (!verdict)
            continue;
        verdict->check = check.info.id;
        verdict->evidence.tables = {table.summary.name};
        if (!isFlagged(verdict->result))
            verdict->advice = verdict->fix = {};
        else if (check.info.role.stake == Stake::Scans && isTiny(table.summary))
            verdict->message =
                Message::sentences({std::move(verdict->message),
                                    Message::tr("The whole table is only %1, so this costs little until it grows.")
                                        .bytes(*table.summary.bytes)});
        verdicts.push_back(std::move(*verdict));
    }
    return verdicts;
}

} // namespace plumbline
