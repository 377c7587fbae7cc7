#pragma once

#include "core/model/Message.h"
#include "core/model/TableSchema.h"
#include "core/model/Version.h"

#include <compare>
#include <expected>
#include <functional>
#include <set>

namespace plumbline {

enum class ChangeType : std::uint8_t { Insert, Delete, UpdatePreimage, UpdatePostimage };
constexpr auto namesOf(ChangeType) {
    return enumNames("insert", "delete", "update_preimage", "update_postimage");
}

/// One cell of a changed row.
struct ChangeValue {
    /// `Json` is a number, a boolean or a nested value, written as JSON.
    enum class Kind : std::uint8_t { Null, Text, Json };
    Kind kind = Kind::Null;
    std::string text;
    auto operator<=>(const ChangeValue&) const = default;
};

struct ChangeRow {
    ChangeType type = ChangeType::Insert;
    std::int64_t version = 0;
    Figure timeMs;
    std::vector<ChangeValue> values; ///< one for each of the table's columns
};

/// Returns false to stop.
using TakeChangeRow = std::function<bool(ChangeRow row)>;

/// Both ends are included.
struct ChangeRequest {
    std::int64_t first = 0;
    Figure last;    ///< the newest by default
    Figure maxRows; ///< spares copying the files of commits that come after so many rows
};

/// The rows that some versions of a table changed. The counts come from the case. The rows are in the table's data
/// files, which the case does not keep, so they are read from the bundle where it was imported.
struct ChangeFeed {
    std::vector<TableColumn> columns;
    std::vector<Version> versions;
    std::set<std::int64_t> versionsWithoutRows; ///< the bundle lacks some of their files
    bool hasOnlyCounts = false;                 ///< some version has changes, and none has its files
    /// Gives the rows in order of version. The result is false if some were left out, by `take` or by `maxRows`.
    std::function<std::expected<bool, Message>(const TakeChangeRow& take)> read;

    [[nodiscard]] bool hasRows(std::int64_t version) const { return !versionsWithoutRows.contains(version); }
    /// Names the versions that have only counts; empty if there is none.
    [[nodiscard]] Message whatIsMissing() const;
};

} // namespace plumbline
