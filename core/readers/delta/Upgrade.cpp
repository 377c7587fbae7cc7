#include "core/readers/delta/Upgrade.h"

#include "core/base/Strings.h"
#include "core/readers/common/Remasking.h"
#include "core/readers/delta/Paths.h"
#include "core/readers/delta/Statistics.h"

namespace plumbline::delta {
namespace {

struct BlockParts {
    void operator()(FileBlock& block, const auto& /*mask*/) const {
        for (std::string& partition : block.partitions) {
            std::vector<std::string> pieces;
            for (const std::string_view piece : split(partition, partitionSeparator))
                pieces.push_back(scrubSecrets(piece));
            partition = joined(pieces, {&partitionSeparator, 1});
        }
    }

    void operator()(StatisticList& list, const auto& /*mask*/) const {
        StatisticList masked;
        std::size_t previous = 0;
        list.forEach([&](std::size_t action, std::string_view value) {
            masked.append(static_cast<std::uint32_t>(action - std::exchange(previous, action)), scrubSecrets(value));
        });
        list = std::move(masked);
    }
};

} // namespace

void upgradeFragment(OldFragment& fragment) {
    if (fragment.family != Family::DeltaTable)
        return;
    if (parseLogName(fragment.part))
        remask<LogFile>(fragment);
    else if (isStatisticsPart(fragment.part))
        remask<StatisticsBlock, BlockParts>(fragment);
    else
        remask<FileBlock, BlockParts>(fragment);
}

} // namespace plumbline::delta
