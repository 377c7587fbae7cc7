#pragma once

#include "core/model/Message.h"
#include "core/store/Database.h"

#include <string>
#include <vector>

namespace plumbline {

/// What the user says happened on a day, such as "upgrade to 3.5". It holds for the whole case.
struct DateNote {
    std::int64_t day = 0; ///< as `dayOf` counts them
    std::string text;
    bool operator==(const DateNote&) const = default;

    /// The text, in the form that redaction hides.
    [[nodiscard]] Message words() const;
};

/// A note with no text, or one that the day already has, is not added.
void addDateNote(Database& database, const DateNote& note);
void removeDateNote(Database& database, const DateNote& note);
/// In order of day.
std::vector<DateNote> loadDateNotes(Database& database);

} // namespace plumbline
