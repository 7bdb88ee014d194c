-- Tables hold what each page says; views put the pages together, so the order of arrival cannot matter.

CREATE TABLE thread_pages (
    page_id text COLLATE "C" PRIMARY KEY REFERENCES pages,
    thread_id text COLLATE "C" NOT NULL,
    thread_key text NOT NULL,
    page bigint,
    title text
);
CREATE INDEX ON thread_pages (thread_id);

COMMENT ON TABLE thread_pages IS 'The stored pages of each forum thread.';
COMMENT ON COLUMN thread_pages.thread_id IS 'A hash of thread_key.';

CREATE TABLE page_posts (
    page_id text COLLATE "C" REFERENCES pages,
    position integer,
    thread_id text COLLATE "C" NOT NULL,
    floor bigint,
    author text,
    posted_at timestamp,
    stated_time text,
    text text NOT NULL,
    quotes jsonb NOT NULL,
    reply_to bigint,
    reply_rule text,
    reply_confidence double precision,
    PRIMARY KEY (page_id, position)
);
CREATE INDEX ON page_posts (thread_id, floor);

COMMENT ON TABLE page_posts IS 'Posts as each page shows them. One post can be on several pages: count them in posts.';

CREATE VIEW posts AS
SELECT DISTINCT ON (thread_id, floor)
    thread_id, floor, author, posted_at, stated_time, text, quotes, reply_to, reply_rule, reply_confidence, page_id
FROM page_posts JOIN pages ON pages.id = page_id
ORDER BY thread_id, floor, revision DESC, page_id, position;

COMMENT ON VIEW posts IS 'Each floor of each thread once, from the newest page that shows it.';
COMMENT ON COLUMN posts.posted_at IS 'In the forum''s own wall clock.';
COMMENT ON COLUMN posts.stated_time IS 'The same in ISO 8601, only as precise as the page is, with an offset where known.';
COMMENT ON COLUMN posts.reply_to IS 'The parent''s floor; null for the opening post, and while the parent''s page is unseen.';

CREATE VIEW threads AS
SELECT first_page.*, totals.*
FROM (
    SELECT DISTINCT ON (thread_id) thread_id AS id, thread_key, thread_pages.title, site, uri
    FROM thread_pages JOIN pages ON pages.id = page_id
    ORDER BY thread_id, page, page_id
) AS first_page, LATERAL (
    SELECT count(*) AS posts, count(DISTINCT author) AS authors,
        min(posted_at) AS first_posted_at, max(posted_at) AS last_posted_at
    FROM posts WHERE thread_id = first_page.id
) AS totals;

COMMENT ON VIEW threads IS 'One row for each thread, with the title and address of its first stored page.';

CREATE VIEW post_replies AS
SELECT post.thread_id, post.floor, post.author, count(reply.floor) AS replies,
    count(reply.floor) FILTER (WHERE (reply.author = post.author) IS NOT TRUE) AS replies_from_others
FROM posts AS post
LEFT JOIN posts AS reply ON reply.thread_id = post.thread_id AND reply.reply_to = post.floor
GROUP BY post.thread_id, post.floor, post.author;

COMMENT ON VIEW post_replies IS 'The direct replies that each post received.';

CREATE VIEW author_replies AS
SELECT thread_id, author, count(*) AS posts, sum(replies)::bigint AS replies,
    sum(replies_from_others)::bigint AS replies_from_others
FROM post_replies WHERE author IS NOT NULL
GROUP BY thread_id, author;

COMMENT ON VIEW author_replies IS 'The replies that each author received in each thread. Join threads to sum by site.';
