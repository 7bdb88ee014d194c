"""What the fetcher's benchmarks share: a stack that may fetch from loopback, and its sites."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from benchmarks.loopback_site import Answer, Site
from deploy.local.stack import Stack
from deploy.local.waiting import wait_until
from siftline.shared.schemas.events import PageEvent
from siftline.shared.schemas.topics import Topic

LOOPBACK = "127.0.0.0/8"

_PAGE = "<p>一份用来测量抓取速度的页面。</p>" * 400


@contextmanager
def sites(numbers: range, answer_seconds: float) -> Iterator[list[Site]]:
    with ExitStack() as cleanup:
        routes = {"*": Answer(_PAGE, delay=answer_seconds)}
        yield [cleanup.enter_context(Site(number, routes)) for number in numbers]


def fetch(stack: Stack, hosts: Sequence[Site], pages_each: int, beside: Sequence[Site] = ()) -> float:
    """Publishes addresses and waits until the hosts' pages are in Kafka. Gives the time when it began."""
    total = stack.count(Topic.FETCHED) + len(hosts) * pages_each
    work = [PageEvent(url=f"{site.url}/{page}") for page in range(pages_each) for site in (*beside, *hosts)]
    started = time.monotonic()
    stack.publish(*work)
    # Asking Kafka is work too, so the logs are watched for as long as the clock runs.
    wait_until(lambda: all(len(site.log) > pages_each for site in hosts), "the requests", 600)
    wait_until(lambda: stack.count(Topic.FETCHED) == total, "the pages")
    return started
