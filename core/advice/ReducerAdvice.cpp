#include "core/advice/ReducerAdvice.h"

#include "core/advice/RunSettings.h"

#include <algorithm>

namespace plumbline::advice {
namespace {

void proposeForReducers(Remedy& remedy, const Job& job, const Setting& setting) {
    remedy.set(setting, job.detail.setting({setting.name}),
               job.engine == Engine::Hive ? SettingSyntax::SetStatement : SettingSyntax::HadoopOption);
}

/// The operator whose keys the stage's input was shuffled by. Operators are listed from the top, so it is the last.
const StageOperator* keyedOperatorOf(const Stage& stage) {
    const auto found = std::find_if(stage.operators.rbegin(), stage.operators.rend(), [](const StageOperator& node) {
        return node.shuffledJoin || node.kind == OperatorKind::Aggregation || node.kind == OperatorKind::Window;
    });
    return found == stage.operators.rend() ? nullptr : &*found;
}

Remedy splitGroupingKey(const Job& job, const StageOperator& grouping) {
    const RunSettings settings(job.detail.settings, job.detail.engineVersion);
    const bool hasDistinct = grouping.detail.contains("DISTINCT");
    if (!hasDistinct && !settings.flag("hive.map.aggr").value_or(true)) {
        Remedy remedy(Message::tr("Let the maps aggregate first, so that each sends that key only once."));
        proposeForReducers(remedy, job, {"hive.map.aggr", "true"});
        return remedy;
    }
    Remedy remedy(Message::tr("Aggregate in two steps: first by the grouping key and a salt, then by the key. For a "
                              "COUNT(DISTINCT), the salt is the counted column."));
    // Hive refuses the setting with DISTINCT on different columns.
    if (!hasDistinct && !job.detail.settings.empty() && !settings.flag("hive.groupby.skewindata").value_or(false)) {
        remedy.say(Message::tr("Hive can do that by itself, unless the query has DISTINCT on different columns."));
        proposeForReducers(remedy, job, {"hive.groupby.skewindata", "true"});
    }
    return remedy;
}

Remedy splitHeavyKey(const Job& job, const Stage& stage) {
    if (job.engine != Engine::Hive)
        return Remedy(Message::tr("Look for a null or default key. Add a combiner, or spread that key over several "
                                  "reducers with a random salt."));
    const StageOperator* keyed = keyedOperatorOf(stage);
    if (!keyed)
        return Remedy(
            Message::tr("Look for a null or default value of the join or grouping key. Keep it out of the join "
                        "and add its rows with a UNION ALL, or aggregate in two steps: first by the key and a "
                        "random salt, then by the key."));
    if (keyed->kind == OperatorKind::Aggregation)
        return splitGroupingKey(job, *keyed);
    return Remedy(
        keyed->kind == OperatorKind::Window
            ? Message::tr("Look for a null or default value of the window's PARTITION BY, and keep its rows "
                          "out of the window.")
            : Message::tr("Look for a null or default value of the join key. Keep it out of the join, and add "
                          "its rows with a UNION ALL."));
}

double counterOf(const std::vector<Counter>& counters, std::string_view name) {
    const auto found = std::ranges::find(counters, name, &Counter::name);
    return found == counters.end() ? 0 : static_cast<double>(found->value);
}

/// By the counters, as the setting may come from a file that the log does not show.
bool isShuffledRaw(const Job& job, const Stage& stage) {
    const bool isTez = job.runtime == Engine::Tez;
    const double rawBytes = isTez ? counterOf(stage.counters, "SHUFFLE_BYTES_DECOMPRESSED")
                                  : counterOf(job.detail.counters, "MAP_OUTPUT_BYTES");
    return rawBytes > 0 && static_cast<double>(stage.totals.shuffleReadBytes.value_or(0)) >= 0.98 * rawBytes &&
           job.detail.setting({isTez ? "tez.runtime.compress" : "mapreduce.map.output.compress"}) != "true";
}

} // namespace

Remedy evenReducers(const Job& job, const Stage& stage) {
    if (!stage.reduceKeys)
        return Remedy(Message::tr("Most likely one key holds much of the data.")).add(splitHeavyKey(job, stage));
    const ReduceKeys& keys = *stage.reduceKeys;
    const auto counts = [&keys](Message words) {
        return std::move(words)
            .count(keys.busiestRows)
            .count(keys.busiestKeys)
            .count(keys.usualRows)
            .count(keys.usualKeys);
    };
    if (keys.hasHeavyKey())
        return Remedy(
                   counts(Message::tr("The busiest reducer got %1 rows for %2 keys, and a usual one %3 for %4. So one "
                                      "key, or a few, hold most of its rows, and more reducers would not help.")))
            .add(splitHeavyKey(job, stage));
    if (keys.busiestRows / 2 < keys.usualRows)
        return Remedy(Message::tr("The reducers got about as many rows as each other, so some rows are far larger than "
                                  "the rest. Look for very long strings or collections."));
    // Hive sorts by the distinct or window columns too, and counts each of their values as a key.
    if (job.engine == Engine::Hive)
        return Remedy(
            Message::tr("The busiest reducer got %1 rows, and a usual one %2. Look for a frequent value of the "
                        "GROUP BY beside a DISTINCT, of a window's PARTITION BY, or of the columns that the "
                        "output is distributed or partitioned by.")
                .count(keys.busiestRows)
                .count(keys.usualRows));
    return Remedy(counts(
        Message::tr("The busiest reducer got %1 rows for %2 keys, and a usual one %3 for %4. So no key is heavy, but "
                    "the keys are dealt out unevenly. Check the job's partitioner, and the hashCode() of its keys.")));
}

Message limitOnReducers(const Job& job, const Stage& stage) {
    const std::int64_t tasks = stage.totals.tasks.value_or(0);
    if (stage.reduceKeys && stage.reduceKeys->all < 2 * tasks)
        return Message::tr("More reducers would stay idle, as the number of keys is only %1. Aggregate in two steps: "
                           "first by the key and a random salt, then by the key.")
            .count(stage.reduceKeys->all);
    if (job.engine != Engine::Hive || tasks != 1)
        return {};
    const StageOperator* keyed = keyedOperatorOf(stage);
    if (keyed && keyed->kind == OperatorKind::Aggregation && !keyed->detail.contains("GROUP BY"))
        return Message::tr("An aggregate over all rows runs in one reducer. For a COUNT(DISTINCT), count the rows of a "
                           "subquery that groups by that column.");
    if (keyed && keyed->kind == OperatorKind::Window)
        return Message::tr("A window with no PARTITION BY runs in one reducer, so give it one. If it has one, compute "
                           "the tables' statistics, from which Hive chooses the number of reducers.");
    if (keyed && (keyed->kind == OperatorKind::Aggregation || !keyed->detail.empty()))
        return {};
    return Message::tr(
        "ORDER BY, COUNT(DISTINCT), a cross join and a window with no PARTITION BY always run in one "
        "reducer, and need rewriting. Otherwise, compute the tables' statistics, from which Hive chooses "
        "the number of reducers.");
}

Remedy lightenShuffle(const Job& job, std::span<const Stage> stages, const Stage& stage) {
    double senders = 0;
    for (const Stage& other : stages)
        if (std::ranges::find(stage.parents, other.id) != stage.parents.end())
            senders += static_cast<double>(other.totals.tasks.value_or(0));
    const double pieces = senders * static_cast<double>(stage.totals.tasks.value_or(0));
    const auto bytes = static_cast<double>(stage.totals.shuffleReadBytes.value_or(0));
    constexpr double manySenders = 500;
    if (senders >= manySenders && bytes < pieces * 100 * kilobyte)
        return Remedy(Message::tr("Each task fetches from %1 earlier tasks, and only %2 from each, so the time goes on "
                                  "requests and seeks. Use fewer and larger tasks on both sides.")
                          .count(senders)
                          .bytes(bytes / pieces));
    // A task fetches this much in moments over any sound network.
    if (bytes < 64.0 * megabyte * static_cast<double>(stage.totals.tasks.value_or(0)))
        return Remedy(
            Message::tr("That is little data for the time. Look in the tasks' logs for failed fetches, and at "
                        "the disks, the network and the shuffle service of the hosts that served it."));
    if (!isShuffledRaw(job, stage))
        return Remedy(Message::tr("Send less through the shuffle: drop columns, and filter or aggregate before it. If "
                                  "the rate is low for this cluster, look at its network and its local disks."));
    const std::string prefix = job.runtime == Engine::Tez ? "tez.runtime.compress" : "mapreduce.map.output.compress";
    Remedy remedy(Message::tr("The shuffle is not compressed. Compress it with a fast codec."));
    proposeForReducers(remedy, job, {prefix, "true"});
    proposeForReducers(remedy, job, {prefix + ".codec", "org.apache.hadoop.io.compress.SnappyCodec"});
    return remedy;
}

} // namespace plumbline::advice
