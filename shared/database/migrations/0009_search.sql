-- What the api searches: narrow rows, written by the sink beside the tables that they stand for.
-- pg_trgm cannot help a two-character word, so `bigrams` holds a number for each pair of characters in `text`.

CREATE TABLE state.notice_search (
    id text COLLATE "C" PRIMARY KEY,
    text text COLLATE "C" NOT NULL,
    bigrams integer[] NOT NULL,
    province_code text COLLATE "C",
    city_code text COLLATE "C", -- Without its trailing zeros.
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
CREATE INDEX ON state.notice_search (province_code, coalesce(published, '-infinity'), id);
CREATE INDEX ON state.notice_search (city_code, coalesce(published, '-infinity'), id);
CREATE INDEX ON state.notice_search USING gin (types);
CREATE INDEX ON state.notice_search (status);
CREATE INDEX ON state.notice_search (category);

CREATE TABLE state.procurement_search (LIKE state.notice_search INCLUDING ALL);

-- The planner chooses between an index and the order by how rare it believes a word or an amount to be.
ALTER TABLE state.notice_search ALTER bigrams SET STATISTICS 300;
ALTER TABLE state.procurement_search ALTER bigrams SET STATISTICS 300;
CREATE INDEX notice_amounts ON state.notice_search (coalesce(amount, -1), id);
CREATE INDEX procurement_amounts ON state.procurement_search (coalesce(amount, -1), id);
ALTER INDEX state.notice_amounts ALTER 1 SET STATISTICS 1000;
ALTER INDEX state.procurement_amounts ALTER 1 SET STATISTICS 1000;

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
