"""A page as a reader meets it: phrases and pictures in order, each knowing what it stands in."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from lxml import etree

from siftline.services.cataloguer.marks import Marker, Marks
from siftline.services.cataloguer.pictures import is_photo, picture_address
from siftline.shared.markup.tree import Element, squash

_UNSEEN = {"head", "title", "script", "style", "noscript", "template", "svg", "select", "textarea", "iframe"}
_STYLING = {"b", "strong", "font", "u", "sub", "sup", "big", "mark", "abbr", "wbr", "nobr", "bdi"}
_INLINE = _STYLING | {"a", "span", "i", "em", "small", "label", "del", "s", "strike", "ins", "img", "input"}
_NOWHERE = range(0)


@dataclass(slots=True, eq=False)
class Piece:
    """A phrase, or with `picture` a photo."""

    position: int
    element: Element
    within: dict[str, Element]
    """For each mark, the innermost element around the piece that has it."""
    text: str = ""
    picture: str | None = None
    gap: str = "\n"
    """What parts a phrase from the one before: a line break, a space or nothing."""
    section: str | None = None
    """What the heading above it announces; see `sections.py`."""

    @property
    def href(self) -> str | None:
        return self.within["link"].get("href") if "link" in self.within else None


@dataclass(slots=True, eq=False)
class Line:
    phrases: list[Piece]
    text: str

    @property
    def first(self) -> Piece:
        return self.phrases[0]


class Outline:
    def __init__(self, root: Element) -> None:
        walk = _Walk()
        walk.read(root)
        self.root = root
        self.pieces = walk.pieces
        self._spans = walk.spans
        self.phrases = [piece for piece in self.pieces if piece.text]
        self.photos = [piece for piece in self.pieces if piece.picture]

    def span(self, element: Element) -> range:
        """The positions of the pieces inside the element."""
        return self._spans.get(element, _NOWHERE)

    def inside(self, element: Element) -> list[Piece]:
        span = self.span(element)
        return self.pieces[span.start : span.stop]

    def text(self, element: Element) -> str:
        return joined(self.inside(element))

    @cached_property
    def lines(self) -> list[Line]:
        return lines_of(self.phrases)


def lines_of(pieces: Iterable[Piece]) -> list[Line]:
    runs: list[list[Piece]] = []
    for piece in pieces:
        if piece.text and (piece.gap == "\n" or not runs):
            runs.append([piece])
        elif piece.text:
            runs[-1].append(piece)
    return [Line(run, run[0].text if len(run) == 1 else joined(run)) for run in runs]


def joined(pieces: Iterable[Piece]) -> str:
    return "".join([piece.gap + piece.text for piece in pieces if piece.text]).replace("\n", " ").lstrip()


class _Walk:
    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.spans: dict[Element, range] = {}
        self._marker = Marker()
        self._open: list[tuple[Element, dict[str, Element], int]] = []
        """For each open element: the element that owns its text, its marks, and its first position."""
        self._phrase: Piece | None = None
        self._parts: list[str] = []
        self._gap = "\n"

    def read(self, root: Element) -> None:
        self._open.append((root, {}, 0))
        events = etree.iterwalk(root, events=("start", "end"))
        for event, element in events:
            tag = element.tag
            if event == "start" and tag in _UNSEEN:
                events.skip_subtree()
            elif event == "start":
                self._enter(element, tag)
            else:
                self._leave(element, tag)

    def _enter(self, element: Element, tag: object) -> None:
        owner, within, _ = self._open[-1]
        marks = self._marker.marks(element, tag)
        if marks:
            within = within.copy()
            for mark in marks:
                within[mark] = element
        if tag not in _INLINE or self._stands_apart(element, tag, marks, within):
            owner = element
            if self._phrase is not None:
                self._end_phrase(self._phrase)
            if tag not in _INLINE:
                self._gap = "\n"
        self._open.append((owner, within, len(self.pieces)))
        if tag == "img" or "backdrop" in marks:
            self._add_photo(element, within)
        if text := _button_label(element) if tag == "input" else element.text:
            self._add(text)

    def _stands_apart(self, element: Element, tag: object, marks: Marks, within: dict[str, Element]) -> bool:
        """Whether an inline element is a field of its own, rather than styling inside a phrase."""
        if tag in _STYLING:
            return "price" in within or "struck" in marks
        if marks or tag in ("img", "input"):
            return True
        in_mid_phrase = self._phrase is not None and bool((element.tail or "").strip())
        return not in_mid_phrase and (not element.keys() or "class" in element.attrib)

    def _leave(self, element: Element, tag: object) -> None:
        if tag not in _UNSEEN:
            owner, _, start = self._open.pop()
            if self._phrase is not None and owner is element:
                self._end_phrase(self._phrase)
            if tag not in _INLINE:
                self._gap = "\n"
            if (end := len(self.pieces)) > start:
                self.spans[element] = range(start, end)
        if tail := element.tail:
            self._add(tail)

    def _add(self, text: str) -> None:
        if self._phrase is not None:
            self._parts.append(text)
        elif text.isspace():
            self._gap = self._gap or " "
        else:
            owner, within, _ = self._open[-1]
            gap = self._gap or " " * text[0].isspace()
            self._phrase, self._parts = Piece(len(self.pieces), owner, within, gap=gap), [text]
            self.pieces.append(self._phrase)

    def _add_photo(self, element: Element, within: dict[str, Element]) -> None:
        if (address := picture_address(element)) and is_photo(element, address):
            self.pieces.append(Piece(len(self.pieces), element, within, picture=address))

    def _end_phrase(self, phrase: Piece) -> None:
        text = "".join(self._parts)
        phrase.text, self._gap, self._phrase = squash(text), " " * text[-1].isspace(), None


def _button_label(field: Element) -> str | None:
    return field.get("value") if field.get("type") in ("submit", "button") else None
