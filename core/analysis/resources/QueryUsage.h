#pragma once

#include "core/model/Plan.h"

namespace plumbline {

/// The user and system time of an Impala query's threads, on all hosts.
Figure threadTimeOf(const Plan& plan);

} // namespace plumbline
