import os
import shutil

import pytest

from deploy.local.tools import Tool, install
from siftline.shared.errors import SetupError


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """The log of an apt-get that only takes notes, on a machine with no sudo."""
    (tmp_path / "env").symlink_to(shutil.which("env"))
    (tmp_path / "apt-get").write_text(f"#!/bin/sh\necho \"$@\" >> '{tmp_path}/calls'\n")
    (tmp_path / "apt-get").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path / "calls"


def test_root_installs_only_what_is_missing(calls, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    install([Tool("present", lambda: True), Tool("missing", calls.exists)])
    assert calls.read_text().splitlines() == ["update", "install -y --no-install-recommends missing"]


def test_an_install_that_did_not_help_is_reported(calls, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    with pytest.raises(SetupError, match="could not install missing"):
        install([Tool("missing", lambda: False)])


def test_an_ordinary_user_is_given_the_command(calls, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(SetupError, match="sudo apt-get install -y --no-install-recommends missing"):
        install([Tool("missing", lambda: False)])
    assert not calls.exists()
