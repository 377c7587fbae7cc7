#include "core/advice/SparkPlanAdviser.h"

#include "core/base/Strings.h"
#include "core/sql/Lexer.h"

#include <algorithm>

namespace plumbline::advice {
namespace {

constexpr std::int64_t defaultBroadcastBytes = 10 * megabyte;
constexpr std::string_view adaptiveBroadcastThreshold = "spark.sql.adaptive.autoBroadcastJoinThreshold";

/// Empty unless the plan names the table, or gives its whole path.
Message optimizeStatement(const Operator& scan) {
    if (!scan.table.empty())
        return Message::verbatim("OPTIMIZE %1;").name(NameKind::Table, sql::quotedName(scan.table));
    if (scan.location.ends_with("...") || scan.location.contains("***") || scan.location.contains('`'))
        return {};
    return Message::verbatim("OPTIMIZE delta.`%1`;").name(NameKind::Path, scan.location);
}

Message columnArguments(const std::vector<std::string>& columns, const char* pattern) {
    std::vector<Message> arguments;
    arguments.reserve(columns.size());
    for (const std::string& column : columns)
        arguments.push_back(Message::verbatim(pattern).name(NameKind::Column, column));
    return Message::list(std::move(arguments));
}

/// Only such a name can go into a line of code as it is.
bool isPlainColumn(const std::string& name) {
    return std::ranges::all_of(name, [](char c) { return isLetter(c) || isDigit(c) || c == '_'; });
}

} // namespace

Remedy SparkPlanAdviser::compactFiles(const Operator& scan, double wantedFiles) const {
    const Amount partitions = scan.metrics.sum(OperatorMetric::PartitionsRead);
    if (!hasManyFilesEachPartition(scan.metrics.sum(OperatorMetric::FilesRead).value_or(0), partitions))
        return Remedy(
            Message::tr("Each of the %1 partitions read holds very little, so compacting them would not help. "
                        "Partition the table more coarsely, such as by month in place of day.")
                .count(partitions.value_or(0)));
    if (scan.scan.layout == FileLayout::Delta) {
        Remedy remedy(Message::tr("Compact the table with OPTIMIZE, which changes no rows."));
        if (Message statement = optimizeStatement(scan); !statement.empty())
            remedy.write(std::move(statement));
        return remedy;
    }
    if (scan.scan.layout == FileLayout::Iceberg)
        return Remedy(
            Message::tr("Compact the Iceberg table with its rewrite_data_files procedure, which changes no rows."));
    const double enoughFiles = std::max(wantedFiles, partitions.value_or(1));
    return Remedy(enoughFiles > 1 ? Message::tr("What was read would fit in %1 files.").count(enoughFiles)
                                  : Message::tr("What was read would fit in one file."))
        .say(
            Message::tr("Compact the table, and have the job that writes it make larger files. Write the copy to a new "
                        "folder and then switch to it: overwriting a folder while it is being read loses its data."));
}

Remedy SparkPlanAdviser::writeLargerFiles(const Operator& write, double wantedFiles) const {
    const double partitions = write.metrics.sum(OperatorMetric::PartitionsWritten).value_or(0);
    const std::vector<std::string>& columns = write.scan.partitionColumns;
    const bool inSql = !m_query.sql.empty();
    if (partitions <= 1) {
        Remedy remedy(Message::tr("Each task writes a file of its own. Repartition the rows just before the write."));
        return remedy.write(
            Message::verbatim(inSql ? "SELECT /*+ REPARTITION(%1) */" : ".repartition(%1)").plain(wantedFiles));
    }
    if (!hasManyFilesEachPartition(write.metrics.sum(OperatorMetric::FilesWritten).value_or(0), partitions))
        return Remedy(Message::tr("The table has too many partitions for its data. Partition it more coarsely, or by a "
                                  "column with fewer values."));
    Remedy remedy(Message::tr("Many tasks write to each partition. Repartition by the partition columns just before "
                              "the write, so that one task writes each."));
    if (columns.empty() || !std::ranges::all_of(columns, isPlainColumn))
        return remedy;
    return remedy.write(inSql ? Message::verbatim("DISTRIBUTE BY %1").message(columnArguments(columns, "%1"))
                              : Message::verbatim(".repartition(%1)").message(columnArguments(columns, "col(\"%1\")")));
}

/// Without adaptive execution the planner goes by the size of the files, and knows little once rows were joined or
/// grouped. With it, the size is known only after both sides were shuffled.
bool SparkPlanAdviser::plannerKnowsSize(const Operator& side, double mostBytes) const {
    using enum OperatorKind;
    return std::ranges::all_of(m_index.subtree(side), [mostBytes](const Operator* node) {
        if (node->kind == Scan)
            return node->metrics.sum(OperatorMetric::FileBytes).value_or(mostBytes) < mostBytes;
        return node->passesRowsOn() || node->kind == Filter;
    });
}

Remedy SparkPlanAdviser::broadcast(const Operator& side, const Message& sideName, double bytes) const {
    const std::int64_t threshold = m_settings.broadcastThresholdBytes();
    const auto usualBytes = static_cast<double>(defaultBroadcastBytes);
    if (threshold < defaultBroadcastBytes && bytes < usualBytes && plannerKnowsSize(side, usualBytes)) {
        Remedy remedy(
            Message::tr("The run's threshold forbade the broadcast. Put it back to Spark's default. If it was "
                        "lowered because another join's broadcast failed, hint this join alone instead."));
        m_settings.propose(remedy, spark_setting::broadcastThreshold, sparkSize(defaultBroadcastBytes));
        return remedy;
    }
    if (m_query.sql.empty())
        return Remedy(Message::tr("Wrap the DataFrame of %1 in broadcast() where it is joined.").message(sideName));
    return Remedy(Message::tr("Add the hint /*+ BROADCAST(…) */ after SELECT, with the name or alias that the query "
                              "gives to %1.")
                      .message(sideName));
}

Remedy SparkPlanAdviser::stopBroadcast(const Operator& join, Amount bytes) const {
    if (join.join.algorithm == JoinAlgorithm::NestedLoop)
        return Remedy(
            Message::tr("Spark must broadcast one side of a join that has no equality. Join on equal keys, and "
                        "write NOT EXISTS in place of NOT IN."));
    const std::int64_t threshold = m_settings.broadcastThresholdBytes();
    const Figure adaptiveThreshold =
        m_settings.adaptive() ? m_settings.bytes(adaptiveBroadcastThreshold) : std::nullopt;
    if (threshold < 0 && !adaptiveThreshold)
        return Remedy(Message::tr("Automatic broadcasts were off, so the code asks for this one. Drop its broadcast() "
                                  "or its BROADCAST hint."));
    // The planner compares the threshold with compressed files, which are often a tenth of the size in memory.
    constexpr double growth = 20;
    const auto allows = [&](std::int64_t limit) {
        return limit > 10 * defaultBroadcastBytes && static_cast<double>(limit) * growth > bytes.value_or(0);
    };
    if (allows(threshold) || allows(adaptiveThreshold.value_or(0))) {
        Remedy remedy(Message::tr("The run's threshold lets Spark broadcast that much. Put it back to the default, and "
                                  "drop any broadcast() or BROADCAST hint on this join."));
        m_settings.propose(remedy, allows(threshold) ? spark_setting::broadcastThreshold : adaptiveBroadcastThreshold,
                           sparkSize(defaultBroadcastBytes));
        return remedy;
    }
    return Remedy(Message::tr("Drop the broadcast() or the BROADCAST hint on this join. If it has none, Spark "
                              "underestimated that side: give it the MERGE hint."));
}

} // namespace plumbline::advice
