-- What makes lists and searches of queries quick.

-- A copy of the columns of `queries` that lists and sums scan, for blocks of 4,096 ids. See columns/QueryBlock.h.
CREATE TABLE query_columns (
    block INTEGER NOT NULL,
    field INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (block, field)
);

-- Which queries have which words, in pages. See columns/WordIndex.h.
CREATE TABLE query_words (
    id INTEGER PRIMARY KEY,
    block INTEGER NOT NULL,
    segment INTEGER NOT NULL,
    last_word BLOB NOT NULL, -- no word of the page is greater
    data BLOB NOT NULL
);
CREATE INDEX query_words_in_order ON query_words (block, segment, last_word);
