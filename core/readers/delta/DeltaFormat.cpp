#include "core/readers/delta/DeltaFormat.h"

#include "core/readers/delta/Actions.h"
#include "core/readers/delta/HeldCheckpoints.h"
#include "core/readers/delta/LogFiles.h"

#include <algorithm>

namespace plumbline {
namespace delta {
namespace {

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
    const std::string& location = context.location.empty() ? file.path() : context.location;
    const LogPlace place = logPlaceOf(location);
    std::string folder = shownFolderOf(file.path());
    const std::optional<LogName> name = parseLogName(place.name);
    if (!name)
        return ReadSummary{.status = FileStatus::Skipped, .folder = std::move(folder)};

    auto* checkpoints = static_cast<HeldCheckpoints*>(context.held);
    if (name->kind == LogName::Kind::Checksum) {
        addHead(context.sink, place, parseChecksum(file.peek(megabyte)));
    } else if (!name->isParquet) {
        const LogFile head = readActionLines(file, place, context.sink, context.workers);
        addHead(context.sink, place, head);
        if (checkpoints)
            checkpoints->noteRead(location, head);
    } else if (checkpoints && checkpoints->hold(file, location)) {
        return ReadSummary{.held = true};
    } else {
        addHead(context.sink, place, readParquetActions(PrivateCopy(file), place, context.sink));
    }
    return ReadSummary{.folder = std::move(folder)};
}

} // namespace
} // namespace delta

std::unique_ptr<HeldFiles> holdDeltaCheckpoints() {
    return std::make_unique<delta::HeldCheckpoints>();
}

std::vector<Reader> deltaReaders() {
    return {{.format = delta::logFormat, .recognizes = delta::recognizesLogFile, .read = delta::readLogFile}};
}

} // namespace plumbline
