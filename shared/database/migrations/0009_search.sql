-- What the api searches: narrow rows, written by the sink beside the tables that they stand for.
-- pg_trgm cannot help a two-character word, so `bigrams` holds a number for each pair of characters in `text`.

CREATE TABLE state.notice_search (
    id text COLLATE "C" PRIMARY KEY,
    text text COLLATE "C" NOT NULL,
    bigrams integer[] NOT NULL,
    province_code text COLLATE "C",
    city_code text COLLATE "C",
    types text[] COLLATE "C" NOT NULL,
    status text COLLATE "C" NOT NULL,
    category text COLLATE "C",
    amount numeric,
    deadline timestamptz,
    published date
);
CREATE INDEX ON state.notice_search USING gin (bigrams);
CREATE INDEX ON state.notice_search (coalesce(published, '-infinity'), id);
CREATE INDEX ON state.notice_search (coalesce(deadline, 'infinity'), id);
CREATE INDEX ON state.notice_search (coalesce(amount, -1), id);
CREATE INDEX ON state.notice_search (province_code, coalesce(published, '-infinity'), id);
CREATE INDEX ON state.notice_search (city_code, coalesce(published, '-infinity'), id);

CREATE TABLE state.procurement_search (LIKE state.notice_search INCLUDING ALL);

-- The planner chooses between the bigrams and the order by how common it believes a word to be.
ALTER TABLE state.notice_search ALTER bigrams SET STATISTICS 300;
ALTER TABLE state.procurement_search ALTER bigrams SET STATISTICS 300;

-- These things are put together from several records; `source_id` is the one that a row came from.
CREATE TABLE state.thread_search (
    source_id text COLLATE "C",
    id text COLLATE "C",
    text text COLLATE "C" NOT NULL,
    bigrams integer[] NOT NULL,
    PRIMARY KEY (source_id, id)
);
CREATE INDEX ON state.thread_search USING gin (bigrams);
CREATE INDEX ON state.thread_search (id);

CREATE TABLE state.product_search (LIKE state.thread_search INCLUDING ALL);
CREATE TABLE state.organisation_search (LIKE state.thread_search INCLUDING ALL);
