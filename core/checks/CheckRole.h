#pragma once

#include <cstdint>
#include <initializer_list>

// How a check's verdicts become findings. It is part of the check's row in the catalogue.

namespace plumbline {

/// Something that a check sees, and that may be only the effect of what another check finds.
enum class Symptom : std::uint8_t {
    None,
    SlowRun, ///< any cause that wins time back explains it
    Spill,
    GarbageCollection,
    SlowTask, ///< or a slow instance of an operator
    UnevenData,
    UnevenInput,
    TaskWait,
    FailedTasks,
    LostExecutors,
    OutOfMemory,
    IdleCores,
    IdleDriver,
    FewTasks,
    ManyTasks,
    RepeatedWork,
    StreamBehind,
    BadEstimate,
    BadJoin, ///< the wrong order or strategy
    LateFilter,
    SlowOperator,
    MultipliedRows,
    SmallFiles, ///< in a scan; the table's own check explains it
};

class Symptoms {
public:
    constexpr Symptoms() = default;
    constexpr Symptoms(std::initializer_list<Symptom> symptoms) {
        for (const Symptom symptom : symptoms)
            m_bits |= bitOf(symptom);
    }
    [[nodiscard]] constexpr bool contains(Symptom symptom) const { return (m_bits & bitOf(symptom)) != 0; }

private:
    static constexpr std::uint64_t bitOf(Symptom symptom) { return std::uint64_t{1} << static_cast<unsigned>(symptom); }

    std::uint64_t m_bits = 0;
};

/// What the runs of one finding have in common besides the check.
enum class Grouping : std::uint8_t {
    TableOrSeries, ///< the table, if the verdict blames exactly one
    Series,
    EachTable, ///< one finding for each table that the verdict blames
    Host,
    Pool,
    User,
};

/// The view that shows a verdict's evidence.
enum class EvidenceView : std::uint8_t {
    Blamed, ///< the stage, operator or piece of SQL that the evidence names
    Trend,
    Timeline,
    Executors,
    Failures,
    Batches,
    TaskDuration,
    TaskInput,
    TaskOutput,
    TaskShuffleRead,
    TaskSpeed,
    TaskGarbageCollection,
    TaskWait,
    TaskSpill,
    TableHistory,
    TableFiles,
    TableSchema,
    TableChanges,
    TableUsage,
};

/// What a table's check protects. Of findings that cost the same, the greater stake comes first.
enum class Stake : std::uint8_t { Upkeep, Scans, Data };

/// Within one run, a verdict folds into another's finding if that check `explains` what this one `shows`, and the two
/// blame the same stage or operator, or one of them blames the run as a whole. A Spark job and its queries are one run.
struct CheckRole {
    Symptom shows = Symptom::None;
    Symptoms explains;
    Grouping grouping = Grouping::TableOrSeries;
    EvidenceView evidence = EvidenceView::Blamed;
    Stake stake = Stake::Upkeep;
};

} // namespace plumbline
