"""`siftline extract` as a user runs it: from cold, on two cores, and on many files."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.meters import run_command
from benchmarks.report import Row
from benchmarks.samples import notices
from deploy.local.replica import SIFTLINE

_FILES = 800
_TURNS = 3
_COLD_STARTS = 21


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as name:
        few, many = _save(Path(name, "few"), _FILES), _save(Path(name, "many"), 10 * _FILES)
        return [_cold_start(few / "0.html"), *_on_folders(few, many)]


def _save(folder: Path, count: int) -> Path:
    folder.mkdir()
    for number, event in enumerate(notices(count)):
        (folder / f"{number}.html").write_bytes(event.content())
    return folder


def _cold_start(page: Path) -> Row:
    pairs = [
        (run_command([SIFTLINE, "extract", page]), run_command([sys.executable, "-c", "import trafilatura"]))
        for _ in range(_COLD_STARTS)
    ]
    ours, theirs = (median(usage.wall_seconds for usage in side) for side in zip(*pairs, strict=True))
    value = f"{ours / theirs:.2f} times importing trafilatura ({ours:.2f} and {theirs:.2f} s)"
    return Row("one page from a cold start", value, "at most 2", ours <= 2 * theirs)


def _on_folders(few: Path, many: Path) -> list[Row]:
    arguments: list[list[str | Path]] = [[few], [many], ["--jobs", "2", many]]
    turns = [[run_command([SIFTLINE, "extract", *words]) for words in arguments] for _ in range(_TURNS)]
    small, large, shared = (sorted(runs)[_TURNS // 2] for runs in zip(*turns, strict=True))
    gain, growth = large.wall_seconds / shared.wall_seconds, large.wall_seconds / small.wall_seconds
    rate = 10 * _FILES / large.wall_seconds
    return [
        Row("--jobs 2", f"{gain:.2f} times --jobs 1 ({rate:.0f} notices/s)", "at least 1.7", gain >= 1.7),
        Row(
            "10 times the files",
            f"{growth:.1f} times the time; {small.peak_mib:.0f} and {large.peak_mib:.0f} MiB",
            "at most 12; memory flat",
            growth <= 12 and large.peak_mib <= 1.1 * small.peak_mib,
        ),
    ]
