#pragma once

#include "core/checks/CauseGrade.h"
#include "core/checks/query/QueryCheck.h"

// What the checks that serve every engine's plans are made of.

namespace plumbline::querychecks {

/// Where a check is older than its use for Spark, "fail-share" is Impala's limit, and this is Spark's.
inline constexpr Limit sparkFailShare{"spark-fail-share", cause::failShare.byDefault, Unit::Share,
                                      Text::tr("Spark: share of the query at fault that fails")};
/// A check's own limits, and then those that grade it for Impala and for Spark.
std::vector<Limit> limitsOfBothEngines(std::vector<Limit> own);

/// The wall time that a fix would win back, and the stages in which it would.
class Gain {
public:
    explicit Gain(const QueryFacts& facts) : m_facts(facts) {}

    /// Adds `share` of the operator's own time, but no more than `mostMs` of it.
    Gain& ofOperator(const Operator& node, double share, Amount mostMs = {});
    /// Adds time that is wall time already, such as the driver's.
    Gain& ofWallTime(Amount ms);

    [[nodiscard]] Amount ms() const { return m_ms; }
    /// Points the evidence at the stage with the largest gain, and lists the others.
    void blameStages(Evidence& evidence) const;

private:
    const QueryFacts& m_facts;
    Amount m_ms;
    std::map<std::string_view, double> m_msByStage;
};

/// Sets the result from whether the check's sign is there, and from the time at fault (CauseGrade.h).
Verdict gradedCause(Verdict verdict, bool hasSign, const Gain& gain, const QueryFacts& facts, const Limits& limits);
/// The same for Spark, with `sparkFailShare`. Impala's verdict is graded as its other diagnoses are.
Verdict gradedByEngine(Verdict verdict, bool hasSign, const Gain& gain, const QueryFacts& facts, const Limits& limits);

/// The tables, or else the folders, that an operator's rows come from; the first few, the nearest first.
std::vector<std::string> sourcesOf(const Operator& node, const QueryFacts& facts);
/// The same in words, such as "sales, stores", or the operator's label if it reads none.
Message dataOf(const Operator& node, const QueryFacts& facts);

} // namespace plumbline::querychecks
