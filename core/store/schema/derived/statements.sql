-- What the text of the queries gives: tables, filters and shared items.

-- The merged facts of each `TableFacts` entity. `bare_name` is the name without its database.
CREATE TABLE table_facts (id INTEGER PRIMARY KEY, name TEXT NOT NULL, bare_name TEXT NOT NULL, data BLOB NOT NULL);
CREATE INDEX table_facts_by_bare_name ON table_facts (bare_name);
CREATE INDEX table_facts_by_name ON table_facts (name);

-- The facts that the queries were last analysed with: a hash of what the rules can tell apart.
CREATE TABLE applied_facts (id INTEGER PRIMARY KEY, name TEXT NOT NULL, digest INTEGER NOT NULL);

-- One row for each analysed query. `statement_key` is equal for the same statement in the same environment,
-- and `items` lists its shared items.
CREATE TABLE statements (
    id INTEGER PRIMARY KEY,
    footprint INTEGER NOT NULL,
    statement_key INTEGER NOT NULL,
    items BLOB NOT NULL
);
CREATE INDEX statements_by_footprint ON statements (footprint);

-- A footprint is a hash of the tables and filtered columns of a query. Most queries repeat another's.
-- `known_name` is the table with facts that the name stands for, else the name itself.
CREATE TABLE footprint_tables (
    footprint INTEGER NOT NULL,
    table_name TEXT NOT NULL,
    known_name TEXT NOT NULL,
    read INTEGER NOT NULL,
    written INTEGER NOT NULL,
    filtered_columns TEXT NOT NULL, -- one on each line
    PRIMARY KEY (footprint, table_name)
) WITHOUT ROWID;
CREATE INDEX footprint_tables_by_name ON footprint_tables (table_name);
CREATE INDEX footprint_tables_by_known_name ON footprint_tables (known_name);

-- The tables of each query. The object of DDL is neither read nor written.
CREATE VIEW query_tables AS
SELECT statements.id AS query, table_name, known_name, read, written
FROM footprint_tables JOIN statements USING (footprint);

-- The queries that have each shared item.
CREATE TABLE statement_items (item INTEGER NOT NULL, query INTEGER NOT NULL, PRIMARY KEY (item, query)) WITHOUT ROWID;

-- For a statement's key, its queries. For an item, its distinct statements, or its queries if repeats count.
CREATE TABLE workload_counts (key INTEGER PRIMARY KEY, count INTEGER NOT NULL);
