#include "core/model/ChangeFeed.h"

#include <QString>

namespace plumbline {

Message ChangeFeed::whatIsMissing() const {
    if (versionsWithoutRows.empty())
        return {};
    if (hasOnlyCounts)
        return Message::tr(
            "The data files were not supplied, or have moved since the import, so there are only counts.");
    constexpr std::size_t shown = 10;
    std::vector<Message> numbers;
    for (const std::int64_t version : versionsWithoutRows)
        if (numbers.size() <= shown)
            numbers.push_back(numbers.size() < shown ? Message::verbatim("%1").plain(version) : Message::verbatim("…"));
    return Message::tr("These versions have only counts, as their data files were not supplied: %1.")
        .message(Message::list(std::move(numbers)));
}

} // namespace plumbline
