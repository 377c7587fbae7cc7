-- What the user chose in the report's composer, so that the next report is made the same way. It has one row at most.
CREATE TABLE report_choice (id INTEGER PRIMARY KEY, choice BLOB NOT NULL);
