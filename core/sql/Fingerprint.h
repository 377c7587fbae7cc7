#pragma once

#include "core/model/Basics.h"

#include <span>

namespace plumbline::sql {

struct Token;

/// Sixteen hex digits that stay the same when case, spacing, comments, backticks or literals change, or the length
/// of a list of literals after IN or VALUES. The text need not parse. Empty if it has no tokens.
std::string fingerprint(std::string_view text, Dialect dialect);
/// The same, from tokens without comments.
std::string fingerprint(std::span<const Token> tokens);

} // namespace plumbline::sql
