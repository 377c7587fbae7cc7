#pragma once

#include "core/readers/impala/ProfileRecord.h"
#include "tests/support/MadeProfile.h"

namespace plumbline::test {

/// Parses one profile, printed in any form but a log's, and makes its record.
std::expected<impala::ProfileRecord, Message> readProfile(std::string_view printed, ProfileForm form);

} // namespace plumbline::test
