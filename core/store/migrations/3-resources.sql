-- What the user pays for capacity in an environment. The environment '' stands for all that have no row.
CREATE TABLE prices (environment TEXT PRIMARY KEY, core_hour REAL, gb_hour REAL, currency TEXT NOT NULL) WITHOUT ROWID;

-- A run belongs to the team of the first rule that it matches. `rule` is a TeamRule: see resources/Teams.h.
CREATE TABLE team_rules (position INTEGER PRIMARY KEY, rule BLOB NOT NULL);
