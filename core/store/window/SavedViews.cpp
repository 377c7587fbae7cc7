#include "core/store/window/SavedViews.h"

#include "core/base/Codec.h"

namespace plumbline {

void saveView(Database& database, const SavedView& view) {
    database.execute("INSERT OR REPLACE INTO saved_views VALUES (?, ?, ?)", view.name, view.subject,
                     Blob{encode(view.filter)});
}

void removeView(Database& database, std::string_view name) {
    database.execute("DELETE FROM saved_views WHERE name = ?", name);
}

std::vector<SavedView> loadViews(Database& database) {
    std::vector<SavedView> views;
    for (Rows rows = database.select("SELECT name, subject, filter FROM saved_views ORDER BY name COLLATE NOCASE");
         rows.next();)
        views.push_back({rows.get<std::string>(0), rows.get<Subject>(1), decode<Filter>(rows.get<Blob>(2).bytes)});
    return views;
}

} // namespace plumbline
