-- Which ids were retired on the way depends on the order of arrival, so their traces stay out of public.
CREATE TABLE state.procurement_records (
    id text COLLATE "C" PRIMARY KEY,
    revision text COLLATE "C" NOT NULL,
    is_retired boolean NOT NULL,
    merged_into text COLLATE "C",
    record json NOT NULL
);

CREATE TABLE procurements (
    id text COLLATE "C" PRIMARY KEY,
    status text NOT NULL,
    project_name text,
    project_number text,
    procurement_method text,
    category text,
    purchaser text,
    agency text,
    budget numeric,
    price_ceiling numeric,
    award_total numeric,
    currency text,
    bid_deadline timestamptz,
    original_deadline timestamptz,
    deadline_moved boolean NOT NULL,
    opening_time timestamptz,
    first_published date,
    last_published date,
    province text,
    city text,
    region_code text
);
CREATE INDEX ON procurements (bid_deadline);

COMMENT ON TABLE procurements IS 'One row for each procurement, however many notices and reposts it has. Safe to sum.';
COMMENT ON COLUMN procurements.status IS 'What the notices say, not the clock: open stays until a result is published.';
COMMENT ON COLUMN procurements.award_total IS 'Of the final awards; candidates add nothing to it.';
COMMENT ON COLUMN procurements.bid_deadline IS 'After every correction. A bare date counts as the end of that day in China.';

CREATE TABLE procurement_notices (
    procurement_id text COLLATE "C" REFERENCES procurements,
    position integer,
    notice_id text COLLATE "C" NOT NULL,
    notice_type text NOT NULL,
    published_date date,
    duplicate_of text COLLATE "C",
    PRIMARY KEY (procurement_id, position)
);
CREATE INDEX ON procurement_notices (notice_id);

COMMENT ON TABLE procurement_notices IS 'The timeline of each procurement, oldest first.';
COMMENT ON COLUMN procurement_notices.notice_id IS 'A notices.id. The two come on different topics, so either may be stored first.';
COMMENT ON COLUMN procurement_notices.duplicate_of IS 'For a repost: the notice that it repeats.';

CREATE TABLE procurement_awards (
    procurement_id text COLLATE "C" REFERENCES procurements,
    position integer,
    supplier text NOT NULL,
    amount numeric,
    lot text,
    members text[] NOT NULL,
    rate text,
    unit_price text,
    address text,
    credit_code text,
    PRIMARY KEY (procurement_id, position)
);
COMMENT ON TABLE procurement_awards IS 'Each final award once. Safe to sum.';

CREATE TABLE procurement_parties (
    procurement_id text COLLATE "C" REFERENCES procurements,
    organisation_id text COLLATE "C",
    role text,
    name text NOT NULL,
    amount numeric,
    currency text,
    PRIMARY KEY (procurement_id, organisation_id, role)
);
CREATE INDEX ON procurement_parties (organisation_id, role);

COMMENT ON TABLE procurement_parties IS 'The organisations of each procurement.';
COMMENT ON COLUMN procurement_parties.organisation_id IS 'A hash of the name, spelt as the linker compares names.';
COMMENT ON COLUMN procurement_parties.role IS 'purchaser, agency, supplier, or member of a winning consortium.';
COMMENT ON COLUMN procurement_parties.amount IS 'What the purchaser awarded or the supplier won. A member''s share is unknown.';

CREATE VIEW organisations AS
SELECT organisation_id AS id, min(name COLLATE "C") AS name,
    count(*) FILTER (WHERE role = 'purchaser') AS purchases,
    sum(amount) FILTER (WHERE role = 'purchaser' AND coalesce(currency, 'CNY') = 'CNY') AS spent,
    count(DISTINCT procurement_id) FILTER (WHERE role IN ('supplier', 'member')) AS wins,
    sum(amount) FILTER (WHERE role = 'supplier' AND coalesce(currency, 'CNY') = 'CNY') AS won,
    count(*) FILTER (WHERE role = 'agency') AS agency_jobs
FROM procurement_parties
GROUP BY organisation_id;

COMMENT ON VIEW organisations IS 'What each organisation bought, won or ran. Sums are in yuan, and leave other currencies out.';
