"""Tables as grids, with merged cells in every place that they cover."""

from typing import NamedTuple

from siftline.shared.schemas.cleaned import Block, Grid

_WIDEST_MERGE = 64
"""Merging stops at this column, so that colspan=999999999 costs nothing."""


class Cell(NamedTuple):
    text: str
    columns: int = 1
    rows: int = 1


def table_blocks(rows: list[list[Cell]]) -> list[Block]:
    """Rows of one cell at either end are only layout, so they come as lines."""
    wide = [index for index, row in enumerate(rows) if len([cell for cell in row if cell.text]) > 1]
    if not wide:
        return _lines(rows)
    end = min(len(rows), max(index + cell.rows for index in wide for cell in rows[index]))
    start = next(
        index for index, row in enumerate(rows) if index == wide[0] or any(cell.rows > 1 for cell in row)
    )
    if len(rows[wide[-1]]) > 2:
        while end < len(rows) and len(rows[end]) == len(rows[wide[-1]]):
            end += 1
    return [*_lines(rows[:start]), _expand(rows[start:end]), *_lines(rows[end:])]


def _lines(rows: list[list[Cell]]) -> list[Block]:
    return [line for row in rows for cell in row if cell.text for line in cell.text.split("\n")]


def _expand(rows: list[list[Cell]]) -> Grid:
    grid = Grid([], [])
    hanging: dict[int, tuple[int, int]] = {}  # By column: a cell from above, and the row in which it ends.
    for number, row in enumerate(rows):
        if not hanging and all(cell.columns == cell.rows == 1 for cell in row):
            grid.rows.append(list(range(len(grid.cells), len(grid.cells) + len(row))))
            grid.cells.extend([cell.text for cell in row])
            continue
        hanging = {column: entry for column, entry in hanging.items() if entry[1] > number}
        places: list[int] = []
        for cell in row:
            _take_hanging(places, hanging)
            for _ in range(max(1, min(cell.columns, _WIDEST_MERGE - len(places)))):
                if cell.rows > 1 and len(places) < _WIDEST_MERGE:
                    hanging[len(places)] = (len(grid.cells), number + cell.rows)
                places.append(len(grid.cells))
            grid.cells.append(cell.text)
        _take_hanging(places, hanging)
        grid.rows.append(places)
    return grid


def _take_hanging(places: list[int], hanging: dict[int, tuple[int, int]]) -> None:
    while len(places) in hanging:
        places.append(hanging[len(places)][0])
