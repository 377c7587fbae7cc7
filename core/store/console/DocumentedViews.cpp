#include "core/store/console/DocumentedViews.h"

#include <algorithm>
#include <array>

namespace plumbline {
namespace {

/// A column that is not known to be harmless counts as a name, so that a new one cannot leak.
ViewColumn viewColumnOf(std::string name, std::string_view declaredType) {
    using enum NameKind;
    constexpr auto kinds = std::to_array<std::pair<std::string_view, NameKind>>({
        {"engine", Public},
        {"status", Public},
        {"subject", Public},
        {"statement_type", Public},
        {"statement_class", Public},
        {"fingerprint", Public},
        {"check_id", Public},
        {"result", Public},
        {"user", User},
        {"host", Host},
        {"database", Database},
        {"table_name", Table},
        {"tables", Table},
        {"location", Path},
        {"source", Path},
        {"sql", Sql},
        {"error", Error},
        {"operator", Error},
    });
    const auto known = std::ranges::find(kinds, name, &std::pair<std::string_view, NameKind>::first);
    const NameKind kind = known != kinds.end() ? known->second : declaredType == "INTEGER" ? Public : Job;
    const bool isList = name == "tables";
    return {std::move(name), kind, isList};
}

} // namespace

std::vector<DocumentedView> loadDocumentedViews(Database& database) {
    std::vector<DocumentedView> views{
        {"job_runs", Text::tr("A row for each job.")},
        {"stage_runs", Text::tr("A row for each attempt of a job's stage.")},
        {"host_runs", Text::tr("A row for each job and host.")},
        {"query_runs", Text::tr("A row for each query or statement.")},
        {"query_operators", Text::tr("A row for each operator of a query's plan.")},
        {"table_uses", Text::tr("A row for each table that a job or query names.")},
        {"flagged_checks", Text::tr("A row for each check that a job, query or table did not pass.")},
    };
    for (DocumentedView& view : views)
        for (Rows rows = database.select("SELECT name, type FROM pragma_table_info(?, 'main')", view.name);
             rows.next();)
            view.columns.push_back(viewColumnOf(rows.get<std::string>(0), rows.get<std::string_view>(1)));
    std::erase_if(views, [](const DocumentedView& view) { return view.columns.empty(); });
    return views;
}

} // namespace plumbline
