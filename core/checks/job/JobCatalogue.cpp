#include "core/checks/job/JobCatalogue.h"

namespace plumbline {

std::span<const CheckInfo> jobCatalogue() {
    return {};
}

} // namespace plumbline
