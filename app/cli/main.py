"""The entry point of the `siftline` command."""

import os
import sys

from siftline.shared.collector import relax_collector


def main() -> None:
    relax_collector()  # Before the imports, which gain the most from it.
    from siftline.app.cli.commands import app
    from siftline.shared.errors import RejectedError, SetupError

    try:
        app()
    except (SetupError, RejectedError) as error:
        print(f"siftline: {error}", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough; Python would complain again while flushing.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
