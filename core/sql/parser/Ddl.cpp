#include "core/sql/parser/Parser.h"

#include <algorithm>

namespace plumbline::sql {
namespace {

/// From the word after STORED AS or USING, or the class of a storage handler.
TableFormat formatNamed(const std::string& name) {
    if (name.contains("kudu"))
        return TableFormat::Kudu;
    if (name.contains("iceberg"))
        return TableFormat::Iceberg;
    return name == "delta" || name.starts_with("io.delta.") ? TableFormat::Delta : TableFormat::Other;
}

void addPartitionColumn(TableFacts& facts, std::string column) {
    constexpr std::size_t recentColumns = 64;
    const auto recent = facts.partitionColumns.end() -
                        static_cast<std::ptrdiff_t>(std::min(recentColumns, facts.partitionColumns.size()));
    if (std::find(recent, facts.partitionColumns.end(), column) == facts.partitionColumns.end())
        facts.partitionColumns.push_back(std::move(column));
}

} // namespace

bool Parser::acceptExistenceTest() {
    if (!at("if") || !atAny({"not", "exists"}, 1))
        return false;
    advance();
    accept("not");
    expect("exists");
    return true;
}

/// Options are many and change with every release, so they need only be balanced. The start of another statement
/// among them means that a semicolon is missing.
void Parser::skipOption() {
    if (at("select") || (at("insert") && atAny({"into", "overwrite"}, 1)) ||
        (atAny({"create", "drop", "alter"}) && atAny({"table", "view", "external", "database"}, 1)))
        fail(Text::tr("the end of the statement"));
    skip();
}

void Parser::skipOptions() {
    while (!atEnd())
        skipOption();
}

void Parser::skipRest() {
    while (!atEnd())
        skip();
}

StatementType Parser::create(NodeId root) {
    advance();
    skipBracketHints();
    if (accept("or"))
        expectAny({"replace", "refresh", "alter"});
    bool transactional = false;
    while (atAny({"global", "local", "temporary", "temp", "external", "managed", "transactional", "aggregate", "remote",
                  "streaming", "live", "private", "incremental", "foreign", "active"}))
        transactional = advance().hash == "transactional"_w || transactional;
    if (accept("table"))
        return createTable(root, transactional);
    if (at("view") || at("materialized", "view")) {
        const bool materialized = accept("materialized");
        advance();
        acceptExistenceTest();
        viewDefinition(root, true);
        return materialized ? StatementType::Ddl : StatementType::CreateView;
    }
    const Hash object = objectKind();
    acceptExistenceTest();
    if (!accept("on")) // a Bloom filter index has no name
        dottedName(NodeKind::Name);
    if (object == "database"_w)
        skipOptions();
    skipRest();
    switch (object) {
    case "database"_w: return StatementType::CreateDatabase;
    case "function"_w: return StatementType::CreateFunction;
    case "role"_w: return StatementType::CreateRole;
    default: return StatementType::Ddl;
    }
}

/// What CREATE, ALTER or DROP acts on, besides tables and views.
Hash Parser::objectKind() {
    if (acceptAny({"database", "schema", "namespace"}))
        return "database"_w;
    if (accept("data", "source") || accept("resource", "plan") || accept("scheduled", "query") ||
        accept("bloomfilter", "index") || accept("storage", "credential") || accept("service", "credential") ||
        accept("external", "location"))
        return 0;
    if (!atAny({"function",  "role",       "index", "macro",     "catalog",  "connector",   "trigger",  "pool",
                "procedure", "variable",   "var",   "user",      "group",    "application", "location", "volume",
                "share",     "connection", "flow",  "recipient", "provider", "credential",  "policy",   "server"}))
        fail({"table", "view", "database", "function", "role"});
    return advance().hash;
}

StatementType Parser::createTable(NodeId root, bool transactional) {
    acceptExistenceTest();
    const NodeId table = tableName(NodeKind::Object);
    add(root, table);
    TableFacts facts{.name = m_tree.nameOf(table), .allPartitionColumnsKnown = true};
    if (isDeltaPath(facts.name))
        facts.format = TableFormat::Delta;
    else if (transactional)
        facts.format = TableFormat::Acid;
    if (at("(") && !atQuery())
        columnList(facts);
    StatementType type = StatementType::CreateTable;
    while (!atEnd() && type != StatementType::CreateTableAsSelect) {
        if (at("as") ? !at(TokenKind::String, 1) : atQuery()) {
            accept("as");
            add(root, query());
            node(table).kind = NodeKind::Target;
            type = StatementType::CreateTableAsSelect;
        } else if (acceptAny({"like", "clone"})) {
            type = tokenAt(m_at - 1).hash == "like"_w ? StatementType::CreateTableLike : type;
            const bool fromFile = at(TokenKind::String, 1) || (at("file") && at(TokenKind::String, 2));
            facts.allPartitionColumnsKnown = fromFile;
            if (!fromFile)
                add(root, tableName(NodeKind::Object));
            tableModifiers();
        } else {
            tableOption(facts);
        }
    }
    // Without columns, a table over existing Delta or Iceberg data takes its partitioning from there.
    if (type == StatementType::CreateTable && facts.columns.empty() && facts.partitionColumns.empty())
        facts.allPartitionColumnsKnown = false;
    declare(std::move(facts));
    return type;
}

void Parser::declare(TableFacts facts) {
    if (!facts.name.empty() && !hasPlaceholder(facts.name))
        m_tree.declared = std::move(facts);
}

void Parser::columnList(TableFacts& facts) {
    expect("(");
    do {
        const bool constraint = (at("constraint") && !atAny({",", ")"}, 2)) || at("key", 1) || at("non", "unique") ||
                                (atAny({"unique", "check"}) && at("(", 1));
        if (!constraint) {
            facts.columns.push_back(m_tree.nameOf(name()));
            if (!atAny({",", ")"}))
                dataType();
            if (!atAny({",", ")", "not", "null", "comment", "default", "primary", "generated", "constraint", "encoding",
                        "compression", "block_size", "unique", "references", "check", "non", "mask", "auto_increment"}))
                fail({",", ")"});
        }
        while (!atAny({",", ")"}) && !atEnd())
            skip();
    } while (accept(","));
    expect(")");
}

/// Each is a new column with its type, an existing one, or a transform such as `bucket(8, id)`.
void Parser::partitionColumns(TableFacts& facts) {
    accept("spec");
    expect("(");
    do {
        if (at("(", 1)) {
            const NodeId transform = call(name(NodeKind::Call));
            if (const NodeId column = m_tree.child(transform, NodeKind::Column))
                addPartitionColumn(facts, m_tree.nameOf(column));
        } else {
            const std::string column = m_tree.nameOf(dottedName(NodeKind::Name));
            addPartitionColumn(facts, column);
            if (!atAny({",", ")"}) && dataType() != noNode && !facts.columns.empty())
                facts.columns.push_back(column);
        }
        while (!atAny({",", ")"}) && !atEnd())
            skip();
    } while (accept(","));
    expect(")");
}

/// `HASH (id) PARTITIONS 4, RANGE (day) (PARTITION …)`. With no columns named, they are the primary key's.
void Parser::kuduPartitions(TableFacts& facts) {
    while (acceptAny({"hash", "range"})) {
        if (at("(") && !at("partition", 1) && !at(")", 1)) {
            for (const NodeId column : m_tree.children(nameList(open(NodeKind::Other))))
                addPartitionColumn(facts, m_tree.nameOf(column));
        } else {
            facts.allPartitionColumnsKnown = false;
        }
        if (accept("partitions") || at("("))
            skip();
        accept(",");
    }
}

void Parser::tableProperties(TableFacts& facts) {
    bool transactional = facts.format == TableFormat::Acid;
    bool insertOnly = false;
    for (std::size_t i = 1; i + 2 < pastGroup(); ++i) {
        if (!at("=", i + 1))
            continue;
        const std::string key = nameText(peek(i), m_tree.text);
        const std::string setting = nameText(peek(i + 2), m_tree.text);
        transactional = transactional || (key == "transactional" && setting == "true") ||
                        (key == "transactional_properties" && setting == "default");
        insertOnly = insertOnly || (key == "transactional_properties" && setting == "insert_only");
        if (key == "table_type" || key == "storage_handler" || key == "spark.sql.sources.provider")
            facts.format = formatNamed(setting);
    }
    if (transactional && (!facts.format || facts.format == TableFormat::Other || facts.format == TableFormat::Acid))
        facts.format = insertOnly ? TableFormat::Other : TableFormat::Acid;
    skipGroup();
}

void Parser::tableOption(TableFacts& facts) {
    if (accept("partitioned", "by")) {
        partitionColumns(facts);
    } else if (accept("partition", "by")) {
        kuduPartitions(facts);
    } else if (accept("using") || accept("stored", "as") || accept("stored", "by")) {
        const bool quoted = at(TokenKind::String);
        const TableFormat format =
            formatNamed(quoted ? nameText(advance(), m_tree.text) : m_tree.nameOf(dottedName(NodeKind::Name)));
        if (facts.format.value_or(TableFormat::Other) == TableFormat::Other)
            facts.format = format;
    } else if (accept("tblproperties")) {
        tableProperties(facts);
    } else if (accept("location")) {
        facts.location = at(TokenKind::String) ? stringText(peek(), m_tree.text) : "";
        expectString();
    } else {
        skipOption();
    }
}

void Parser::viewDefinition(NodeId root, bool needsQuery) {
    add(root, tableName(NodeKind::Object));
    if (atEnd() && !needsQuery)
        fail({"as", "set", "unset", "rename"});
    while (!atEnd() && (!at("as") || (tokenAt(m_at - 1).hash == "stored"_w || at(TokenKind::String, 1)))) {
        needsQuery = needsQuery && !atAny({"using", "language"});
        if (accept("rename", "to"))
            add(root, tableName(NodeKind::Object));
        else if (at("select"))
            fail({"as"});
        else
            skipOption();
    }
    if (needsQuery || !atEnd()) {
        expect("as");
        add(root, query());
    }
}

StatementType Parser::alter(NodeId root) {
    advance();
    accept("streaming");
    if (at("view") || at("materialized", "view")) {
        const bool materialized = accept("materialized");
        advance();
        viewDefinition(root, false);
        return materialized ? StatementType::Ddl : StatementType::AlterView;
    }
    if (!accept("table")) {
        objectKind();
        skip();
        skipRest();
        return StatementType::Ddl;
    }
    return alterTable(root);
}

StatementType Parser::alterTable(NodeId root) {
    acceptExistenceTest();
    const NodeId table = tableName(NodeKind::Object);
    add(root, table);
    if (at("partition", "(")) {
        advance();
        skipGroup();
    }
    if (!at(TokenKind::Variable) && !at("partition", "column") &&
        !atAny({"add",      "drop",    "set",         "unset", "rename",  "change",    "alter",   "replace", "recover",
                "modify",   "compact", "concatenate", "touch", "archive", "unarchive", "enable",  "disable", "inherit",
                "exchange", "cluster", "clustered",   "not",   "skewed",  "into",      "update",  "execute", "convert",
                "sort",     "owner",   "create",      "write", "sync",    "default",   "refresh", "remove",  "swap"}))
        fail({"add", "drop", "set", "rename", "change"});
    TableFacts facts{.name = m_tree.nameOf(table)};
    while (!atEnd()) {
        if ((at("rename", "to") && !at("partition", 2)) || at("with", "table")) {
            advance(2);
            add(root, tableName(NodeKind::Object));
        } else if (accept("set", "tblproperties")) {
            tableProperties(facts);
        } else if (accept("convert", "to")) {
            facts.format = at("acid") ? TableFormat::Acid : formatNamed(lowered(peek().in(m_tree.text)));
        } else {
            skipOption();
        }
    }
    if (facts.format.value_or(TableFormat::Other) != TableFormat::Other)
        declare(std::move(facts));
    return StatementType::AlterTable;
}

/// After the words CONVERT TO. A table that is named by its path is Delta by its new name alone.
StatementType Parser::convert(NodeId root) {
    const TableFormat format = formatNamed(lowered(advance().in(m_tree.text)));
    tableCommand(root, NodeKind::Object, StatementType::Other);
    if (std::string table = m_tree.nameOf(m_tree.child(root, NodeKind::Object));
        format != TableFormat::Other && !table.contains('/'))
        declare({.name = std::move(table), .format = format});
    return StatementType::Other;
}

StatementType Parser::drop(NodeId root) {
    advance();
    while (acceptAny({"temporary", "temp", "aggregate", "incremental"})) {
    }
    const bool materialized = accept("materialized");
    if (atAny({"table", "view", "stats"})) {
        const Hash object = advance().hash;
        acceptExistenceTest();
        add(root, tableName(NodeKind::Object));
        if (accept("partition") || (object == "stats"_w && at("(")))
            skipGroup();
        acceptAny({"purge", "cascade", "restrict", "force"});
        if (at("for") && atAny({"replication", "metadata"}, 1))
            skipOptions();
        if (object == "view"_w)
            return materialized ? StatementType::Ddl : StatementType::DropView;
        return object == "table"_w ? StatementType::DropTable : StatementType::DropStats;
    }
    const Hash object = objectKind();
    acceptExistenceTest();
    skip();
    skipOptions();
    if (object == "database"_w)
        return StatementType::DropDatabase;
    return object == "function"_w ? StatementType::DropFunction : StatementType::Ddl;
}

StatementType Parser::grant() {
    const bool grants = advance().hash == "grant"_w;
    if (atAny({"grant", "admin"}) && at("option", 1))
        advance(3);
    bool privilege = atAny({"all", "select", "insert", "update", "delete", "create", "alter", "drop", "refresh",
                            "index", "lock", "show_database", "usage", "modify", "rwstorage"});
    skip();
    while (!atEnd() && !atAny({"to", "from"})) {
        privilege = privilege || at("on");
        skip();
    }
    expect(grants ? Keyword("to") : Keyword("from"));
    skip();
    skipOptions();
    if (privilege)
        return grants ? StatementType::GrantPrivilege : StatementType::RevokePrivilege;
    return grants ? StatementType::GrantRole : StatementType::RevokeRole;
}

} // namespace plumbline::sql
