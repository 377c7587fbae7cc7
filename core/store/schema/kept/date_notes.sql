-- What the user says happened on a day, such as an upgrade. `day` counts from 1 January 1970.
CREATE TABLE date_notes (day INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (day, text)) WITHOUT ROWID;
