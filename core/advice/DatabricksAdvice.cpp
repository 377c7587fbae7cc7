#include "core/advice/DatabricksAdvice.h"

#include <map>

namespace plumbline::advice {

void adviseForDatabricks(Verdict& verdict) {
    static const std::map<std::string_view, Message> byCheck{
        {"admission-wait", Message::tr("The warehouse was at capacity. Raise its maximum number of clusters, or move "
                                       "its longest queries to another warehouse.")},
        {"slow-startup", Message::tr("The compute was stopped or still starting. Lengthen its auto stop, or use a "
                                     "serverless warehouse, which starts in seconds.")},
        {"slow-query-planning", Message::tr("Compiling includes loading the tables' metadata. Use fewer nested views, "
                                            "and OPTIMIZE the tables that have very many files.")},
        {"slow-client", Message::tr("Return fewer rows, or use a driver that has Cloud Fetch turned on.")},
        {"memory-spill", Message::tr("Filter or aggregate before the largest join or sort, which the query's profile "
                                     "shows, or use a larger warehouse.")},
        {"small-files", Message::tr("Run OPTIMIZE on the tables that the query reads, which changes no rows.")},
    };
    const auto found = byCheck.find(verdict.check);
    verdict.fix = {};
    verdict.settings.clear();
    verdict.advice = found != byCheck.end() ? found->second : Message();
}

} // namespace plumbline::advice
