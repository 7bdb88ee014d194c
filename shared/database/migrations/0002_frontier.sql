CREATE TABLE state.crawls (
    id text PRIMARY KEY,
    login bytea,
    spent integer NOT NULL DEFAULT 0,
    touched_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON state.crawls (touched_at);
COMMENT ON TABLE state.crawls IS 'One for each event that needs fetching; kept for as long as the event could be redelivered.';
COMMENT ON COLUMN state.crawls.login IS 'The event''s address, if it has credentials.';
COMMENT ON COLUMN state.crawls.spent IS 'How much of the follow budget is used.';

CREATE TABLE state.crawl_pages (
    crawl_id text REFERENCES state.crawls ON DELETE CASCADE,
    page_id text,
    claimant text NOT NULL,
    PRIMARY KEY (crawl_id, page_id)
);
COMMENT ON TABLE state.crawl_pages IS 'The pages that a crawl has admitted or been redirected to.';
COMMENT ON COLUMN state.crawl_pages.claimant IS 'The page whose visit fetches this one: itself, unless by a redirect.';

CREATE TABLE state.hosts (
    name text PRIMARY KEY,
    next_at timestamptz NOT NULL DEFAULT now(),
    delay double precision NOT NULL DEFAULT 0
);
CREATE INDEX ON state.hosts (next_at);
COMMENT ON TABLE state.hosts IS 'When each host may next be asked. Its row lock is what replicas take turns by.';
COMMENT ON COLUMN state.hosts.delay IS 'The Crawl-delay of its robots.txt, in seconds.';

CREATE TABLE state.frontier (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    crawl_id text NOT NULL REFERENCES state.crawls,
    host text NOT NULL REFERENCES state.hosts,
    not_before timestamptz NOT NULL DEFAULT now(),
    leased_until timestamptz,
    token integer NOT NULL DEFAULT 0,
    visit bytea NOT NULL
) WITH (autovacuum_vacuum_scale_factor = 0.02);
CREATE INDEX ON state.frontier (host, not_before, id);
CREATE INDEX ON state.frontier (host, leased_until) WHERE leased_until IS NOT NULL;
CREATE INDEX ON state.frontier (crawl_id);
COMMENT ON TABLE state.frontier IS 'Addresses that wait to be fetched. A row goes only after its page is published.';
COMMENT ON COLUMN state.frontier.visit IS 'JSON: the event, and how far its fetch has got.';

CREATE TABLE state.robots (
    server text PRIMARY KEY,
    rules bytea NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON state.robots (expires_at);
COMMENT ON TABLE state.robots IS 'The robots.txt of each scheme, host and port.';

CREATE TABLE state.page_versions (
    page_id text PRIMARY KEY,
    reading text,
    etag text,
    last_modified text,
    fetched_by text,
    links bytea,
    links_by text,
    touched_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON state.page_versions (touched_at);
COMMENT ON TABLE state.page_versions IS 'What a conditional GET needs. The links are this version''s if one crawl wrote both.';
