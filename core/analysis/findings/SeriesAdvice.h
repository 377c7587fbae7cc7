#pragma once

#include "core/advice/Remedy.h"
#include "core/analysis/compare/RunComparison.h"
#include "core/store/Verdicts.h"

#include <memory>
#include <unordered_map>

// A check sizes a setting from one run. If the run's series slowed down when that setting changed, its finding says to
// put the setting back, and the run must not be told a third value.

namespace plumbline {

/// The fix for a series that is still slow since its settings changed. Any thread may use it.
struct SettingsToPutBack {
    std::int64_t sinceMs = 0;
    std::vector<ChangedSetting> settings;
    advice::Remedy remedy;
};

/// A run's verdicts, for another thread to unpack.
struct AdvisedVerdicts {
    PackedVerdicts packed;
    std::shared_ptr<const SettingsToPutBack> toPutBack; ///< null for most runs

    [[nodiscard]] std::vector<Verdict> unpacked() const;
};

/// Loads the verdicts of many runs, and looks at each series once.
class SeriesAdvice {
public:
    explicit SeriesAdvice(Database& database) : m_database(database) {}

    AdvisedVerdicts packedVerdictsOf(EntityId run);
    std::vector<Verdict> verdictsOf(EntityId run);
    /// A query's own, with the problems of its Spark job that lie in this query.
    std::vector<Verdict> verdictsOfQuery(EntityId query, std::string_view queryId);

private:
    std::shared_ptr<const SettingsToPutBack> toPutBackFor(EntityId run);

    Database& m_database;
    std::unordered_map<SeriesId, std::shared_ptr<const SettingsToPutBack>> m_bySeries;
};

} // namespace plumbline
