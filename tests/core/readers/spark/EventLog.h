#pragma once

#include "core/demo/Simulation.h"
#include "core/model/QueryRecord.h"
#include "tests/support/TestCase.h"

namespace plumbline::test {

/// Builds a small Spark event log. Each event comes a second after the one before.
class EventLog {
public:
    using Values = std::initializer_list<demo::Filling>;

    struct Attempt {
        int stage = 0;
        int index = 0;
        int attempt = 0;
        std::string reason = "Success";
        std::int64_t inputBytes = 100;
        bool speculative = false;
        int executor = 1;
    };

    /// `fields` follows the event's name, and has a `$` for each value. Each `@` is the event's time.
    EventLog& event(std::string_view name, std::string_view fields, Values values = {});
    EventLog& sqlEvent(std::string_view name, std::string_view fields, Values values = {});
    EventLog& streamEvent(std::string_view name, std::string_view fields, Values values = {});
    EventLog& open(std::string_view id = "app-1", std::string_view name = "etl", std::string_view properties = "");
    EventLog& databricksPart(int number);
    EventLog& jobStart(int id, std::string_view properties = "");
    EventLog& jobEnd(int id, std::string_view failure = "");
    EventLog& stageStart(int id, std::string_view properties = "");
    EventLog& stageEnd(int id, std::string_view accumulables = "");
    EventLog& task(const Attempt& attempt);
    /// A whole Spark job of one stage.
    EventLog& job(int id, int tasks);
    EventLog& end(std::string_view more = "");

    [[nodiscard]] const QByteArrayList& lines() const { return m_lines; }
    [[nodiscard]] QByteArray bytes() const { return m_lines.join(); }
    /// Gives the lines so far and forgets them, to cut a log into parts.
    QByteArray takePart();

private:
    EventLog& add(const std::string& name, std::string_view fields, Values values);

    QByteArrayList m_lines;
    std::int64_t m_nowMs = 1'700'000'000'000;
    int m_nextTask = 0;
};

using NamedFiles = QList<std::pair<QString, QByteArray>>;

/// Imports a folder of files into a case of its own.
class ImportedLogs {
public:
    explicit ImportedLogs(const NamedFiles& files);
    explicit ImportedLogs(const QByteArray& log) : ImportedLogs(NamedFiles{{"log", log}}) {}

    [[nodiscard]] std::vector<Job> jobs();
    /// These three are of the first job.
    [[nodiscard]] Job job() { return jobs().at(0); }
    [[nodiscard]] std::vector<Stage> stages();
    [[nodiscard]] StageTasks tasks(int stagePosition);
    /// The query as assembled, with its operators.
    [[nodiscard]] QueryRecord query(std::string_view id);
    /// A field of the report's row for that file.
    [[nodiscard]] QString fileField(const QString& name, const QString& field = "status");

    TestCase store;
};

} // namespace plumbline::test
