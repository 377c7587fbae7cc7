#include "core/readers/hive/HiveFormat.h"

namespace plumbline {

std::vector<Reader> hiveReaders() {
    return {};
}

void assembleTezSession(Assembly&) {}

void assembleTezDag(Assembly&) {}

} // namespace plumbline
