"""The line that names a detail page's product. Every other field is looked for around it."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from siftline.services.cataloguer.outline import Line, Piece, joined
from siftline.services.cataloguer.pictures import provenance
from siftline.services.cataloguer.reading import Reading
from siftline.services.cataloguer.sections import HOME, PRODUCTS, section_named
from siftline.shared.catalog_words import Words, fold
from siftline.shared.markup.repeats import lineage

_COMPANIES = Words("sections", "companies")
_ACTIONS = Words("sections", "actions")
_NAME_LABELS, _BUY = Words("fields", "name"), Words("fields", "buy")
_LABELLED = re.compile(r"[【\[]?([^:：】\]]{2,16})(?:[:：】\]]|- )\s?(.+)")
_HEADING_SCORES = {"h1": 4.0, "h2": 2.5, "h3": 2.0, "h4": 2.0}
_MARK_SCORES = {
    "furniture": -2.5,
    "aside": -0.5,
    "related": -3,
    "hidden": -2,
    "review": -2,
    "banner": -1.5,
    "product": 0.5,
}
_SECTION_SCORES: dict[str | None, float] = {"related": -4, "news": -3, "others": -2}
_LONGEST_NAME, _LONGEST_PLAIN_NAME = 250, 72
_SUMMARIES = etree.XPath("head/meta[@name='keywords' or @name='description']/@content")
_PROSE = re.compile(r"[，。：！!]|\.(?: |$)")
_LONGEST_CATEGORY = 15
_LONGEST_ECHOES = 4000
_LEAST_SCORE = 1


class Heading(NamedTuple):
    name: str
    piece: Piece
    score: float


def find_heading(reading: Reading, known_name: str | None = None) -> Heading | None:
    """The best of the lines that look like a heading, or say what the title, the data or the trail say."""
    ranked = sorted(_candidates(reading, known_name), key=lambda heading: -heading.score)
    named = (
        heading for heading in ranked if heading.score >= _LEAST_SCORE and _could_name_a_product(heading.name)
    )
    return next(named, None) or _unshown_heading(reading) or _plain_heading(reading)


def _unshown_heading(reading: Reading) -> Heading | None:
    """A page that a script fills in, or whose heading is a picture, still has its data and its trail."""
    stated = [product.values.get("name") for product in reading.declared]
    stated += [reading.open_graph.values.get("name")] * ("type" in reading.open_graph.values)
    name = next(filter(None, [*stated, *reading.trail_steps[-1:]]), None)
    start = reading.trail[-1] if reading.trail else Piece(0, reading.page.tree, {})
    return Heading(name, start, 0) if name and _could_name_a_product(name) else None


def _plain_heading(reading: Reading) -> Heading | None:
    """Where only a style sheet marks it: a short line before a photo, or before the text under a trail."""
    start = reading.trail[-1].position if reading.trail else -1
    for line, following in pairwise(reading.outline.lines):
        piece, text = line.first, line.text
        if (
            piece.position <= start
            or len(text.encode()) > _LONGEST_PLAIN_NAME
            or _surroundings(piece, reading) < 0
        ):
            continue
        after = reading.outline.pieces[line.phrases[-1].position + 1]
        opens = (
            provenance(after.picture) > 0
            if after.picture
            else bool(reading.trail) and not following.first.href
        )
        if opens and not after.href and not piece.href and "：" not in text and _could_name_a_product(text):
            return Heading(text, piece, 0)
    return None


def without_name_label(text: str) -> str:
    labelled = _LABELLED.fullmatch(text)
    return labelled[2] if labelled and (labelled[1] in _NAME_LABELS or labelled[1] in PRODUCTS) else text


def _candidates(reading: Reading, known_name: str | None) -> Iterator[Heading]:
    echoes, in_trail = _Echoes(reading), set(reading.trail)
    lines = [
        line
        for line in reading.outline.lines
        if line.first not in in_trail and len(line.text) <= _LONGEST_NAME
    ]
    for before, line in zip([None, *lines], lines, strict=False):
        if "link" in line.first.within and "heading" not in line.first.within:
            continue
        prominence = _prominence(line, reading) + 3 * (before is not None and _is_name_label(before.text))
        # A heading may have a subtitle, a translation or a price, which the title will not have.
        parts = [phrase.text for phrase in line.phrases[:6]] if prominence else []
        for text in dict.fromkeys((_whole_text(reading, line), *parts)):
            name = without_name_label(text)
            if (
                score := prominence + echoes.score(name) + 3 * (name != text) + 10 * (text == known_name)
            ) > 0:
                yield Heading(name, line.first, score + _surroundings(line.first, reading))


def _is_name_label(text: str) -> bool:
    return text[-1] in ":：" and text in _NAME_LABELS


def _whole_text(reading: Reading, line: Line) -> str:
    """A main heading may run over lines, and hold words for screen readers or a price."""
    heading = line.first.within.get("heading")
    if heading is None or len(reading.outline.span(heading)) > 8:
        return line.text
    pieces = reading.outline.inside(heading) if heading.tag == "h1" else line.phrases
    shown = [
        piece
        for piece in pieces
        if all(piece.within.get(mark) is not piece.element for mark in ("hidden", "price"))
        and piece.element.tag != "small"
    ]
    return joined(shown) or line.text


def _prominence(line: Line, reading: Reading) -> float:
    within = line.first.within
    named = within.get("name")
    is_named = named is not None and len(reading.outline.span(named)) <= 4
    if "heading" in within:
        return _HEADING_SCORES.get(str(within["heading"].tag), 1.5) + 0.5 * is_named
    return 1.5 * is_named + ("bold" in within and len(line.text) < 40 and not _is_a_label(line))


def _is_a_label(line: Line) -> bool:
    """It ends in a colon, or its value is in the next cell."""
    cell = next((node for node in islice(lineage(line.first.element), 3) if node.tag in ("td", "th")), None)
    return line.text[-1] in ":：" or (cell is not None and cell.getnext() is not None and len(line.text) < 7)


def _surroundings(piece: Piece, reading: Reading) -> float:
    """A product's name is in the main column, after the trail and just above the price."""
    score = sum(score for mark, score in _MARK_SCORES.items() if mark in piece.within)
    following = reading.outline.pieces[piece.position + 1 : piece.position + 4]
    score += "price" not in piece.within and any("price" in other.within for other in following)
    if reading.trail:
        steps = piece.position - reading.trail[-1].position
        score += -1.5 if steps < 0 else 1.0 * (steps < 12)
    return score + _SECTION_SCORES.get(piece.section, 0) - 1.5 * ("link" in piece.within)


def _could_name_a_product(name: str) -> bool:
    if len(fold(name)) < 2 or name[-1] in ":：" or "{{" in name:
        return False
    is_company = len(name) < 50 and fold(name).endswith(tuple(_COMPANIES.folded))
    return not (section_named(name) or name in HOME or name in _ACTIONS or name in _BUY or is_company)


class _Echoes:
    """The places that repeat a product's name."""

    def __init__(self, reading: Reading) -> None:
        parts = reading.title_parts
        self._title = fold("".join(parts))
        self._first_part = fold(parts[0]) if parts else ""
        self._last_part = fold(parts[-1]) if len(parts) > 1 else ""
        declared = [*reading.declared[:3], reading.open_graph]
        self._declared = [fold(product.values["name"]) for product in declared if "name" in product.values]
        # A step that is a link names the category above the product.
        self._step_score = 0.5 if reading.trail and "link" in reading.trail[-1].within else 2.5
        self._captions = {
            fold(photo.element.get("alt", "")) for photo in reading.outline.photos[:200] if not photo.href
        }
        self._last_step = fold(reading.trail_steps[-1]) if reading.trail_steps else ""
        self._names = [name for name in (self._first_part, *self._declared) if name]
        told = [unquote(reading.page.url.partition("?")[0][:500]), *_SUMMARIES(reading.page.tree)[:2]]
        self._told = " ".join(fold(text[:300]) for text in told)
        """The address, the keywords and the summary, which say more than the name."""
        echoes = [self._title, self._last_step, *self._declared, self._told, *sorted(self._captions)]
        self._all = " ".join(echoes)[:_LONGEST_ECHOES]

    def score(self, text: str) -> float:
        if len(name := fold(text)) < 2:
            return 0
        if name not in self._all and not any(known in name for known in self._names):
            return 0
        is_told = name in self._told and len(name.encode()) > _LONGEST_CATEGORY and not _PROSE.search(text)
        in_data = max((_overlap(name, declared) for declared in self._declared), default=0)
        in_title = max(_overlap(name, self._first_part), _overlap(name, self._title))
        if (
            name != self._last_part
            and name in self._title
            and (len(name) > 20 or self._title.startswith(name))
        ):
            in_title = max(in_title, 0.6)
        return (
            4 * in_title
            + 2 * in_data
            + self._step_score * (name == self._last_step)
            + 1.5 * (name in self._captions)
            + 2.5 * (is_told and not in_title)
        )


def _overlap(one: str, other: str) -> float:
    """The share of the longer text that the shorter fills, if that is much."""
    shorter, longer = (one, other) if len(one) < len(other) else (other, one)
    return len(shorter) / len(longer) if 2.5 * len(shorter) > len(longer) and shorter in longer else 0
