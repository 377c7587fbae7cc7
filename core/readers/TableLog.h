#pragma once

#include "core/model/ChangeFeed.h"
#include "core/model/Table.h"

#include <expected>
#include <functional>

namespace plumbline {

class InputFile;

/// Takes one file of a table's folder, with its path relative to that folder. Returns false if it needs no more.
using TakeTableFile = std::function<bool(std::string_view relativePath, InputFile& file)>;
/// Offers the files that the bundle has in a table's folder. A reader gets at data files in no other way, so no path
/// in a log can lead out of that folder.
using WalkTableFolder = std::function<void(const TakeTableFile& take)>;

/// A table's log, as the case keeps it. Each table format has one, for what is not stored ready-made.
class TableLog {
public:
    virtual ~TableLog() = default;

    /// The table as it was at a version. Its location, path and name are the caller's to fill in.
    [[nodiscard]] virtual std::expected<Table, Message> open(std::int64_t version) const = 0;
    /// One for each leaf of the schema at that version, or none if it cannot be opened.
    [[nodiscard]] virtual std::vector<ColumnRange> columnRanges(std::int64_t version) const = 0;
    /// `history` is the table's whole history. Fails, naming the version, if the changes of one were not recorded.
    /// The feed can be read after this log has gone.
    [[nodiscard]] virtual std::expected<ChangeFeed, Message>
    changes(const std::vector<Version>& history, const ChangeRequest& request, const WalkTableFolder& walk) const = 0;
};

} // namespace plumbline
