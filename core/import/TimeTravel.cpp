#include "core/import/TimeTravel.h"

#include "core/bundle/Walk.h"
#include "core/checks/table/TableChecks.h"
#include "core/import/Formats.h"
#include "core/readers/TableLog.h"
#include "core/store/CaseFile.h"
#include "core/store/Fragments.h"
#include "core/store/Sources.h"
#include "core/store/tables/TableLinks.h"
#include "core/store/tables/Tables.h"

#include <QFileInfo>

#include <algorithm>

namespace plumbline {
namespace {

struct StoredTable {
    TableSummary summary;
    std::unique_ptr<TableLog> log;
};

std::expected<StoredTable, Message> openStoredTable(Database& database, EntityId id) {
    std::optional<TableSummary> summary = loadTableSummary(database, id);
    const std::optional<Entity> entity = loadEntity(database, id);
    const Assembler* assembler = entity ? assemblerOf(entity->family) : nullptr;
    if (!summary || !assembler || !assembler->openTableLog)
        return std::unexpected(Message::tr("The table is no longer in the case."));
    const auto load = [&database](const Fragment& each) { return loadFragment(database, each.id); };
    return StoredTable{std::move(*summary), assembler->openTableLog(fragmentsOf(database, id), load)};
}

/// The folder or archive on disk to search for a table's files. Empty if no import covered the table's folder,
/// as when only its log was given.
std::string placeToSearch(Database& database, const std::string& folder) {
    for (const Import& import : loadImports(database)) {
        const std::string_view rest = std::string_view(folder).substr(std::min(import.location.size(), folder.size()));
        if (!folder.starts_with(import.location) || !(rest.empty() || rest.starts_with('/') || rest.starts_with('!')))
            continue;
        if (const QFileInfo place(QString::fromStdString(folder)); place.isAbsolute() && place.isDir())
            return folder;
        for (auto mark = folder.find('!', import.location.size()); mark != std::string::npos;
             mark = folder.find('!', mark + 1))
            if (const QFileInfo archive(QString::fromStdString(folder.substr(0, mark)));
                archive.isAbsolute() && archive.isFile())
                return folder.substr(0, mark);
    }
    return {};
}

bool isLinkOutOf(const std::string& folder, const std::string& file) {
    const auto resolved = [](const std::string& path) {
        return QFileInfo(QString::fromStdString(path)).canonicalFilePath();
    };
    return !resolved(file).startsWith(resolved(folder) + '/');
}

void walkTableFolder(Database& database, const std::string& folder, const TakeTableFile& take) {
    const std::string place = placeToSearch(database, folder);
    if (place.empty())
        return;
    const std::string prefix = folder + '/';
    WalkProgress progress;
    const auto offer = [&](InputFile& file, Figure) {
        if (file.path().starts_with(prefix) && !(place == folder && isLinkOutOf(folder, file.path())))
            progress.cancelled = !take(std::string_view(file.path()).substr(prefix.size()), file);
    };
    Workers thisThread(1);
    walkBundle(place, place, {.file = offer, .unreadable = [](const auto&...) {}}, thisThread, progress);
}

} // namespace

std::expected<OpenedTable, Message> openTableVersion(Database& database, EntityId id, std::int64_t version) {
    auto stored = openStoredTable(database, id);
    if (!stored)
        return std::unexpected(std::move(stored.error()));
    auto table = stored->log->open(version);
    if (!table)
        return std::unexpected(std::move(table.error()));
    table->summary.location = std::move(stored->summary.location);
    table->summary.path = std::move(stored->summary.path);
    table->summary.name = std::move(stored->summary.name);
    table->summary.dropped = stored->summary.dropped;
    std::vector<Verdict> verdicts;
    if (!table->summary.dropped)
        verdicts = checkTable(*table, loadTableWorkload(database, id), loadThresholds(database));
    return OpenedTable{std::move(*table), std::move(verdicts)};
}

std::vector<ColumnRange> loadColumnRanges(Database& database, EntityId id, std::int64_t version) {
    const auto stored = openStoredTable(database, id);
    return stored ? stored->log->columnRanges(version) : std::vector<ColumnRange>();
}

std::expected<ChangeFeed, Message> openChangeFeed(Database& database, EntityId id, const ChangeRequest& request) {
    auto stored = openStoredTable(database, id);
    if (!stored)
        return std::unexpected(std::move(stored.error()));
    return stored->log->changes(loadTableHistory(database, id), request, [&](const TakeTableFile& take) {
        walkTableFolder(database, stored->summary.location, take);
    });
}

} // namespace plumbline
