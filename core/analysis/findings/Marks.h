#pragma once

#include "core/analysis/findings/Collector.h"

#include <span>

namespace plumbline {

/// The id of the finding with that check's id or kind's name, whose items have `identity` in common.
std::string findingIdOf(std::string_view type, Subject subject, std::string_view identity);

/// Gives findings the user's mutes, notes and dates of fixes. One with no mute or note of its own takes that of a
/// finding which it has replaced: a wider one that it was part of, the failure that it explains, or one of its
/// symptoms.
void applyMarks(Database& database, const std::map<std::string, FindingMark>& marks,
                std::span<OpenFinding* const> findings);

} // namespace plumbline
