#pragma once

#include "core/model/QueryRecord.h"
#include "core/model/TableFacts.h"
#include "core/readers/impala/Profile.h"

namespace plumbline::impala {

/// All that a case keeps of one profile.
struct ProfileRecord {
    QueryRecord record;
    std::vector<TableFacts> tables;
};

/// `loggedMs` is the time of a profile log's line, which gives away the coordinator's time zone.
ProfileRecord recordOf(Profile profile, QueryForm form, Figure loggedMs = {});

/// A fragment of the `Query` family in a case of format 2, as it is stored now. Nothing if it has no profile.
std::optional<std::string> upgradedRecord(std::string_view bytes);

} // namespace plumbline::impala
