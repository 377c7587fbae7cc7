#include "core/analysis/resources/QueryUsage.h"

#include "core/base/Statistics.h"

#include <algorithm>

namespace plumbline {

Figure threadTimeOf(const Plan& plan) {
    if (!plan.impala)
        return std::nullopt;
    std::optional<double> sumMs;
    for (const HostUse& host : plan.impala->hosts)
        if (host.userMs)
            sumMs = sumMs.value_or(0) + std::max(0.0, *host.userMs + host.systemMs.value_or(0));
    return sumMs.transform(wholeOf);
}

} // namespace plumbline
