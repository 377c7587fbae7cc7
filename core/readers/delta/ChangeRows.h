#pragma once

#include "core/readers/delta/Replay.h"

#include <memory>

namespace plumbline::delta {

class PrivateCopy;

enum class ChangeType : std::uint8_t { Insert, Delete, UpdatePreimage, UpdatePostimage };
constexpr auto namesOf(ChangeType) {
    return enumNames("insert", "delete", "update_preimage", "update_postimage");
}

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
using TakeRow = std::function<bool(ChangeRow row)>;
/// Copies of the files of a table's folder.
using FileCopies = std::map<PathId, std::shared_ptr<const PrivateCopy>>;

/// The data, change and deletion vector files that reading `file` needs.
std::vector<PathId> filesNeededBy(const FeedFile& file);

/// Reads the feed of one commit from `files`, which are all its feed files and all in `copies`.
/// Gives false if `take` stopped it.
std::expected<bool, Message> readChangeRows(const Metadata& metadata, const Version& version,
                                            std::span<const FeedFile> files, const FileCopies& copies,
                                            const TakeRow& take);

/// Puts each update's row after right behind its row before. The feed does not say which belong together, so within
/// a commit they are matched by the first column that identifies them, else by their order.
void pairUpdates(std::vector<ChangeRow>& rows);

/// `text` as a JSON string.
std::string jsonString(std::string_view text);

} // namespace plumbline::delta
