"""A picture's real address, and whether it could show a product."""

import re

from siftline.services.cataloguer.marks import words_of
from siftline.shared.catalog_words import Words
from siftline.shared.markup.tree import Element

_ATTRIBUTES = Words("markup", "picture_attributes")
_NOT_PHOTOS = Words("markup", "not_photos")
_DESIGN_FOLDERS, _CONTENT_FOLDERS = Words("markup", "design_folders"), Words("markup", "content_folders")
_BACKGROUND = re.compile(r"background(?:-image)?\s?:[^;(]{0,40}url\(\s?['\"]?([^'\")]+)", re.IGNORECASE)
_PIXELS = re.compile(r"\d{1,5}(?![\d%])")
_SIZE_IN_NAME = re.compile(r"[-_@]([1-9]\d{1,2})[x-]([1-9]\d{1,2})\.(?:png|gif)$")
# A drawing program's names for the slices of a page's design.
_SLICE = re.compile(r"_r\d\d?_c\d\d?[._]|^(?:index|main|left|right|sub|ny|neiye|未标题-\d)\d?_\d\d\.")
_PICTURE_FILE = re.compile(r"\.(?:jpe?g|png|gif|webp|avif|bmp)(?:$|\?)", re.IGNORECASE)
_SMALLEST_PHOTO = 50
_LONGEST_ICON_NAME = 3


def picture_address(element: Element) -> str | None:
    """Of an image, lazy or not, or of an element's inline background."""
    if element.tag != "img":
        background = _BACKGROUND.search(element.get("style") or "")
        return background[1].strip() if background else None
    attributes = dict(element.items())
    choices = (attributes.get("srcset") or attributes.get("data-srcset") or "").split()[:1]
    addresses = [*(attributes[name] for name in _ATTRIBUTES.all if name in attributes), *choices]
    real = (
        address.strip() for address in addresses if not address.startswith("data:") and "{" not in address
    )
    return next(filter(None, real), None)


def is_photo(element: Element, address: str) -> bool:
    """Not a logo, a button or a rule. A long file name is a product's own, whatever words it has."""
    if any(0 < pixels(element, side) < _SMALLEST_PHOTO for side in ("width", "height")):
        return False
    file_name = address.partition("?")[0].rpartition("/")[2]
    if (size := _SIZE_IN_NAME.search(file_name)) and min(map(int, size.groups())) < 2 * _SMALLEST_PHOTO:
        return False
    if _SLICE.search(file_name):
        return False
    words = words_of(file_name.rpartition(".")[0])
    words = [word for word in words if len(word) > 1]
    named_as_icon = len(words) <= _LONGEST_ICON_NAME and not _NOT_PHOTOS.folded.isdisjoint(words)
    return not file_name.endswith(".svg") and (not named_as_icon or _is_numbered(file_name))


def _is_numbered(file_name: str) -> bool:
    """By a date or a hash, as uploads are."""
    return sum(map(str.isdigit, file_name)) > 5


def provenance(address: str) -> int:
    """1 for a file that an editor uploaded, -1 for one of the site's design, else 0."""
    folders, _, file_name = address.partition("?")[0].rpartition("/")
    words = words_of(folders.rpartition("//")[2].partition("/")[2] if "//" in folders else folders)
    if not _CONTENT_FOLDERS.folded.isdisjoint(words) or _is_numbered(file_name):
        return 1
    return -1 if not _DESIGN_FOLDERS.folded.isdisjoint(words) else 0


def pixels(element: Element, side: str) -> int:
    stated = _PIXELS.match(element.get(side) or "")
    return int(stated[0]) if stated else 0


def is_picture_file(address: str) -> bool:
    return _PICTURE_FILE.search(address) is not None
