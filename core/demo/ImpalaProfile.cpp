#include "core/demo/ImpalaProfile.h"

#include "core/demo/Story.h"

#include <QString>

#include <algorithm>
#include <utility>

namespace plumbline::demo {
namespace {

constexpr std::int64_t impalaHosts = 4;
constexpr std::int64_t storedRowBytes = 28;
constexpr std::int64_t microsPerMs = 1000;

std::string impalaTime(std::int64_t micros) {
    const std::int64_t ms = micros / microsPerMs;
    if (ms >= minuteMs)
        return fill("$m$s", {ms / minuteMs, ms % minuteMs / secondMs});
    if (ms >= secondMs)
        return fill("$s$ms", {ms / secondMs, zeroPadded(ms % secondMs, 3)});
    return fill("$.$ms", {ms, zeroPadded(micros % microsPerMs, 3)});
}

std::string hundredths(std::int64_t value, std::int64_t unit) {
    return fill("$.$", {value / unit, zeroPadded(value % unit * 100 / unit, 2)});
}

std::string impalaCount(std::int64_t count) {
    if (count >= 1'000'000)
        return hundredths(count, 1'000'000) + "M";
    return count >= 1000 ? hundredths(count, 1000) + "K" : std::to_string(count);
}

std::string impalaSize(std::int64_t bytes, std::string_view gap = " ") {
    const std::int64_t unit = bytes >= gigabyte ? gigabyte : bytes >= megabyte ? megabyte : kilobyte;
    return fill("$$$", {hundredths(bytes, unit), gap, unit == gigabyte ? "GB" : unit == megabyte ? "MB" : "KB"});
}

std::string countCounter(std::string_view name, std::int64_t count) {
    return fill("$: $ ($)", {name, impalaCount(count), count});
}

std::string sizeCounter(std::string_view name, std::int64_t bytes) {
    return fill("$: $ ($)", {name, impalaSize(bytes), bytes});
}

using ImpalaEvents = std::vector<std::pair<std::string_view, std::int64_t>>;

/// A plan node. Rows and time are those of one instance.
struct ImpalaNode {
    std::int64_t id = 0;
    std::string_view kind;
    std::string_view label;
    std::string detail;
    std::int64_t hosts = impalaHosts;
    std::int64_t rows = 0;
    Figure estimate;
    std::int64_t ownMicros = 0;
    std::int64_t memoryBytes = 0;
};

class ProfileWriter {
public:
    ProfileWriter(const ImpalaRun& run, Dice& dice)
        : m_run(run), m_dice(dice), m_id(fill("$:$00000000", {dice.hex(16), dice.hex(8)})),
          m_factRows(dice.around(run.facts.rows / run.facts.partitions * run.partitionsRead, 3)),
          m_swapped(!run.facts.hasStatistics) {
        planNodes();
    }

    std::string write(ImpalaPool& pool) {
        const std::int64_t plannedMicros = m_dice.between(28'000, 55'000);
        const std::int64_t heldMicros = 21'000 + m_finalize.ownMicros + m_gather.ownMicros;
        m_queuedMs = pool.admit(m_run.startMs + plannedMicros / microsPerMs, heldMicros / microsPerMs + 2);
        const bool admitted = m_queuedMs < queueTimeoutMs;
        const std::int64_t admittedMicros = plannedMicros + m_queuedMs * microsPerMs + 1400;
        std::int64_t endMicros = admittedMicros;
        ImpalaEvents timeline{{"Query submitted", 60},
                              {"Planning finished", plannedMicros},
                              {"Submit for admission", plannedMicros + 600},
                              {"Completed admission", admittedMicros}};
        if (admitted) {
            endMicros += heldMicros;
            timeline.insert(timeline.end(), {{"Ready to start on 4 backends", admittedMicros + 500},
                                             {"All 4 execution backends started", admittedMicros + 14'000},
                                             {"Rows available", endMicros - 5000},
                                             {"First row fetched", endMicros - 3000},
                                             {"Last row fetched", endMicros},
                                             {"Released admission control resources", endMicros + 300}});
        }
        timeline.emplace_back("Unregister query", endMicros + 2500);
        writeSummary(admitted, endMicros);
        writeTimeline(4, "Query Timeline", timeline);
        m_text += fill("  ImpalaServer:\n     - ClientFetchWaitTimer: 2.400ms\n     - $\n     - "
                       "RowMaterializationTimer: 1.100ms\n",
                       {countCounter("NumRowsFetched", admitted ? m_run.groups : 0)});
        if (admitted)
            writeExecution();
        return std::move(m_text);
    }

private:
    /// Without statistics the planner takes the fact table for the smaller side, and sends it to every host.
    void planNodes() {
        const auto scan = [](std::int64_t id, const ImpalaTable& table, std::int64_t rows) {
            return ImpalaNode{id,
                              "HDFS_SCAN_NODE",
                              "SCAN HDFS",
                              std::string(table.name),
                              impalaHosts,
                              rows / impalaHosts,
                              table.hasStatistics ? Figure(rows) : std::nullopt,
                              9000 + rows / impalaHosts / 9,
                              48 * megabyte};
        };
        const ImpalaNode facts = scan(0, m_run.facts, m_factRows);
        const ImpalaNode dimension = scan(1, m_run.dimension, m_run.dimension.rows);
        m_probeScan = m_swapped ? dimension : facts;
        m_buildScan = m_swapped ? facts : dimension;
        const std::int64_t buildRows = m_buildScan.rows * impalaHosts;
        m_buildMicros = m_dice.around(2000 + buildRows / 2, 5);
        m_broadcast = {4,
                       "EXCHANGE_NODE",
                       "EXCHANGE",
                       "BROADCAST",
                       impalaHosts,
                       buildRows,
                       m_buildScan.estimate,
                       m_buildScan.ownMicros + buildRows / 8,
                       10 * megabyte};
        m_join = {2,
                  "HASH_JOIN_NODE",
                  "HASH JOIN",
                  "INNER JOIN, BROADCAST",
                  impalaHosts,
                  facts.rows,
                  facts.estimate,
                  m_buildMicros + m_probeScan.rows / 22,
                  34 * megabyte + buildRows * 60};
        m_aggregate = {3,
                       "AGGREGATION_NODE",
                       "AGGREGATE",
                       "STREAMING",
                       impalaHosts,
                       m_run.groups,
                       m_swapped ? Figure() : m_run.groups * impalaHosts,
                       facts.rows / 19,
                       12 * megabyte};
        const std::int64_t fragmentMicros =
            m_probeScan.ownMicros + m_broadcast.ownMicros + m_join.ownMicros + m_aggregate.ownMicros;
        m_gather = {5,
                    "EXCHANGE_NODE",
                    "EXCHANGE",
                    "UNPARTITIONED",
                    1,
                    m_run.groups * impalaHosts,
                    m_aggregate.estimate,
                    m_dice.around(fragmentMicros * 106 / 100, 3),
                    96 * kilobyte};
        m_finalize = {
            6,    "AGGREGATION_NODE", "AGGREGATE", "FINALIZE", 1, m_run.groups, m_swapped ? Figure() : m_run.groups,
            1800, 2 * megabyte};
    }

    [[nodiscard]] std::string scanInPlan(const ImpalaNode& node, std::string_view margin) const {
        const ImpalaTable& table = node.id == 0 ? m_run.facts : m_run.dimension;
        const std::int64_t read = node.id == 0 ? m_run.partitionsRead : 1;
        std::string text = fill("0$:SCAN HDFS [$, RANDOM]\n", {node.id, table.name});
        if (!table.partitionColumn.empty())
            text += fill("$partition predicates: $ >= '$'\n",
                         {margin, table.partitionColumn, formatTime(m_run.startMs - read * dayMs)});
        return text +
               fill("$HDFS partitions=$/$ files=$ size=$\n$stored statistics:\n$  table: rows=$ size=$\n$  columns: "
                    "$\n$row-size=32B cardinality=$\n",
                    {margin, read, table.partitions, read, impalaSize(node.rows * impalaHosts * storedRowBytes, ""),
                     margin, margin, table.hasStatistics ? impalaCount(table.rows) : "unavailable",
                     table.hasStatistics ? impalaSize(table.rows * storedRowBytes, "") : "unavailable", margin,
                     table.hasStatistics ? "all" : "unavailable", margin,
                     node.estimate ? impalaCount(*node.estimate) : "unavailable"});
    }

    [[nodiscard]] std::string planText() const {
        return fill(
            "----------------\n$\nF02:PLAN FRAGMENT [UNPARTITIONED] hosts=1 instances=1\nPLAN-ROOT "
            "SINK\n|\n06:AGGREGATE [FINALIZE]\n|\n"
            "05:EXCHANGE [UNPARTITIONED]\n|\nF00:PLAN FRAGMENT [RANDOM] hosts=4 instances=4\n03:AGGREGATE "
            "[STREAMING]\n|\n"
            "02:HASH JOIN [INNER JOIN, BROADCAST]\n|  hash predicates: $ = $\n|\n|--04:EXCHANGE [BROADCAST]\n|  |\n"
            "|  F01:PLAN FRAGMENT [RANDOM] hosts=4 instances=4\n|  $|\n$----------------\n",
            {m_swapped ? fill("WARNING: The following tables are missing relevant table and/or column statistics.\n$\n",
                              {m_run.facts.name})
                       : "",
             m_run.key, m_run.key, scanInPlan(m_buildScan, "|     "), scanInPlan(m_probeScan, "   ")});
    }

    [[nodiscard]] std::string execSummary() const {
        const auto row = [](std::initializer_list<Filling> cells) {
            constexpr std::array widths{-20, 7, 7, 11, 11, 9, 12, 11, 15, -34};
            QString text;
            for (const int* width = widths.data(); const Filling& cell : cells)
                text += QStringLiteral("%1").arg(QString::fromStdString(cell.text), *width++);
            return text.toStdString() + "\n";
        };
        std::string table = row({"Operator", "#Hosts", "#Inst", "Avg Time", "Max Time", "#Rows", "Est. #Rows",
                                 "Peak Mem", "Est. Peak Mem", "  Detail"});
        table.append(table.size() - 1, '-').append("\n");
        for (const ImpalaNode* node :
             {&m_finalize, &m_gather, &m_aggregate, &m_join, &m_broadcast, &m_buildScan, &m_probeScan}) {
            const std::string_view margin = node == &m_broadcast ? "|--" : node == &m_buildScan ? "|  " : "";
            const std::int64_t micros = node->ownMicros - idleMicros(*node);
            table +=
                row({fill("$0$:$", {margin, node->id, node->label}), node->hosts, node->hosts, impalaTime(micros),
                     impalaTime(micros * 104 / 100), impalaCount(node->rows * (node == &m_broadcast ? 1 : node->hosts)),
                     node->estimate ? impalaCount(*node->estimate) : "-1", impalaSize(node->memoryBytes),
                     impalaSize(node->memoryBytes * 5 / 4), "  " + node->detail});
        }
        return table;
    }

    /// An exchange spends most of its time waiting for its senders.
    [[nodiscard]] std::int64_t idleMicros(const ImpalaNode& node) const {
        return &node == &m_gather ? node.ownMicros - 300 : &node == &m_broadcast ? m_buildScan.ownMicros : 0;
    }

    void writeSummary(bool admitted, std::int64_t endMicros) {
        constexpr const char* clock = "yyyy-MM-dd HH:mm:ss.zzz000000";
        const std::string reason =
            fill("number of running queries $ is at or over limit $.", {ImpalaPool::slotCount, ImpalaPool::slotCount});
        const std::int64_t hostBytes = m_swapped ? 2 * gigabyte : 160 * megabyte;
        const std::string status = admitted
                                       ? "OK"
                                       : fill("Admission for query exceeded timeout $ms in pool $. Queued reason: $",
                                              {queueTimeoutMs, m_run.pool, reason});
        m_text =
            fill("Query (id=$):\n  Summary:\n    Session Type: HIVESERVER2\n    Start Time: $\n    End Time: $\n    "
                 "Query Type: QUERY\n"
                 "    Query State: $\n    Query Status: $\n    Impala Version: impalad version 4.4.0-RELEASE RELEASE\n "
                 "   User: $\n"
                 "    Default Db: default\n    Sql Statement: $\n    Coordinator: $:27000\n"
                 "    Query Options (set by configuration): REQUEST_POOL=$,TIMEZONE=UTC\n    Plan: \n$"
                 "    Estimated Per-Host Mem: $\n",
                 {m_id, formatTime(m_run.startMs, clock), formatTime(m_run.startMs + endMicros / microsPerMs, clock),
                  admitted ? "FINISHED" : "EXCEPTION", status, m_run.user, m_run.sql, hostName(0), m_run.pool,
                  planText(), hostBytes});
        if (m_swapped)
            m_text += fill("    Tables Missing Stats: $\n", {m_run.facts.name});
        m_text += fill("    Request Pool: $\n    Admission result: $\n",
                       {m_run.pool, !admitted        ? "Timed out (queued)"
                                    : m_queuedMs > 0 ? "Admitted (queued)"
                                                     : "Admitted immediately"});
        if (m_queuedMs > 0)
            m_text += fill("    Initial admission queue reason: waited $ ms, reason: $\n", {m_queuedMs, reason});
        if (admitted)
            m_text += fill("    Cluster Memory Admitted: $\n    ExecSummary: \n$    Errors: \n",
                           {impalaSize(hostBytes * impalaHosts), execSummary()});
    }

    void writeTimeline(std::size_t indent, std::string_view name, const ImpalaEvents& events) {
        m_text.append(indent, ' ') += fill("$: $\n", {name, impalaTime(events.back().second)});
        std::int64_t before = 0;
        for (const auto& [label, micros] : events)
            m_text.append(indent + 3, ' ') +=
                fill("- $: $ ($)\n", {label, impalaTime(micros), impalaTime(micros - std::exchange(before, micros))});
    }

    void writeHeading(std::size_t indent, const std::string& name, std::int64_t totalMicros, std::int64_t ownMicros) {
        m_text.append(indent, ' ') +=
            fill("$:(Total: $, non-child: $, % non-child: $%)\n",
                 {name, impalaTime(totalMicros), impalaTime(ownMicros), hundredths(ownMicros * 100, totalMicros)});
    }

    void writeCounters(std::size_t indent, std::initializer_list<std::string> counters) {
        for (const std::string& counter : counters)
            m_text.append(indent + 3, ' ').append("- ").append(counter).append("\n");
    }

    void writeNode(std::size_t indent, const ImpalaNode& node, std::int64_t inputsMicros) {
        writeHeading(indent, fill("$ (id=$)", {node.kind, node.id}), node.ownMicros + inputsMicros,
                     node.ownMicros - idleMicros(node));
        if (node.label == "SCAN HDFS") {
            m_text.append(indent + 2, ' ').append("File Formats: PARQUET/SNAPPY:24\n");
            const std::int64_t bytes = m_dice.around(node.rows * storedRowBytes / 2, 4);
            writeCounters(indent, {sizeCounter("BytesRead", bytes), sizeCounter("BytesReadLocal", bytes),
                                   countCounter("NumColumns", 4), countCounter("RowsRead", node.rows)});
        } else if (&node == &m_join) {
            writeCounters(indent,
                          {countCounter("BuildRows", m_broadcast.rows), "BuildTime: " + impalaTime(m_buildMicros),
                           countCounter("ProbeRows", m_probeScan.rows),
                           "ProbeTime: " + impalaTime(m_probeScan.rows / 22), countCounter("SpilledPartitions", 0)});
        } else if (&node == &m_aggregate) {
            writeCounters(indent, {countCounter("RowsPassedThrough", 0)});
        } else if (&node == &m_finalize) {
            writeCounters(indent, {countCounter("SpilledPartitions", 0)});
        }
        writeCounters(indent,
                      {"InactiveTotalTime: " + impalaTime(idleMicros(node)),
                       sizeCounter("PeakMemoryUsage", node.memoryBytes), countCounter("RowsReturned", node.rows)});
    }

    void writeInstance(std::int64_t number, std::int64_t host, std::int64_t openMicros, std::int64_t micros,
                       const std::string& sink) {
        writeHeading(6, fill("Instance $$ (host=$:27000)", {m_id.substr(0, m_id.size() - 1), number, hostName(host)}),
                     micros + 900, 600);
        writeTimeline(
            8, "Fragment Instance Lifecycle Event Timeline",
            {{"Prepare Finished", 600}, {"Open Finished", openMicros + 700}, {"ExecInternal Finished", micros + 900}});
        writeHeading(8, sink, 300, 300);
    }

    void writeSent(std::int64_t rows) {
        constexpr std::int64_t sentRowBytes = 14;
        writeCounters(8, {fill("NetworkThroughput: $/sec", {impalaSize(m_dice.around(420 * megabyte, 10))}),
                          sizeCounter("TotalBytesSent", rows * sentRowBytes)});
    }

    void writeExecution() {
        constexpr std::size_t top = 8;
        m_text += fill("  Execution Profile $:\n    Per Node Peak Memory Usage:", {m_id});
        for (std::int64_t host = 0; host < impalaHosts; ++host)
            m_text +=
                fill(" $:27000($)", {hostName(host), impalaSize(m_dice.around(m_join.memoryBytes + 70 * megabyte, 3))});
        m_text += "\n    Per Node Profiles:\n";
        for (std::int64_t host = 0; host < impalaHosts; ++host) {
            m_text += fill("      $:27000:\n        Fragment F00:\n          CodeGen:\n", {hostName(host)});
            writeCounters(10, {"MainThreadCodegenTime: " + impalaTime(m_dice.between(30'000, 45'000))});
        }
        m_text += "    Coordinator Fragment F02:\n";
        writeInstance(0, 0, m_gather.ownMicros, m_finalize.ownMicros + m_gather.ownMicros, "PLAN_ROOT_SINK");
        writeNode(top, m_finalize, m_gather.ownMicros);
        writeNode(top, m_gather, 0);
        m_text += "    Fragment F00:\n";
        for (std::int64_t host = 0; host < impalaHosts; ++host) {
            const std::int64_t inputsMicros = m_broadcast.ownMicros + m_probeScan.ownMicros;
            writeInstance(1 + host, host, m_broadcast.ownMicros + m_buildMicros,
                          inputsMicros + m_join.ownMicros + m_aggregate.ownMicros, "KrpcDataStreamSender (dst_id=5)");
            writeSent(m_aggregate.rows);
            writeNode(top, m_aggregate, inputsMicros + m_join.ownMicros);
            writeNode(top, m_join, inputsMicros);
            writeNode(top + 2, m_broadcast, 0);
            writeNode(top, m_probeScan, 0);
        }
        m_text += "    Fragment F01:\n";
        for (std::int64_t host = 0; host < impalaHosts; ++host) {
            writeInstance(1 + impalaHosts + host, host, 0, m_buildScan.ownMicros, "KrpcDataStreamSender (dst_id=4)");
            writeSent(m_buildScan.rows * impalaHosts);
            writeNode(top, m_buildScan, 0);
        }
    }

    const ImpalaRun& m_run;
    Dice& m_dice;
    std::string m_id;
    std::int64_t m_factRows;
    bool m_swapped;
    std::int64_t m_queuedMs = 0;
    std::int64_t m_buildMicros = 0;
    ImpalaNode m_probeScan;
    ImpalaNode m_buildScan;
    ImpalaNode m_broadcast;
    ImpalaNode m_join;
    ImpalaNode m_aggregate;
    ImpalaNode m_gather;
    ImpalaNode m_finalize;
    std::string m_text;
};

} // namespace

std::int64_t ImpalaPool::admit(std::int64_t arrivalMs, std::int64_t heldMs) {
    std::int64_t& freeMs = *std::ranges::min_element(m_freeMs);
    const std::int64_t waitMs = std::clamp<std::int64_t>(freeMs - arrivalMs, 0, queueTimeoutMs);
    if (waitMs < queueTimeoutMs)
        freeMs = arrivalMs + waitMs + heldMs;
    return waitMs;
}

std::string impalaProfile(const ImpalaRun& run, ImpalaPool& pool, Dice& dice) {
    return ProfileWriter(run, dice).write(pool);
}

} // namespace plumbline::demo
