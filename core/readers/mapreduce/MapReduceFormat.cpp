#include "core/readers/mapreduce/MapReduceFormat.h"

namespace plumbline {

std::vector<Reader> mapReduceReaders() {
    return {};
}

void assembleMapReduceJob(Assembly&) {}

} // namespace plumbline
