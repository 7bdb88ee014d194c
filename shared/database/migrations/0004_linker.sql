-- The linker's memory. Keys, clues and buyers are digests.

-- Every page, since a newer record of another kind must outrank a notice that arrives after it.
CREATE TABLE state.linker_pages (
    id text COLLATE "C" PRIMARY KEY,
    version text COLLATE "C" NOT NULL,
    mention bytea, -- JSON, which as jsonb could not hold NUL; null if the page is no notice
    keys text[] NOT NULL DEFAULT '{}',
    procurement_id text COLLATE "C"
);

CREATE TABLE state.linker_keys (
    key text COLLATE "C",
    page_id text COLLATE "C",
    PRIMARY KEY (key, page_id)
);

-- The buyer is empty where the page seeks one. A clue's least and greatest buyer are two index probes.
CREATE TABLE state.linker_clues (
    clue text COLLATE "C",
    buyer text COLLATE "C",
    page_id text COLLATE "C",
    PRIMARY KEY (clue, buyer, page_id)
);

CREATE TABLE state.linker_revisions (
    procurement_id text COLLATE "C" PRIMARY KEY,
    revision text NOT NULL
);

-- A row to lock for each page, key and clue. One batch needs more locks than advisory ones allow.
CREATE TABLE state.linker_locks (
    name text COLLATE "C" PRIMARY KEY
);
