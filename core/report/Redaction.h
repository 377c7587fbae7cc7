#pragma once

#include "core/model/Message.h"

namespace plumbline {

/// A `Wording::Disguise`. A name gets the same pseudonym in every case and release, and a table or column the same
/// inside SQL as outside it. SQL keeps its keywords and loses its literals and comments. An error keeps only
/// exception names and common words.
std::string redact(NameKind kind, std::string_view text);

} // namespace plumbline
