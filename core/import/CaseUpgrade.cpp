#include "core/import/CaseUpgrade.h"

#include <vector>

namespace plumbline {
namespace {

struct UpgradeStep {
    int toFormat = 0;
    void (*run)(Database& database) = nullptr;
};

/// In the order in which they run.
const std::vector<UpgradeStep>& upgradeSteps() {
    static const std::vector<UpgradeStep> steps{};
    return steps;
}

} // namespace

void upgradeRecords(Database& database, int fromFormat) {
    for (const UpgradeStep& step : upgradeSteps())
        if (step.toFormat > fromFormat)
            step.run(database);
}

} // namespace plumbline
