#include "tests/ui/NightlyLogs.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace plumbline::test {
namespace {

QByteArray sparkEvent(const QString& kind, const QJsonObject& fields) {
    const QByteArray rest = QJsonDocument(fields).toJson(QJsonDocument::Compact).mid(1);
    return "{\"Event\":\"SparkListener" + kind.toUtf8() + "\"," + rest + '\n';
}

QByteArray taskEnd(int task, qint64 startMs, qint64 durationMs, const QString& error) {
    const QJsonObject failure{
        {"Reason", "ExceptionFailure"}, {"Class Name", "java.io.IOException"}, {"Description", error}};
    const QJsonObject info{{"Task ID", task},
                           {"Index", task},
                           {"Attempt", 0},
                           {"Launch Time", startMs},
                           {"Finish Time", startMs + durationMs},
                           {"Executor ID", QString::number(task % 2 + 1)},
                           {"Host", QString("worker-%1").arg(task % 2 + 1)},
                           {"Failed", !error.isEmpty()}};
    return sparkEvent("TaskEnd",
                      {{"Stage ID", 0},
                       {"Stage Attempt ID", 0},
                       {"Task Info", info},
                       {"Task End Reason", error.isEmpty() ? QJsonObject{{"Reason", "Success"}} : failure},
                       {"Task Metrics", QJsonObject{{"Executor Run Time", durationMs},
                                                    {"JVM GC Time", 0},
                                                    {"Input Metrics", QJsonObject{{"Bytes Read", 1 << 26}}}}}});
}

QByteArray nightlyLog(const QString& name, int day, qint64 lastTaskMs, const QString& error) {
    constexpr int tasks = 8;
    constexpr qint64 firstNightMs = 1'772'330'400'000;
    const qint64 startMs = firstNightMs + day * dayMs;
    const qint64 endMs = startMs + lastTaskMs;
    QJsonObject stage{{"Stage ID", 0},
                      {"Stage Attempt ID", 0},
                      {"Stage Name", "save"},
                      {"Number of Tasks", tasks},
                      {"Submission Time", startMs}};
    QByteArray log = sparkEvent("LogStart", {{"Spark Version", "3.5.1"}});
    log += sparkEvent(
        "ApplicationStart",
        {{"App Name", name}, {"App ID", QString("app-%1").arg(day)}, {"Timestamp", startMs}, {"User", "etl-robot"}});
    log += sparkEvent("JobStart", {{"Job ID", 0},
                                   {"Submission Time", startMs},
                                   {"Stage Infos", QJsonArray{stage}},
                                   {"Stage IDs", QJsonArray{0}}});
    log += sparkEvent("StageSubmitted", {{"Stage Info", stage}});
    for (int task = 0; task + 1 < tasks; ++task)
        log += taskEnd(task, startMs, 10 * minuteMs, {});
    log += taskEnd(tasks - 1, startMs, lastTaskMs, error);
    stage["Completion Time"] = endMs;
    QJsonObject result{{"Result", "JobSucceeded"}};
    if (!error.isEmpty()) {
        stage["Failure Reason"] = error;
        result = {{"Result", "JobFailed"}, {"Exception", QJsonObject{{"Message", error}}}};
    }
    log += sparkEvent("StageCompleted", {{"Stage Info", stage}});
    log += sparkEvent("JobEnd", {{"Job ID", 0}, {"Completion Time", endMs}, {"Job Result", result}});
    return log + sparkEvent("ApplicationEnd", {{"Timestamp", endMs}});
}

} // namespace

QString writeNightlyLogs(TestCase& testCase, const QString& name, const QString& error) {
    QString path;
    for (int day = 0; day < 8; ++day)
        path = testCase.write(QString("logs/app-%1").arg(day),
                              nightlyLog(name, day, (day == 6 ? 40 : 10) * minuteMs, day == 7 ? error : QString()));
    return QFileInfo(path).path();
}

} // namespace plumbline::test
