"""What the fetcher's benchmarks share: a stack that may fetch from loopback, and its sites."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from benchmarks.loopback_site import Answer, Site
from deploy.local.stack import Stack
from deploy.local.waiting import wait_until
from siftline.shared.schemas.events import PageEvent
from siftline.shared.schemas.topics import Topic

LOOPBACK = {"fetch_allowed_networks": "127.0.0.0/8"}

_PAGE = "<p>一份用来测量抓取速度的页面。</p>" * 400


@contextmanager
def sites(numbers: range, answer_seconds: float) -> Iterator[list[Site]]:
    with ExitStack() as cleanup:
        routes = {"*": Answer(_PAGE, delay=answer_seconds)}
        yield [cleanup.enter_context(Site(number, routes)) for number in numbers]


def events(hosts: Sequence[Site], pages: range) -> list[PageEvent]:
    return [PageEvent(url=f"{site.url}/{page}") for page in pages for site in hosts]


def wait_for_pages(stack: Stack, total: int) -> None:
    """Until the fetchers have published so many since the stack began."""
    wait_until(lambda: stack.value("SELECT count(*) FROM state.page_versions") >= total, "the pages", 600)
    if stack.count(Topic.FETCHED) != total:
        raise RuntimeError(f"{stack.count(Topic.FETCHED)} pages were published in place of {total}")
