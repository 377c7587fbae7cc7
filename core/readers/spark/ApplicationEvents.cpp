#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/common/StackTraces.h"
#include "core/readers/spark/EventJson.h"
#include "core/readers/spark/Events.h"
#include "core/readers/spark/Settings.h"

#include <algorithm>
#include <array>

namespace plumbline::spark {
namespace {

void readJobResult(JsonValue& result, JobEvent& job) {
    bool failed = false;
    std::string_view message;
    eachField(result, [&](std::string_view key, JsonValue& value) {
        if (key == "Result")
            failed = textOf(value) != "JobSucceeded";
        else if (key == "Exception")
            eachField(value, [&](std::string_view part, JsonValue& text) {
                if (part == "Message")
                    message = textOf(text);
            });
    });
    job.kind = failed ? kindOfFailure(message) : JobEvent::Kind::Succeeded;
    if (failed)
        job.error = keepableTrace(message);
}

} // namespace

/// Spark writes "Job 7 cancelled", and then why. From version 4 an error class in brackets comes first.
JobEvent::Kind kindOfFailure(std::string_view message) {
    if (const std::size_t close = message.find("] "); message.starts_with('[') && close != std::string_view::npos)
        message.remove_prefix(close + 2);
    constexpr std::string_view subject = "Job ";
    const std::size_t afterId = message.find_first_not_of("0123456789", subject.size());
    if (!message.starts_with(subject) || afterId == subject.size() || afterId == std::string_view::npos ||
        !message.substr(afterId).starts_with(" cancelled"))
        return JobEvent::Kind::Failed;
    return message.contains("SparkContext was shut down") ? JobEvent::Kind::ShutDown : JobEvent::Kind::Cancelled;
}

std::string keepableLabel(std::string_view text) {
    constexpr std::size_t keptBytes = 300;
    // Scrubbing sees more than is kept, so that the cut cannot hide a credential from it.
    text = shortened(text, 8 * keptBytes);
    // Most labels are call sites and operators' names, which a log repeats for every stage.
    thread_local std::array<std::pair<std::string, std::string>, 64> recent;
    auto& [known, label] = recent.at(hashOf(text) % recent.size());
    if (known == text)
        return label;
    label = scrubSecrets(text);
    known = text;
    if (label.size() > keptBytes) {
        label.resize(shortened(label, keptBytes).size());
        label += "...";
    }
    return label;
}

Piece readOpening(EventLine& line) {
    Piece piece{.opening = Opening{}};
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Spark Version")
            piece.application.version = keepableLabel(textOf(value));
        else if (key == "SparkContext Id")
            piece.opening->databricksContext = shortened(trimmed(value.raw_json_token()), 32);
        else if (key == "Rollover Number")
            piece.opening->number = figureOf(value).value_or(0);
        else if (key == "Timestamp")
            piece.application.noteTime(timeOf(value));
    });
    return piece;
}

void readApplicationStart(EventLine& line, Piece& piece) {
    constexpr std::size_t longestName = 4096;
    ApplicationStart start;
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "App ID")
            start.id = shortened(textOf(value), longestName);
        else if (key == "App Attempt ID")
            start.attempt = figureOf(value);
        else if (key == "App Name")
            start.name = scrubSecrets(shortened(textOf(value), longestName));
        else if (key == "User")
            start.user = shortened(textOf(value), longestName);
        else if (key == "Timestamp")
            start.timeMs = timeOf(value);
    });
    piece.application.noteTime(start.timeMs);
    if (!piece.application.start)
        piece.application.start = std::move(start);
}

void readApplicationEnd(EventLine& line, Piece& piece) {
    ApplicationFacts end{.ended = true};
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Timestamp")
            end.endMs = timeOf(value);
        else if (key == "ExitCode")
            end.exitCode = figureOf(value);
    });
    end.noteTime(end.endMs);
    piece.application.updateFrom(end);
}

void readEnvironment(EventLine& line, Piece& piece) {
    Properties properties;
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Spark Properties")
            eachField(value,
                      [&](std::string_view name, JsonValue& text) { keepProperty(properties, name, textOf(text)); });
    });
    piece.application.environment = std::move(properties);
}

void readJobStart(EventLine& line, Piece& piece) {
    JobEvent job;
    Properties properties;
    const auto readProperty = [&](std::string_view name, JsonValue& value) {
        if (name == executionProperty)
            job.execution = figureOf(value);
        else if (name == "spark.jobGroup.id")
            job.jobGroup = keepableLabel(textOf(value));
        else if (namesStream(name))
            job.ofStream = true;
        else if (mattersInJob(name))
            keepProperty(properties, name, textOf(value));
    };
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Job ID")
            job.id = figureOf(value).value_or(0);
        else if (key == "Submission Time")
            job.timeMs = timeOf(value);
        else if (key == "Stage IDs")
            eachItem(value, [&](JsonValue& id) { job.finalStage = std::max(job.finalStage, figureOf(id)); });
        else if (key == "Properties")
            eachField(value, readProperty);
    });
    piece.application.ofJobs.updateFrom(properties);
    piece.application.noteTime(job.timeMs);
    piece.batch.jobs.push_back(std::move(job));
}

void readJobEnd(EventLine& line, Piece& piece) {
    JobEvent job{.kind = JobEvent::Kind::Succeeded};
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Job ID")
            job.id = figureOf(value).value_or(0);
        else if (key == "Completion Time")
            job.timeMs = timeOf(value);
        else if (key == "Job Result")
            readJobResult(value, job);
    });
    piece.application.noteTime(job.timeMs);
    piece.batch.jobs.push_back(std::move(job));
}

} // namespace plumbline::spark
