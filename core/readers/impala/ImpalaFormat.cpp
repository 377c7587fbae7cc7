#include "core/readers/impala/ImpalaFormat.h"

namespace plumbline {

std::vector<Reader> impalaReaders() {
    return {};
}

} // namespace plumbline
