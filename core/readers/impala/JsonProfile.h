#pragma once

#include "core/readers/impala/Profile.h"

#include <functional>

namespace plumbline::impala {

/// Calls `visit` for each profile in one JSON document: an object, or an array of them. A document that is not
/// valid or holds no profile is one error. A profile is valid only during its call.
void parseJsonProfiles(std::string_view document, const std::function<void(ProfileResult)>& visit);

} // namespace plumbline::impala
