#pragma once

#include "core/sql/parser/TreeBuilder.h"

namespace plumbline::sql {

/// Recursive descent over the union of the grammars of Impala, Hive, Spark and Delta Lake. It never backtracks, so
/// its time is linear. Each group of rules below has a source file of that name.
class Parser : TreeBuilder {
public:
    Parser(std::string_view text, Dialect dialect) : TreeBuilder(text, dialect) {}
    Tree run() &&;

private:
    // Names
    [[nodiscard]] bool atWord(std::size_t ahead = 0) const;
    [[nodiscard]] bool atName(std::size_t ahead = 0) const;
    [[nodiscard]] bool atBareAlias(std::size_t ahead = 0) const;
    NodeId name(NodeKind kind = NodeKind::Name);
    NodeId dottedName(NodeKind kind);
    NodeId tableName(NodeKind kind);
    NodeId nameList(NodeId parent);
    NodeId aliasName();
    NodeId columnAlias();
    NodeId tableAlias();
    NodeId dataType();
    void typeArguments(NodeId type);
    void skipBracketHints();

    // Operators
    NodeId expression();
    NodeId expressionList(NodeId parent);
    NodeId logical(NodeKind kind);
    NodeId negation();
    Hash comparison();
    NodeId test(NodeId left);
    NodeId isTest(NodeId left);
    NodeId inTest(NodeId test);
    NodeId value(int lowestPrecedence = 1);
    [[nodiscard]] int precedence() const;
    NodeId unary();
    NodeId suffix(NodeId operand);

    // Operands
    NodeId operand();
    NodeId wordOperand();
    NodeId columnOrCall();
    NodeId literal();
    NodeId parameter();
    NodeId parenthesised();
    NodeId subquery();
    NodeId lambda();
    NodeId star(NodeId id);
    NodeId caseExpression();
    NodeId cast();
    [[nodiscard]] bool atUnit(std::size_t ahead = 0) const;
    [[nodiscard]] bool atInterval() const;
    NodeId interval();
    NodeId units(NodeId interval);
    NodeId call(NodeId id);
    void arguments(NodeId call);
    NodeId argument(Hash function);
    NodeId window();
    void windowOrder(NodeId parent);
    NodeId frameBound();

    // Queries
    [[nodiscard]] bool atWith(std::size_t ahead = 0) const;
    [[nodiscard]] bool atQuery(std::size_t ahead = 0) const;
    [[nodiscard]] bool atQueryTail(std::size_t ahead = 0) const;
    [[nodiscard]] bool atSetOperator(std::size_t ahead = 0) const;
    NodeId query();
    NodeId parenthesisedQuery();
    NodeId with();
    NodeId queryBody();
    NodeId queryOperand();
    void skipPlaceholders();
    NodeId describedTable();
    NodeId setOperator();
    NodeId queryTail(NodeId query);
    [[nodiscard]] bool atSortGroup() const;
    NodeId sortList(NodeId parent);
    NodeId limit();
    NodeId values();
    NodeId select(NodeId leadingFrom = noNode);
    NodeId selectList();
    NodeId transform(NodeId select);
    NodeId selectClauses(NodeId select);
    NodeId condition(NodeKind kind);
    NodeId groupBy();
    NodeId groupingItem();
    NodeId namedWindows();
    NodeId selectAllFrom(NodeId from);
    NodeId fromFirst();

    // Pipes
    NodeId pipe(NodeId input);
    NodeId pipeProjection(NodeId select);

    // Relations
    NodeId from();
    NodeId joins(NodeId from);
    [[nodiscard]] bool atJoin(std::size_t ahead = 0) const;
    NodeId join();
    NodeId relation();
    [[nodiscard]] bool atStream() const;
    NodeId tableOrFunction();
    void tableModifiers();
    NodeId lateralView();
    NodeId pivot();
    NodeId uniqueJoin(NodeId from);

    // Dml
    [[nodiscard]] bool atDml() const;
    NodeId dml();
    NodeId insert(bool isLeg);
    void insertTarget(NodeId insert);
    NodeId target();
    void assignments(NodeId parent);
    NodeId update();
    NodeId deletion();
    NodeId merge();
    NodeId whenClause();
    void mergeInsert(NodeId when);

    // Ddl
    bool acceptExistenceTest();
    void skipOption();
    void skipOptions();
    void skipRest();
    StatementType create(NodeId root);
    Hash objectKind();
    StatementType createTable(NodeId root, bool transactional);
    void declare(TableFacts facts);
    void columnList(TableFacts& facts);
    void partitionColumns(TableFacts& facts);
    void kuduPartitions(TableFacts& facts);
    void tableProperties(TableFacts& facts);
    void tableOption(TableFacts& facts);
    void viewDefinition(NodeId root, bool needsQuery);
    StatementType alter(NodeId root);
    StatementType alterTable(NodeId root);
    StatementType convert(NodeId root);
    StatementType drop(NodeId root);
    StatementType grant();

    // Statements
    StatementType statement(NodeId root);
    StatementType ddlCommand(NodeId root);
    StatementType dmlCommand(NodeId root);
    StatementType applyChanges(NodeId root);
    StatementType otherCommand(NodeId root);
    [[nodiscard]] bool atMetadataCall() const;
    StatementType plainCommand();
    StatementType explain(NodeId root);
    StatementType show(NodeId root);
    StatementType describe(NodeId root);
    StatementType cache(NodeId root);
    /// Takes a table's name and skips the options after it.
    StatementType tableCommand(NodeId root, NodeKind role, StatementType type);

    StatementType m_dmlType = StatementType::Select; ///< of the DML last read
    bool m_inValues = false;                         ///< where Impala lets an alias follow a value without AS
    int m_intervals = 0;                             ///< how many INTERVALs are waiting for their unit
};

} // namespace plumbline::sql
