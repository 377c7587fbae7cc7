-- What was imported, and the fragments that everything else is rebuilt from.

-- Settings of the case as a whole.
CREATE TABLE case_values (key TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;

-- The English pattern of every stored message. Blobs refer to them by id.
CREATE TABLE texts (id INTEGER PRIMARY KEY, english TEXT NOT NULL);

-- A file, folder or archive that the user opened, and what they said about it.
CREATE TABLE imports (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL,
    location TEXT NOT NULL,
    environment TEXT,
    time_zone TEXT,
    dialect TEXT,
    as_of_version INTEGER,
    encoding TEXT,
    reading INTEGER NOT NULL DEFAULT 0 -- the last that was made with these options
);
CREATE INDEX imports_by_location ON imports (location);

-- One file of an import. Until it is published, it and its fragments count for nothing.
CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    import_id INTEGER NOT NULL,
    published INTEGER NOT NULL DEFAULT 0,
    path TEXT NOT NULL,
    folder TEXT,
    format TEXT,
    bytes INTEGER NOT NULL DEFAULT 0,
    hash INTEGER NOT NULL DEFAULT 0,
    status TEXT NOT NULL DEFAULT 'skipped',
    message BLOB,
    location TEXT NOT NULL DEFAULT '', -- the path, made absolute
    head_hash INTEGER, -- of its first bytes; `hash` is of its fragments
    editable INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0, -- of the reader
    reading INTEGER NOT NULL DEFAULT 0, -- the last that met it
    replaced BLOB -- a message that names what it took the place of
);
CREATE INDEX files_by_import ON files (import_id);
CREATE INDEX files_by_location ON files (location);
CREATE INDEX files_unpublished ON files (id) WHERE NOT published;

-- Something that fragments add up to. Jobs, queries and tables have their entity's id.
-- New fragments go to the entity with their key. If they prove to be of several runs, that entity is the `home_id` of
-- itself and of its namesakes, and `name` tells them apart. A namesake's own key is only there to be unique.
CREATE TABLE entities (
    id INTEGER PRIMARY KEY,
    family TEXT NOT NULL,
    key TEXT NOT NULL,
    home_id INTEGER,
    name TEXT,
    UNIQUE (family, key)
);
CREATE INDEX entities_by_home ON entities (home_id) WHERE home_id IS NOT NULL;

-- A piece of an entity, from a file, or made by the assembler of the entity `maker_id`.
CREATE TABLE fragments (
    id INTEGER PRIMARY KEY,
    entity_id INTEGER NOT NULL,
    file_id INTEGER NOT NULL,
    maker_id INTEGER,
    part TEXT NOT NULL,
    hash INTEGER NOT NULL,
    data BLOB NOT NULL
);
CREATE INDEX fragments_by_entity ON fragments (entity_id);
CREATE INDEX fragments_by_file ON fragments (file_id, entity_id) WHERE maker_id IS NULL;
CREATE INDEX fragments_by_maker ON fragments (maker_id) WHERE maker_id IS NOT NULL;
