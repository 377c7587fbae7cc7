#pragma once

#include "core/readers/impala/Profile.h"

namespace plumbline::impala {

/// The place of the next "Query (id=…)" at or after `from` that opens a profile. It looks at most
/// `markLookaheadBytes` further, for the Summary that must follow.
std::optional<std::size_t> findProfileMark(std::string_view text, std::size_t from);
inline constexpr std::size_t markLookaheadBytes = 1024;

/// The first profile in `text` as Impala printed it: from its mark on, without what a web page, a mail or a ticket
/// adds (escapes, quote marks, an indent, non-breaking spaces). The error says if its indentation is lost.
std::expected<std::string, Message> unwrapProfile(std::string_view text);

/// Reads the first profile in `text`, in Impala's layout or Cloudera Manager's.
ProfileResult parseTextProfile(std::string_view text);

} // namespace plumbline::impala
