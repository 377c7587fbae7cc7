#include "core/store/statements/SearchWords.h"

#include "core/base/Strings.h"
#include "core/model/Query.h"
#include "core/sql/KeyMap.h"

#include <QString>

#include <bit>

namespace plumbline {
namespace {

constexpr std::size_t maxSearchWordBytes = 64;

/// Each byte of a word in lower case, and 0 for what stands between words.
constexpr auto searchBytes = [] {
    std::array<char, 256> bytes{};
    for (std::size_t i = 0; i < bytes.size(); ++i)
        if (const auto c = static_cast<char>(i); isLetter(c) || isDigit(c) || c == '_' || i >= 0x80U)
            bytes[i] = lowered(c);
    return bytes;
}();

/// That table knows only ASCII's case and punctuation, so other scripts are folded first.
std::string foldedForSearch(std::string_view text) {
    QString folded = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())).toCaseFolded();
    for (QChar& c : folded)
        if (c.unicode() >= 0x80 && !c.isLetterOrNumber() && !c.isMark() && !c.isSurrogate())
            c = u' ';
    return folded.toStdString();
}

constexpr std::size_t searchBlockBytes = 64;

/// Folds a block in place, and gives a bit for each byte that is in a word.
std::uint64_t foldSearchBlock(char* bytes) {
    std::uint64_t inWord = 0;
    for (std::size_t i = searchBlockBytes; i-- > 0;) {
        bytes[i] = searchBytes[static_cast<unsigned char>(bytes[i])];
        inWord += inWord + (bytes[i] != 0 ? 1 : 0);
    }
    return inWord;
}

/// A text has hundreds of words. Finding their ends by bits spares a mispredicted branch at each.
template <class Visit> void forEachSearchWord(std::string_view text, const Visit& visit) {
    const bool ascii = std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80U; });
    std::string folded = ascii ? std::string(text) : foldedForSearch(text);
    folded.resize((folded.size() / searchBlockBytes + 1) * searchBlockBytes);
    std::size_t begin = 0;
    std::uint64_t openWord = 0;
    for (std::size_t block = 0; block < folded.size(); block += searchBlockBytes) {
        const std::uint64_t inWord = foldSearchBlock(&folded[block]);
        for (std::uint64_t edges = inWord ^ (inWord << 1U | openWord); edges != 0; edges &= edges - 1) {
            const std::size_t edge = block + std::countr_zero(edges);
            if (folded[edge] != 0)
                begin = edge;
            else if (const std::string_view word(&folded[begin], edge - begin); word.size() <= maxSearchWordBytes)
                visit(word);
            else
                visit(shortened(word, maxSearchWordBytes));
        }
        openWord = inWord >> (searchBlockBytes - 1);
    }
}

} // namespace

std::vector<SearchTerm> searchTerms(std::string_view typed) {
    constexpr std::size_t maxWords = 64;
    constexpr std::size_t minPrefixBytes = 3; // a shorter one would match nearly every query
    std::vector<SearchTerm> terms;
    forEachSearchWord(typed, [&](std::string_view word) {
        SearchTerm term{std::string(word), word.size() < minPrefixBytes};
        if (terms.size() < maxWords && std::ranges::find(terms, term) == terms.end())
            terms.push_back(std::move(term));
    });
    // Punctuation alone finds nothing.
    if (terms.empty() && !trimmed(typed).empty())
        terms.push_back({.whole = true});
    return terms;
}

std::string searchWords(const Query& query) {
    std::string words;
    constexpr std::size_t usualBytesPerWord = 12;
    sql::KeyMap seen(query.sql.size() / usualBytesPerWord);
    words.reserve(query.sql.size() / 2);
    const auto add = [&](std::string_view word) {
        if (seen.insert(hashOf(word)))
            words.append(word).push_back(' ');
    };
    for (const std::string* text : {&query.sql, &query.id, &query.user, &query.label, &query.error})
        forEachSearchWord(*text, add);
    return words;
}

} // namespace plumbline
