#include "core/store/columns/WordIndex.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QRandomGenerator>
#include <QTest>

namespace plumbline::test {
namespace {

std::string randomWord(QRandomGenerator& random) {
    std::string word;
    for (int letters = random.bounded(1, 8); letters > 0; --letters)
        word += std::array{'a', 'b', '7', '_', '\xC3'}.at(random.bounded(5));
    return word;
}

bool plainlyHas(const std::string& words, const SearchTerm& term) {
    const std::string wanted = term.whole ? term.word + ' ' : term.word;
    return (' ' + words).contains(' ' + wanted) || words.contains('_' + wanted);
}

using WordsByQuery = std::map<std::int64_t, std::string>;

/// Replaces or removes the words of about half of the queries around the end of the first block.
void changeSomeQueries(Database& database, QRandomGenerator& random, WordsByQuery& kept) {
    std::vector<std::int64_t> changed;
    for (std::int64_t id = idsInBlock - 300; id < idsInBlock + 100; id += random.bounded(1, 4))
        changed.push_back(id);
    removeWords(database, changed);
    WordIndexWriter writer(database);
    for (const std::int64_t id : changed) {
        std::string& words = kept[id] = "";
        for (int count = random.bounded(12); count > 0; --count)
            words += randomWord(random) + ' ';
        writer.add(EntityId{id}, words);
    }
    writer.flush();
}

} // namespace

class WordIndexTest : public QObject {
    Q_OBJECT
private slots:
    void findsWhatAPlainSearchDoes() {
        TestCase test;
        QVERIFY(test.writer()->change([](Database& database) {
            QRandomGenerator random(21);
            WordsByQuery kept;
            std::size_t hits = 0;
            for (int round = 0; round < 400; ++round) {
                if (round % 100 == 0)
                    changeSomeQueries(database, random, kept);
                std::vector<SearchTerm> terms(random.bounded(1, 3));
                for (SearchTerm& term : terms)
                    term = {randomWord(random).substr(0, 4), random.bounded(2) == 0};
                std::array<BlockIds, 2> expected;
                for (const auto& query : kept)
                    expected.at(blockOf(EntityId{query.first}))[placeInBlock(EntityId{query.first})] =
                        std::ranges::all_of(terms, std::bind_front(plainlyHas, query.second));
                QVERIFY(findWords(database, 0, terms) == expected[0] && findWords(database, 1, terms) == expected[1]);
                hits += expected[0].count();
            }
            QVERIFY(hits > 1000);
            QVERIFY(database.value<int>("SELECT count(*) FROM query_words WHERE block = 0 AND segment = 4") > 2);
        }));
    }

    void aRemovedLogLeavesNoWords() {
        TestCase test;
        const ImportId import = test.import({test.write("a.sql", "SELECT a FROM t; SELECT b FROM u")}).imports[0];
        QCOMPARE(test.database().value<int>("SELECT count(*) FROM query_words"), 1);
        QVERIFY(test.writer()->removeImport(import));
        QCOMPARE(test.database().value<int>("SELECT count(*) FROM query_words"), 0);
    }
};

PLUMBLINE_TEST(WordIndexTest)

} // namespace plumbline::test

#include "WordIndexTest.moc"
