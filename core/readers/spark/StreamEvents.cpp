#include "core/base/Strings.h"
#include "core/readers/common/StackTraces.h"
#include "core/readers/spark/EventJson.h"
#include "core/readers/spark/Events.h"

#include <QDateTime>

#include <algorithm>

namespace plumbline::spark {
namespace {

Figure instantOf(JsonValue& value) {
    const std::string_view text = shortened(textOf(value), 64);
    const QDateTime time = QDateTime::fromString(QString::fromUtf8(text.data(), std::ssize(text)), Qt::ISODateWithMs);
    return time.isValid() ? Figure(time.toMSecsSinceEpoch()) : std::nullopt;
}

/// Spark writes -1 for what it did not count.
Figure countOf(JsonValue& value) {
    const Figure count = figureOf(value);
    return count >= 0 ? count : std::nullopt;
}

void addRate(std::optional<double>& sum, JsonValue& value) {
    if (const std::optional<double> rate = realOf(value))
        sum = sum.value_or(0) + *rate;
}

/// Returns whether the field was one that every event of a stream has.
bool readStreamField(std::string_view key, JsonValue& value, Stream& stream) {
    if (key == "id")
        stream.id = keepableLabel(textOf(value));
    else if (key == "name")
        stream.name = keepableLabel(textOf(value));
    else if (key == "timestamp")
        stream.startMs = instantOf(value);
    else
        return false;
    return true;
}

void readPhases(JsonValue& phases, StreamBatch& batch) {
    eachField(phases, [&](std::string_view phase, JsonValue& value) {
        if (phase == "triggerExecution")
            batch.durationMs = countOf(value);
        else if (phase == "addBatch")
            batch.processingMs = countOf(value);
        else if (phase == "queryPlanning")
            batch.planningMs = countOf(value);
        else if (phase == "walCommit" || phase == "commitOffsets" || phase == "commitBatch")
            accumulate(batch.commitMs, countOf(value));
        else if (phase.contains("Offset") || phase == "getBatch")
            accumulate(batch.sourceMs, countOf(value));
    });
}

void readStreamSource(JsonValue& source, Stream& stream, StreamBatch& batch) {
    eachField(source, [&](std::string_view key, JsonValue& value) {
        if (key == "description" && stream.source.empty()) {
            // What follows the kind is its options, which can hold credentials.
            const std::string_view text = shortened(textOf(value), 200);
            const std::string_view kind = text.substr(0, text.find_first_of("[(@$: "));
            stream.source = keepableLabel(kind.substr(kind.rfind('.') + 1));
        } else if (key == "numInputRows") {
            accumulate(batch.inputRows, countOf(value));
        } else if (key == "inputRowsPerSecond") {
            addRate(batch.inputRowsPerSecond, value);
        } else if (key == "processedRowsPerSecond") {
            addRate(batch.processedRowsPerSecond, value);
        } else if (key == "metrics") {
            eachField(value, [&](std::string_view metric, JsonValue& count) {
                if (metric == "maxOffsetsBehindLatest" || metric == "numFilesOutstanding")
                    accumulate(batch.backlog, countOf(count));
            });
        }
    });
}

void readStateOperators(JsonValue& operators, Stream& stream, StreamBatch& batch) {
    Figure mostRows;
    eachItem(operators, [&](JsonValue& state) {
        std::string_view name;
        Figure rows;
        eachField(state, [&](std::string_view key, JsonValue& value) {
            if (key == "operatorName")
                name = textOf(value);
            else if (key == "numRowsTotal")
                rows = countOf(value);
            else if (key == "numRowsRemoved")
                accumulate(batch.stateRowsRemoved, countOf(value));
            else if (key == "memoryUsedBytes")
                accumulate(batch.stateBytes, countOf(value));
        });
        accumulate(batch.stateRows, rows);
        if (rows > mostRows) {
            mostRows = rows;
            stream.stateOperator = keepableLabel(name);
        }
    });
}

void readProgress(JsonValue& progress, Stream& stream) {
    StreamBatch batch;
    eachField(progress, [&](std::string_view key, JsonValue& value) {
        if (readStreamField(key, value, stream))
            return;
        if (key == "batchId")
            batch.id = figureOf(value).value_or(0);
        else if (key == "durationMs")
            readPhases(value, batch);
        else if (key == "stateOperators")
            readStateOperators(value, stream, batch);
        else if (key == "sources")
            eachItem(value, [&](JsonValue& source) { readStreamSource(source, stream, batch); });
        else if (key == "eventTime")
            eachField(value, [&](std::string_view name, JsonValue&) { stream.hasWatermark |= name == "watermark"; });
    });
    batch.startMs = stream.startMs;
    // Before Spark 3.5 a trigger that found no data reports progress too.
    if (batch.processingMs || batch.inputRows > 0)
        stream.batches.push_back(batch);
}

void addStreamEvent(Piece& piece, StreamEvent::Kind kind, Stream stream) {
    piece.batch.streamEvents.push_back({kind, std::move(stream), std::ssize(piece.batch.jobs)});
}

} // namespace

void readStreamStarted(EventLine& line, Piece& piece) {
    Stream stream;
    line.read([&](std::string_view key, JsonValue& value) { readStreamField(key, value, stream); });
    addStreamEvent(piece, StreamEvent::Kind::Started, std::move(stream));
}

void readStreamProgress(EventLine& line, Piece& piece) {
    Stream stream;
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "progress")
            readProgress(value, stream);
    });
    addStreamEvent(piece, StreamEvent::Kind::Progress, std::move(stream));
}

void readStreamTerminated(EventLine& line, Piece& piece) {
    Stream stream;
    line.read([&](std::string_view key, JsonValue& value) {
        if (!readStreamField(key, value, stream) && key == "exception")
            stream.error = keepableTrace(textOf(value));
    });
    addStreamEvent(piece, StreamEvent::Kind::Terminated, std::move(stream));
}

} // namespace plumbline::spark
