CREATE SCHEMA state;
COMMENT ON SCHEMA state IS 'The services'' private tables. Analysts'' tables are in public.';

CREATE TABLE state.outbox (
    id bigint GENERATED ALWAYS AS IDENTITY,
    service text NOT NULL,
    topic text NOT NULL,
    key text,
    value bytea NOT NULL,
    headers json NOT NULL,
    quality json,
    PRIMARY KEY (service, id)
);
COMMENT ON TABLE state.outbox IS 'Messages that were committed with a change of state and are not yet in Kafka.';
