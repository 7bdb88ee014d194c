"""No score on the labelled corpus falls below its floor. The corpus is not part of the project.

Each `floors/*.toml` holds any number of these:

    [[floor]]
    suite = "notices"
    only = "n-"        # Optional: just the pages whose id starts with this.
    row = "budget"     # Optional: one row of the score sheet, in place of its headline.
    figure = "F1"      # The word that stands before the number, such as P, R, F1, cued or refused.
    at_least = 95.5
"""

import re
import shlex
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
SCORER = HERE.parents[2] / "shared" / "score.py"
COMMAND = Path(sys.executable).with_name("siftline")
FLOORS = [
    floor
    for path in sorted(HERE.glob("floors/*.toml"))
    for floor in tomllib.loads(path.read_text(encoding="utf-8"))["floor"]
]


@cache
def score_sheet(suite, only):
    """The figures of each row; the headline is the row named after the suite."""
    arguments = [sys.executable, SCORER, suite, f"--only={only}", f"--command={shlex.quote(str(COMMAND))}"]
    printed = subprocess.run(arguments, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    *rows, headline = printed.splitlines()
    named = [re.fullmatch(r"\s*(.*?) *(P +[\d.]+  R .*)", row).groups() for row in rows]
    return {name: figures_in(text) for name, text in [*named, headline.split(":", 1)]}


def figures_in(text):
    return {name: float(number) for name, number in re.findall(r"(\S+) +([\d.]+)", text)}


def figure_for(suite, figure, only="", row=None):
    return score_sheet(suite, only)[row or suite][figure]


def name_of(floor):
    return " ".join(floor[key] for key in ("suite", "only", "row", "figure") if key in floor)


@pytest.mark.skipif(not SCORER.exists(), reason="the labelled corpus, ../shared, is absent")
@pytest.mark.parametrize("floor", FLOORS, ids=name_of)
def test_a_score_stays_above_its_floor(floor):
    place = {key: value for key, value in floor.items() if key != "at_least"}
    assert figure_for(**place) >= floor["at_least"]
