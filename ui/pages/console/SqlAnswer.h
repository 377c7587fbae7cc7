#pragma once

#include "core/store/console/UserSql.h"
#include "ui/models/CellModel.h"

namespace plumbline::ui {

/// The first rows of a user's SELECT, ready for a table. Make it on a worker.
struct SqlAnswer {
    static constexpr std::size_t mostRows = 10'000;

    std::vector<Column> columns;
    std::vector<Row> rows;                    ///< keyed by their place
    std::vector<std::optional<EntityId>> ids; ///< of each row, if there is a column `id`
    bool hasMore = false;
    std::int64_t tookMs = 0;
    std::optional<SqlMistake> mistake;

    static SqlAnswer of(Database& database, std::string_view sql, const Wording& wording);
};

/// The statement without what its strings and comments say, which may be names.
QString withoutLiterals(const QString& statement);

} // namespace plumbline::ui
