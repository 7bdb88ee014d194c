"""Labels with their values: table rows, definition lists, two-part rows and `label: value` lines."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from siftline.services.cataloguer.outline import Line, Outline, Piece, joined
from siftline.services.cataloguer.sections import section_named
from siftline.services.cataloguer.tables import labelled_cells
from siftline.shared.catalog_words import fold
from siftline.shared.markup.tree import Element

_NUMBERING = re.compile(r"^[(（]?\d{1,2}(?:[、)）．]|\.(?!\d)) ?")
_LABELLED = re.compile(r"[【\[]([^】\]]{1,20})[】\]][:： ]*(.*)|([^:：#]{1,40})(?:[:：]|#:?) ?(?!//)(.*)")
_NEXT_LABEL = re.compile(r"[ ;；|]+(?=[\u4e00-\u9fff]{2,8} ?[:：])")
_NO_LABEL = re.compile(r"[，。；！？!?]|^[(（]?[\d一二三四五六七八九十]{1,2}(?:[、)）．]|\.(?!\d))|^[\W\d]*$")
_HAN = re.compile(r"[\u4e00-\u9fff]")
_SPACE_IN_HAN = re.compile(r"(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])")
_TRIMMINGS = " :：·•●◆■★*-〈〉<>\u200e\u200f"
_AROUND_VALUE = " :：;；〉\u200e\u200f"
_LONGEST_VALUE = 500
_LEAST_LOOSE_ROWS = 3


class Pair(NamedTuple):
    label: str
    value: str
    piece: Piece
    is_tabular: bool
    """Part of a table or a list of such pairs, so more than a chance neighbour."""
    is_link: bool
    """Whether the value leads to another page."""


def find_pairs(outline: Outline, lines: list[Line]) -> list[Pair]:
    """In the page's order."""
    pairs, in_cells = [], set[Piece]()
    for (label, *cells), first in _in_tables(outline, lines):
        value = [
            piece for cell in cells for piece in outline.inside(cell) if piece.text != "/" or cell is cells[0]
        ]
        pairs.append(Pair(outline.text(label), joined(value), first, True, _is_link(value)))
        if _tidy(pairs[-1:]) and not section_named(pairs[-1].label):
            in_cells.update(outline.inside(label), value)
    loose = [line for line in lines if line.first not in in_cells]
    pairs += [*_in_lines(outline, loose), *_in_two_part_rows(outline, loose)]
    return sorted(_tidy(pairs), key=lambda pair: pair.piece.position)


def pairs_in_lines(outline: Outline, lines: list[Line]) -> list[Pair]:
    return _tidy(_in_lines(outline, lines))


def _is_link(value: list[Piece]) -> bool:
    return bool(value) and all(piece.href for piece in value)


def _tidy(pairs: Iterable[Pair]) -> list[Pair]:
    trimmed = (
        pair._replace(label=_label(pair.label), value=pair.value.strip(_AROUND_VALUE)) for pair in pairs
    )
    return list(filter(_is_sound, trimmed))


def _label(text: str) -> str:
    return _SPACE_IN_HAN.sub("", text.strip(_TRIMMINGS))


def _is_sound(pair: Pair) -> bool:
    is_short = len(_HAN.findall(pair.label)) <= 14 and len(pair.label) <= 40 and pair.label.count(" ") < 6
    return is_short and not _NO_LABEL.search(pair.label) and 0 < len(pair.value) <= _LONGEST_VALUE


def _in_tables(outline: Outline, lines: list[Line]) -> Iterator[tuple[list[Element], Piece]]:
    """The cells of each label and its value, with the label's first phrase."""
    starts = {line.first for line in lines}
    for table in outline.root.iter("table", "dl"):
        for cells in labelled_cells(table) if outline.span(table) else ():
            if 0 < len(outline.span(cells[0])) <= 3 and 0 < len(outline.span(cells[1])) <= 12:
                first = next((piece for piece in outline.inside(cells[0]) if piece in starts), None)
                if first and not _has_own_value(outline.text(cells[0])):
                    yield cells, first


def _has_own_value(text: str) -> bool:
    return any(colon in text.rstrip(_TRIMMINGS) for colon in ":：")


def _in_lines(outline: Outline, lines: list[Line]) -> Iterator[Pair]:
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        for part in _NEXT_LABEL.split(line.text[: 2 * _LONGEST_VALUE]) if _LABELLED.match(line.text) else ():
            if (labelled := _LABELLED.fullmatch(part)) is None:
                continue
            label, value = labelled[1] or labelled[3], labelled[2] or labelled[4] or ""
            last = line.phrases[-1]
            if not value and following and _share_a_row(outline, line, following):
                value, last = following.text, following.phrases[-1]
            is_link = bool(last.href) and fold(last.text).endswith(fold(value))
            # A numbered line with a long value is a selling point, and stays unsound.
            yield Pair(
                _NUMBERING.sub("", label) if len(value) < 25 else label, value, line.first, True, is_link
            )


def _share_a_row(outline: Outline, line: Line, following: Line) -> bool:
    """Whether some element holds these two lines and little else."""
    start, end = line.first.position, following.phrases[-1].position + 1
    spans = map(outline.span, islice(line.first.element.iterancestors(), 4))
    around = next((span for span in spans if span.stop >= end), None)
    return around is not None and len(around) <= end - start + 1 and not _has_own_value(following.text)


def _in_two_part_rows(outline: Outline, lines: list[Line]) -> Iterator[Pair]:
    """Elements that hold just two phrases, as tables made of `div` or `span` have."""
    rows = []
    for label, value in pairwise(phrase for line in lines for phrase in line.phrases):
        if (
            len(label.text) <= 40
            and "link" not in label.within
            and not any(colon in label.text + value.text[0] for colon in ":：")
        ):
            both = range(label.position, value.position + 1)
            around = (label.element, *islice(label.element.iterancestors(), 4))
            holders = [element for element in around if len(both) == 2 and outline.span(element) == both]
            if holders and holders[0].tag != "tr":
                rows.append((holders[-1].getparent(), label, value))
    siblings = Counter(parent for parent, _, _ in rows)
    for parent, label, value in rows:
        is_table = siblings[parent] >= _LEAST_LOOSE_ROWS and (
            "specs" in label.within or label.section == "own"
        )
        yield Pair(label.text, value.text, label, is_table, _is_link([value]))
