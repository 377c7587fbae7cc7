#include "core/report/Labels.h"

#include <algorithm>

namespace plumbline {
namespace {

template <NamedEnum Enum, class... Texts> Text pickLabel(Enum value, Texts... texts) {
    static_assert(sizeof...(Texts) == namesOf(Enum{}).size());
    return std::array{texts...}.at(std::to_underlying(value));
}

} // namespace

Text labelOf(Engine engine) {
    return pickLabel(engine, Text{"Spark"}, Text{"MapReduce"}, Text{"Hive"}, Text{"Tez"}, Text{"Impala"}, Text{"SQL"});
}

Text labelOf(Result result) {
    return pickLabel(result, Text::tr("Passed"), Text::tr("Warning"), Text::tr("Problem"), Text::tr("Unknown"));
}

Text labelOf(JobStatus status) {
    return pickLabel(status, Text::tr("Succeeded"), Text::tr("Failed"), Text::tr("Killed"), Text::tr("Incomplete"));
}

Text labelOf(QueryStatus status) {
    return pickLabel(status, Text::tr("Succeeded"), Text::tr("Analysis exception"), Text::tr("Authorization exception"),
                     Text::tr("Cancelled"), Text::tr("Exceeded memory limit"), Text::tr("Rejected from pool"),
                     Text::tr("Session closed"), Text::tr("Other failure"), Text::tr("Running"));
}

Text labelOf(FileStatus status) {
    return pickLabel(status, Text::tr("Imported"), Text::tr("Partial"), Text::tr("Duplicate"), Text::tr("Skipped"),
                     Text::tr("Failed"));
}

Message countsByStatus(const std::vector<SourceFile>& files) {
    std::vector<Message> counts;
    for (const FileStatus status : valuesOf<FileStatus>())
        if (const auto count = std::ranges::count(files, status, &SourceFile::status); count > 0)
            counts.push_back(Message::verbatim("%1: %2").message({.pattern = labelOf(status)}).count(count));
    return Message::list(std::move(counts));
}

} // namespace plumbline
