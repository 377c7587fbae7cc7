#include "core/readers/spark/SparkFormat.h"

namespace plumbline {

std::vector<Reader> sparkReaders() {
    return {};
}

void assembleSparkApplication(Assembly&) {}

} // namespace plumbline
