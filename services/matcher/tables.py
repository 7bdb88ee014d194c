"""Reading a grid: headers on top, headers down the side, or labels beside their values."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from siftline.services.matcher.lexicon import LONGEST_LABEL, Lexicon, Meaning
from siftline.services.matcher.lines import LineReader
from siftline.services.matcher.numbering import split_number
from siftline.services.matcher.sheet import Sheet
from siftline.shared.schemas.cleaned import Grid
from siftline.shared.schemas.matched import Statement

_WORDY = re.compile(r"[^\d，。；：:]{2,20}[：:]?")
_INNER_COLON = re.compile(r"[：:](?![^（(]*[）)])\s*\S")


class Cell(NamedTuple):
    index: int
    column: int
    text: str
    meaning: Meaning | None
    """Set where the text is a label."""


class Row(NamedTuple):
    line: int
    cells: list[Cell]
    """Each merged cell once; empty ones are left out."""
    places: list[Cell | None]
    """By column."""


class TableReader:
    def __init__(self, lexicon: Lexicon, lines: LineReader) -> None:
        self._lexicon = lexicon
        self._lines = lines
        self._ontology = lexicon.grammar.ontology

    def read(self, grid: Grid, lines: Sequence[int], sheet: Sheet) -> None:
        meanings = [self._as_label(text) for text in grid.cells]
        rows = [_row(line, places, grid, meanings) for line, places in zip(lines, grid.rows, strict=True)]
        at = 0
        while at < len(rows):
            at = (
                self._with_side_headers(rows, at, sheet)
                or self._with_top_header(rows, at, sheet)
                or self._in_pairs(rows, at, sheet)
            )

    def _as_label(self, text: str) -> Meaning | None:
        if not 1 < len(text) <= LONGEST_LABEL + 10 or _INNER_COLON.search(text) or text[-1].isdigit():
            return None
        if text.endswith(("公司", "。")) and not self._lexicon.is_sure(text):
            return None
        meaning = self._lexicon.look_up(split_number(text)[1])
        # A project's or a firm's name may well end in a label's word.
        is_doubtful = meaning and meaning.rule in ("ending", "aside") and meaning.senses[0].property is None
        return None if is_doubtful and not text.endswith(("：", ":")) else meaning

    def _with_top_header(self, rows: list[Row], at: int, sheet: Sheet) -> int | None:
        """Each row below the header is a record. Gives the row after the last."""
        if not self._is_header(rows[at]) or at + 1 == len(rows):
            return None
        header = rows[at].places
        at += 1
        if _shares_cell(rows[at - 1], rows[at]) and self._is_header(rows[at]):
            header = [self._stacked(*cells) for cells in zip(header, rows[at].places, strict=False)]
            at += 1
        for cell in dict.fromkeys(filter(None, header)):
            sheet.count(cell.text, cell.meaning)
        while at < len(rows) and not self._ends_records(rows[at], header):
            if len(rows[at].cells) == 1 and rows[at].places.count(rows[at].cells[0]) > len(header) / 2:
                self._as_text(rows[at].line, rows[at].cells[0], sheet)
            else:
                self._record(
                    [(rows[at].line, *cells) for cells in zip(header, rows[at].places, strict=False)], sheet
                )
            at += 1
        return at

    def _is_header(self, row: Row) -> bool:
        cells = row.cells
        known = [cell for cell in cells if cell.meaning]
        if len(cells) < 2 or len(known) < min(2, len(cells)) or len(known) * 3 < len(cells):
            return False
        if any(cell.text.endswith(("：", ":")) for cell in cells) or not all(
            self._is_wordy(cell) for cell in cells
        ):
            return False
        # Labels and values alternate; only headers stand side by side.
        return any(cell.meaning for cell in cells[1::2]) and not (
            len(cells) in (4, 6)
            and len(known) * 2 == len(cells) + 2
            and not cells[1].meaning
            and all(cell.meaning for cell in cells[::2])
        )

    def _is_wordy(self, cell: Cell) -> bool:
        if cell.meaning:
            return True
        bare = re.sub(r"[（(].*[）)]|\s", "", cell.text[:80])
        return bool(_WORDY.fullmatch(bare)) and not bare.endswith(self._lexicon.grammar.words["firmEndings"])

    def _stacked(self, upper: Cell | None, lower: Cell | None) -> Cell | None:
        if upper is None or lower is None or upper.index == lower.index:
            return upper or lower
        text = upper.text + lower.text
        joined = self._lexicon.look_up(text) if self._lexicon.is_sure(text) else None
        if upper.meaning and self._ontology.is_a(upper.meaning.senses[0].subject, "Bystander"):
            joined = upper.meaning
        return lower._replace(
            text=text,
            meaning=joined
            or (
                lower.meaning
                if upper.meaning is None
                else upper.meaning
                if lower.meaning is None or lower.meaning.senses[0].subject is None
                else lower.meaning
            ),
        )

    def _ends_records(self, row: Row, header: list[Cell | None]) -> bool:
        if not row.cells or self._is_header(row):
            return bool(row.cells)
        first = row.cells[0]
        is_label = first.meaning and first.meaning.rank is None and first.meaning.senses[0].subject != "Item"
        if not is_label or first.meaning is None or first.meaning.rule == "ending" or first.column:
            return False
        if header[0] and header[0].meaning and header[0].meaning.senses[0].property == "changedItem":
            return False
        return len(row.cells) > 1 and not (header[0] and header[0].index == first.index)

    def _with_side_headers(self, rows: list[Row], at: int, sheet: Sheet) -> int | None:
        """Each column is a record: candidates or parties side by side. Gives the row after the last."""
        columns = self._column_heads(rows[at])
        if len(columns) < 2 and not (columns and self._is_ranked(columns[0])):
            return None
        end = at + 1
        while end < len(rows) and self._has_side_header(rows[end], columns[0].column):
            end += 1
        if end == at + 1 and columns[0].meaning:
            return None
        sides = [self._side_header(row, columns[0].column) for row in rows[at:end]]
        for head in columns:
            entries = [
                (row.line, side, _at(row, head.column)) for row, side in zip(rows[at:end], sides, strict=True)
            ]
            if head.meaning:
                entries[0] = (rows[at].line, head, head._replace(text=""))
            self._record(entries, sheet)
        return end

    def _column_heads(self, row: Row) -> list[Cell]:
        """Ranks, roles or firms across a row, after the cell that labels them."""
        cells = [cell for cell in row.cells if cell.column]
        if cells and all(map(self._is_ranked, cells)):
            return cells
        if len(cells) < 2:
            return []
        senses = [cell.meaning.senses[0] for cell in cells if cell.meaning]
        if len(senses) == len(cells):
            is_roles = all(prop is None and self._ontology.is_a(subject, "Party") for subject, prop in senses)
            return cells if is_roles and not self._names_party(row.cells[0]) else []
        return (
            cells
            if not senses and self._names_party(row.cells[0], "Supplier") and self._are_firms(cells)
            else []
        )

    def _are_firms(self, cells: list[Cell]) -> bool:
        return all(
            self._lexicon.grammar.has("firmEndings", cell.text) or len(cell.text) < 2 for cell in cells
        )

    def _is_ranked(self, cell: Cell) -> bool:
        return bool(cell.meaning and cell.meaning.rank and cell.meaning.senses[0].property in (None, "name"))

    def _names_party(self, cell: Cell, kind: str = "Party") -> bool:
        subject, prop = cell.meaning.senses[0] if cell.meaning else (None, None)
        return prop in (None, "name") and self._ontology.is_a(subject, kind)

    def _has_side_header(self, row: Row, first_column: int) -> bool:
        values = [cell for cell in row.cells if cell.column >= first_column]
        return (
            not self._is_header(row)
            and not any(map(self._is_ranked, values))
            and _at(row, first_column) != _at(row, 0)
            and not (
                len(values) == 1
                and row.places.count(values[0]) > 1
                and row.places[-1] == values[0]
                and len(row.places) - first_column > 1
                and not self._is_ranked(values[0])
                and row.cells[0].meaning
                and row.cells[0].meaning.senses[0].subject
                and not self._ontology.is_a(row.cells[0].meaning.senses[0].subject, "Supplier")
                and not self._ontology.is_a(row.cells[0].meaning.senses[0].subject, "Bystander")
            )
        )

    def _side_header(self, row: Row, first_column: int) -> Cell | None:
        sides = [cell for cell in row.cells if cell.column < first_column]
        return self._stacked(sides[0], sides[-1]) if sides else None

    def _record(self, entries: list[tuple[int, Cell | None, Cell | None]], sheet: Sheet) -> None:
        record = sheet.new_record()
        seen = set()
        for line, label, value in entries:
            if label is None or value is None or label.meaning is None or value.index in seen:
                continue
            seen.add(value.index)
            if label.index != value.index or not value.text or label.meaning.senses[0].property is None:
                source = value.text.replace("\n", " ")
                text = "" if label.index == value.index else value.text
                sheet.add(
                    Statement(line, None, None, label.text, text, source, "table", 0, 0, record),
                    label.meaning,
                )

    def _in_pairs(self, rows: list[Row], at: int, sheet: Sheet) -> int:
        line, cells = rows[at].line, [cell for cell in rows[at].cells if cell.text not in ("：", ":")]
        position = 0
        while position < len(cells):
            cell, after = cells[position], cells[position + 1] if position + 1 < len(cells) else None
            if self._is_label_of(cell, after):
                sheet.count(cell.text, cell.meaning)
                self._pair(line, cell, after, sheet)
                position += 1
            elif cell.meaning and len(cells) > 1:
                self._pair(line, cell, None, sheet)
            else:
                self._as_text(line, cell, sheet)
            position += 1
        return at + 1

    def _is_label_of(self, cell: Cell, after: Cell | None) -> bool:
        if after is None or after.text.endswith(("：", ":")):
            return False
        if cell.meaning is None:
            return (
                after.meaning is None
                and bool(_WORDY.fullmatch(cell.text))
                and not _INNER_COLON.search(after.text)
            )
        if after.meaning is None:
            return True
        # 货物 and 询价 are labels elsewhere, and values here.
        is_term = cell.meaning.senses[0].property in ("category", "procurementMethod")
        return is_term or after.meaning.score < 0.9

    def _pair(self, line: int, label: Cell, value: Cell | None, sheet: Sheet) -> None:
        text = value.text if value else ""
        is_passage = bool(_INNER_COLON.search(text)) and not text[0].isdigit()
        source = text.replace("\n", " ") or label.text.replace("\n", " ")
        if is_passage and label.meaning and label.meaning.senses[0].property is None:
            text = text.partition("\n")[0]
            text = "" if _INNER_COLON.search(text) else text
        sheet.add(Statement(line, None, None, label.text, text, source, "cell"), label.meaning)
        if value and (is_passage or label.meaning is None):
            self._as_text(line, value, sheet)

    def _as_text(self, line: int, cell: Cell, sheet: Sheet) -> None:
        self._lines.read([(line, text) for text in cell.text.split("\n")], sheet)


def _row(line: int, places: list[int], grid: Grid, meanings: list[Meaning | None]) -> Row:
    cells: dict[int, Cell] = {}
    for column, index in enumerate(places):
        if index not in cells and grid.cells[index]:
            cells[index] = Cell(index, column, grid.cells[index], meanings[index])
    return Row(line, list(cells.values()), [cells.get(index) for index in places])


def _at(row: Row, column: int) -> Cell | None:
    return row.places[column] if column < len(row.places) else None


def _shares_cell(upper: Row, lower: Row) -> bool:
    return not {cell.index for cell in upper.cells}.isdisjoint(cell.index for cell in lower.cells)
