#include "core/demo/Simulation.h"
#include "core/demo/Story.h"

namespace plumbline::demo {
namespace {

struct HiveReport {
    std::string_view name;
    std::string_view sql; ///< with a place for the date
    std::int64_t maps;
    std::int64_t mapSeconds;
    std::int64_t reducerSeconds;
};

constexpr auto hiveReports = std::to_array<HiveReport>({
    {"daily ledger",
     "INSERT OVERWRITE TABLE finance.daily_ledger\nSELECT account_id, currency, sum(amount) AS balance\n"
     "FROM finance.payments\nWHERE paid_on = '$'\nGROUP BY account_id, currency",
     18, 72, 105},
    {"refund summary",
     "INSERT OVERWRITE TABLE finance.refund_summary\nSELECT reason, count(*) AS refunds, sum(amount) AS refunded\n"
     "FROM finance.refunds\nWHERE refunded_on = '$'\nGROUP BY reason",
     8, 44, 38},
});

/// The history.txt of one Tez session.
class TezHistory {
public:
    TezHistory(std::int64_t startMs, Dice& dice) : m_session(yarnId(startMs, 2)), m_dice(dice), m_nowMs(startMs) {
        m_text = fill(
            R"({"entity":"tez_application_$","entitytype":"TEZ_APPLICATION","otherinfo":{"user":"finance","config":)"
            R"({"hive.tez.container.size":"4096","tez.runtime.io.sort.mb":"1024","tez.queue.name":"root.finance"}}})"
            "\x01\n",
            {m_session});
    }

    void run(const HiveReport& report) {
        const std::int64_t submitMs = m_nowMs += m_dice.between(4000, 9000);
        const std::string dag = fill("$_$", {m_session, ++m_dags});
        const std::string query = fill("finance_$_$", {formatTime(submitMs, "yyyyMMddHHmmss"), m_dice.uuid()});
        event(
            "dag_" + dag, "DAG", "DAG_SUBMITTED", submitMs,
            fill(R"("relatedEntities":[{"entity":"finance","entitytype":"user"}],)"
                 R"("primaryfilters":{"dagName":"$","callerId":"$","callerType":"HIVE_QUERY_ID"},)",
                 {report.name, query}),
            fill(
                R"("queueName":"root.finance","dagPlan":{"dagName":"$","dagContext":{"callerId":"$","callerType":"HIVE_QUERY_ID",)"
                R"("context":"HIVE","description":$},"version":2,"vertices":[{"vertexName":"Map 1","outEdgeIds":["1"]},)"
                R"({"vertexName":"Reducer 2","inEdgeIds":["1"]}],"edges":[{"edgeId":"1","inputVertexName":"Map 1",)"
                R"("outputVertexName":"Reducer 2","dataMovementType":"SCATTER_GATHER"}]})",
                {report.name, query, jsonString(fill(report.sql, {formatTime(submitMs - dayMs)}))}));
        event("dag_" + dag, "DAG", "DAG_INITIALIZED", m_nowMs += 300, "",
              fill(R"("vertexNameIdMapping":{"Map 1":"vertex_$_00","Reducer 2":"vertex_$_01"})", {dag, dag}));
        event("dag_" + dag, "DAG", "DAG_STARTED", m_nowMs, "", "");
        const std::int64_t bytes = m_dice.around(report.maps * 120 * megabyte, 3);
        runVertex(dag + "_00", "Map 1",
                  {.tasks = report.maps,
                   .taskMs = report.mapSeconds * secondMs,
                   .inputBytes = bytes,
                   .shuffleWriteBytes = bytes / 5});
        runVertex(dag + "_01", "Reducer 2",
                  {.tasks = 6,
                   .taskMs = report.reducerSeconds * secondMs,
                   .shuffleReadBytes = bytes / 5,
                   .outputBytes = bytes / 30});
        event("dag_" + dag, "DAG", "DAG_FINISHED", m_nowMs, "", ending(submitMs + 300, m_nowMs));
    }

    void save(const AddFile& add) const {
        add(fill("tez-history/history.txt.appattempt_$_000001", {m_session}), m_text);
    }

private:
    static std::string ending(std::int64_t startMs, std::int64_t endMs) {
        return fill(R"("startTime":$,"endTime":$,"timeTaken":$,"status":"SUCCEEDED","diagnostics":"")",
                    {startMs, endMs, endMs - startMs});
    }

    static std::string counters(const Task& task) {
        constexpr std::int64_t recordBytes = 60;
        return fill(
            R"({"counterGroups":[{"counterGroupName":"org.apache.tez.common.counters.FileSystemCounter","counters":[)"
            R"({"counterName":"HDFS_BYTES_READ","counterValue":$},{"counterName":"HDFS_BYTES_WRITTEN","counterValue":$}]},)"
            R"({"counterGroupName":"org.apache.tez.common.counters.TaskCounter","counters":[)"
            R"({"counterName":"OUTPUT_RECORDS","counterValue":$},{"counterName":"OUTPUT_BYTES_PHYSICAL","counterValue":$},)"
            R"({"counterName":"SHUFFLE_BYTES","counterValue":$},{"counterName":"SPILLED_RECORDS","counterValue":$},)"
            R"({"counterName":"GC_TIME_MILLIS","counterValue":$}]}]})",
            {task.inputBytes, task.outputBytes, *task.shuffleWriteBytes / recordBytes, task.shuffleWriteBytes,
             task.shuffleReadBytes, (*task.shuffleWriteBytes + *task.shuffleReadBytes) / recordBytes, task.gcMs});
    }

    void event(const std::string& entity, std::string_view kind, std::string_view type, Figure timeMs,
               const std::string& links, const std::string& info) {
        m_text += fill(R"({"entity":"$","entitytype":"TEZ_$_ID",$"events":[{"ts":$,"eventtype":"$"}],"otherinfo":{$}})"
                       "\x01\n",
                       {entity, kind, links, timeMs, type, info});
    }

    void runVertex(const std::string& vertex, std::string_view name, const Work& work) {
        const std::int64_t startMs = m_nowMs + 200;
        event("vertex_" + vertex, "VERTEX", "VERTEX_INITIALIZED", m_nowMs, "",
              fill(R"("vertexName":"$","numTasks":$)", {name, work.tasks}));
        event("vertex_" + vertex, "VERTEX", "VERTEX_STARTED", startMs, "", fill(R"("startTime":$)", {startMs}));
        const std::vector<Task> tasks = simulate(m_dice, work, startMs + 1800, work.tasks);
        for (const Task& task : tasks) {
            const std::string number = fill("$_$", {vertex, zeroPadded(task.index, 6)});
            const std::string attempt = fill("attempt_$_0", {number});
            event("task_" + number, "TASK", "TASK_STARTED", startMs, "", fill(R"("scheduledTime":$)", {startMs}));
            event(attempt, "TASK_ATTEMPT", "TASK_ATTEMPT_STARTED", task.startMs,
                  fill(R"("relatedEntities":[{"entity":"$:8041","entitytype":"nodeId"}],)", {hostName(task.executor)}),
                  "");
            event(attempt, "TASK_ATTEMPT", "TASK_ATTEMPT_FINISHED", task.endMs, "",
                  fill(R"("creationTime":$,"allocationTime":$,$,"counters":$)",
                       {startMs, startMs + 900, ending(*task.startMs, *task.endMs), counters(task)}));
        }
        m_nowMs = lastEndMs(tasks) + 50;
        event("vertex_" + vertex, "VERTEX", "VERTEX_FINISHED", m_nowMs, "", ending(startMs, m_nowMs));
    }

    std::string m_session;
    Dice& m_dice;
    std::int64_t m_nowMs;
    int m_dags = 0;
    std::string m_text;
};

} // namespace

void writeHiveJobs(const AddFile& add) {
    Dice dice(3);
    for (int day = firstDay; day < endDay; ++day) {
        TezHistory history(timeOn(day, 2, 10), dice);
        for (const HiveReport& report : hiveReports)
            history.run(report);
        history.save(add);
    }
}

} // namespace plumbline::demo
