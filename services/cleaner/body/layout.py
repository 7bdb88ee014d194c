"""From a tree to the lines and tables that a reader sees."""

import re
from dataclasses import dataclass, field

from lxml import etree

from siftline.services.cleaner.body.grids import Cell, table_blocks
from siftline.shared.markup.tree import Element
from siftline.shared.schemas.cleaned import Block
from siftline.shared.values.numerals import narrow

_TABLE_PARTS = ("table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "header", "legend")
_LISTS = ("ul", "ol", "li", "dl", "dt", "dd")
_BOXES = ("body", "div", "section", "article", "main", "center", "form", "fieldset", "blockquote")
_BREAKS = frozenset((*_TABLE_PARTS, *_HEADINGS, *_LISTS, *_BOXES, "p", "pre", "address", "br", "hr"))
_CELLS = ("td", "th")
_SHAPING = frozenset((*_CELLS, "tr", "table", "body", "pre"))
_WIDE = re.compile("[０-９Ａ-Ｚａ-ｚ．％／－]")
_COLON_AFTER_HAN = re.compile(":(?<=[\u4e00-\u9fff]:)")
_UNSEEN = re.compile("[\u200b-\u200f\ufeff\ue000-\uf8ff]")
_SPAN = re.compile(r"\s*(\d{1,9})")


def tidy(text: str) -> str:
    """On one line, with ASCII digits and letters, Chinese colons, and nothing that a reader does not see."""
    if not text.isprintable():
        text = " ".join(_UNSEEN.sub("", text).split())
    elif " " in text:
        text = " ".join(text.split())
    if ":" in text:
        text = _COLON_AFTER_HAN.sub("：", text)
    return _WIDE.sub(_narrowed, text)


def _narrowed(wide: re.Match[str]) -> str:
    return narrow(wide[0])


def blocks_of(root: Element) -> list[Block]:
    # With no element that breaks lines, the source's own line ends are all the layout there is.
    has_breaks = next(root.iter("p", "br", "tr", "li"), None) is not None
    reader = _Reader(preformatted=int(not has_breaks and len(root.findall(".//div")) < 4))
    pieces = reader.pieces
    for event, element in etree.iterwalk(root, events=("start", "end")):
        is_start = event == "start"
        if (tag := element.tag) in _BREAKS:
            if pieces:
                reader.end_line()
            if tag in _SHAPING:
                (reader.enter if is_start else reader.leave)(tag, element)
        # White space before a line's first word would only make work.
        if (text := element.text if is_start else element.tail) and (pieces or not text.isspace()):
            pieces.append(text)
    reader.end_line()
    return reader.blocks


@dataclass(slots=True)
class _Table:
    rows: list[list[Cell]] = field(default_factory=list)
    cell: list[str] | None = None
    """The lines of the open cell. A cell that holds a table is layout, and its lines join the page's."""


@dataclass(slots=True)
class _Reader:
    preformatted: int
    blocks: list[Block] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    tables: list[_Table] = field(default_factory=lambda: [_Table()])

    def enter(self, tag: object, _element: Element) -> None:
        if tag in _CELLS:
            self.tables[-1].cell = []
        elif tag == "tr":
            self.tables[-1].rows.append([])
        elif tag == "table":
            self._flush_table()
            self.tables.append(_Table())
        elif tag == "pre":
            self.preformatted += 1

    def leave(self, tag: object, element: Element) -> None:
        if tag in _CELLS:
            self._end_cell(element)
        elif tag in ("table", "body"):
            self._flush_table()
            self.tables = self.tables[:-1] or [_Table()]
        elif tag == "pre":
            self.preformatted -= 1

    def end_line(self) -> None:
        text, cell = "".join(self.pieces), self.tables[-1].cell
        self.pieces.clear()
        lines = self.blocks if cell is None else cell
        if self.preformatted:
            lines.extend(filter(None, map(tidy, text.splitlines())))
        elif line := tidy(text):
            lines.append(line)

    def _end_cell(self, element: Element) -> None:
        table = self.tables[-1]
        if table.cell is not None:
            table.rows = table.rows or [[]]
            columns, rows = element.get("colspan"), element.get("rowspan")
            table.rows[-1].append(
                Cell("\n".join(table.cell), _span(columns) if columns else 1, _span(rows) if rows else 1)
            )
            table.cell = None

    def _flush_table(self) -> None:
        table = self.tables[-1]
        self.blocks += table_blocks(table.rows) if table.rows else ()
        self.blocks += table.cell or ()
        table.rows, table.cell = [], None


def _span(stated: str) -> int:
    number = _SPAN.match(stated)
    return max(1, int(number[1])) if number else 1
