"""One entry of a listing: which of its phrases is the name."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from siftline.services.cataloguer.amounts import amounts_in, is_sign
from siftline.services.cataloguer.heading import without_name_label
from siftline.services.cataloguer.keywords import KeywordPaths
from siftline.services.cataloguer.offers import BUY, SOLD_OUT
from siftline.services.cataloguer.outline import Piece
from siftline.shared.catalog_words import Words, fold, label_forms
from siftline.shared.markup.tree import squash

DATE = re.compile(r"(?<!\d)(?:19|20)\d\d ?[-/.年] ?\d\d?(?:[-/.月] ?\d\d?)?(?!\d)|^\[?\d\d-\d\d\]?$")
_ACTIONS = Words("sections", "actions")
_MODEL = Words("fields", "model")
_LABELLED = re.compile(r"([^:：]{2,12})(?:：|: |(?<=[\u4e00-\u9fff]):) ?(.*)")
_DIGIT = re.compile(r"\d")
_CUT_SHORT = re.compile(r"(?:\.{2,3}|…{1,2})$")
_NO_CAPTION = re.compile(
    r"\.(?:jpe?g|png|gif|webp)$|^(?:image|img|photo|pic|product|图片|产品图片?)?[\W\d_]*$", re.IGNORECASE
)
_LONGEST_NAME = 200


@dataclass(eq=False)
class Entry:
    name: str
    piece: Piece
    """The phrase that names it or, with no text, its photo."""
    pieces: list[Piece]

    @property
    def photo(self) -> Piece | None:
        return next((piece for piece in self.pieces if piece.picture), None)

    @property
    def has_price(self) -> bool:
        return any(
            "price" in piece.within or is_sign(piece.text) or any(amounts_in(piece.text[:60]))
            for piece in self.pieces
            if piece.text
        )

    @property
    def hrefs(self) -> list[str]:
        """The name's own link first."""
        return [href for piece in (self.piece, *self.pieces) if (href := piece.href)]


def named_entries(cards: list[list[Piece]], keywords: KeywordPaths) -> list[Entry]:
    """An entry for each card that has a name. What all the cards say is a name only where nothing else is."""
    counts = Counter(text for card in cards for text in {piece.text for piece in card})
    common = {text for text, count in counts.items() if count > max(1, len(cards) / 2)}
    return [entry for card in cards if (entry := _named(card, common, keywords))]


def could_be_name(text: str) -> bool:
    if len(text) > _LONGEST_NAME or not fold(text) or text[-1] in ":：" or "{{" in text:
        return False
    if not _not_names().isdisjoint(label_forms(text)):
        return False
    if not _DIGIT.search(text):
        return True
    if DATE.search(text) and len(text) < 22:
        return False
    amount = next(amounts_in(text), None)
    is_number = fold(text).isdigit() and len(fold(text)) < 3
    return not is_number and (amount is None or amount.end - amount.start < len(text) / 3)


@cache
def _not_names() -> frozenset[str]:
    return _ACTIONS.folded | BUY.folded | SOLD_OUT.folded


def _named(card: list[Piece], common: set[str], keywords: KeywordPaths) -> Entry | None:
    phrases = [piece for piece in card if piece.text and could_be_name(piece.text)]
    if len(phrases) == 1:
        return Entry(_in_full(_without_label(phrases[0].text), card), phrases[0], card)
    captions = _captions(card)
    scores = [
        _name_score(phrase, captions)
        + keywords.support(phrase)
        - 3 * (phrase.text in common)
        - 0.4 * min(order, 5)
        for order, phrase in enumerate(phrases)
    ]
    if phrases and max(scores) > -4:
        phrase = phrases[scores.index(max(scores))]
        return Entry(_in_full(_without_label(phrase.text), card), phrase, card)
    return Entry(captions[0], card[0], card) if captions and could_be_name(captions[0]) else None


def _captions(card: list[Piece]) -> list[str]:
    stated = [piece.element.get(name) for piece in card if piece.picture for name in ("alt", "title")]
    stated += [piece.within["link"].get("title") for piece in card if "link" in piece.within]
    return [caption for caption in map(squash, filter(None, stated)) if not _NO_CAPTION.search(caption)]


def _name_score(phrase: Piece, captions: list[str]) -> float:
    text, within = phrase.text, phrase.within
    is_labelled_name = without_name_label(text) != text
    return (
        2.5 * ("heading" in within)
        + 1.5 * ("name" in within)
        + 1.0 * ("link" in within)
        + 0.5 * ("bold" in within)
        + 2.0 * (text in captions)
        + (4.0 if is_labelled_name else -2.0 * bool(_LABELLED.match(text)))
        - 2.5 * (len(text.encode()) > 120 or "。" in text)
        - 2.0
        * sum(
            within.get(mark) is phrase.element
            for mark in ("brand", "price", "hidden", "description", "control")
        )
        - 2.0 * fold(text).isdigit()
    )


def _without_label(text: str) -> str:
    labelled = _LABELLED.fullmatch(text)
    return labelled[2] if labelled and labelled[1] in _MODEL else without_name_label(text)


def _in_full(name: str, card: list[Piece]) -> str:
    """A name that the layout cut short is often whole in a tooltip."""
    stem = _CUT_SHORT.sub("", name).rstrip()
    return (
        next((caption for caption in _captions(card) if caption.startswith(stem)), name)
        if stem != name
        else name
    )
