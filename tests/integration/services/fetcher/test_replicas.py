"""Fetchers that share the frontier, stall and die."""

from benchmarks.loopback_site import Answer
from deploy.local.messages import Outgoing
from deploy.local.waiting import wait_until
from siftline.shared.schemas.topics import Topic
from tests.support import crawl_sites
from tests.support.fetching import QUICK, in_turn, redirect

DELAY = 0.25
TRACE = b"00-0123456789abcdef0123456789abcdef-0123456789abcdef-01"


def address_of(message):
    """Of a record, a fetched page or a dead letter's event."""
    document = message.json()
    return document.get("url") or document["source"]["uri"]


def test_two_replicas_keep_every_hosts_delay_and_robots_txt(make_stack, site):
    stack = make_stack(**QUICK | {"fetch_delay_seconds": DELAY, "fetch_concurrency": 2})
    fetchers = stack.start_all("fetcher", "fetcher")
    routes = {"/robots.txt": "User-agent: *\nDisallow: /private", "*": Answer("page", delay=0.1)}
    hosts = [site(routes) for _ in range(6)]
    for host, neighbour in zip(hosts, hosts[1:] + hosts[:1], strict=True):
        host.routes |= {"/away": redirect(f"{neighbour.url}/guest"), "/sly": redirect("/private/b")}
    paths = [*(f"/{number}" for number in range(8)), "/away", "/sly", "/private/a"]
    stack.publish(*({"url": host.url + path} for path in paths for host in hosts))

    assert len(stack.read(Topic.FETCHED, 6 * 9)) == 6 * 9
    assert [message.json()["reason"] for message in stack.read(Topic.OTHERS, 12)] == ["robots"] * 12
    for host in hosts:
        assert sorted(host.paths) == sorted([*paths[:-1], "/guest", "/robots.txt"])
        assert min(host.gaps) >= DELAY
    assert all(fetcher.metric("siftline_fetches_total", result="ok") for fetcher in fetchers)


def test_a_hanging_host_holds_up_nothing_on_its_partition(make_stack, site):
    stack = make_stack(**QUICK, topic_partitions=1, fetch_timeout_seconds=600)
    stack.start("fetcher")
    hanging, sound = site({"*": Answer(delay=600)}), site({"/": "page"})
    stack.publish(*({"url": f"{hanging.url}/{number}"} for number in range(100)))
    wait_until(lambda: "/0" in hanging.paths)
    traced = Outgoing(b'{"url": "%b"}' % sound.url.encode(), None, [("traceparent", TRACE)])
    stack.publish_raw(Topic.PAGES, [traced, b'{"url": "urn:inline", "html": "page"}'])
    pages = {address_of(message): message for message in stack.read(Topic.FETCHED, 2)}
    assert pages.keys() == {sound.url, "urn:inline"}
    assert pages[sound.url].headers["traceparent"] == TRACE


def test_after_a_sigkill_in_mid_crawl_every_address_still_ends_somewhere(make_stack, site):
    patient = {"fetch_delay_seconds": 0.1, "fetch_attempts": 2, "fetch_backoff_seconds": 6}
    stack = make_stack(**QUICK | patient, kafka_session_timeout_seconds=6)
    fetcher, *_ = stack.start_all("fetcher", "cleaner", "matcher", "refiner")
    routes = crawl_sites.notice_list(pages=3, per_page=6)
    troubles = {
        "/notice/0.html": in_turn(Answer(status=500), Answer(routes["/notice/0.html"])),
        "/notice/1.html": Answer(status=500),
        "/notice/7.html": in_turn(Answer(delay=600), Answer(routes["/notice/7.html"])),
    }
    portal = site(crawl_sites.with_etags(routes) | troubles)
    stack.publish({"url": f"{portal.url}/list/1.html", "follow": 100})
    wait_until(lambda: "/notice/7.html" in portal.paths)
    fetcher.kill()
    fetcher.start()

    def ended():
        messages = stack.read([Topic.NOTICES, Topic.OTHERS, Topic.DEAD_LETTERS])
        return {address_of(message).removeprefix(portal.url) for message in messages}

    wait_until(lambda: ended() == routes.keys(), "every address to end")
    (letter,) = stack.read(Topic.DEAD_LETTERS)
    assert address_of(letter) == f"{portal.url}/notice/1.html"
    assert letter.headers["siftline-detail"] == b"HTTP 500, after 2 attempts"
    assert len({address_of(message) for message in stack.read(Topic.NOTICES)}) == 17
    wait_until(lambda: not stack.value("SELECT count(*) FROM state.frontier"), "the frontier to empty")


def test_a_database_outage_and_a_graceful_stop_lose_no_address(make_stack, site):
    # With leases this long, only one that is handed back can be taken over in time.
    stack = make_stack(**QUICK | {"fetch_delay_seconds": 0.1}, kafka_session_timeout_seconds=600)
    fetcher = stack.start("fetcher")
    shop = site({"*": "page", "/19": in_turn(Answer(delay=600), Answer("page"))})
    urls = {f"{shop.url}/{number}" for number in range(20)}
    stack.publish(*({"url": f"{shop.url}/{number}"} for number in range(19)))
    wait_until(lambda: len(shop.log) > 3)
    stack.postgres.restart()
    stack.publish({"url": f"{shop.url}/19"})
    wait_until(lambda: "/19" in shop.paths)
    fetcher.stop()
    fetcher.start()
    wait_until(lambda: {address_of(page) for page in stack.read(Topic.FETCHED)} == urls, "every page")
    assert stack.count(Topic.DEAD_LETTERS) == 0
