#include "core/readers/delta/LogFiles.h"

#include "core/base/Codec.h"
#include "core/readers/common/LineChunks.h"
#include "core/readers/delta/Actions.h"

namespace plumbline::delta {
namespace {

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
}

} // namespace

LogFile readActionLines(InputFile& file, const LogPlace& place, FragmentSink& sink, Workers& workers) {
    LogFile head;
    std::int64_t lines = 0;
    std::int64_t actions = 0;
    readLineChunks(file, workers, [&](const LineChunk& chunk) -> InOrder {
        const auto parsed = std::make_shared<ParsedActions>(parseActions(chunk.text));
        if (!parsed->files.actions.empty())
            sink.add(Family::DeltaTable, place.table, blockPart(place.name, chunk.offset), encode(parsed->files));
        if (!parsed->statistics.columns.empty())
            sink.add(Family::DeltaTable, place.table, statisticsPart(place.name, chunk.offset),
                     encode(parsed->statistics));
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

LogFile readParquetActions(const PrivateCopy& copy, const LogPlace& place, FragmentSink& sink) {
    ParquetRows rows(copy, ParquetRows::FirstLine::Row);
    InputFile lines(copy.origin(), rows);
    Workers thisThread(1);
    LogFile head = readActionLines(lines, place, sink, thisThread);
    head.lacksReader = !ParquetRows::available();
    return head;
}

void addHead(FragmentSink& sink, const LogPlace& place, const LogFile& head) {
    sink.add(Family::DeltaTable, place.table, place.name, encode(head));
}

} // namespace plumbline::delta
