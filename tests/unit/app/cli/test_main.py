import os
import subprocess
import sys
from pathlib import Path

import pytest

SIFTLINE = Path(sys.executable).with_name("siftline")
PAGE = Path(__file__).parents[4] / "examples/pages/lift-correction.html"
IN_GBK = "浙江".encode("gbk")
WRITERS = [["explain", PAGE], ["extract", PAGE, "--format", "xlsx"]]


def run(*arguments, stdout=subprocess.PIPE, **env):
    buffered = os.environ | {"PYTHONUNBUFFERED": ""} | env
    command = [SIFTLINE, *arguments]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=buffered, encoding="utf-8")


@pytest.mark.parametrize("arguments", WRITERS)
def test_a_reader_that_has_left_ends_a_command_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = run(*arguments, stdout=pipe)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.parametrize("arguments", WRITERS)
def test_a_full_disk_is_one_line(arguments):
    with Path("/dev/full").open("wb") as full:
        done = run(*arguments, stdout=full)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)


def test_a_name_that_the_system_refuses_is_one_line():
    name = "长" * 100 + ".csv"
    done = run("extract", PAGE, "--output", name)
    assert (done.returncode, done.stderr) == (2, f"siftline: {name}: File name too long\n")


def test_closed_streams_do_not_stop_a_command():
    assert subprocess.run(["sh", "-c", '"$0" extract "$1" <&- >&- 2>&-', SIFTLINE, PAGE]).returncode == 0


def test_output_is_utf_8_in_any_locale():
    assert "杭州市青禾医院" in run("explain", PAGE, PYTHONIOENCODING="latin-1").stdout


@pytest.mark.parametrize("option", ["--region", "--keyword"])
def test_a_word_typed_in_another_charset_is_refused(option):
    assert "is not UTF-8" in run("extract", PAGE, option, IN_GBK).stderr


def test_a_file_name_in_another_charset_is_shown_by_its_bytes():
    assert run("extract", IN_GBK).stderr.startswith("siftline: \\xd5")
