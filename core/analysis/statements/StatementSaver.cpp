#include "core/analysis/statements/StatementSaver.h"

#include "core/store/Series.h"

#include <algorithm>

namespace plumbline {
namespace {

Footprint footprintOf(const std::vector<QueryTable>& tables) {
    sql::Hash hash = 0;
    for (const QueryTable& table : tables) {
        hash = sql::mixed(sql::mixed(hash, hashOf(table.name)), hashOf(table.knownName));
        hash = sql::mixed(hash, (table.read ? 1 : 0) + (table.written ? 2 : 0));
        for (const std::string& column : table.filteredColumns)
            hash = sql::mixed(hash, hashOf(column));
    }
    return Footprint{static_cast<std::int64_t>(hash)};
}

/// The start of the text, on one line.
std::string seriesTitleOf(const Query& query) {
    constexpr std::size_t maxBytes = 200;
    const std::uint32_t begin = sql::Lexer(query.sql, Dialect::Hive).nextSkippingComments().begin;
    std::string title;
    for (const char c : shortened(std::string_view(query.sql).substr(begin), maxBytes))
        if (!isSpace(c) || !title.ends_with(' '))
            title += isSpace(c) ? ' ' : c;
    return title;
}

CheckSet checkSetOf(const SqlIssueSet& issues) {
    CheckSet ids;
    for (std::size_t bit = 0; bit < issues.size(); ++bit)
        if (issues[bit])
            ids.insert(nameOf(static_cast<SqlIssueId>(bit)));
    return ids;
}

/// Only queries that ran form series.
bool formsSeries(const Query& query, const StatementDigest& digest) {
    return !digest.fingerprint.empty() && (query.startMs || query.durationMs || query.status);
}

} // namespace

AnalysedText analyseText(const Query& query, sql::FactBook& facts, const SqlLimits& limits) {
    AnalysedText text{.digest = digestStatement(query, facts, limits), .seriesTitle = seriesTitleOf(query)};
    text.footprint = footprintOf(text.digest.tables);
    return text;
}

TextColumns StatementSaver::save(EntityId id, const Query& query, const AnalysedText& text,
                                 const std::optional<StoredStatement>& before) {
    const StatementDigest& digest = text.digest;
    if (!before || before->share != digest.share) {
        if (before)
            leaveWorkload(id, before->share);
        m_workload.count(digest.share, 1);
        for (const SharedKey item : digest.share.items)
            m_newItemUses.emplace_back(item, id);
    }
    if (before && before->footprint != text.footprint)
        m_leftFootprints.insert(before->footprint);
    if (m_addedFootprints.insert(text.footprint).second)
        addFootprint(m_database, text.footprint, digest.tables);
    if (before)
        removeStatement(m_database, id);
    saveStatement(m_database, id, text.footprint, digest.share);

    std::optional<SeriesId> series = before ? before->series : std::nullopt;
    if (!series && formsSeries(query, digest))
        series = joinSeries(m_database, Subject::Query, digest.fingerprint, "", query.environment, text.seriesTitle);
    return {.series = series,
            .fingerprint = digest.fingerprint,
            .parsed = digest.parsed,
            .type = digest.type,
            .issues = checkSetOf(digest.issues | m_workload.issuesOf(digest.share))};
}

void StatementSaver::forget(EntityId id) {
    if (const std::optional<StoredStatement> before = loadStatement(m_database, id)) {
        leaveWorkload(id, before->share);
        m_leftFootprints.insert(before->footprint);
        removeStatement(m_database, id);
    }
}

void StatementSaver::leaveWorkload(EntityId id, const WorkloadShare& share) {
    m_workload.count(share, -1);
    for (const SharedKey item : share.items)
        removeItemUse(m_database, item, id);
}

void StatementSaver::endBatch() {
    // In the table's order, each page is visited once.
    std::ranges::sort(m_newItemUses);
    for (const auto& [item, query] : std::exchange(m_newItemUses, {}))
        addItemUse(m_database, item, query);
    m_workload.save();
    for (const Footprint footprint : std::exchange(m_leftFootprints, {}))
        removeFootprintIfUnused(m_database, footprint);
    m_addedFootprints.clear();
}

} // namespace plumbline
