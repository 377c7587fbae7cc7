#include "core/readers/mapreduce/MapReduceFormat.h"

#include "core/base/Strings.h"
#include "core/readers/common/LineChunks.h"
#include "core/readers/hadoop/RunAssembly.h"
#include "core/readers/mapreduce/History.h"
#include "core/readers/mapreduce/JobConf.h"

namespace plumbline::mapreduce {
namespace {

constexpr std::string_view historyPart = "history";

struct HistoryHeader {
    bool binary = false;
    std::size_t end = 0;
};

/// The header may follow a comment.
std::optional<HistoryHeader> headerIn(std::string_view head) {
    head = head.substr(0, 4 * kilobyte);
    if (!head.contains("Avro-"))
        return std::nullopt;
    for (std::string_view rest = head; !rest.empty();)
        if (const std::string_view line = trimmed(takeLine(rest)); line == "Avro-Json" || line == "Avro-Binary")
            return HistoryHeader{line == "Avro-Binary", head.size() - rest.size()};
    return std::nullopt;
}

ReadResult readHistory(InputFile& file, ReadContext& context) {
    const HistoryHeader header = headerIn(file.peek(recognitionBytes)).value_or(HistoryHeader{});
    hadoop::skipBytes(file, header.end);
    bool anyJob = false;
    bool anyUnfinished = false;
    const auto done = [&](const History& history) {
        const std::string& id = history.submittedId.empty() ? history.impliedId : history.submittedId;
        if (id.empty())
            return;
        anyJob = true;
        anyUnfinished |= !history.run.status;
        context.sink.add(Family::MapReduceJob, id, historyPart, hadoop::encodeRun(history.run));
    };
    ReadResult result = header.binary ? readBinaryEvents(file, done) : readJsonEvents(file, context.workers, done);
    if (result && !anyJob)
        return std::unexpected(
            Message::sentences({Message::tr("The history has no event of a job."), result->message}));
    if (result && anyUnfinished && result->status == FileStatus::Imported)
        return ReadSummary{FileStatus::Partial, Message::tr("The history stops before the job's end. The job was still "
                                                            "running, or its application master died.")};
    return result;
}

/// Of several copies of a history, the one that got furthest counts.
auto progressOf(const hadoop::RunRecord& run) {
    return std::tuple(run.status.has_value(), run.masterAttempt, run.attempts.size(), run.scheduledMs.size());
}

struct BestCopy {
    const Fragment* fragment = nullptr;
    hadoop::RunRecord run;
};

/// Marks the other copies as duplicates.
BestCopy bestCopyOf(Assembly& assembly, std::string_view part) {
    BestCopy best;
    std::size_t bestBytes = 0;
    for (const Fragment& fragment : assembly.fragments()) {
        if (fragment.part != part || (best.fragment && best.fragment->hash == fragment.hash))
            continue;
        const std::string bytes = assembly.load(fragment);
        hadoop::RunRecord run = hadoop::decodeRun(bytes);
        if (!best.fragment || std::pair(progressOf(run), bytes.size()) > std::pair(progressOf(best.run), bestBytes)) {
            best = {&fragment, std::move(run)};
            bestBytes = bytes.size();
        }
    }
    for (const Fragment& fragment : assembly.fragments())
        if (fragment.part == part && fragment.file != best.fragment->file)
            assembly.markFile(fragment.file, FileStatus::Duplicate,
                              Message::tr("The same job is in %1.").name(NameKind::Path, best.fragment->path));
    return best;
}

} // namespace
} // namespace plumbline::mapreduce

namespace plumbline {

std::vector<Reader> mapReduceReaders() {
    return {
        {"mapreduce-history",
         [](std::string_view head, std::string_view) { return mapreduce::headerIn(head).has_value(); },
         mapreduce::readHistory},
        {"mapreduce-conf", mapreduce::isConfiguration, mapreduce::readConfiguration},
        {"mapreduce-summary", [](std::string_view head, std::string_view) { return head.starts_with("jobId=job_"); },
         [](InputFile&, ReadContext&) -> ReadResult {
             return ReadSummary{FileStatus::Skipped, Message::tr("A job's summary. Its .jhist file has all of this.")};
         }},
        {"hadoop-1-history",
         [](std::string_view head, std::string_view) { return head.starts_with("Meta VERSION=\"1\""); },
         [](InputFile&, ReadContext&) -> ReadResult {
             return ReadSummary{FileStatus::Skipped,
                                Message::tr("A job history of Hadoop 1, which is too old. Hadoop 2 and 3 are read.")};
         }},
    };
}

void assembleMapReduceJob(Assembly& assembly) {
    mapreduce::BestCopy history = mapreduce::bestCopyOf(assembly, mapreduce::historyPart);
    if (!history.fragment) {
        for (const Fragment& conf : assembly.fragments())
            assembly.markFile(conf.file, FileStatus::Skipped,
                              Message::tr("The configuration of %1, whose history is missing. Import its .jhist file.")
                                  .name(NameKind::Job, assembly.key()));
        return;
    }
    hadoop::RunRecord& run = history.run;
    hadoop::fillGaps(run, mapreduce::bestCopyOf(assembly, mapreduce::confPart).run);
    run.stages[mapreduce::mapPhase].name = "map";
    run.stages[mapreduce::reducePhase].name = "reduce";
    run.parents["reduce"] = {"map"};
    hadoop::assembleRun(assembly, run, Engine::MapReduce, *history.fragment);
}

} // namespace plumbline
