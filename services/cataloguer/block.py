"""The part of a detail page that is about its own product."""

from bisect import bisect_left
from functools import cached_property

from siftline.services.cataloguer.outline import Line, Piece
from siftline.services.cataloguer.reading import Reading
from siftline.shared.catalog_words import Words
from siftline.shared.markup.tree import Element

_FOREIGN_MARKS = ("furniture", "related", "review", "trail")
_FOREIGN_SECTIONS = ("related", "news", "others")
_IMPRINT = Words("sections", "imprint")
_LINES_ABOVE, _FOOT_LINES = 12, 15
_LONGEST_BOX = 400


class Block:
    """Everything but menus, neighbours, reviews and news. `anchor` is the piece that names the product."""

    def __init__(self, reading: Reading, anchor: Piece) -> None:
        self.reading, self.outline, self.anchor = reading, reading.outline, anchor
        own = [line for line in self.outline.lines if self.holds(line.first)]
        at = bisect_left(own, anchor.position, key=lambda line: line.phrases[-1].position)
        self.above: list[Line] = own[max(0, at - _LINES_ABOVE) : at]
        self.specs_above = [line for line in own[:at] if line.first.section == "own"]
        # Further up, a copyright sign is a picture's credit.
        last_lines = range(max(at + 1, len(own) - _FOOT_LINES), len(own))
        foot = next((n for n in last_lines if _IMPRINT.occur_in(own[n].text[:100])), len(own))
        self.below: list[Line] = own[at:foot]
        """From the name's own line to the foot of the page."""
        self._end = own[foot].first.position if foot < len(own) else len(self.outline.pieces)

    def holds(self, piece: Piece) -> bool:
        if piece.section in _FOREIGN_SECTIONS and piece.section != self.anchor.section:
            return False
        within = piece.within
        # Templates put a product's text in an article's box, so only a news box's links are foreign.
        if "link" in within and self.marked(piece, "news"):
            return False
        return within.keys().isdisjoint(_FOREIGN_MARKS) or not any(
            mark in within and not self.surrounds(within[mark]) for mark in _FOREIGN_MARKS
        )

    def surrounds(self, element: Element) -> bool:
        """A class on an element around the product's name says nothing about any one part of the product."""
        return self.anchor.position in self.outline.span(element)

    def marked(self, piece: Piece, mark: str) -> bool:
        return mark in piece.within and not self.surrounds(piece.within[mark])

    def by_distance(self, most: float = _LONGEST_BOX) -> list[tuple[float, Line]]:
        """The nearest lines, with how many lines off they are. Above the name counts for more."""
        return self._by_distance[: bisect_left(self._by_distance, most, key=lambda entry: entry[0])]

    @cached_property
    def _by_distance(self) -> list[tuple[float, Line]]:
        above = [(6.0 + 4 * steps, line) for steps, line in enumerate(reversed(self.above))]
        return sorted([*enumerate(self.below[:_LONGEST_BOX]), *above], key=lambda entry: entry[0])

    @cached_property
    def photos(self) -> list[Piece]:
        return [photo for photo in self.outline.photos if photo.position < self._end and self.holds(photo)]
