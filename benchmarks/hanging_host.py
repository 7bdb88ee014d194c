"""Nineteen hosts' time to finish, with and without a twentieth that never answers. All share a partition."""

from statistics import median

from benchmarks.fetch_runs import LOOPBACK, fetch, sites
from benchmarks.loopback_site import Site
from benchmarks.report import Row
from deploy.local.stack import Stack
from deploy.local.temporary import temporary_servers

_PAGES_PER_HOST = 16
_ROUNDS = 3


def measure() -> list[Row]:
    with (
        sites(range(2, 2 + 19 * 2 * _ROUNDS), answer_seconds=0.05) as sound,
        sites(range(200, 200 + _ROUNDS), answer_seconds=3600) as hanging,
        temporary_servers() as servers,
        Stack(
            *servers, topic_partitions=1, fetch_delay_seconds=0.25, fetch_allowed_networks=LOOPBACK
        ) as stack,
    ):
        stack.start("fetcher")
        fresh = (sound[first : first + 19] for first in range(0, len(sound), 19))
        alone = median(_seconds(stack, next(fresh), []) for _ in range(_ROUNDS))
        beside = median(_seconds(stack, next(fresh), [stuck]) for stuck in hanging)
    value = f"{beside / alone:.2f} times ({beside:.1f} s against {alone:.1f} s)"
    return [Row("19 hosts' time beside one that hangs", value, "at most 1.2 times", beside <= 1.2 * alone)]


def _seconds(stack: Stack, sound: list[Site], hanging: list[Site]) -> float:
    started = fetch(stack, sound, _PAGES_PER_HOST, beside=hanging)
    if not all("/0" in site.paths for site in hanging):
        raise RuntimeError("the hanging host was never asked")
    return max(site.log[-1].at for site in sound) - started
