#pragma once

#include "core/base/EnumNames.h"

#include <cstdint>

namespace plumbline::sql {

enum class StatementClass : std::uint8_t { Other, Query, Dml, Ddl };
constexpr auto namesOf(StatementClass) {
    return enumNames("OTHER", "QUERY", "DML", "DDL");
}

/// Grouped by class, and stored by name. `Dml` and `Ddl` are statements of that class with no finer type.
enum class StatementType : std::uint8_t {
    NotParsed,
    Other,
    Select,
    Dml,
    Insert,
    Upsert,
    Update,
    Delete,
    Merge,
    Load,
    Optimize,
    Vacuum,
    Ddl,
    AlterTable,
    AlterView,
    ComputeStats,
    CreateDatabase,
    CreateFunction,
    CreateRole,
    CreateTable,
    CreateTableAsSelect,
    CreateTableLike,
    CreateView,
    DropDatabase,
    DropFunction,
    DropStats,
    DropTable,
    DropView,
    GrantPrivilege,
    GrantRole,
    InvalidateMetadata,
    Refresh,
    RevokePrivilege,
    RevokeRole,
    TruncateTable,
    DescribeDb,
    DescribeTable,
    Explain,
    Set,
    ShowColumnStats,
    ShowCreateTable,
    ShowDatabases,
    ShowFiles,
    ShowFunctions,
    ShowGrantRole,
    ShowRoles,
    ShowTables,
    ShowTableStats,
    Use,
};
constexpr auto namesOf(StatementType) {
    return enumNames("N/A", "OTHER", "SELECT", "DML", "INSERT", "UPSERT", "UPDATE", "DELETE", "MERGE", "LOAD",
                     "OPTIMIZE", "VACUUM", "DDL", "ALTER TABLE", "ALTER VIEW", "COMPUTE STATS", "CREATE DATABASE",
                     "CREATE FUNCTION", "CREATE ROLE", "CREATE TABLE", "CREATE TABLE AS SELECT", "CREATE TABLE LIKE",
                     "CREATE VIEW", "DROP DATABASE", "DROP FUNCTION", "DROP STATS", "DROP TABLE", "DROP VIEW",
                     "GRANT PRIVILEGE", "GRANT ROLE", "INVALIDATE METADATA", "REFRESH", "REVOKE PRIVILEGE",
                     "REVOKE ROLE", "TRUNCATE TABLE", "DESCRIBE DB", "DESCRIBE TABLE", "EXPLAIN", "SET",
                     "SHOW COLUMN STATS", "SHOW CREATE TABLE", "SHOW DATABASES", "SHOW FILES", "SHOW FUNCTIONS",
                     "SHOW GRANT ROLE", "SHOW ROLES", "SHOW TABLES", "SHOW TABLE STATS", "USE");
}

constexpr StatementClass classOf(StatementType type) {
    if (type == StatementType::Select)
        return StatementClass::Query;
    if (type >= StatementType::Dml && type <= StatementType::Vacuum)
        return StatementClass::Dml;
    if (type >= StatementType::Ddl && type <= StatementType::TruncateTable)
        return StatementClass::Ddl;
    return StatementClass::Other;
}

} // namespace plumbline::sql
