#pragma once

#include "core/advice/Remedy.h"
#include "core/model/Plan.h"
#include "core/model/Query.h"

namespace plumbline::advice {

/// A plan check says which operator is at fault. The adviser of the query's engine says what would mend it there.
class PlanAdviser {
public:
    virtual ~PlanAdviser() = default;

    /// `wantedFiles` would hold the same data at the size that suits the engine.
    [[nodiscard]] virtual Remedy compactFiles(const Operator& scan, double wantedFiles) const = 0;
    [[nodiscard]] virtual Remedy writeLargerFiles(const Operator& write, double wantedFiles) const = 0;
    /// `side` is the join's small input, and `sideName` names the data in it.
    [[nodiscard]] virtual Remedy broadcast(const Operator& side, const Message& sideName, double bytes) const = 0;
    /// `bytes` is absent if the broadcast failed before its size was known.
    [[nodiscard]] virtual Remedy stopBroadcast(const Operator& join, Amount bytes) const = 0;
};

/// Whether merging the files of each partition would leave far fewer of them.
inline bool hasManyFilesEachPartition(double files, Amount partitions) {
    return files >= 2 * partitions.value_or(1);
}

} // namespace plumbline::advice
