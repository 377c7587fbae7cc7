-- What assembling the fragments leaves behind.

-- `entity_id` was assembled with a look at the fragments of `related_id`.
CREATE TABLE entity_relations (
    related_id INTEGER NOT NULL,
    entity_id INTEGER NOT NULL,
    PRIMARY KEY (related_id, entity_id)
) WITHOUT ROWID;
CREATE INDEX entity_relations_by_entity ON entity_relations (entity_id);

-- What an entity's assembler said of one of its files.
CREATE TABLE file_marks (
    entity_id INTEGER NOT NULL,
    file_id INTEGER NOT NULL,
    status TEXT NOT NULL,
    message BLOB NOT NULL,
    PRIMARY KEY (entity_id, file_id)
) WITHOUT ROWID;

-- Work that is due.
CREATE TABLE pending (work INTEGER NOT NULL, id INTEGER NOT NULL, PRIMARY KEY (work, id)) WITHOUT ROWID;
