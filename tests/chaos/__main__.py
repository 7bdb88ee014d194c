"""`make chaos`."""

import sys

import cyclopts

from deploy.local.temporary import temporary_servers
from tests.chaos.run import run_chaos


def main(*, events: int = 20_000, seed: int = 1, commit_first: bool = False):
    """Run events through real Kafka and PostgreSQL under faults, and audit the result.

    Parameters
    ----------
    commit_first
        Plant a bug that loses messages, to see the audit fail.
    """
    scaled = ("fetcher", "cleaner", "resolver", "linker", "sink")
    with temporary_servers() as servers:
        complaints = run_chaos(*servers, size=events, seed=seed, scaled=scaled, commit_first=commit_first)
    print("\n".join(f"FAILED: {complaint}" for complaint in complaints) or "the audit passed")
    sys.exit(1 if complaints else 0)


cyclopts.run(main)
