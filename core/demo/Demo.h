#pragma once

#include "core/model/Message.h"

#include <expected>

namespace plumbline {

/// Writes a made-up bundle into `folder`, in the engines' own formats: the same bytes every time. Story.h has its plot.
std::expected<void, Message> writeDemoBundle(const std::string& folder);

} // namespace plumbline
