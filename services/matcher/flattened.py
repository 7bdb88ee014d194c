"""Rebuilding tables that reach us as text, with spaces, line ends or nothing between their cells."""

import re
from itertools import takewhile

from siftline.services.matcher.lexicon import Lexicon
from siftline.services.matcher.numbering import split_number
from siftline.shared.ontology.grammar import any_of
from siftline.shared.schemas.cleaned import Grid

_FEWEST_HEADERS = 3
_MOST_HEADERS = 20
_LONGEST_HEADER = 18
_NEXT_CLAUSE = re.compile(r"\d{1,2}[.、]\D{2,12}[：:]|[^\d\s]{2,8}(?:日期|期限)：")
_FIGURE = re.compile(r"[￥¥]?\d[\d,]*+(?:\.\d{1,2}(?=\d{4,}\.\d)|\.\d++)?(?: ?[（(]?(?:万?元|%)[）)]?)?")
_MEASURED = re.compile(r"[元%￥¥]")


class FlattenedTables:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        endings = any_of(lexicon.grammar.words["firmEndings"])
        self._firm = re.compile(
            rf"(?:[^\W\d]|[（(][^\W\d]{{2,8}}[）)]){{2,40}}?{endings}(?:有限公司|有限责任公司|[^\W\d]{{1,8}}?[分支]公司)?"
        )

    def rebuild(self, lines: list[str], at: int) -> tuple[Grid, int] | None:
        """The table whose header begins at this line, and the line after it."""
        if found := self._headers_in_line(lines[at]):
            headers, rest, start = *found, at + 1
        else:
            headers = list(takewhile(self._is_header, lines[at : at + _MOST_HEADERS]))
            rest, start = "", at + len(headers)
        if len(headers) < _FEWEST_HEADERS:
            return None
        end = next((end for end in range(start, len(lines)) if _ends_table(lines[end])), len(lines))
        body = [rest, *lines[start:end]] if rest else lines[start:end]
        cells = _by_spacing(body, len(headers)) or self._by_content(headers, " ".join(body))
        if not cells:
            return None
        places = list(range(len(headers) + len(cells)))
        rows = [places[first : first + len(headers)] for first in places[:: len(headers)]]
        return Grid([*headers, *cells], rows), end

    def _is_header(self, text: str) -> bool:
        return len(text) <= _LONGEST_HEADER and self._lexicon.is_sure(text)

    def _headers_in_line(self, line: str) -> tuple[list[str], str] | None:
        headers: list[str] = []
        rest = line
        while len(headers) < _MOST_HEADERS and (header := self._opening_header(rest)):
            headers.append(header)
            rest = rest[len(header) :].lstrip()
        return (
            (headers, rest) if len(headers) >= _FEWEST_HEADERS and not rest.startswith(("：", ":")) else None
        )

    def _opening_header(self, text: str) -> str | None:
        word = text[:_LONGEST_HEADER].partition(" ")[0]
        if word[:2] not in self._lexicon.beginnings or "：" in word[:8]:
            return None
        return next(filter(self._lexicon.is_sure, (word[:end] for end in range(len(word), 1, -1))), None)

    def _by_content(self, headers: list[str], body: str) -> list[str]:
        """With no spacing to go by, only a firm's name and a figure with its unit can be told apart."""
        senses = [
            meaning.senses[0] if (meaning := self._lexicon.look_up(text)) else (None, None)
            for text in headers
        ]
        is_a = self._lexicon.grammar.ontology.is_a
        names = [
            at
            for at, (subject, prop) in enumerate(senses)
            if is_a(subject, "Supplier") and prop in (None, "name")
        ]
        amounts = [at for at, (subject, prop) in enumerate(senses) if prop == "amount"]
        if not names:
            return []
        figures = (
            [figure for figure in _FIGURE.finditer(body) if _MEASURED.search(figure[0])] if amounts else []
        )
        cells: list[str] = []
        for firm, figure in self._rows(body, figures, figure_first=bool(amounts) and amounts[0] < names[0]):
            row = [""] * len(headers)
            row[names[0]] = firm
            if amounts:
                row[amounts[0]] = figure
            cells += row
        return cells

    def _rows(self, body: str, figures: list[re.Match[str]], *, figure_first: bool) -> list[tuple[str, str]]:
        """The first firm between one figure and the next is that row's; later ones are in its address."""
        if not figures:
            firm = self._firm.search(body)
            return [(firm[0], "")] if firm else []
        cuts = [figure.end() for figure in figures]
        spans = (
            zip(cuts, [*cuts[1:], len(body)], strict=True)
            if figure_first
            else zip([0, *cuts], cuts, strict=False)
        )
        firms = [self._firm.search(body, start, end) for start, end in spans]
        return [(firm[0], figure[0]) for firm, figure in zip(firms, figures, strict=True) if firm]


def _ends_table(line: str) -> bool:
    return split_number(line)[0] == 1 or _NEXT_CLAUSE.match(line) is not None


def _by_spacing(body: list[str], width: int) -> list[str]:
    """The cells, if some kind of gap cuts the body into whole rows that are numbered in order, or into one."""
    for gap in ("\n", "  ", " "):
        cells = [cell.strip() for line in body for cell in line.split(gap)]
        firsts = cells[::width]
        if cells and len(cells) % width == 0 and (len(firsts) == 1 or _are_alike(firsts)):
            return cells
    return []


def _are_alike(firsts: list[str]) -> bool:
    return all(map(str.isdigit, firsts)) or len({first[-2:] for first in firsts}) == 1
