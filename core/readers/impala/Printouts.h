#pragma once

#include "core/readers/impala/Profile.h"

namespace plumbline::impala {

/// What was printed of one query without its profile, in the layout that a profile has for it. Any part may be empty.
struct Printout {
    std::string sql;
    std::string plan;
    std::string summary;
};

/// The EXPLAIN plans and exec summaries in a text, bare or in the tables that impala-shell and Beeline draw.
/// A summary joins the plan before it if they have the same operators.
std::vector<Printout> findPrintouts(std::string_view text);

Profile profileOf(Printout printout);

} // namespace plumbline::impala
