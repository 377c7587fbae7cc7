#include "core/readers/spark/LogReader.h"

#include "core/base/Strings.h"
#include "core/readers/common/LineChunks.h"
#include "core/readers/spark/ChunkParser.h"
#include <algorithm>

namespace plumbline::spark {
namespace {

using Layout = Summary::Layout;

/// What a file's name says: events_<number>_<id>[.<codec>][.compact] for a part, or else just an id.
struct LogName {
    std::string id;
    Figure number;
    bool compacted = false;
    Figure date;            ///< the digits of eventlog-YYYY-MM-DD--HH-MM, or `newestDate` for a plain eventlog
    std::string datedParts; ///< the key of such parts in this folder
};

Figure dateOfPart(std::string_view name) {
    constexpr std::string_view form = "eventlog-0000-00-00--00-00";
    if (name == "eventlog")
        return newestDate;
    if (!std::ranges::equal(name, form, {}, [](char c) { return isDigit(c) ? '0' : c; }))
        return std::nullopt;
    std::string digits;
    std::ranges::copy_if(name, std::back_inserter(digits), isDigit);
    return parseFigure(digits);
}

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
    parsed.date = dateOfPart(name);
    parsed.datedParts = "folder:" + std::string(path.substr(0, path.rfind('/') + 1));
    return parsed;
}

/// Turns the pieces of one file, in order, into the fragments of its log parts.
class PartWriter {
public:
    PartWriter(FragmentSink& sink, LogName name) : m_sink(sink), m_name(std::move(name)) {}

    void add(const Piece& piece, std::string batch) {
        if (piece.opening && (m_part.context.empty() || !piece.opening->databricksContext.empty())) {
            finish();
            m_part.opened = true;
            m_part.context = piece.opening->databricksContext;
            m_part.summary.number = piece.opening->number;
        }
        m_part.summary.application.updateFrom(piece.application);
        if (!batch.empty()) {
            noteStages(piece.batch);
            m_part.unsent.push_back(std::move(batch));
        }
        // The opening events name the application, and the first megabytes hold them if the log has any.
        constexpr std::size_t mostUnsent = 16;
        if (!m_part.key.empty() || m_part.summary.application.start || m_part.unsent.size() >= mostUnsent)
            send();
    }

    void finish() {
        if (m_part.summary.application.events > 0) {
            send();
            m_sink.add(Family::SparkApplication, m_part.key, partName(summaryPart), encodeSummary(m_part.summary));
            if (!m_part.summary.laterPartsKey.empty())
                m_sink.add(Family::SparkApplication, m_part.summary.laterPartsKey, claimPart, m_part.key);
            ++m_partsWritten;
        }
        m_part = {};
    }

    [[nodiscard]] std::int64_t partsWritten() const { return m_partsWritten; }

private:
    struct OpenPart {
        bool opened = false;
        std::string context;
        std::string key;
        Summary summary;
        std::vector<std::string> unsent;
        std::int64_t sent = 0;
    };

    [[nodiscard]] std::string partName(std::string_view rest) const {
        return std::to_string(m_partsWritten).append(":").append(rest);
    }

    void noteStages(const Batch& batch) {
        const std::int64_t number = m_part.sent + std::ssize(m_part.unsent);
        const auto note = [&](const auto& events) {
            for (const auto& event : events)
                m_part.summary.lastBatchOfStage[event.key] = number;
        };
        note(batch.stageStarts);
        note(batch.stageEnds);
        note(batch.tasks);
    }

    void send() {
        if (m_part.key.empty())
            identify();
        for (const std::string& batch : m_part.unsent)
            m_sink.add(Family::SparkApplication, m_part.key, partName(std::to_string(m_part.sent++)), batch);
        m_part.unsent.clear();
    }

    /// Spelt as Spark spells it in the names of rolled parts.
    [[nodiscard]] std::string keyFromContent() const {
        const ApplicationFacts& application = m_part.summary.application;
        std::string key = application.start && !application.start->id.empty() ? application.start->id
                                                                              : application.properties().appId;
        if (key.empty())
            return m_name.id + "@" + std::to_string(application.earliestMs.value_or(0));
        if (application.start && application.start->attempt)
            key += "_" + std::to_string(*application.start->attempt);
        return key;
    }

    void identify() {
        Summary& summary = m_part.summary;
        summary.idFromName = m_name.id;
        if (!m_part.context.empty()) {
            summary.layout = Layout::Databricks;
            m_part.key = "databricks:" + m_part.context;
            return;
        }
        const bool hasStart = summary.application.start.has_value();
        if (m_name.date) {
            summary.layout = Layout::Dated;
            summary.number = *m_name.date;
            m_part.key = hasStart ? keyFromContent() : m_name.datedParts;
            summary.laterPartsKey = hasStart ? m_name.datedParts : "";
            return;
        }
        m_part.key = m_name.number && !hasStart ? m_name.id : keyFromContent();
        if (m_name.number) {
            summary.layout = m_name.compacted ? Layout::Compacted : Layout::Rolling;
            summary.number = *m_name.number;
            if (m_part.key != m_name.id)
                summary.laterPartsKey = m_name.id;
        } else if (!hasStart && !m_part.opened && !summary.application.environment) {
            summary.layout = Layout::Loose;
        }
    }

    FragmentSink& m_sink;
    LogName m_name;
    OpenPart m_part;
    std::int64_t m_partsWritten = 0;
};

struct LineTally {
    std::int64_t lines = 0;
    std::int64_t badLines = 0;
    std::int64_t firstBadLine = 0;
    Figure firstLineNotUtf8;
    bool cutOff = false;

    void add(const ParsedChunk& chunk) {
        if (badLines == 0)
            firstBadLine = lines + chunk.firstBadLine;
        if (!firstLineNotUtf8 && chunk.firstLineNotUtf8)
            firstLineNotUtf8 = lines + *chunk.firstLineNotUtf8;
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
        if (firstLineNotUtf8)
            parts.push_back(
                Message::tr(
                    "Line %1 is not UTF-8, so its text may be wrong. Convert the file to UTF-8, and import it again.")
                    .count(*firstLineNotUtf8));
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
    PartWriter writer(context.sink,
                      parseLogName(context.location.empty() ? file.path() : context.location, file.name()));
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
    if (writer.partsWritten() == 0)
        return std::unexpected(Message::tr("This Spark event log has no whole event. Copy it from the cluster again."));
    Message trouble = tally.trouble();
    return ReadSummary{.status = trouble.empty() ? FileStatus::Imported : FileStatus::Partial,
                       .message = std::move(trouble)};
}

} // namespace plumbline::spark
