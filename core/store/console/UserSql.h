#pragma once

#include "core/store/Database.h"

#include <expected>
#include <functional>
#include <variant>

namespace plumbline {

/// NULL, a whole number, a real number or a text. A blob is given as hexadecimal text.
using SqlValue = std::variant<std::monostate, std::int64_t, double, std::string>;

struct SqlRowSink {
    std::function<void(const std::vector<std::string>& names)> columns;
    std::function<bool(const std::vector<SqlValue>& values)> row; ///< returns whether it wants more
};

struct SqlMistake {
    Message why;
    std::optional<std::uint32_t> offset; ///< in bytes of the text
};

using NameDisguise = std::function<std::string(NameKind kind, std::string_view name)>;

/// Runs one SELECT that a user wrote. It can read the documented views and nothing else, and can change nothing.
/// With a `disguise`, the views themselves give only disguised names, so no expression can reveal one.
/// `Database::interrupt` makes it throw. Call it inside a Transaction.
std::expected<void, SqlMistake> runUserSql(Database& database, std::string_view sql, const NameDisguise& disguise,
                                           const SqlRowSink& sink);

} // namespace plumbline
