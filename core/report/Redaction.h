#pragma once

#include "core/report/Pseudonyms.h"
#include "core/report/Wording.h"

namespace plumbline {

/// Hides names behind pseudonyms. A table or column gets the same inside SQL and errors as outside them. SQL keeps its
/// keywords and loses its literals and comments. `pseudonyms` must outlive the result.
Wording::Disguise redactionWith(Pseudonyms& pseudonyms);

/// The same as a `Wording::Disguise` for any thread, with the user's own secret and no key.
std::string redact(NameKind kind, std::string_view text);

} // namespace plumbline
