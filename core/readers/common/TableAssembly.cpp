#include "core/readers/common/TableAssembly.h"

#include <set>

namespace plumbline {
namespace {

// Each import has its own row for the table in Sources, and one marked file speaks for that row.
void markTable(Assembly& assembly, FileStatus status, const Message& why) {
    std::set<ImportId> marked;
    for (const Fragment& fragment : assembly.fragments())
        if (marked.insert(fragment.import).second)
            assembly.markFile(fragment.file, status, why);
}

} // namespace

Figure versionToOpen(std::span<const Fragment> fragments) {
    Figure lowest;
    for (const Fragment& fragment : fragments)
        if (const Figure asked = fragment.options.asOfVersion; asked && (!lowest || asked < lowest))
            lowest = asked;
    return lowest;
}

void publishTable(Assembly& assembly, std::expected<Table, Message> table) {
    if (!table) {
        markTable(assembly, FileStatus::Failed, table.error());
        return;
    }
    TableSummary& summary = table->summary;
    summary.dropped = assembly.wasReplaced();
    if (summary.dropped)
        summary.notes.push_back(Message::tr("The table was dropped and made again since an earlier import. The "
                                            "earlier table is kept apart, and is not checked."));
    markTable(assembly, summary.partial ? FileStatus::Partial : FileStatus::Imported,
              Message::sentences(summary.notes));
    // Queries can change a UniForm table only as the Delta table that it is.
    if (!summary.dropped && !(summary.iceberg && summary.iceberg->mirrorsDelta))
        assembly.addTableFacts(factsOf(summary));
    assembly.setTable(*table);
}

} // namespace plumbline
