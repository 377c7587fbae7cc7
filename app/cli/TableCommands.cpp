#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/WorkingCase.h"
#include "core/base/Strings.h"
#include "core/import/TimeTravel.h"
#include "core/report/TableReports.h"
#include "core/store/tables/Tables.h"

#include <QFileInfo>

namespace plumbline::cli {
namespace {

/// With an empty `wanted`, the only table.
std::expected<EntityId, Message> pickTable(Database& database, std::string_view wanted) {
    while (wanted.ends_with('/'))
        wanted.remove_suffix(1);
    std::vector<EntityId> matches;
    std::vector<std::string> paths;
    for (const EntityId id : listLoggedTables(database)) {
        const auto table = loadTableSummary(database, id);
        if (table->dropped)
            continue;
        paths.push_back(table->path);
        if (wanted.empty() || table->name == lowered(wanted) || table->path == wanted ||
            table->path.ends_with('/' + std::string(wanted)))
            matches.push_back(id);
    }
    if (matches.size() == 1)
        return matches.front();
    if (paths.empty())
        return std::unexpected(Message::tr("No Delta or Iceberg table was found."));
    return std::unexpected(Message::tr("Name one of these tables: %1").names(NameKind::Path, paths));
}

/// TABLE is a folder or an archive, a table inside one (`bundle.zip!/orders`), or the name of one in a case.
Outcome withTable(const Arguments& arguments, const std::function<Outcome(Database&, EntityId)>& use) {
    const std::string& typed = arguments.paths.front();
    const bool exists = typed == "-" || QFileInfo::exists(QString::fromStdString(typed));
    const std::size_t member = exists ? std::string::npos : typed.find("!/");
    Arguments opening = arguments;
    std::string wanted;
    if (member != std::string::npos) {
        opening.paths = {typed.substr(0, member)};
        wanted = typed.substr(member + 2);
    } else if (!exists && (!arguments.cache.empty() || arguments.demo)) {
        opening.paths.clear();
        wanted = typed;
    }
    if (!opening.paths.empty()) {
        opening.cache.clear();
        opening.demo = false;
    }

    auto working = WorkingCase::open(opening);
    if (!working)
        return std::unexpected(std::move(working.error()));
    const ExitStatus status = (*working)->reportTrouble((*working)->files());
    const auto table = pickTable((*working)->database(), wanted);
    if (!table)
        return std::unexpected(Stop{ExitStatus::InputFailed, table.error()});
    const Outcome outcome = use((*working)->database(), *table);
    return outcome == ExitStatus::Done ? status : outcome;
}

} // namespace

Outcome runHistory(const Arguments& arguments) {
    return withTable(arguments, [&arguments](Database& database, EntityId table) -> Outcome {
        const auto history = loadTableHistory(database, table, arguments.range);
        const auto write = arguments.format == Format::Json ? writeHistoryJson : writeHistoryText;
        return writeOutput(arguments, [&](QIODevice& out) { write(history, outputWording(arguments), out); });
    });
}

Outcome runTableChanges(const Arguments& arguments) {
    return withTable(arguments, [&arguments](Database& database, EntityId table) -> Outcome {
        const auto feed =
            openChangeFeed(database, table, {.first = arguments.firstVersion, .last = arguments.lastVersion});
        if (!feed)
            return std::unexpected(Stop{ExitStatus::InputFailed, feed.error()});
        if (const Message missing = feed->whatIsMissing(); !missing.empty())
            warn(arguments, missing);
        const auto write = arguments.format == Format::Json  ? writeChangesJson
                           : arguments.format == Format::Csv ? writeChangesCsv
                                                             : writeChangesText;
        ChangesWritten rows;
        Outcome written =
            writeOutput(arguments, [&](QIODevice& out) { rows = write(*feed, outputWording(arguments), out); });
        if (written && !rows)
            return std::unexpected(Stop{ExitStatus::InputFailed, std::move(rows.error())});
        return written;
    });
}

} // namespace plumbline::cli
