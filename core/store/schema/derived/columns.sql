-- What makes lists and searches quick.

-- A copy of the columns that lists and sums scan, for blocks of 4,096 ids. See columns/RunBlock.h.
CREATE TABLE run_columns (
    subject TEXT NOT NULL, -- 'job' or 'query'
    block INTEGER NOT NULL,
    name TEXT NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (subject, block, name)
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
