#include "core/checks/plan/PlanCheck.h"

#include <algorithm>

// Checks of operators that do far more work for each row than the result needs.

namespace plumbline::querychecks {
namespace {

constexpr Limit comparedPairs{"pairs", 1e7, Unit::Count, Text::tr("Pairs of rows")};
constexpr Limit loopedRows{"rows", 100, Unit::Count, Text::tr("Rows of the smaller side")};
constexpr Limit explosionFactor{"factor", 10, Unit::Factor, Text::tr("Rows against the larger input")};
constexpr Limit explosionRows{"rows", 1e6, Unit::Count, Text::tr("Rows")};

Message sideName(const Operator& join, std::size_t place, const QueryFacts& facts) {
    const Operator* input = facts.index.input(join, place);
    return dataOf(input ? *input : join, facts);
}

Message equalityAdvice(const JoinFacts& join) {
    if (join.condition.empty())
        return Message::tr("The join has no condition, so it pairs every row with every other. Add the keys that it "
                           "should match, or make both sides smaller first.");
    if (join.conditionHasOr && (join.type == JoinType::LeftAnti || join.nullAware))
        return Message::tr(
            "An OR keeps this anti join from using a hash table, and NOT IN makes one. Write a NOT EXISTS "
            "for each equality, and decide what NULL keys should match.");
    if (join.conditionHasOr)
        return Message::tr("An OR keeps the join from using a hash table. Write a join on equal keys for each part of "
                           "it and put them together with UNION ALL, leaving out of each what an earlier one matched.");
    if (join.conditionHasRange)
        return Message::tr(
            "A range alone cannot use a hash table. Cut the range into buckets, such as days, and join on "
            "equal buckets as well.");
    return Message::tr("Compute a key on each side first, so that the join can compare the two with an equals sign.");
}

Outcome judgeNestedLoop(const Operator& join, const QueryFacts& facts, const Limits& limits) {
    const Amount built = buildRowsOf(join, facts);
    const Amount probed = join.metrics.sum(OperatorMetric::ProbeRows);
    const Amount pairs = built && probed ? Amount(*built * *probed) : join.metrics.sum(OperatorMetric::Pairs);
    if (!pairs)
        return lackingFigure(built ? "ProbeRows" : "BuildRows", "number of output rows", join, facts);
    Verdict verdict{.message = Message::tr("%1 compared every row of %2 with every row of %3, which makes %4 pairs.")
                                   .message(labelOf(join, facts))
                                   .message(sideName(join, 0, facts))
                                   .message(sideName(join, 1, facts))
                                   .count(*pairs),
                    .advice = equalityAdvice(join.join),
                    .evidence = evidenceOf(*pairs, limits[comparedPairs], Unit::Count, "")};
    if (!join.join.condition.empty() && join.rows)
        addRemark(
            verdict,
            Message::tr("It returned %1 rows, on %2.").count(*join.rows).name(NameKind::Sql, join.join.condition));
    // Against a few rows, a loop is as fast as a hash table.
    const bool bothLarge = !built || !probed || std::min(*built, *probed) >= limits[loopedRows];
    const double unwanted = join.join.condition.empty() ? 1 : 1 - shareOf(join.rows.value_or(0), *pairs);
    return gradedCause(std::move(verdict), *pairs > limits[comparedPairs] && bothLarge,
                       Gain(facts).ofOperator(join, unwanted), facts, limits);
}

Outcome nestedLoopJoin(const QueryFacts& facts, const Limits& limits) {
    return worstOperator(facts, [&](const Operator& node) -> Outcome {
        if (node.join.algorithm != JoinAlgorithm::NestedLoop || node.impala.repeated)
            return std::nullopt;
        return judgeNestedLoop(node, facts, limits);
    });
}

/// The join's time and, for Spark, that of each operator above it that still has to handle most of its rows.
Gain gainOfFewerRows(const Operator& join, double share, const QueryFacts& facts) {
    Gain gain(facts);
    if (facts.plan.impala)
        return gain.ofWallTime(partOf(join.impala.meanMs, share));
    const Operator* node = &join;
    for (std::size_t step = 0; node && step < facts.plan.operators.size(); ++step, node = facts.index.reader(*node)) {
        gain.ofOperator(*node, share);
        if (node->outputRows() < *join.rows / 2)
            break;
    }
    return gain;
}

Message uniqueKeysAdvice(const Operator& join) {
    if (join.join.leftKeys.empty())
        return {};
    return Message::tr("The same values of %1 occur many times on both sides. If each row should match only once, add "
                       "the key that the join lacks, or drop one side's duplicates; either changes the result. If all "
                       "matches are meant and are summed afterwards, aggregate each side before the join.")
        .names(NameKind::Column, join.join.leftKeys);
}

Verdict judgeExplosion(const Operator& join, double built, double probed, const QueryFacts& facts,
                       const Limits& limits) {
    if (!join.rows)
        return lackingFigure("RowsReturned", "number of output rows", join, facts);
    const double input = std::max(built, probed);
    const double factor = *join.rows / std::max(input, 1.0);
    Verdict verdict{
        .message = Message::tr("%1 made %2 rows by joining %3 rows of %4 with %5 rows of %6.")
                       .message(labelOf(join, facts))
                       .count(*join.rows)
                       .count(join.join.buildsLeft ? built : probed)
                       .message(sideName(join, 0, facts))
                       .count(join.join.buildsLeft ? probed : built)
                       .message(sideName(join, 1, facts)),
        .advice = uniqueKeysAdvice(join),
        .evidence = evidenceOf(factor, limits[explosionFactor], Unit::Factor, facts.plan.impala ? "RowsReturned" : "")};
    const bool explodes = factor >= limits[explosionFactor] && *join.rows >= limits[explosionRows];
    const Gain gain = explodes ? gainOfFewerRows(join, 1 - shareOf(input, *join.rows), facts) : Gain(facts);
    return gradedByEngine(std::move(verdict), explodes, gain, facts, limits);
}

Outcome explodingJoin(const QueryFacts& facts, const Limits& limits) {
    return worstOperator(facts, [&](const Operator& node) -> Outcome {
        // Spark's nested loops have a check of their own. A cross join with a few rows is meant to multiply them.
        const bool loops = facts.plan.spark && node.join.algorithm == JoinAlgorithm::NestedLoop;
        if (node.kind != OperatorKind::Join || node.impala.repeated || loops)
            return std::nullopt;
        return judgeJoinSides(node, facts, [&](double built, double probed) {
            return judgeExplosion(node, built, probed, facts, limits);
        });
    });
}

Outcome pythonUdf(const QueryFacts& facts, const Limits& limits) {
    // Built-in functions have to do some of the same work.
    constexpr double savedShare = 0.75;
    return worstOperator(facts, [&](const Operator& node) -> Outcome {
        if (node.kind != OperatorKind::Python)
            return std::nullopt;
        if (!node.spark.rowAtATime)
            return gradedOnce(
                {.message = Message::tr("%1 gives Python its rows in batches.").message(labelOf(node, facts))}, false);
        const Amount rows = node.outputRows();
        if (!rows)
            return lackingFigure("", "number of output rows", node, facts);
        const std::vector<std::string> functions =
            node.spark.functions.empty() ? std::vector<std::string>{"…"} : node.spark.functions;
        Verdict verdict{.message = Message::tr("%1 called the Python function %2 once for each of %3 rows of %4.")
                                       .message(labelOf(node, facts))
                                       .names(NameKind::Column, functions)
                                       .count(*rows)
                                       .message(dataOf(node, facts)),
                        .advice =
                            Message::tr("Write %1 with Spark's built-in functions, or as a join if it looks values "
                                        "up. If it needs Python, make it a pandas_udf, which takes a batch of rows.")
                                .names(NameKind::Column, functions),
                        .evidence = {.value = rows}};
        cite(verdict.evidence, "python_ms", node.metrics.sum(OperatorMetric::PythonTime), Unit::Millis);
        return gradedCause(std::move(verdict), *rows > 0, Gain(facts).ofOperator(node, savedShare), facts, limits);
    });
}

} // namespace

std::vector<QueryCheck> rowChecks() {
    using enum Symptom;
    return {
        {{.id = "nested-loop-join",
          .title = Text::tr("Nested loop join"),
          .description = Text::tr("Warns when a join with no equality compared very many pairs of rows, and fails if "
                                  "that cost much of the query's time."),
          .advice = Text::tr("Join on equal keys: split an OR into several joins, or cut a range into buckets."),
          .impact = Text::tr("The join's time, in proportion to the pairs that did not match."),
          .limits = cause::limitsWith({comparedPairs, loopedRows}),
          .role = {.explains = {BadJoin, MultipliedRows, BadEstimate, SlowOperator, SlowTask, TaskWait, FewTasks,
                                ManyTasks, GarbageCollection}}},
         nestedLoopJoin,
         true},
        {{.id = "exploding-join",
          .title = Text::tr("Exploding join"),
          .description =
              Text::tr("Warns when a join returned many times the rows of its larger input, and fails if that "
                       "cost much of the query's time. A Spark query passes if that took little."),
          .advice = Text::tr(
              "Look for a missing join condition, or for keys that repeat on both sides. Aggregate one side first."),
          .impact =
              Text::tr("The join's time, in proportion to the added rows. For Spark also that of the operators that "
                       "took those rows."),
          .limits = limitsOfBothEngines({explosionFactor, explosionRows}),
          .role = {.shows = MultipliedRows,
                   .explains = {BadEstimate, Spill, SlowOperator, SlowTask, UnevenData, TaskWait, GarbageCollection}}},
         explodingJoin,
         true},
        {{.id = "python-udf",
          .title = Text::tr("Python UDF"),
          .description = Text::tr("Warns when Spark called a Python function once for each row, and fails if that cost "
                                  "much of the query's time."),
          .advice = Text::tr("Use built-in functions, or a vectorised UDF."),
          .impact = Text::tr("Three quarters of the time in Python, as other functions must do some of its work."),
          .limits = cause::limitsWith({}),
          .role = {.explains = {SlowOperator, TaskWait, StreamBehind}, .grouping = Grouping::Series}},
         pythonUdf,
         true},
    };
}

} // namespace plumbline::querychecks
