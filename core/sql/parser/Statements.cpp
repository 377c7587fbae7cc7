#include "core/sql/Script.h"
#include "core/sql/parser/Parser.h"

namespace plumbline::sql {

std::expected<Tree, SyntaxError> parse(std::string_view text, Dialect dialect) {
    try {
        return Parser(text, dialect).run();
    } catch (SyntaxError& error) {
        return std::unexpected(std::move(error));
    }
}

Tree Parser::run() && {
    m_tree.root = open(NodeKind::Other);
    m_tree.type = statement(m_tree.root);
    if (!atEnd())
        fail(Text::tr("the end of the statement"));
    close(m_tree.root);
    return std::move(m_tree);
}

StatementType Parser::statement(NodeId root) {
    if (takesFreeText(peek(), peek(1))) {
        const bool sets = at("set");
        advance(m_tree.tokens.size());
        return sets ? StatementType::Set : StatementType::Other;
    }
    const bool isMacro = at(TokenKind::Variable) && peek().in(m_tree.text).starts_with("{{") &&
                         (at(TokenKind::End, 1) || atSetOperator(1));
    if (isMacro || atDml() || atAny({"select", "with", "from", "values", "table", "(", "map", "reduce"})) {
        add(root, dml());
        return m_dmlType;
    }
    switch (peek().hash) {
    case "create"_w:
    case "replace"_w: return create(root);
    case "alter"_w: return alter(root);
    case "drop"_w: return drop(root);
    case "grant"_w:
    case "revoke"_w: return grant();
    case "explain"_w: return explain(root);
    case "show"_w: return show(root);
    case "describe"_w:
    case "desc"_w: return describe(root);
    default: return ddlCommand(root);
    }
}

StatementType Parser::tableCommand(NodeId root, NodeKind role, StatementType type) {
    if (!accept(TokenKind::String))
        add(root, tableName(role));
    skipOptions();
    return type;
}

StatementType Parser::ddlCommand(NodeId root) {
    using enum StatementType;
    if (accept("truncate")) {
        accept("table");
        acceptExistenceTest();
        return tableCommand(root, NodeKind::Object, TruncateTable);
    }
    if (accept("compute")) {
        accept("incremental");
        expect("stats");
        return tableCommand(root, NodeKind::Object, ComputeStats);
    }
    if (accept("analyze")) {
        if (expectAny({"table", "tables"}) == "table"_w)
            add(root, tableName(NodeKind::Object));
        while (!atEnd() && !atAny({"compute", "cache"}))
            skipOption();
        expectAny({"compute", "cache"});
        skipOptions();
        return ComputeStats;
    }
    if (accept("invalidate")) {
        expect("metadata");
        return atEnd() ? InvalidateMetadata : tableCommand(root, NodeKind::Object, InvalidateMetadata);
    }
    if (accept("refresh")) {
        if (at("authorization") || (atAny({"function", "functions", "foreign"}) && atName(1)) || at("/")) {
            skipOptions();
            return Refresh;
        }
        accept("streaming", "table");
        accept("table");
        accept("materialized", "view");
        return tableCommand(root, NodeKind::Object, Refresh);
    }
    if (acceptAny({"msck", "repair", "fsck"})) {
        accept("repair");
        expect("table");
        return tableCommand(root, NodeKind::Object, Ddl);
    }
    if (accept("undrop")) {
        expectAny({"table", "materialized"});
        skipOptions();
        return Ddl;
    }
    if (accept("comment", "on")) {
        if (acceptAny({"table", "view"}))
            return tableCommand(root, NodeKind::Object, Ddl);
        skip();
        skipOptions();
        return Ddl;
    }
    return dmlCommand(root);
}

StatementType Parser::dmlCommand(NodeId root) {
    using enum StatementType;
    if (accept("load")) {
        expect("data");
        accept("local");
        expect("inpath");
        expectString();
        accept("overwrite");
        expect("into");
        expect("table");
        return tableCommand(root, NodeKind::Target, Load);
    }
    if (atAny({"optimize", "vacuum", "restore", "reorg"})) {
        const Hash word = advance().hash;
        accept("table");
        if (!accept(TokenKind::String))
            add(root, tableName(NodeKind::Target));
        skipRest();
        return word == "optimize"_w ? Optimize : (word == "vacuum"_w ? Vacuum : Dml);
    }
    if (accept("export")) {
        expect("table");
        return tableCommand(root, NodeKind::Object, Dml);
    }
    if (accept("import") || accept("copy", "into")) {
        accept("external");
        accept("table");
        if (!at("from"))
            add(root, tableName(NodeKind::Target));
        skip();
        skipRest();
        return Dml;
    }
    return accept("apply", "changes") || accept("auto", "cdc") ? applyChanges(root) : otherCommand(root);
}

/// The change feed of a Databricks pipeline.
StatementType Parser::applyChanges(NodeId root) {
    accept("once");
    expect("into");
    add(root, tableName(NodeKind::Target));
    expect("from");
    const bool streams = accept("stream");
    if (const bool enclosed = streams && accept("("); atName()) {
        add(root, tableName(NodeKind::Object));
        if (enclosed)
            expect(")");
    }
    skipRest();
    return StatementType::Dml;
}

StatementType Parser::otherCommand(NodeId root) {
    if (accept("use")) {
        if (atName(1) || at(TokenKind::String, 1))
            acceptAny({"database", "schema", "namespace", "catalog"});
        if (!accept(TokenKind::String))
            tableName(NodeKind::Name);
        return StatementType::Use;
    }
    if (atAny({"cache", "uncache"}))
        return cache(root);
    if (accept("convert", "to"))
        return convert(root);
    if (atAny({"lock", "unlock"}) && at("table", 1)) {
        advance(2);
        return tableCommand(root, NodeKind::Object, StatementType::Other);
    }
    if (atMetadataCall()) {
        advance(m_tree.tokens.size());
        return StatementType::Other;
    }
    // A compound statement, as a query log holds it, has semicolons inside.
    if (at("begin") && m_tree.tokens[m_tree.tokens.size() - 2].hash == "end"_w) {
        advance(m_tree.tokens.size());
        return StatementType::Other;
    }
    return plainCommand();
}

/// What Impala and Spark's Thrift server log in place of a statement when a JDBC or ODBC driver asks for metadata.
bool Parser::atMetadataCall() const {
    if (at("listing"))
        return atAny({"catalogs", "databases", "tables", "table", "columns", "functions", "type"}, 1);
    return at(TokenKind::End, 1) &&
           atAny({"get_type_info", "get_catalogs", "get_schemas", "get_tables", "get_table_types", "get_columns",
                  "get_functions", "get_primary_keys", "get_cross_reference"});
}

/// Statements that name no table, and the commands of impala-shell and of Databricks' drivers.
StatementType Parser::plainCommand() {
    const bool takesPath = atAny({"list", "get", "put", "remove"}) && at(TokenKind::String, 1);
    const bool standsAlone = atAny({"summary", "profile", "version", "history", "help", "connect"}) &&
                             (at(TokenKind::End, 1) || at(TokenKind::End, 2) || at("connect"));
    const bool takesWords = takesPath || standsAlone || accept("copy", "testcase") ||
                            acceptAny({"declare", "call", "execute", "prepare", "kill", "abort", "repl", "lock",
                                       "unlock", "generate", "compile", "deny", "enable", "disable", "sync", ":"});
    if (takesWords)
        skip();
    else if (!acceptAny({"commit", "rollback", "reload", "begin", "quit", "exit"}) && !accept("clear", "cache") &&
             !accept("start", "transaction"))
        fail(Text::tr("a statement"));
    skipRest();
    return StatementType::Other;
}

StatementType Parser::cache(NodeId root) {
    advance();
    accept("lazy");
    if (!at("select")) {
        expect("table");
        acceptExistenceTest();
        add(root, tableName(NodeKind::Object));
        if (accept("options"))
            skipGroup();
    }
    if (accept("as") || !atEnd())
        add(root, query());
    return StatementType::Other;
}

StatementType Parser::explain(NodeId root) {
    const Nested nested(*this);
    advance();
    while (atAny({"extended",      "formatted", "logical", "codegen",  "cost",       "dependency", "authorization",
                  "vectorization", "only",      "summary", "operator", "expression", "detail",     "reoptimization",
                  "locks",         "ast",       "cbo",     "joincost", "debug",      "ddl",        "rewrite"}) ||
           (at("analyze") && !atAny({"table", "tables"}, 1)))
        advance();
    statement(root);
    m_tree.declared.reset();
    return StatementType::Explain;
}

StatementType Parser::show(NodeId root) {
    using enum StatementType;
    advance();
    if (accept("table", "stats"))
        return tableCommand(root, NodeKind::Object, ShowTableStats);
    if (accept("column", "stats"))
        return tableCommand(root, NodeKind::Object, ShowColumnStats);
    if (accept("create", "table") || accept("create", "view"))
        return tableCommand(root, NodeKind::Object, ShowCreateTable);
    if (accept("files", "in"))
        return tableCommand(root, NodeKind::Object, ShowFiles);
    if (acceptAny({"partitions", "tblproperties"}) || accept("columns", "in") || accept("columns", "from") ||
        accept("range", "partitions"))
        return tableCommand(root, NodeKind::Object, Other);
    StatementType type = Other;
    if (atAny({"databases", "schemas", "namespaces"}))
        type = ShowDatabases;
    else if (at("tables") || at("extended", "tables"))
        type = ShowTables;
    else if (at("functions") || (atAny({"aggregate", "analytic", "user", "system", "all"}) && at("functions", 1)))
        type = ShowFunctions;
    else if (at("grant", "role"))
        type = ShowGrantRole;
    else if (at("roles") || at("current", "roles"))
        type = ShowRoles;
    else if (!atAny({"create",     "current",      "table",      "views",     "materialized", "columns",
                     "sorted",     "grant",        "grants",     "role",      "principals",   "locks",
                     "conf",       "transactions", "index",      "indexes",   "formatted",    "compactions",
                     "catalogs",   "connectors",   "data",       "hash",      "metadata",     "resource",
                     "procedures", "collations",   "users",      "groups",    "volumes",      "external",
                     "cached",     "shares",       "recipients", "providers", "connections",  "credentials",
                     "storage",    "service",      "policies",   "all"}))
        fail({"tables", "databases", "functions", "partitions", "create"});
    skip();
    skipRest();
    return type;
}

StatementType Parser::describe(NodeId root) {
    advance();
    const bool namesKind = !at(TokenKind::End, 1) && !at(".", 1);
    if (namesKind && acceptAny({"database", "schema", "namespace"})) {
        skipOptions();
        return StatementType::DescribeDb;
    }
    if (namesKind && acceptAny({"history", "detail"}))
        return tableCommand(root, NodeKind::Object, StatementType::Other);
    if (namesKind && (at("external", "location") || at("storage", "credential") ||
                      atAny({"function", "catalog", "connector", "procedure", "connection", "credential", "policy",
                             "provider", "recipient", "share", "volume"}))) {
        advance(m_tree.tokens.size());
        return StatementType::Other;
    }
    if (namesKind && (accept("query") || (atQuery() && !at("table")))) {
        add(root, query());
        return StatementType::Other;
    }
    while (!at(TokenKind::End, 1) && !at(".", 1) && acceptAny({"table", "extended", "formatted"})) {
    }
    return tableCommand(root, NodeKind::Object, StatementType::DescribeTable);
}

} // namespace plumbline::sql
