#include "tests/core/readers/spark/EventLog.h"

#include "core/store/Jobs.h"
#include "core/store/Queries.h"

#include <QFileInfo>
#include <QJsonArray>

#include <utility>

namespace plumbline::test {

EventLog& EventLog::add(const std::string& name, std::string_view fields, Values values) {
    m_nowMs += secondMs;
    const std::string timed =
        QByteArray(fields.data(), std::ssize(fields)).replace('@', QByteArray::number(m_nowMs)).toStdString();
    m_lines.append(QByteArray::fromStdString(demo::fill("{\"Event\":\"$\",$}\n", {name, demo::fill(timed, values)})));
    return *this;
}

EventLog& EventLog::event(std::string_view name, std::string_view fields, Values values) {
    return add("SparkListener" + std::string(name), fields, values);
}

EventLog& EventLog::sqlEvent(std::string_view name, std::string_view fields, Values values) {
    return add("org.apache.spark.sql.execution.ui.SparkListener" + std::string(name), fields, values);
}

EventLog& EventLog::streamEvent(std::string_view name, std::string_view fields, Values values) {
    return add("org.apache.spark.sql.streaming.StreamingQueryListener$Query" + std::string(name) + "Event", fields,
               values);
}

EventLog& EventLog::open(std::string_view id, std::string_view name, std::string_view properties) {
    event("LogStart", R"("Spark Version":"3.5.1")");
    event("EnvironmentUpdate", R"("Spark Properties":{$})", {properties});
    return event("ApplicationStart", R"("App Name":"$","App ID":"$","Timestamp":@,"User":"etl")", {name, id});
}

EventLog& EventLog::databricksPart(int number) {
    return add("DBCEventLoggingListenerMetadata",
               R"("Spark Version":"3.4.1","Timestamp":@,"Rollover Number":$,"SparkContext Id":8880912756278443690)",
               {number});
}

EventLog& EventLog::jobStart(int id, std::string_view properties) {
    return event("JobStart", R"("Job ID":$,"Submission Time":@,"Stage IDs":[$],"Properties":{$})",
                 {id, id, properties});
}

EventLog& EventLog::jobEnd(int id, std::string_view failure) {
    return event("JobEnd", R"("Job ID":$,"Completion Time":@,"Job Result":{"Result":$})",
                 {id, failure.empty() ? R"("JobSucceeded")"
                                      : demo::fill(R"("JobFailed","Exception":{"Message":"$"})", {failure})});
}

EventLog& EventLog::stageStart(int id, std::string_view properties) {
    return event(
        "StageSubmitted",
        R"("Stage Info":{"Stage ID":$,"Stage Attempt ID":0,"Stage Name":"count at a.py:1","Submission Time":@},"Properties":{$})",
        {id, properties});
}

EventLog& EventLog::stageEnd(int id, std::string_view accumulables) {
    return event("StageCompleted",
                 R"("Stage Info":{"Stage ID":$,"Stage Attempt ID":0,"Completion Time":@,"Accumulables":[$]})",
                 {id, accumulables});
}

EventLog& EventLog::task(const Attempt& attempt) {
    return event(
        "TaskEnd",
        R"("Stage ID":$,"Stage Attempt ID":0,"Task End Reason":{"Reason":"$"},"Task Info":{"Task ID":$,"Index":$,"Attempt":$,)"
        R"("Launch Time":$,"Executor ID":"$","Host":"host-$","Speculative":$,"Finish Time":@,"Accumulables":[{"ID":1,"Value":7}]},)"
        R"("Task Executor Metrics":{"MinorGCTime":9},"Task Metrics":{"JVM GC Time":2,"Input Metrics":{"Bytes Read":$}})",
        {attempt.stage, attempt.reason, m_nextTask++, attempt.index, attempt.attempt, m_nowMs + 300, attempt.executor,
         attempt.executor, attempt.speculative ? "true" : "false", attempt.inputBytes});
}

EventLog& EventLog::job(int id, int tasks) {
    jobStart(id).stageStart(id);
    for (int index = 0; index < tasks; ++index)
        task({.stage = id, .index = index, .executor = index % 3});
    return stageEnd(id).jobEnd(id);
}

EventLog& EventLog::end(std::string_view more) {
    return event("ApplicationEnd", R"("Timestamp":@$)", {more});
}

QByteArray EventLog::takePart() {
    return std::exchange(m_lines, {}).join();
}

ImportedLogs::ImportedLogs(const NamedFiles& files) {
    for (const auto& [name, bytes] : files)
        store.write("bundle/" + name, bytes);
    store.import({QFileInfo(store.casePath()).path() + "/bundle"});
}

std::vector<Job> ImportedLogs::jobs() {
    std::vector<Job> all;
    for (const EntityId id : jobsStartedIn(store.database(), {}))
        all.push_back(loadJob(store.database(), id).value());
    return all;
}

std::vector<Stage> ImportedLogs::stages() {
    return loadStages(store.database(), jobsStartedIn(store.database(), {}).at(0));
}

StageTasks ImportedLogs::tasks(int stagePosition) {
    return loadTasks(store.database(), jobsStartedIn(store.database(), {}).at(0), stagePosition);
}

QueryRecord ImportedLogs::query(std::string_view id) {
    return loadQueryRecord(store.database(), findQueries(store.database(), id).at(0));
}

QString ImportedLogs::fileField(const QString& name, const QString& field) {
    const QJsonArray files = store.report().value("files").toArray();
    for (const auto& file : files)
        if (file.toObject().value("path").toString().endsWith("/" + name))
            return file.toObject().value(field).toString();
    return "no such file";
}

} // namespace plumbline::test
