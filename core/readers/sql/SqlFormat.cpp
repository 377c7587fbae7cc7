#include "core/readers/sql/SqlFormat.h"

namespace plumbline {

std::vector<Reader> sqlReaders() {
    return {};
}

} // namespace plumbline
