#include "core/readers/spark/Upgrade.h"

#include "core/model/Task.h"
#include "core/readers/common/Remasking.h"
#include "core/readers/spark/Digest.h"

namespace plumbline::spark {
namespace {

struct BatchParts {
    void operator()(ExecutionStart& start, const auto& mask) const {
        if (start.textIsSql)
            mask.fieldsWithSql(start, start.text, Dialect::Spark);
        else
            mask.fieldsOf(start);
    }

    void operator()(TaskRun& run, const auto& mask) const {
        StageTasks tasks = decodeTasks(run.columns);
        mask(tasks.labels);
        run.columns = encodeTasks(tasks);
        mask(run.failures);
    }
};

} // namespace

void upgradeFragment(OldFragment& fragment) {
    if (fragment.family != Family::SparkApplication || fragment.part == claimPart)
        return;
    if (fragment.part.ends_with(summaryPart))
        remask<Summary>(fragment);
    else
        remask<Batch, BatchParts>(fragment);
}

} // namespace plumbline::spark
