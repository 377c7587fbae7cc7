#pragma once

#include "core/model/Verdict.h"
#include "core/sql/Script.h"

namespace plumbline::sql {

class FactBook;

enum class LegKind : std::uint8_t { Update, Delete, Insert, Cardinality };
constexpr auto namesOf(LegKind) {
    return enumNames("update", "delete", "insert", "cardinality");
}

/// One INSERT of a multi-insert.
struct MergeLeg {
    LegKind kind = LegKind::Update;
    std::optional<TextSpan> clause; ///< its WHEN clause in the MERGE; the cardinality leg has none
    TextSpan span;                  ///< in MergeRewrite::text
};

/// A MERGE as a Hive multi-insert. It explains the MERGE, and must not be run in its place.
struct MergeRewrite {
    std::string text; ///< from WITH or FROM to the semicolon
    std::vector<MergeLeg> legs;
    std::vector<TextSpan> unreachable; ///< the WHEN clauses that have no leg
    std::vector<Message> warnings;
};

/// Absent unless the text is a valid MERGE.
std::optional<MergeRewrite> rewriteMerge(std::string_view text, Dialect dialect, std::string_view database,
                                         FactBook& facts);

struct ScriptRewrite {
    std::string text; ///< a comment that says not to run it, then each rewrite; empty if there is no MERGE
    std::vector<Message> warnings;
    std::vector<Message> errors; ///< one for each MERGE that does not parse
};

/// Rewrites each MERGE of a script. The script's own CREATE TABLEs come before `facts`.
/// The `withheld` variables stay as written.
ScriptRewrite rewriteMerges(std::string_view script, Dialect dialect, FactBook& facts,
                            const VariableNames& withheld = {});

} // namespace plumbline::sql
