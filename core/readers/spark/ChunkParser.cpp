#include "core/readers/spark/ChunkParser.h"

#include "core/base/Strings.h"
#include "core/readers/common/Json.h"
#include "core/readers/common/LineChunks.h"
#include "core/readers/spark/EventJson.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

constexpr std::string_view eventOpening = R"({"Event":")";
constexpr std::size_t absent = std::string_view::npos;

using ReadEvent = void (*)(EventLine&, Piece&);

struct EventKind {
    std::string_view name;
    ReadEvent read;
};

constexpr auto eventKinds = std::to_array<EventKind>({
    {"TaskEnd", readTaskEnd},
    {"StageSubmitted", readStageSubmitted},
    {"StageCompleted", readStageCompleted},
    {"JobStart", readJobStart},
    {"JobEnd", readJobEnd},
    {"SQLExecutionStart", readExecutionStart},
    {"SQLAdaptiveExecutionUpdate", readPlanUpdate},
    {"DriverAccumUpdates", readDriverMetrics},
    {"SQLExecutionEnd", readExecutionEnd},
    {"ThriftServerOperationStart", readThriftStart},
    {"ThriftServerOperationError", readThriftError},
    {"ThriftServerOperationClosed", readThriftClose},
    {"BlockUpdated", readBlockUpdated},
    {"UnpersistRDD", readUnpersist},
    {"ExecutorAdded", readExecutorAdded},
    {"ExecutorRemoved", readExecutorRemoved},
    {"StageExecutorMetrics", readStageExecutorMetrics},
    {"ResourceProfileAdded", readResourceProfile},
    {"QueryProgressEvent", readStreamProgress},
    {"QueryStartedEvent", readStreamStarted},
    {"QueryTerminatedEvent", readStreamTerminated},
    {"EnvironmentUpdate", readEnvironment},
    {"ApplicationStart", readApplicationStart},
    {"ApplicationEnd", readApplicationEnd},
});

bool dropPrefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

ReadEvent readerOf(std::string_view event) {
    dropPrefix(event, "org.apache.spark.sql.execution.ui.");
    dropPrefix(event, "org.apache.spark.sql.hive.thriftserver.ui.");
    if (!dropPrefix(event, "SparkListener") &&
        !dropPrefix(event, "org.apache.spark.sql.streaming.StreamingQueryListener$"))
        return nullptr;
    const auto kind = std::ranges::find(eventKinds, event, &EventKind::name);
    return kind == eventKinds.end() ? nullptr : kind->read;
}

/// Spark puts the name first, where it can be had without parsing. Empty if it is not there.
std::string_view leadingEventName(std::string_view line) {
    return dropPrefix(line, eventOpening) ? line.substr(0, line.find('"')) : std::string_view{};
}

/// Reads the whole line, whatever its spacing and order. Empty if it is not an event.
std::string parsedEventName(std::string_view line) {
    std::string name;
    if (!line.starts_with('{') || !line.ends_with('}'))
        return name;
    try {
        EventLine(line).read([&](std::string_view key, JsonValue& value) {
            if (key == "Event")
                name = textOf(value);
        });
    } catch (const BadLine&) {
        name.clear();
    }
    return name;
}

/// A task's accumulables are most of a log's bytes, and totals need none. Where they are a flat list, as nearly always,
/// this finds their end without parsing them. No string can hold the texts sought, as its quotes would be escaped.
EventLine withoutAccumulables(std::string_view line) {
    constexpr std::string_view before = R"(,"Accumulables":)";
    constexpr std::string_view heapPeak = R"(,"Task Executor Metrics":{"JVMHeapMemory":)";
    const std::size_t open = line.find('[');
    const std::size_t close = line.find(']', open);
    if (close == absent || !line.substr(0, open).ends_with(before) ||
        line.substr(0, close).find('[', open + 1) != absent || !line.substr(close).starts_with(R"(]},"Task )"))
        return EventLine(line);
    const std::string_view head = line.substr(0, open - before.size());
    const std::string_view tail = line.substr(close + 2);
    // Of the executor's metrics only the first, the peak of its heap, is read.
    const std::size_t end = tail.find('}');
    if (!tail.starts_with(heapPeak) || end == absent || tail.find('{', heapPeak.size()) < end)
        return EventLine({head, "}", tail});
    return EventLine({head, "}", tail.substr(0, std::min(end, tail.find(',', heapPeak.size()))), tail.substr(end)});
}

/// A job's start describes all its stages, which do so again themselves if they run.
EventLine withoutStageInfos(std::string_view line) {
    constexpr std::string_view before = R"(,"Stage Infos":)";
    const std::size_t open = line.find('[');
    const std::size_t close = line.find(R"(],"Stage IDs":[)", open);
    if (close == absent || !line.substr(0, open).ends_with(before))
        return EventLine(line);
    return EventLine({line.substr(0, open - before.size()), line.substr(close + 1)});
}

EventLine usefulPart(std::string_view line, ReadEvent read) {
    if (read == readTaskEnd)
        return withoutAccumulables(line);
    return read == readJobStart ? withoutStageInfos(line) : EventLine(line);
}

Figure leadingExecutionId(std::string_view line) {
    line.remove_prefix(std::min(line.size(), eventOpening.size() + leadingEventName(line).size()));
    return dropPrefix(line, R"(","executionId":)") ? parseFigure(line.substr(0, line.find(','))) : std::nullopt;
}

class ChunkParser {
public:
    ParsedChunk parse(std::string_view text) {
        m_chunk.pieces.emplace_back();
        const bool endsLine = text.ends_with('\n');
        while (!text.empty()) {
            const std::string_view line = trimmed(takeLine(text));
            ++m_chunk.lines;
            if (line.empty())
                continue;
            if (text.empty() && !endsLine && parsedEventName(line).empty())
                m_chunk.cutOff = true;
            else if (!take(line))
                salvage(line);
        }
        closePiece();
        return std::move(m_chunk);
    }

private:
    struct PlanLine {
        std::string_view text;
        ReadEvent read;
        std::int64_t number;
    };

    Piece& piece() { return m_chunk.pieces.back(); }

    void noteBad(std::int64_t lineNumber) {
        m_chunk.firstBadLine = m_chunk.badLines++ == 0 ? lineNumber : std::min(m_chunk.firstBadLine, lineNumber);
    }

    /// Returns whether the line is a whole event.
    bool take(std::string_view line) {
        std::string_view name = leadingEventName(line);
        std::string parsedName;
        if (name.empty()) {
            parsedName = parsedEventName(line);
            name = parsedName;
        }
        if (name.empty() || !line.ends_with('}'))
            return false;
        const ReadEvent read = readerOf(name);
        bool whole = true;
        if (read == readExecutionStart || read == readPlanUpdate)
            m_planLines.push_back({line, read, m_chunk.lines});
        else if (read != nullptr)
            whole = tryRead(line, read, piece(), m_chunk.lines);
        else if (name == "SparkListenerLogStart" || name == "DBCEventLoggingListenerMetadata")
            whole = openPiece(line);
        else
            whole = !line.substr(1).contains(eventOpening) || !parsedEventName(line).empty();
        piece().application.events += whole ? 1 : 0;
        return whole;
    }

    /// Where a cut-off log was joined to another, a whole event follows half of one on the same line.
    void salvage(std::string_view line) {
        const std::size_t last = line.rfind(eventOpening);
        if (last == absent || last == 0) {
            noteBad(m_chunk.lines);
            return;
        }
        const std::string_view front = line.substr(0, last);
        const bool frontWhole = !parsedEventName(front).empty() && take(front);
        if (!take(line.substr(last)) || !frontWhole)
            noteBad(m_chunk.lines);
    }

    bool tryRead(std::string_view text, ReadEvent read, Piece& into, std::int64_t lineNumber) {
        try {
            EventLine line = usefulPart(text, read);
            read(line, into);
            return true;
        } catch (const BadLine&) {
            const bool mended = tryMended(text, read, into);
            if (mended && !simdjson::validate_utf8(text))
                m_chunk.firstLineNotUtf8 = std::min(lineNumber, m_chunk.firstLineNotUtf8.value_or(lineNumber));
            return mended;
        }
    }

    static bool tryMended(std::string_view text, ReadEvent read, Piece& into) {
        try {
            const std::string mended = json::mend(text);
            EventLine line({std::string_view(mended), ""});
            read(line, into);
            return true;
        } catch (const BadLine&) {
            return false;
        }
    }

    bool openPiece(std::string_view line) {
        Piece next;
        if (!tryRead(line, [](EventLine& event, Piece& opened) { opened = readOpening(event); }, next, m_chunk.lines))
            return false;
        closePiece();
        m_chunk.pieces.push_back(std::move(next));
        return true;
    }

    /// Adaptive execution logs a plan many times. Going backwards, all but the last can be left unparsed.
    void readPlans() {
        Piece& current = piece();
        for (auto line = m_planLines.rbegin(); line != m_planLines.rend(); ++line) {
            const Figure id = line->read == readPlanUpdate ? leadingExecutionId(line->text) : std::nullopt;
            if (!(id && hasPlan(current, *id)) && !tryRead(line->text, line->read, current, line->number)) {
                --current.application.events;
                noteBad(line->number);
            }
        }
        std::ranges::reverse(current.batch.executionStarts);
        m_planLines.clear();
    }

    void closePiece() {
        readPlans();
        for (auto& [key, ended] : piece().endedTasks)
            piece().batch.tasks.push_back({key, encodeTasks(ended.stage), std::move(ended.failures)});
        piece().endedTasks.clear();
    }

    ParsedChunk m_chunk;
    std::vector<PlanLine> m_planLines;
};

} // namespace

ParsedChunk parseChunk(std::string_view text) {
    return ChunkParser().parse(text);
}

} // namespace plumbline::spark
