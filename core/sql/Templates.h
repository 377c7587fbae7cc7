#pragma once

#include <string_view>

// The marks of dbt, Jinja, Python's format strings and the engines' own variables. Each function is given the text from
// a mark on, and returns the mark's length, or 0 if there is none.

namespace plumbline::sql {

/// `${x}`, `{{ x }}` or `{x}`, which stands for a value, a name or part of a name.
std::size_t placeholderLength(std::string_view text);

/// What a template leaves out of its SQL: `{# … #}`, `{% … %}` and `{{ config(…) }}`. Of an `{% if %}` only the first
/// branch is SQL, so an `{% else %}` takes in all up to its `{% endif %}`, unless whole statements lie there.
/// The bodies of macros and calls are left out too, and so is what separates the rounds of a loop.
std::size_t templateCommentLength(std::string_view text);

} // namespace plumbline::sql
