-- Every row of a record hangs on its page, and is replaced with it.

CREATE TABLE pages (
    id text COLLATE "C" PRIMARY KEY,
    revision text COLLATE "C" NOT NULL,
    was_read boolean NOT NULL,
    kind text NOT NULL,
    reason text,
    title text,
    uri text NOT NULL,
    site text,
    fetched_at timestamptz,
    sha256 text,
    event_id text,
    root_event_id text,
    meta jsonb,
    record json NOT NULL
);
-- A hash index takes values of any length.
CREATE INDEX ON pages USING hash (event_id);

COMMENT ON TABLE pages IS 'The newest record of each page, whatever its kind.';
COMMENT ON COLUMN pages.id IS 'A hash of the normalised address.';
COMMENT ON COLUMN pages.revision IS 'Orders the records of one page; the highest is kept.';
COMMENT ON COLUMN pages.was_read IS 'False if the fetcher never passed the page on, as for "unchanged" or "robots"; any reading replaces that.';
COMMENT ON COLUMN pages.kind IS 'notice, thread, catalog, index or other.';
COMMENT ON COLUMN pages.reason IS 'Why the kind is other.';
COMMENT ON COLUMN pages.site IS 'The host without www.; null for a file.';
COMMENT ON COLUMN pages.meta IS 'The producer''s own object.';
COMMENT ON COLUMN pages.record IS 'The whole record as published, less its revision.';

CREATE TABLE notices (
    id text COLLATE "C" PRIMARY KEY REFERENCES pages,
    notice_type text NOT NULL,
    project_name text,
    project_number text,
    procurement_method text,
    category text,
    budget numeric,
    price_ceiling numeric,
    award_total numeric,
    currency text,
    published_date date,
    bid_deadline timestamptz,
    opening_time timestamptz,
    opening_place text,
    province text,
    city text,
    region_code text,
    extra jsonb NOT NULL,
    ontology_version text
);
CREATE INDEX ON notices (published_date);
CREATE INDEX ON notices USING hash (project_number);

COMMENT ON TABLE notices IS 'One row for each notice page, reposts included: take sums from procurements.';
COMMENT ON COLUMN notices.budget IS 'In whole units of the currency, like every amount.';
COMMENT ON COLUMN notices.bid_deadline IS 'A bare date counts as the end of that day in China.';
COMMENT ON COLUMN notices.opening_time IS 'As for bid_deadline.';
COMMENT ON COLUMN notices.region_code IS 'GB/T 2260: the city''s, else the province''s.';
COMMENT ON COLUMN notices.extra IS 'Fields that your own ontology file adds.';

CREATE TABLE parties (
    notice_id text COLLATE "C" REFERENCES pages,
    role text,
    name text,
    address text,
    contact text,
    phone text,
    credit_code text,
    PRIMARY KEY (notice_id, role)
);
CREATE INDEX ON parties USING hash (name);

COMMENT ON TABLE parties IS 'Who a notice names, and how to reach them.';
COMMENT ON COLUMN parties.role IS 'purchaser, agency or project_contact.';

CREATE TABLE awards (
    notice_id text COLLATE "C" REFERENCES pages,
    position integer,
    supplier text NOT NULL,
    amount numeric,
    lot text,
    members text[] NOT NULL,
    rate text,
    unit_price text,
    address text,
    credit_code text,
    PRIMARY KEY (notice_id, position)
);
CREATE INDEX ON awards USING hash (supplier);

COMMENT ON TABLE awards IS 'Winners as each notice states them. One win recurs in reposts and in the candidate, award and contract notices: take sums from procurement_awards.';
COMMENT ON COLUMN awards.position IS 'The place in the record''s list, from 0, like every position.';
COMMENT ON COLUMN awards.amount IS 'A total; never a rate or a unit price.';
COMMENT ON COLUMN awards.members IS 'The members of a consortium, its leader first.';

CREATE TABLE candidates (
    LIKE awards,
    rank bigint,
    PRIMARY KEY (notice_id, position),
    FOREIGN KEY (notice_id) REFERENCES pages
);
COMMENT ON TABLE candidates IS 'Shortlisted bidders, ranked within a lot where the notice ranks them.';

CREATE TABLE items (
    notice_id text COLLATE "C" REFERENCES pages,
    position integer,
    name text NOT NULL,
    quantity text,
    brand text,
    model text,
    unit_price numeric,
    PRIMARY KEY (notice_id, position)
);
COMMENT ON TABLE items IS 'What is bought.';

CREATE TABLE changes (
    notice_id text COLLATE "C" REFERENCES pages,
    position integer,
    field text NOT NULL,
    old text,
    new text,
    PRIMARY KEY (notice_id, position)
);
COMMENT ON TABLE changes IS 'What a correction changes.';

CREATE TABLE planned_projects (
    notice_id text COLLATE "C" REFERENCES pages,
    position integer,
    project_name text NOT NULL,
    budget numeric,
    month text,
    PRIMARY KEY (notice_id, position)
);
COMMENT ON TABLE planned_projects IS 'What a notice of intention foresees; month is YYYY-MM.';

CREATE TABLE attachments (
    notice_id text COLLATE "C" REFERENCES pages,
    position integer,
    name text NOT NULL,
    url text,
    PRIMARY KEY (notice_id, position)
);
COMMENT ON TABLE attachments IS 'Files that a notice links to. They are not fetched.';

CREATE TABLE ontologies (
    version text COLLATE "C" PRIMARY KEY
);
COMMENT ON TABLE ontologies IS 'Every ontology that has been in use; see notices.ontology_version.';

CREATE TABLE ontology_concepts (
    version text COLLATE "C" REFERENCES ontologies,
    position integer,
    iri text NOT NULL,
    kind text NOT NULL,
    label text,
    synonyms text[] NOT NULL,
    field text,
    PRIMARY KEY (version, position)
);
COMMENT ON TABLE ontology_concepts IS 'The classes, properties and individuals of each version.';
COMMENT ON COLUMN ontology_concepts.field IS 'The record field that the concept fills.';

CREATE TABLE ontology_triples (
    version text COLLATE "C" REFERENCES ontologies,
    position integer,
    subject text NOT NULL,
    predicate text NOT NULL,
    object text NOT NULL,
    PRIMARY KEY (version, position)
);
COMMENT ON TABLE ontology_triples IS 'Each version in full, its terms in N-Triples notation.';
