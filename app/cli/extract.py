"""`siftline extract`."""

import sys
import time
from pathlib import Path

from siftline.app.stages import Stages
from siftline.services.fetcher.inline import inline_page
from siftline.shared.errors import RejectedError
from siftline.shared.runtime.settings import Settings
from siftline.shared.schemas.events import PageEvent
from siftline.shared.schemas.records import Record


def extract(*, events: Path) -> None:
    """Turn pages into records in this process, with no servers."""
    settings = Settings.load()
    stages = Stages(settings)
    with events.open("rb") as lines:
        for line in lines:
            try:
                page = inline_page(PageEvent.read(line), int(time.time() * 1000), settings.max_page_bytes)
                for output in stages.run(page):
                    if isinstance(output, Record):
                        sys.stdout.buffer.write(output.to_json() + b"\n")
            except RejectedError as error:
                print(error, file=sys.stderr)
