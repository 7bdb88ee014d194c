"""The text that goes with each photo of a listing."""

from itertools import groupby, islice

from siftline.services.cataloguer.page.outline import Outline, Piece
from siftline.shared.markup.repeats import items_around

LARGEST_CARD = 60
_LARGEST_FLAT_CARD = 8


def cards_around(outline: Outline, photos: list[Piece]) -> list[list[Piece]]:
    photos = _one_per_card(photos)
    if len(photos) == 1:
        return [_lone_card(outline, photos[0])]
    items = items_around([photo.element for photo in photos])
    cards = [
        outline.inside(item) if len(outline.span(item)) <= LARGEST_CARD else _lone_card(outline, photo)
        for photo, item in zip(photos, items, strict=True)
    ]
    is_bare = sum(any(piece.text for piece in card) for card in cards) <= len(cards) / 3
    return _with_following_text(outline, photos) if is_bare else cards


def _one_per_card(photos: list[Piece]) -> list[Piece]:
    """A second photo in the same link is the first one's other view."""
    return [next(views) for _, views in groupby(photos, lambda photo: photo.within.get("link", photo))]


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
