CREATE TABLE page_products (
    page_id text COLLATE "C" REFERENCES pages,
    position integer,
    product_id text COLLATE "C" NOT NULL,
    is_detail boolean NOT NULL,
    site text,
    name text NOT NULL,
    model text,
    sku text,
    brand text,
    description text,
    price numeric,
    currency text,
    availability text,
    image text,
    url text,
    specs json,
    PRIMARY KEY (page_id, position)
);
CREATE INDEX ON page_products (product_id);
CREATE INDEX ON page_products (site, product_id);

COMMENT ON TABLE page_products IS 'Products as each page shows them; products puts them together.';
COMMENT ON COLUMN page_products.product_id IS 'The id of the product''s own page; without one, a hash of site, name and model.';
COMMENT ON COLUMN page_products.is_detail IS 'Whether this is the product''s own page.';

CREATE FUNCTION state.keep_first(anyelement, anyelement) RETURNS anyelement
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS 'SELECT $1';

-- A strict transition function is never given nulls.
CREATE AGGREGATE state.first_known(anyelement) (SFUNC = state.keep_first, STYPE = anyelement);

CREATE VIEW products AS
SELECT DISTINCT ON (product_id)
    product_id AS id,
    state.first_known(shown.site) OVER best AS site,
    name,
    state.first_known(model) OVER best AS model,
    state.first_known(sku) OVER best AS sku,
    state.first_known(brand) OVER best AS brand,
    state.first_known(description) OVER best AS description,
    state.first_known(price) OVER best AS price,
    (state.first_known(ARRAY[currency]) FILTER (WHERE price IS NOT NULL) OVER best)[1] AS currency,
    state.first_known(availability) OVER best AS availability,
    state.first_known(image) OVER best AS image,
    state.first_known(url) OVER best AS url,
    state.first_known(specs) OVER best AS specs,
    is_detail AS has_detail,
    page_id
FROM page_products AS shown JOIN pages ON pages.id = page_id
WINDOW best AS (
    PARTITION BY product_id ORDER BY is_detail DESC, revision DESC, page_id, position
    ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING
)
ORDER BY product_id, is_detail DESC, revision DESC, page_id, position;

COMMENT ON VIEW products IS 'Each product once. Its own page comes first, and listings, newest first, fill the gaps.';
COMMENT ON COLUMN products.currency IS 'From the same page as the price.';
COMMENT ON COLUMN products.page_id IS 'The page that comes first.';

-- Every copy of a page adds to this, even one that comes too late to be the page's record:
-- whether a price was a change depends on what was seen just before it.
CREATE TABLE state.price_sightings (
    product_id text COLLATE "C",
    is_detail boolean,
    page_id text COLLATE "C",
    revision text COLLATE "C",
    seen_at timestamptz NOT NULL,
    price numeric,
    currency text,
    PRIMARY KEY (product_id, is_detail, page_id, revision)
);

CREATE VIEW price_changes AS
WITH sightings AS (
    -- A page that is extracted again corrects its sighting.
    SELECT DISTINCT ON (product_id, is_detail, seen_at, page_id) * FROM state.price_sightings
    ORDER BY product_id, is_detail, seen_at, page_id, revision DESC
), steps AS (
    SELECT product_id, is_detail, seen_at, lag(price) OVER history AS old_price,
        lag(currency) OVER history AS old_currency, price, currency, page_id
    FROM sightings WHERE price IS NOT NULL
    WINDOW history AS (PARTITION BY product_id, is_detail ORDER BY seen_at, page_id)
)
SELECT * FROM steps WHERE price IS DISTINCT FROM old_price OR currency <> old_currency;

COMMENT ON VIEW price_changes IS 'A product''s first price (old_price is null) and each change since.';
COMMENT ON COLUMN price_changes.is_detail IS 'Its own page and listings have a history each, since the two can differ for good.';
COMMENT ON COLUMN price_changes.seen_at IS 'The page''s fetched_at, else when its event reached Kafka.';
