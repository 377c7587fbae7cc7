#include "core/readers/spark/LogReader.h"

#include "core/base/Strings.h"
#include "core/readers/common/LineChunks.h"
#include "core/readers/spark/ChunkParser.h"

namespace plumbline::spark {
namespace {

using Layout = Summary::Layout;

/// What a file's name says: events_<number>_<id>[.<codec>][.compact] for a part, or else just an id.
struct LogName {
    std::string id;
    Figure number;
    bool compacted = false;
};

LogName parseLogName(std::string_view path, std::string_view name) {
    LogName parsed{.compacted = name.contains(".compact")};
    // Up to Spark 1.2 the folder has the name.
    if (const auto folders = split(path, '/'); name.starts_with("EVENT_LOG_") && folders.size() > 1)
        name = folders[folders.size() - 2];
    for (const std::string_view suffix :
         {".gz", ".bz2", ".xz", ".zst", ".txt", ".json", ".compact", ".inprogress", ".zstd", ".lz4", ".lzf", ".snappy"})
        name.remove_suffix(name.ends_with(suffix) ? suffix.size() : 0);
    constexpr std::string_view prefix = "events_";
    const std::size_t separator = name.find('_', prefix.size());
    if (name.starts_with(prefix) && separator != std::string_view::npos)
        parsed.number = parseFigure(name.substr(prefix.size(), separator - prefix.size()));
    // A date is no part number.
    if (parsed.number < 1 || parsed.number > 10'000'000)
        parsed.number.reset();
    parsed.id = parsed.number ? name.substr(separator + 1) : name;
    return parsed;
}

/// Turns the pieces of one file, in order, into the fragments of its segments.
class SegmentWriter {
public:
    SegmentWriter(FragmentSink& sink, LogName name) : m_sink(sink), m_name(std::move(name)) {}

    void add(const Piece& piece, std::string batch) {
        if (piece.opening && (m_segment.context.empty() || !piece.opening->databricksContext.empty())) {
            finish();
            m_segment.opened = true;
            m_segment.context = piece.opening->databricksContext;
            m_segment.summary.number = piece.opening->number;
        }
        m_segment.summary.outline.updateFrom(piece.outline);
        if (!batch.empty()) {
            noteStages(piece.batch);
            m_segment.unsent.push_back(std::move(batch));
        }
        // The opening events name the application, and the first megabytes hold them if the log has any.
        constexpr std::size_t mostUnsent = 16;
        if (!m_segment.key.empty() || m_segment.summary.outline.start || m_segment.unsent.size() >= mostUnsent)
            send();
    }

    void finish() {
        if (m_segment.summary.outline.events > 0) {
            send();
            m_sink.add(Family::SparkApplication, m_segment.key, partName(summaryPart),
                       encodeSummary(m_segment.summary));
            if (!m_segment.summary.laterPartsKey.empty())
                m_sink.add(Family::SparkApplication, m_segment.summary.laterPartsKey, claimPart, m_segment.key);
            ++m_segments;
        }
        m_segment = {};
    }

    [[nodiscard]] std::int64_t segments() const { return m_segments; }

private:
    struct OpenSegment {
        bool opened = false;
        std::string context;
        std::string key;
        Summary summary;
        std::vector<std::string> unsent;
        std::int64_t sent = 0;
    };

    [[nodiscard]] std::string partName(std::string_view rest) const {
        return std::to_string(m_segments).append(":").append(rest);
    }

    void noteStages(const Batch& batch) {
        const std::int64_t number = m_segment.sent + std::ssize(m_segment.unsent);
        const auto note = [&](const auto& events) {
            for (const auto& event : events)
                m_segment.summary.lastBatchOfStage[event.key] = number;
        };
        note(batch.stageStarts);
        note(batch.stageEnds);
        note(batch.tasks);
    }

    void send() {
        if (m_segment.key.empty())
            identify();
        for (const std::string& batch : m_segment.unsent)
            m_sink.add(Family::SparkApplication, m_segment.key, partName(std::to_string(m_segment.sent++)), batch);
        m_segment.unsent.clear();
    }

    /// Spelt as Spark spells it in the names of rolled parts.
    [[nodiscard]] std::string keyFromContent() const {
        const Outline& outline = m_segment.summary.outline;
        std::string key = outline.start && !outline.start->id.empty() ? outline.start->id : outline.properties().appId;
        if (key.empty())
            return m_name.id + "@" + std::to_string(outline.earliestMs.value_or(0));
        if (outline.start && outline.start->attempt)
            key += "_" + std::to_string(*outline.start->attempt);
        return key;
    }

    void identify() {
        Summary& summary = m_segment.summary;
        summary.idFromName = m_name.id;
        if (!m_segment.context.empty()) {
            summary.layout = Layout::Databricks;
            m_segment.key = "databricks:" + m_segment.context;
            return;
        }
        const bool hasStart = summary.outline.start.has_value();
        m_segment.key = m_name.number && !hasStart ? m_name.id : keyFromContent();
        if (m_name.number) {
            summary.layout = m_name.compacted ? Layout::Compacted : Layout::Rolling;
            summary.number = *m_name.number;
            if (m_segment.key != m_name.id)
                summary.laterPartsKey = m_name.id;
        } else if (!hasStart && !m_segment.opened && !summary.outline.environment) {
            summary.layout = Layout::Loose;
        }
    }

    FragmentSink& m_sink;
    LogName m_name;
    OpenSegment m_segment;
    std::int64_t m_segments = 0;
};

struct LineTally {
    std::int64_t lines = 0;
    std::int64_t badLines = 0;
    std::int64_t firstBadLine = 0;
    bool cutOff = false;

    void add(const ParsedChunk& chunk) {
        if (badLines == 0)
            firstBadLine = lines + chunk.firstBadLine;
        badLines += chunk.badLines;
        lines += chunk.lines;
        cutOff = chunk.cutOff;
    }

    [[nodiscard]] Message trouble() const {
        std::vector<Message> parts;
        if (badLines == 1)
            parts.push_back(Message::tr("Line %1 is damaged and was left out.").count(firstBadLine));
        else if (badLines > 1)
            parts.push_back(Message::tr("%1 damaged lines were left out, the first being line %2.")
                                .count(badLines)
                                .count(firstBadLine));
        if (cutOff)
            parts.push_back(Message::tr("The log is cut off within line %1. Every whole event was kept.").count(lines));
        return parts.empty() ? Message{} : Message::sentences(std::move(parts));
    }
};

bool isEventLine(std::string_view line) {
    line = trimmed(line);
    constexpr std::string_view key = "\"Event\"";
    const std::size_t at = line.starts_with('{') ? line.find(key) : std::string_view::npos;
    if (at == std::string_view::npos)
        return false;
    line = trimmed(line.substr(at + key.size()));
    if (!line.starts_with(':'))
        return false;
    line = trimmed(line.substr(1));
    return line.starts_with("\"SparkListener") || line.starts_with("\"org.apache.spark.") ||
           line.starts_with("\"DBCEventLogging");
}

} // namespace

bool isEventLog(std::string_view head, std::string_view) {
    // A log may open with a vendor's own events, or with the end of a line that was cut.
    constexpr int linesTried = 8;
    for (int tried = 0; tried < linesTried && !head.empty(); ++tried)
        if (isEventLine(takeLine(head)))
            return true;
    return false;
}

ReadResult readEventLog(InputFile& file, ReadContext& context) {
    SegmentWriter writer(context.sink, parseLogName(file.path(), file.name()));
    LineTally tally;
    readLineChunks(file, context.workers, [&](const LineChunk& lines) -> InOrder {
        const auto chunk = std::make_shared<ParsedChunk>(parseChunk(lines.text));
        std::vector<std::string> batches;
        batches.reserve(chunk->pieces.size());
        for (const Piece& piece : chunk->pieces)
            batches.push_back(encodeBatch(piece.batch));
        return [&, chunk, batches = std::move(batches)]() mutable {
            for (std::size_t i = 0; i < batches.size(); ++i)
                writer.add(chunk->pieces[i], std::move(batches[i]));
            tally.add(*chunk);
        };
    });
    writer.finish();
    if (writer.segments() == 0)
        return std::unexpected(Message::tr("This Spark event log has no whole event. Copy it from the cluster again."));
    Message trouble = tally.trouble();
    return ReadSummary{.status = trouble.empty() ? FileStatus::Imported : FileStatus::Partial,
                       .message = std::move(trouble)};
}

} // namespace plumbline::spark
