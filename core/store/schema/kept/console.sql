-- The statements that the user saved in the SQL console.
CREATE TABLE saved_queries (name TEXT PRIMARY KEY, sql TEXT NOT NULL) WITHOUT ROWID;
