#include "core/store/columns/WordIndex.h"

#include "core/base/Codec.h"
#include "core/base/Strings.h"
#include "core/store/Packing.h"

#include <protozero/buffer_string.hpp>
#include <protozero/varint.hpp>

namespace plumbline {
namespace {

constexpr std::size_t wordPageBytes = 3000;
constexpr std::size_t mostGatheredBytes = 16 * megabyte;

struct WordPage {
    std::vector<WordUses> words; ///< in order; one may come several times
    PLUMBLINE_FIELDS(words)
};

WordPage wordPageOf(Blob stored) {
    return decode<WordPage>(unpack(stored.bytes));
}

template <class Visit> void forEachPlace(const WordUses& uses, const Visit& visit) {
    const char* const end = uses.steps.data() + uses.steps.size();
    std::uint64_t place = 0;
    for (const char* at = uses.steps.data(); at != end;) {
        place += protozero::decode_varint(&at, end);
        if (place >= idsInBlock)
            throw protozero::invalid_length_exception();
        visit(place);
    }
}

void addPlace(WordUses& uses, std::size_t place) {
    protozero::add_varint_to_buffer(&uses.steps, place - std::exchange(uses.lastPlace, place));
}

struct WordTail {
    std::string_view text;
    const WordUses* uses = nullptr;
};

/// Each word, and what follows each underscore in it.
std::vector<WordTail> orderedTails(const std::vector<WordUses>& words) {
    std::vector<WordTail> tails;
    for (const WordUses& uses : words)
        for (std::string_view tail = uses.word; !tail.empty();
             tail.remove_prefix(std::min(tail.find('_'), tail.size() - 1) + 1))
            tails.push_back({tail, &uses});
    std::ranges::sort(tails, {}, &WordTail::text);
    return tails;
}

/// Returns whether the page had any of them.
bool removeFromPage(WordPage& page, const BlockIds& queries) {
    bool changed = false;
    for (WordUses& uses : page.words) {
        WordUses kept{.word = std::move(uses.word)};
        forEachPlace(uses, [&](std::size_t place) {
            if (queries[place])
                changed = true;
            else
                addPlace(kept, place);
        });
        uses = std::move(kept);
    }
    std::erase_if(page.words, [](const WordUses& uses) { return uses.steps.empty(); });
    return changed;
}

void findInSegment(Database& database, std::int64_t block, std::int64_t segment, const SearchTerm& term,
                   BlockIds& found) {
    Rows pages = database.select(
        "SELECT data FROM query_words WHERE block = ? AND segment = ? AND last_word >= ? ORDER BY last_word", block,
        segment, Blob{term.word});
    while (pages.next()) {
        for (const WordUses& uses : wordPageOf(pages.get<Blob>(0)).words) {
            if (term.whole ? uses.word == term.word : uses.word.starts_with(term.word))
                forEachPlace(uses, [&found](std::size_t place) { found[place] = true; });
            else if (uses.word > term.word)
                return;
        }
    }
}

} // namespace

void WordIndexWriter::add(EntityId query, std::string_view words) {
    if (query <= m_lastQuery || blockOf(query) != blockOf(m_lastQuery) || m_bytes > mostGatheredBytes)
        flush();
    m_lastQuery = query;
    const std::size_t place = placeInBlock(query);
    for (std::size_t begin = 0, end = 0; (end = words.find(' ', begin)) != std::string_view::npos; begin = end + 1) {
        const std::string_view word = words.substr(begin, end - begin);
        sql::Index& index = m_byHash[hashOf(word)];
        if (index == sql::noIndex) {
            index = static_cast<sql::Index>(m_words.size());
            m_words.push_back({.word = std::string(word)});
            m_bytes += sizeof(WordUses) + word.size();
        }
        addPlace(m_words[index], place);
        ++m_bytes;
    }
}

void WordIndexWriter::flush() {
    if (m_words.empty())
        return;
    const std::int64_t block = blockOf(m_lastQuery);
    const Figure segment =
        m_database.value<std::int64_t>("SELECT ifnull(max(segment), 0) + 1 FROM query_words WHERE block = ?", block);
    const std::vector<WordTail> tails = orderedTails(m_words);
    WordPage page;
    std::size_t bytes = 0;
    for (const WordTail& tail : tails) {
        bytes += tail.text.size() + tail.uses->steps.size();
        page.words.push_back({std::string(tail.text), tail.uses->steps});
        if (bytes < wordPageBytes && &tail != &tails.back())
            continue;
        m_database.execute("INSERT INTO query_words (block, segment, last_word, data) VALUES (?, ?, ?, ?)", block,
                           segment, Blob{page.words.back().word}, Blob{pack(encode(page))});
        page.words.clear();
        bytes = 0;
    }
    m_words.clear();
    m_byHash = {};
    m_bytes = 0;
}

void removeWords(Database& database, std::span<const std::int64_t> queries) {
    std::map<std::int64_t, BlockIds> byBlock;
    for (const std::int64_t query : queries)
        byBlock[blockOf(EntityId{query})].set(placeInBlock(EntityId{query}));
    for (const auto& [block, gone] : byBlock) {
        for (const auto id : database.column<std::int64_t>("SELECT id FROM query_words WHERE block = ?", block)) {
            const auto stored = database.value<std::string>("SELECT data FROM query_words WHERE id = ?", id);
            WordPage page = wordPageOf(Blob{stored.value()});
            if (!removeFromPage(page, gone))
                continue;
            if (page.words.empty())
                database.execute("DELETE FROM query_words WHERE id = ?", id);
            else
                database.execute("UPDATE query_words SET data = ? WHERE id = ?", Blob{pack(encode(page))}, id);
        }
    }
}

BlockIds findWords(Database& database, std::int64_t block, std::span<const SearchTerm> terms) {
    BlockIds withAll;
    // A query's words are all in one segment.
    for (const auto segment :
         database.column<std::int64_t>("SELECT DISTINCT segment FROM query_words WHERE block = ?", block)) {
        BlockIds left = BlockIds().set();
        for (const SearchTerm& term : terms) {
            BlockIds found;
            if (left.any())
                findInSegment(database, block, segment, term, found);
            left &= found;
        }
        withAll |= left;
    }
    return withAll;
}

} // namespace plumbline
