-- The resolver's memory of threads. A page is resolved against the nearest earlier page for each key that it
-- asks for (a floor, an author, some words), so that no step ever reads a whole thread.

CREATE TABLE state.thread_pages (
    id text COLLATE "C" PRIMARY KEY,
    thread bigint NOT NULL, -- A hash of the thread's key; its advisory lock guards the thread's rows.
    content bytea NOT NULL, -- The page's posts as found, in JSON.
    counted_from bigint NOT NULL,
    is_whole boolean NOT NULL,
    published bytea, -- A hash of the record last published.
    editions integer NOT NULL DEFAULT 0 -- Never reset, so that no revision is ever given out twice.
);

-- In both tables, `key` is a hash of the thread's key and the key within the thread.
CREATE TABLE state.thread_offers (
    key uuid,
    place bigint,
    page text COLLATE "C",
    PRIMARY KEY (key, place, page)
);

CREATE TABLE state.thread_asks (
    key uuid,
    place bigint,
    page text COLLATE "C",
    PRIMARY KEY (key, place, page)
);
