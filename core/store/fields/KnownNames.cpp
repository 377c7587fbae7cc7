#include "core/store/fields/KnownNames.h"

#include "core/base/Strings.h"
#include "core/store/columns/RunScan.h"
#include "core/store/fields/TermMatching.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace plumbline {
namespace {

using KnownNameCounts = std::unordered_map<std::string, KnownName, TextHash, std::equal_to<>>;

bool holdsTyped(std::string_view text, std::string_view typed) {
    const auto lower = [](char c) { return lowered(c); };
    return typed.empty() || !std::ranges::search(text, typed, {}, lower, lower).empty();
}

void countKnownNames(KnownNameCounts& counts, RunBlock& block, const BlockRows& rows, ColumnId column,
                     std::string_view typed) {
    const StoredColumn& texts = block[column];
    std::vector<std::int64_t> runs(texts.textCount());
    for (const std::uint32_t row : rows)
        ++runs[texts.values[row]];
    for (std::size_t place = 0; place < runs.size(); ++place) {
        if (runs[place] == 0 || !holdsTyped(texts.textAt(place), typed))
            continue;
        for (const std::string_view name : namesIn(column, block.subject(), texts.textAt(place))) {
            if (!holdsTyped(name, typed))
                continue;
            auto known = counts.find(name);
            if (known == counts.end())
                known = counts.emplace(name, KnownName{.name = std::string(name)}).first;
            (block.subject() == Subject::Job ? known->second.jobs : known->second.queries) += runs[place];
        }
    }
}

} // namespace

std::vector<KnownName> findNames(Database& database, ColumnId column, std::string_view typed, std::size_t most) {
    KnownNameCounts counts;
    for (const Subject subject : {Subject::Job, Subject::Query})
        if (column->existsIn(subject))
            scanRuns(database, subject, {}, [&](RunBlock& block, const BlockRows& rows) {
                countKnownNames(counts, block, rows, column, typed);
            });
    std::vector<KnownName> names;
    names.reserve(counts.size());
    for (auto& [key, known] : counts)
        names.push_back(std::move(known));
    const auto rank = [column, typed](const KnownName& known) {
        const std::string_view name = known.name;
        return std::tuple(!isLike(column, typed, name), !equalsIgnoringCase(name.substr(0, typed.size()), typed),
                          -known.jobs - known.queries, name);
    };
    const auto end = names.begin() + static_cast<std::ptrdiff_t>(std::min(most, names.size()));
    std::ranges::partial_sort(names, end, {}, rank);
    names.erase(end, names.end());
    return names;
}

std::vector<KnownName> findTableNames(Database& database, std::string_view typed, std::size_t most) {
    std::vector<KnownName> names = findNames(database, "table", typed, most);
    for (std::string& name : database.column<std::string>(
             "SELECT name FROM (SELECT name FROM logged_tables UNION SELECT name FROM table_facts) "
             "WHERE instr(lower(name), lower(?)) ORDER BY name LIMIT ?",
             typed, most))
        if (names.size() < most && std::ranges::find(names, name, &KnownName::name) == names.end())
            names.push_back({.name = std::move(name)});
    return names;
}

std::vector<SeriesInfo> findSeries(Database& database, std::string_view typed, std::size_t most) {
    std::vector<SeriesInfo> found;
    for (const SeriesId id : database.column<SeriesId>(
             "SELECT id FROM series WHERE instr(lower(title), lower(?)) ORDER BY subject, key LIMIT ?", typed, most))
        if (std::optional<SeriesInfo> series = loadSeries(database, id); series && hasRuns(database, *series))
            found.push_back(std::move(*series));
    return found;
}

} // namespace plumbline
