"""Which files in a folder are pages."""

import os
from collections.abc import Iterator
from pathlib import Path

from siftline.app.inputs import Refused, unreadable
from siftline.shared.errors import Cause, RejectedError

# What lies beside saved pages. Any other file is tried, so that a PDF among them is reported and not lost.
_BYSTANDERS = (
    *(".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".ico", ".svg", ".mp3", ".mp4", ".swf"),
    *(".css", ".js", ".map", ".woff", ".woff2", ".ttf", ".otf", ".eot"),
    *(".json", ".jsonl", ".ndjson", ".jsonl.gz", ".ndjson.gz", ".csv", ".xlsx", ".toml", ".ttl", ".cdx"),
    *("thumbs.db", "desktop.ini"),
)
# "Save as" puts the frames, pictures and scripts of `page.html` in `page_files`.
_RESOURCE_FOLDERS = ("_files", ".files", "_文件")


class FolderWalk:
    def __init__(self) -> None:
        self.walked = False
        self.skipped = 0
        """Files and folders that were passed over as no pages; hidden ones are not counted."""

    def files(self, folder: str) -> Iterator[str | Refused]:
        """Depth first, in the order of their names."""
        self.walked = True
        found = self._walk(Path(folder), frozenset())
        yield next(found, Refused(folder, RejectedError(Cause.UNREADABLE_FILE, "the folder holds no pages")))
        yield from found

    def _walk(self, path: Path, ancestors: frozenset[Path]) -> Iterator[str | Refused]:
        try:
            if path.is_dir():
                yield from self._members(path, ancestors)
            elif path.name.lower().endswith(_BYSTANDERS) or path.is_fifo() or path.is_char_device():
                self.skipped += 1
            else:
                yield str(path)
        except OSError as error:
            yield Refused(str(path), unreadable(error))

    def _members(self, folder: Path, ancestors: frozenset[Path]) -> Iterator[str | Refused]:
        lineage = ancestors | {folder.resolve()}
        if lineage == ancestors or (ancestors and _holds_resources(folder)):
            self.skipped += 1
            return
        for name in sorted(os.listdir(folder)):  # noqa: PTH208 (names are far smaller than paths)
            if not name.startswith((".", "__MACOSX")):
                yield from self._walk(folder / name, lineage)


def _holds_resources(folder: Path) -> bool:
    stems = (folder.name.removesuffix(end) for end in _RESOURCE_FOLDERS if folder.name.endswith(end))
    return any((folder.parent / (stem + end)).is_file() for stem in stems for end in (".html", ".htm"))
