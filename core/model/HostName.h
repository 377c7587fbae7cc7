#pragma once

#include <string_view>

namespace plumbline {

/// "w3.example.com" from "w3.example.com:27000", so that every engine means the same machine.
std::string_view withoutPort(std::string_view host);

} // namespace plumbline
