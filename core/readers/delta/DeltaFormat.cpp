#include "core/readers/delta/DeltaFormat.h"

#include "core/model/Codec.h"
#include "core/readers/common/LineChunks.h"
#include "core/readers/delta/Actions.h"
#include "core/readers/delta/Parquet.h"
#include "core/readers/delta/Paths.h"

#include <algorithm>

namespace plumbline {
namespace delta {
namespace {

/// Gives the fragments of one log file to the sink.
struct LogSink {
    FragmentSink& sink;
    std::string_view table;

    void add(std::string_view part, const auto& record) const {
        sink.add(Family::DeltaTable, table, part, encode(record));
    }
};

void mergeHead(LogFile& whole, LogFile& chunk) {
    const auto take = [](auto& into, auto& from) {
        if (from)
            into = std::move(from);
    };
    take(whole.info, chunk.info);
    take(whole.metadata, chunk.metadata);
    take(whole.protocol, chunk.protocol);
    take(whole.clustering, chunk.clustering);
    whole.sidecars.insert(whole.sidecars.end(), chunk.sidecars.begin(), chunk.sidecars.end());
    whole.hasTransaction |= chunk.hasTransaction;
}

LogFile readActionLines(InputFile& file, const LogPlace& place, const LogSink& out, Workers& workers) {
    LogFile head;
    std::int64_t lines = 0;
    std::int64_t actions = 0;
    readLineChunks(file, workers, [&](const LineChunk& chunk) -> InOrder {
        const auto parsed = std::make_shared<ParsedActions>(parseActions(chunk.text));
        if (!parsed->files.actions.empty())
            out.add(blockPart(place.name, chunk.offset), parsed->files);
        if (!parsed->statistics.columns.empty())
            out.add(statisticsPart(place.name, chunk.offset), parsed->statistics);
        return [&, parsed, offset = chunk.offset] {
            lines += parsed->lines;
            actions += parsed->actions;
            if (parsed->endsInBadLine && head.trouble.empty())
                head.trouble = Message::tr("Line %1 is not a valid action.").plain(lines);
            if (!parsed->files.actions.empty())
                head.blocks.push_back(offset);
            mergeHead(head, parsed->head);
        };
    });
    if (const auto fault = file.fault())
        head.trouble = fault->message;
    else if (actions == 0 && head.trouble.empty() && parseLogName(place.name)->kind == LogName::Kind::Commit)
        head.trouble = Message::tr("It is empty.");
    return head;
}

LogFile readParquetActions(InputFile& file, const LogPlace& place, const LogSink& out) {
    const PrivateCopy copy(file);
    ParquetRows rows(copy, ParquetRows::FirstLine::Row);
    InputFile lines(file.path(), rows);
    Workers thisThread(1);
    LogFile head = readActionLines(lines, place, out, thisThread);
    head.lacksReader = !ParquetRows::available();
    return head;
}

bool recognizesLogFile(std::string_view head, std::string_view path) {
    const LogPlace place = logPlaceOf(path);
    if (place.inNamedLog)
        return true;
    // The log's folder was given as ".", renamed, or left out of an archive.
    const std::optional<LogName> name = parseLogName(place.name);
    if (!name || name->kind != LogName::Kind::Commit)
        return name.has_value();
    constexpr std::array actions{"\"commitInfo\"", "\"add\"", "\"remove\"", "\"metaData\"", "\"protocol\"", "\"txn\""};
    return std::ranges::any_of(actions, [head](std::string_view action) { return head.contains(action); });
}

// A file's own trouble goes into its fragment: only the table as a whole shows whether it matters.
ReadResult readLogFile(InputFile& file, ReadContext& context) {
    const LogPlace place = logPlaceOf(context.location.empty() ? file.path() : context.location);
    std::string folder = shownFolderOf(file.path());
    const std::optional<LogName> name = parseLogName(place.name);
    if (!name)
        return ReadSummary{.status = FileStatus::Skipped, .folder = std::move(folder)};

    const LogSink out{context.sink, place.table};
    if (name->kind == LogName::Kind::Checksum)
        out.add(place.name, parseChecksum(file.peek(megabyte)));
    else if (name->isParquet)
        out.add(place.name, readParquetActions(file, place, out));
    else
        out.add(place.name, readActionLines(file, place, out, context.workers));
    return ReadSummary{.folder = std::move(folder)};
}

} // namespace
} // namespace delta

std::vector<Reader> deltaReaders() {
    return {{.format = "delta-log", .recognizes = delta::recognizesLogFile, .read = delta::readLogFile}};
}

} // namespace plumbline
