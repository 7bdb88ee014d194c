"""The repeated structures of a page that could be its list of products."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

from siftline.services.cataloguer.entries import Entry, could_be_name, named_entries
from siftline.services.cataloguer.keywords import KeywordPaths
from siftline.services.cataloguer.outline import Outline, Piece
from siftline.shared.catalog_words import Words
from siftline.shared.markup.repeats import Paths, items_around
from siftline.shared.markup.tree import Element

PLACES = ("furniture", "aside", "banner", "related", "news")
_NAME_LABELS, _MODEL_LABELS = Words("fields", "name"), Words("fields", "model")
_LARGEST_CARD = 60
_LARGEST_FLAT_CARD = 8


class Group(NamedTuple):
    layout: str
    """`cards`, `table` or `list`."""
    entries: list[Entry]


def card_groups(outline: Outline, keywords: KeywordPaths) -> Iterator[Group]:
    """Photos on one path, each with the text around it."""
    for photos in _alike(outline, outline.photos, Paths(classes=False)):
        if entries := named_entries(_cards(outline, _one_per_card(photos)), keywords):
            yield Group("cards", entries)


def list_groups(outline: Outline, keywords: KeywordPaths) -> Iterator[Group]:
    """Links, headings, list items and keyword hits on one path."""
    phrases = (
        phrase
        for phrase in outline.phrases
        if "furniture" not in phrase.within or not _is_place(outline, phrase, "furniture")
    )
    phrases = (phrase for phrase in phrases if _stands_out(phrase) or keywords.support(phrase))
    for group in _alike(outline, phrases, Paths()):
        names = [phrase for phrase in group if could_be_name(phrase.text)] if len(group) > 1 else []
        items = map(outline.span, items_around([phrase.element for phrase in names]))
        entries = [
            Entry(name.text, name, outline.pieces[item.start : item.stop] if len(item) <= 12 else [name])
            for name, item in zip(names, items, strict=True)
        ]
        if len(entries) > 1:
            yield Group("list", entries)


def table_groups(outline: Outline) -> Iterator[Group]:
    """The columns that a table heads as the product's name or, failing that, its model."""
    for table in outline.root.iter("table"):
        rows = [row for path in ("thead/tr", "tr", "tbody/tr") for row in table.findall(path)]
        for at, head in enumerate(rows[:2] if len(rows) > 2 else ()):
            labels = [outline.text(cell) if len(outline.span(cell)) < 4 else "" for cell in head]
            named = [column for column, label in enumerate(labels) if label in _NAME_LABELS]
            columns = named or [column for column, label in enumerate(labels) if label in _MODEL_LABELS]
            body = [row for row in rows[at + 1 :] if len(row) == len(head)]
            if entries := [entry for row in body for entry in _row_entries(outline, row, columns)]:
                yield Group("table" if named else "list", entries)
                break


def _row_entries(outline: Outline, row: Element, columns: list[int]) -> Iterator[Entry]:
    for cell in (row[column] for column in columns if len(outline.span(row)) <= _LARGEST_CARD):
        phrase = next((piece for piece in outline.inside(cell) if piece.text), None)
        if phrase and could_be_name(name := outline.text(cell)):
            yield Entry(name, phrase, outline.inside(row if len(columns) == 1 else cell))


def _stands_out(phrase: Piece) -> bool:
    within = phrase.within
    return "link" in within or "heading" in within or "name" in within or phrase.element.tag == "li"


def places_of(outline: Outline, piece: Piece) -> tuple[str, ...]:
    if piece.within.keys().isdisjoint(PLACES):
        return ()
    return tuple(place for place in PLACES if place in piece.within and _is_place(outline, piece, place))


def _is_place(outline: Outline, piece: Piece, place: str) -> bool:
    """A card's own header is none, nor is a card that floats left, nor the whole page."""
    element = piece.within[place]
    size = len(outline.span(element))
    if size > _LARGEST_FLAT_CARD or place == "related":
        return size < 0.95 * len(outline.pieces)
    siblings = (sibling for sibling in (element.getnext(), element.getprevious()) if sibling is not None)
    return size > 2 and all(sibling.get("class", "") != element.get("class") for sibling in siblings)


def _alike(outline: Outline, pieces: Iterable[Piece], paths: Paths) -> Iterable[list[Piece]]:
    groups = defaultdict(list)
    for piece in pieces:
        section = piece.section if piece.section != "own" else None
        groups[paths.of(_holder(piece)), section, places_of(outline, piece)].append(piece)
    return groups.values()


def _holder(piece: Piece) -> Element:
    """For a photo, what is around it and its link: some cards of a list may have no link."""
    holder = piece.element.getparent() if piece.picture else None
    if holder is not None and holder.tag == "a":
        holder = holder.getparent()
    return piece.element if holder is None else holder


def _one_per_card(photos: list[Piece]) -> list[Piece]:
    """A second photo in the same link is the first one's other view."""
    return [next(views) for _, views in groupby(photos, lambda photo: photo.within.get("link", photo))]


def _cards(outline: Outline, photos: list[Piece]) -> list[list[Piece]]:
    if len(photos) == 1:
        return [_lone_card(outline, photos[0])]
    items = items_around([photo.element for photo in photos])
    cards = [
        outline.inside(item) if len(outline.span(item)) <= _LARGEST_CARD else _lone_card(outline, photo)
        for photo, item in zip(photos, items, strict=True)
    ]
    is_bare = sum(any(piece.text for piece in card) for card in cards) <= len(cards) / 3
    return _with_following_text(outline, photos) if is_bare else cards


def _lone_card(outline: Outline, photo: Piece) -> list[Piece]:
    """The smallest element around the photo that has text, if it is small."""
    for element in islice(photo.element.iterancestors(), 5):
        if len(outline.span(element)) > _LARGEST_FLAT_CARD:
            break
        if any(piece.text for piece in outline.inside(element)):
            return outline.inside(element)
    return [photo]


def _with_following_text(outline: Outline, photos: list[Piece]) -> list[list[Piece]]:
    """With no element around a card: the text after each photo, or a row of names under a row of photos."""
    cards = []
    for _, run in groupby(enumerate(photos), lambda entry: entry[1].position - entry[0]):
        row = [photo for _, photo in run]
        end = _shared_end(outline, row[0], photos[0] if row[0] is not photos[0] else photos[-1], len(row))
        after = outline.pieces[
            row[-1].position + 1 : min(end, row[-1].position + 1 + _LARGEST_FLAT_CARD * len(row))
        ]
        texts = after[: next((at for at, piece in enumerate(after) if piece.picture), len(after))]
        if len(row) == 1:
            cards.append(row + texts)
        else:
            names = texts if len(texts) == len(row) else []
            cards += [[photo, *names[at : at + 1]] for at, photo in enumerate(row)]
    return cards


def _shared_end(outline: Outline, photo: Piece, other: Piece, row_length: int) -> int:
    """Where the list ends: the first element around both photos that holds more than one row of them."""
    spans = map(outline.span, islice(photo.element.iterancestors(), 8))
    return next((span.stop for span in spans if other.position in span and len(span) > row_length), 0)
