#pragma once

#include "core/readers/impala/Profile.h"

namespace plumbline::impala {

/// Reads base64 of a Thrift profile, which may be deflated with zlib or gzip.
ProfileResult parseThriftProfile(std::string_view base64);

/// Whether `head` is the start of such text.
bool startsThriftProfile(std::string_view head);

} // namespace plumbline::impala
