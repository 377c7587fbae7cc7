-- Filters that the user saved under a name.
CREATE TABLE saved_views (
    name TEXT PRIMARY KEY,
    subject TEXT NOT NULL, -- 'job' or 'query'
    filter BLOB NOT NULL
) WITHOUT ROWID;
