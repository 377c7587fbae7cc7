#include "core/readers/delta/DeltaFormat.h"

namespace plumbline {

std::vector<Reader> deltaReaders() {
    return {};
}

} // namespace plumbline
