#include "core/model/HostName.h"

#include "core/base/Strings.h"

namespace plumbline {

std::string_view withoutPort(std::string_view host) {
    const std::size_t colon = host.rfind(':');
    if (colon == std::string_view::npos || colon == 0 || !parseFigure(host.substr(colon + 1)))
        return host;
    // The colons of an IPv6 address are no port, unless brackets close the address.
    return host.find(':') == colon || host[colon - 1] == ']' ? host.substr(0, colon) : host;
}

} // namespace plumbline
