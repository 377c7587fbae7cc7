#pragma once

#include "core/store/columns/RunColumns.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The language of the search box: plain words, and terms such as `duration>10s -user:etl,bi hour:9-10`.

namespace plumbline {

struct TypedFilter {
    std::string words; ///< the plain ones, with one space between them
    std::vector<FieldTerm> terms;
    std::string rest; ///< all that did not become a term: the plain words and the mistakes
    Message hint;     ///< about the first mistake, or else the first word that only looks like a term
};

/// A term with a mistake filters nothing. What names no field, such as a path or Impala's query id, is a plain word.
TypedFilter parseFilterText(std::string_view text);

/// The text that gives this term again. Empty if this release lacks its field.
std::string typedFormOf(const FieldTerm& term);
/// The text that gives these plain words again, with quotes around those that look like terms.
std::string typedFormOfWords(std::string_view words);

/// The words and terms of a text. A term may hold spaces between quotes, and around `<` and `>`.
std::vector<std::string_view> splitFilterText(std::string_view text);

/// A field's name and the sign after it, with whatever follows.
struct TermStart {
    bool negated = false;
    std::string_view field;
    std::optional<ColumnId> column; ///< absent if there is no such field
    TermRelation relation = TermRelation::Like;
    std::string_view value;
};
std::optional<TermStart> termStartOf(std::string_view word);

/// All the names that a field can have, if the program and not the bundle decides them.
std::vector<std::string_view> fixedNamesOf(ColumnId column);

} // namespace plumbline
