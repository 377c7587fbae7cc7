#include "core/store/statements/QuerySearch.h"

#include "core/sql/KeyMap.h"
#include "core/store/Queries.h"

#include <QString>

namespace plumbline {
namespace {

constexpr std::size_t maxSearchWordBytes = 64;

bool isSearchWordByte(char c) {
    return isLetter(c) || isDigit(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80U;
}

/// The index knows only ASCII's case and punctuation, so other scripts are folded before it sees them.
std::string foldedForSearch(std::string_view text) {
    QString folded = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())).toCaseFolded();
    for (QChar& c : folded)
        if (c.unicode() >= 0x80 && !c.isLetterOrNumber() && !c.isMark() && !c.isSurrogate())
            c = u' ';
    return folded.toStdString();
}

template <class Visit> void forEachSearchWord(std::string_view text, const Visit& visit) {
    const bool ascii = std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80U; });
    const std::string folded = ascii ? lowered(text) : foldedForSearch(text);
    for (std::size_t end = 0; end < folded.size(); ++end) {
        const std::size_t begin = end;
        while (isSearchWordByte(folded[end]))
            ++end;
        if (end > begin)
            visit(shortened({folded.data() + begin, end - begin}, maxSearchWordBytes));
    }
}

} // namespace

std::optional<std::string> searchExpression(std::string_view typed) {
    constexpr std::size_t maxWords = 64;
    constexpr std::size_t minPrefixBytes = 3; // a shorter one would merge most of the index
    if (trimmed(typed).empty())
        return std::nullopt;
    std::vector<std::string> terms;
    forEachSearchWord(typed, [&](std::string_view word) {
        std::string term = '"' + std::string(word) + (word.size() < minPrefixBytes ? "\"" : "\"*");
        if (terms.size() < maxWords && std::ranges::find(terms, term) == terms.end())
            terms.push_back(std::move(term));
    });
    return terms.empty() ? "\"\"" : joined(terms, " ");
}

std::string searchWords(const Query& query) {
    std::string words;
    sql::KeyMap seen;
    const auto add = [&](std::string_view word) {
        while (!word.empty() && seen.insert(hashOf(word))) {
            words.append(word).push_back(' ');
            word.remove_prefix(std::min(word.find('_'), word.size() - 1) + 1);
        }
    };
    for (const std::string* text : {&query.sql, &query.id, &query.user, &query.label, &query.error})
        forEachSearchWord(*text, add);
    return words;
}

void indexQuery(Database& database, EntityId id, std::string_view words) {
    database.execute("INSERT INTO query_search (rowid, words) VALUES (?, ?)", id, words);
}

void unindexQuery(Database& database, EntityId id) {
    database.execute("UPDATE OR FAIL statements SET indexed_words = 0 WHERE id = ? AND indexed_words", id);
    if (database.changedRows() == 0)
        return;
    if (const std::optional<Query> query = loadQuery(database, id))
        database.execute("INSERT INTO query_search (query_search, rowid, words) VALUES ('delete', ?, ?)", id,
                         searchWords(*query));
}

} // namespace plumbline
