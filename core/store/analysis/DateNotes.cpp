#include "core/store/analysis/DateNotes.h"

namespace plumbline {

Message DateNote::words() const {
    return Message::verbatim("%1").name(NameKind::Error, text);
}

void addDateNote(Database& database, const DateNote& note) {
    if (!note.text.empty())
        database.execute("INSERT OR IGNORE INTO date_notes VALUES (?, ?)", note.day, note.text);
}

void removeDateNote(Database& database, const DateNote& note) {
    database.execute("DELETE FROM date_notes WHERE day = ? AND text = ?", note.day, note.text);
}

std::vector<DateNote> loadDateNotes(Database& database) {
    std::vector<DateNote> notes;
    for (Rows rows = database.select("SELECT day, text FROM date_notes ORDER BY day, text"); rows.next();)
        notes.push_back({rows.get<std::int64_t>(0), rows.get<std::string>(1)});
    return notes;
}

} // namespace plumbline
