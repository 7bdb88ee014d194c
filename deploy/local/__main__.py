"""What `make up`, `make down` and `make tools` run."""

import fcntl
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cyclopts import App

from deploy.local.default_stack import DefaultStack
from deploy.local.kafka import fetch_jars
from deploy.local.tools import FOR_TESTS, SERVERS, install, kustomize
from siftline.shared.errors import SetupError

_STATE = Path(__file__).parents[2] / ".local"

app = App(name="python -m deploy.local")


@app.command
def tools(*, servers_only: bool = False) -> None:
    """Install the programs that the tests need, or say how."""
    install(SERVERS if servers_only else SERVERS + FOR_TESTS)
    fetch_jars()
    if not servers_only:
        kustomize()


@app.command
def up() -> None:
    """Start Kafka, PostgreSQL, every service and Prometheus, and wait until they are ready."""
    tools(servers_only=True)
    with _sole_use() as stack:
        stack.start()
    for name, address in (stack.addresses() | {"Logs": ".local/*/log"}).items():
        print(f"{name:<16} {address}")
    print("Try: .venv/bin/siftline publish examples/pages && .venv/bin/siftline status")


@app.command
def down() -> None:
    """Stop what `up` started, and keep the data."""
    with _sole_use() as stack:
        stopped = stack.stop()
    print(f"Stopped {', '.join(stopped)}. The data stays in .local/." if stopped else "Nothing was running.")


@contextmanager
def _sole_use() -> Iterator[DefaultStack]:
    _STATE.mkdir(exist_ok=True)
    with (_STATE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield DefaultStack(_STATE)


try:
    app()
except (SetupError, TimeoutError) as error:
    sys.exit(f"siftline: {error}")
