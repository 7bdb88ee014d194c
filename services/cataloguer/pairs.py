"""Labels with their values: table rows, definition lists, two-part rows and `label: value` lines."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from siftline.services.cataloguer.outline import Line, Outline, Piece
from siftline.services.cataloguer.sections import section_named
from siftline.shared.catalog_words import Words
from siftline.shared.markup.tree import Element

_COLUMN_HEADS = Words("fields", "column_heads")
_SERIAL_HEADS = Words("fields", "serial_heads")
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


def find_pairs(outline: Outline, lines: list[Line]) -> list[Pair]:
    """In the page's order."""
    pairs, in_cells = [], set[Piece]()
    for label, value, first in _in_tables(outline, lines):
        pairs.append(Pair(outline.text(label), outline.text(value), first, True))
        if _tidy(pairs[-1:]) and not section_named(pairs[-1].label):
            in_cells.update(outline.inside(label), outline.inside(value))
    loose = [line for line in lines if line.first not in in_cells]
    pairs += [*_in_lines(outline, loose), *_in_two_part_rows(outline, loose)]
    return sorted(_tidy(pairs), key=lambda pair: pair.piece.position)


def pairs_in_lines(outline: Outline, lines: list[Line]) -> list[Pair]:
    return _tidy(_in_lines(outline, lines))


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


def _in_tables(outline: Outline, lines: list[Line]) -> Iterator[tuple[Element, Element, Piece]]:
    """Each label's cell, its value's, and the label's first phrase."""
    starts = {line.first for line in lines}
    for table in outline.root.iter("table", "dl"):
        for label, value in _table_cells(table) if table.tag == "table" else _definitions(table):
            if 0 < len(outline.span(label)) <= 3 and 0 < len(outline.span(value)) <= 12:
                first = next((piece for piece in outline.inside(label) if piece in starts), None)
                if first and not _has_own_value(outline.text(label)):
                    yield label, value, first


def _has_own_value(text: str) -> bool:
    return any(colon in text.rstrip(_TRIMMINGS) for colon in ":：")


def _table_cells(table: Element) -> Iterator[tuple[Element, Element]]:
    """Labels down the side, in one pair of columns or two; or along the top of a single row."""
    rows = [row.findall("*") for path in ("tr", "*/tr") for row in table.findall(path)]
    rows = [cells[1:] if len(cells) == 3 and cells[0].get("rowspan") else cells for cells in rows]
    if rows and len(rows[0]) == 3 and _cell_text(rows[0][0]) in _SERIAL_HEADS:
        rows = [cells[1:] for cells in rows]
    widths = Counter(map(len, rows))
    if len(rows) == 2 and len(rows[0]) == len(rows[1]) and _heads_columns(rows):
        yield from zip(*rows, strict=True)
        return
    has_head = bool(rows) and len(rows[0]) > 1 and _is_head_row(rows[0])
    is_doubled = widths[4] and not has_head and _alternates(rows)
    if is_doubled or widths[2] >= sum(count for width, count in widths.items() if width > 2):
        for cells in rows[has_head:]:
            if len(cells) == 2 or (len(cells) == 4 and is_doubled):
                yield from zip(cells[::2], cells[1::2], strict=True)


def _heads_columns(rows: list[list[Element]]) -> bool:
    return _is_head_row(rows[0]) or (len(rows[0]) > 2 and not (len(rows[0]) == 4 and _alternates(rows)))


def _is_head_row(cells: list[Element]) -> bool:
    return all(cell.tag == "th" for cell in cells) or all(_cell_text(cell) in _COLUMN_HEADS for cell in cells)


def _cell_text(cell: Element) -> str:
    return "".join(islice(cell.itertext(), 6)).strip()


def _alternates(rows: list[list[Element]]) -> bool:
    """In label, value, label, value rows, the first and third columns are words that never repeat."""
    labels = [_cell_text(cell) for cells in rows if len(cells) == 4 for cell in cells[::2]]
    has_numbers = any(label[:1].isdigit() or label[-1:].isdigit() for label in labels)
    return len(set(labels)) == len(labels) and not has_numbers


def _definitions(definitions: Element) -> Iterator[tuple[Element, Element]]:
    entries = [*definitions.findall("*"), *definitions.findall("div/*")]
    return ((term, value) for term, value in pairwise(entries) if (term.tag, value.tag) == ("dt", "dd"))


def _in_lines(outline: Outline, lines: list[Line]) -> Iterator[Pair]:
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        for part in _NEXT_LABEL.split(line.text[: 2 * _LONGEST_VALUE]) if _LABELLED.match(line.text) else ():
            if (labelled := _LABELLED.fullmatch(part)) is None:
                continue
            label, value = labelled[1] or labelled[3], labelled[2] or labelled[4] or ""
            if not value and following and _share_a_row(outline, line, following):
                value = following.text
            # A numbered line with a long value is a selling point, and stays unsound.
            yield Pair(_NUMBERING.sub("", label) if len(value) < 25 else label, value, line.first, True)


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
        yield Pair(label.text, value.text, label, is_table)
