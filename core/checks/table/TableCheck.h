#pragma once

#include "core/checks/table/TableChecks.h"

// What the sources of the table checks share.

namespace plumbline::tablechecks {

struct CheckedTable {
    const TableSummary& summary;
    const std::optional<Layout>& layout;
    const TableWorkload& workload;
    const Thresholds& thresholds;
    std::vector<const Version*> commits;
    Message name;        ///< for statements
    Message certainName; ///< for statements that delete data; a placeholder rather than a guess

    /// For the checks that only one format's tables get.
    [[nodiscard]] const DeltaExtra& delta() const { return *summary.delta; }
    [[nodiscard]] const IcebergExtra& iceberg() const { return *summary.iceberg; }
    /// ALTER TABLE … SET TBLPROPERTIES. `properties` is the list between the brackets.
    [[nodiscard]] Message setProperties(Message properties) const;
    [[nodiscard]] Message statement(const char* pattern) const { return Message::verbatim(pattern).message(name); }
};

/// What to do about a verdict, in the words and statements of the table's format.
struct TableRemedy {
    Message advice;
    Message fix;
};

struct TableCheck {
    CheckInfo info;
    /// Gives nothing if the check does not apply.
    std::optional<Verdict> (*evaluate)(const CheckedTable& table, const Limits& limits);
    TableFormat format = TableFormat::Delta; ///< of the tables that get it
};

std::vector<TableCheck> layoutChecks();
std::vector<TableCheck> upkeepChecks();
std::vector<TableCheck> changeChecks();
std::vector<TableCheck> icebergChecks();
const std::vector<TableCheck>& allTableChecks();

constexpr Result resultOf(bool fails, bool warns) {
    return fails ? Result::Fail : warns ? Result::Warn : Result::Pass;
}
constexpr double real(auto value) {
    return static_cast<double>(value);
}
/// 0 if there is no whole.
constexpr double shareOf(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? real(part) / real(whole) : 0;
}

/// Whole days where that is exact, as durations are otherwise shown in hours.
Message intervalText(std::int64_t ms);
Verdict withoutCommits();
Verdict withoutRetention(const DeltaRetention& retention);
/// For a table whose files cannot be listed.
Verdict withoutManifests();
/// A name as a statement spells it.
Message dottedName(const std::vector<std::string>& names, NameKind outerKind, NameKind lastKind);
/// The catalog and the database, where `name` has them, and the table.
std::vector<std::string> partsOfName(const std::string& name, const TableSummary& table);
/// A column's name as a statement spells it.
Message columnName(const std::vector<std::string>& names);
/// The newest few, as "…, 7, 9".
Message versionList(const std::vector<const Version*>& versions);

} // namespace plumbline::tablechecks
