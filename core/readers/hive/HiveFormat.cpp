#include "core/readers/hive/HiveFormat.h"

#include "core/readers/hadoop/RunAssembly.h"
#include "core/readers/hive/Forms.h"

#include <algorithm>
#include <set>

namespace plumbline::hive {
namespace {

/// The Tez UI leaves such a file in its zip for each part that it could not fetch.
bool isFailedDownload(std::string_view /*head*/, std::string_view path) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    return name.ends_with(".json") &&
           std::ranges::any_of(
               std::array{"error.dag", "error.application", "error.vertices", "error.task", "error.hive_query_id"},
               [&](std::string_view start) { return name.starts_with(start); });
}

ReadResult readFailedDownload(InputFile& /*file*/, ReadContext& /*context*/) {
    return ReadSummary{FileStatus::Partial,
                       Message::tr("The Tez UI could not fetch this part of the DAG. Download its data again.")};
}

struct RunPiece {
    const Fragment* fragment = nullptr;
    Form form = Form::HistoryText;
    std::size_t bytes = 0;
    hadoop::RunRecord run;
};

/// Best first: a form that has the end, the better form, and within a form the piece that has the end or says most.
std::vector<RunPiece> rankedPieces(Assembly& assembly, std::span<const Fragment> fragments) {
    std::vector<RunPiece> pieces;
    pieces.reserve(fragments.size());
    std::set<Form> finished;
    std::set<std::pair<Form, std::uint64_t>> seen;
    for (const Fragment& fragment : fragments) {
        const Form form = fromName<Form>(fragment.part).value_or(Form::HistoryText);
        const std::string bytes = seen.emplace(form, fragment.hash).second ? assembly.load(fragment) : "";
        pieces.push_back({&fragment, form, bytes.size(), hadoop::decodeRun(bytes)});
        if (pieces.back().run.status)
            finished.insert(form);
    }
    std::ranges::stable_sort(pieces, std::greater(), [&](const RunPiece& piece) {
        return std::tuple(finished.contains(piece.form), piece.form, piece.run.endMs, piece.run.submitMs.has_value(),
                          piece.bytes);
    });
    return pieces;
}

struct JoinedRun {
    hadoop::RunRecord run;
    const Fragment* source = nullptr;
    std::set<FileId> idleFiles; ///< which added nothing
};

JoinedRun joinPieces(Assembly& assembly, std::span<const Fragment> fragments) {
    JoinedRun joined;
    std::set<FileId> useful;
    for (RunPiece& piece : rankedPieces(assembly, fragments)) {
        if (hadoop::fillGaps(joined.run, std::move(piece.run)) || !joined.source)
            useful.insert(piece.fragment->file);
        if (!joined.source)
            joined.source = piece.fragment;
    }
    for (const Fragment& fragment : fragments)
        if (!useful.contains(fragment.file))
            joined.idleFiles.insert(fragment.file);
    return joined;
}

JoinedRun joinOwnPieces(Assembly& assembly) {
    JoinedRun joined = joinPieces(assembly, assembly.fragments());
    for (const FileId file : joined.idleFiles)
        assembly.markFile(file, FileStatus::Duplicate,
                          Message::tr("It adds nothing to %1.").name(NameKind::Path, joined.source->path));
    return joined;
}

} // namespace

std::string sessionKeyOfDag(std::string_view dagId) {
    dagId.remove_prefix(dagId.find('_') + 1);
    return "application_" + std::string(dagId.substr(0, dagId.rfind('_')));
}

std::string sessionKeyOfQuery(std::string_view queryId) {
    return "query " + std::string(queryId);
}

} // namespace plumbline::hive

namespace plumbline {

std::vector<Reader> hiveReaders() {
    return {{"hive-protobuf-log", hive::isProtobufLog, hive::readProtobufLog},
            {"tez-history-text", hive::isHistoryText, hive::readHistoryText},
            {"hive-debug-bundle", hive::isDebugBundleJson, hive::readDebugBundleJson},
            {"tez-timeline", hive::isTimelineJson, hive::readTimelineJson},
            {"tez-ui-error", hive::isFailedDownload, hive::readFailedDownload}};
}

void assembleTezSession(Assembly& assembly) {
    if (assembly.fragments().size() > 1)
        hive::joinOwnPieces(assembly);
}

void assembleTezDag(Assembly& assembly) {
    hive::JoinedRun dag = hive::joinOwnPieces(assembly);
    const auto fillFrom = [&](const std::string& key) {
        hadoop::fillGaps(dag.run, hive::joinPieces(assembly, assembly.related(Family::TezSession, key)).run);
    };
    if (!dag.run.queryId.empty())
        fillFrom(hive::sessionKeyOfQuery(dag.run.queryId));
    fillFrom(hive::sessionKeyOfDag(assembly.key()));
    if (!dag.run.status)
        assembly.markFile(dag.source->file, FileStatus::Partial,
                          Message::tr("%1 has no end. It was still running, or a part of its history is missing.")
                              .name(NameKind::Job, assembly.key()));
    hadoop::assembleRun(assembly, dag.run, Engine::Tez, *dag.source);
}

} // namespace plumbline
