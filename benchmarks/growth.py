"""Time against the size of a page, also for the long runs that make patterns backtrack."""

from collections.abc import Callable
from functools import partial
from itertools import product
from random import Random
from statistics import median

from benchmarks.made_up import procurement, product_page, thread_page
from benchmarks.meters import cpu_seconds
from benchmarks.page_cost import embedded_reader
from benchmarks.report import Row
from siftline.shared.schemas.events import PageEvent, PageKind

_Maker = Callable[[int], str]

_PAGES: dict[str, tuple[PageKind, _Maker]] = {
    "a notice 10 times the size": ("auto", lambda size: procurement(Random(1), 1, terms=size)[0]),
    "a table with 10 times the rows": ("auto", lambda size: procurement(Random(1), 1, lots=size)[2]),
    "a thread page with 10 times the posts": ("auto", lambda size: thread_page(Random(1), 1, posts=size)),
    "a product with 10 times the specifications": (
        "auto",
        lambda size: product_page(Random(1), 1, specs=size),
    ),
}
_RUNS = (
    "1",
    "1,",
    "1.",
    "1-",
    " ",
    "\u3000",
    ":",
    "：",
    "(",
    "（",
    "[",
    "（1）",
    "一",
    "壹万",
    "公司",
    "@a",
    "受",
    "\n",
)
_PLACES: dict[str, tuple[PageKind, _Maker, tuple[str, ...]]] = {
    "notice": (
        "notice",
        lambda _: procurement(Random(1), 1)[0],
        ("<h1>", "<p>", "项目名称：", "预算金额：", "截止时间：", "联系方式："),
    ),
    "award": ("notice", lambda _: procurement(Random(1), 1)[2], ("<th>", "</td><td>")),
    "thread": ("thread", lambda _: thread_page(Random(1), 1), ('"message">', "发表于 ", "网友")),
    "product": ("catalog", lambda _: product_page(Random(1), 1), ("<h1>", "价格：", "<td>")),
}
_SIZE = 200
_RUN_LENGTH = 5000


def measure() -> list[Row]:
    rows = []
    for name, (kind, make) in _PAGES.items():
        small, large = _seconds(kind, [make(_SIZE), make(10 * _SIZE)], rounds=9)
        rows.append(Row(name, f"{large / small:.1f} times the time", "at most 12", large <= 12 * small))
    return [*rows, _long_runs()]


def _seconds(kind: PageKind, pages: list[str], rounds: int) -> list[float]:
    """Each page's median. They take turns, so that whatever else the machine does falls on all."""
    reads = [
        partial(_READ, [PageEvent(url="https://pages.example/", html=html, kind=kind)]) for html in pages
    ]
    timings = [[cpu_seconds(read) for read in reads] for _ in range(rounds)]
    return [median(times) for times in zip(*timings, strict=True)]


def _long_runs() -> Row:
    worst = (0.0, "")
    for name, (kind, make, anchors) in _PLACES.items():
        for anchor, run in product(anchors, _RUNS):
            runs = (run * _RUN_LENGTH, run * 10 * _RUN_LENGTH)
            small, large = _seconds(kind, [make(0).replace(anchor, anchor + r, 1) for r in runs], rounds=3)
            worst = max(
                worst, (large / small, f"{run!r} after {anchor} in the {name}, {large * 1000:.0f} ms")
            )
    value = f"{worst[0]:.1f} times the time at worst ({worst[1]})"
    return Row("a run of one character, 10 times as long", value, "at most 12", worst[0] <= 12)


_READ = embedded_reader()
