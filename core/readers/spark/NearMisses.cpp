#include "core/readers/spark/NearMisses.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

bool isRestReply(std::string_view json) {
    return (json.contains("\"sparkUser\"") && json.contains("\"attempts\"")) ||
           (json.contains("\"numCompleteTasks\"") && json.contains("\"stageId\"")) ||
           (json.contains("\"stageIds\"") && json.contains("\"jobId\"")) ||
           (json.contains("\"hostPort\"") && json.contains("\"rddBlocks\"")) ||
           (json.contains("\"sparkProperties\"") && json.contains("\"runtime\""));
}

bool isTextLog(std::string_view text) {
    return containsAny(text,
                       {"SparkContext: Running Spark version", "DAGScheduler: Got job ", "DAGScheduler: Submitting ",
                        "TaskSetManager: Starting task ", "TaskSetManager: Finished task ", "Executor: Running task ",
                        "CoarseGrainedExecutorBackend: ", R"("logger":"SparkContext")", R"("logger":"DAGScheduler")"});
}

Message explanationOf(std::string_view head, std::string_view path) {
    const std::string_view text = trimmed(head);
    const bool isJson = text.starts_with('{') || text.starts_with('[');
    if (head.empty() && path.contains("appstatus_"))
        return Message::tr("This only marks the state of a rolled Spark event log.");
    if (isJson &&
        containsAny(text, {R"("Event": "SparkListener)", R"("Event":"SparkListener)", R"("Event" : "SparkListener)"}))
        return Message::tr("This Spark event log was reformatted, and no longer has one event on each line. Ask for "
                           "the file as Spark wrote it.");
    if (isJson && isRestReply(text))
        return Message::tr("This is a reply from Spark's REST API, which lacks the events. Ask for the event log: "
                           "/api/v1/applications/<id>/logs on the same server.");
    if (text.starts_with('<') && containsAny(text, {"spark-logo", "spark-dag-viz"}))
        return Message::tr("This is a saved page of Spark's web interface. Ask for the event log: Download on the "
                           "History Server's list of applications.");
    if (isTextLog(text))
        return Message::tr("This is the text log of a Spark driver or executor. Ask for the event log, which is in the "
                           "folder that spark.eventLog.dir names.");
    return {};
}

} // namespace

bool isNearMiss(std::string_view head, std::string_view path) {
    return !explanationOf(head, path).empty();
}

ReadResult explainNearMiss(InputFile& file, ReadContext&) {
    return ReadSummary{.status = FileStatus::Skipped,
                       .message = explanationOf(file.peek(recognitionBytes), file.path())};
}

} // namespace plumbline::spark
