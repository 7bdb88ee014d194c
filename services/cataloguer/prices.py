"""The selling price among the amounts that a detail page shows."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise

from siftline.services.cataloguer.amounts import Amount, amounts_in, bare_amount, is_sign
from siftline.services.cataloguer.outline import Line, Outline, Piece
from siftline.services.cataloguer.sections import is_sentence
from siftline.shared.catalog_words import Words

_SELLING = Words("prices", "selling")
_NOT_SELLING = Words("prices", "not_selling")
_NOT_SELLING_AFTER = Words("prices", "not_selling_after")
_CENTS = re.compile(r"\d\d(?: ?\D{1,4})?")
_FRACTION = re.compile(r"[.,]\d{0,2}(?: ?\D{1,4})?")
_WORD = re.compile(r"[^\W\d]{4}|/")
_DIGIT = re.compile(r"\d")
_LONGEST_PRICE_LINE = 160
_LONGEST_LABEL = 24
_PRICE_BOX_PIECES = 12
_NEIGHBOURING_PIECES = 8


@dataclass
class ShownPrice:
    value: Decimal
    sign: str | None
    source: str
    piece: Piece
    is_selling: bool
    """Neither struck out nor labelled as a list price, a saving or a fee."""
    stands_alone: bool
    """With no words beside it."""
    score: float


def shown_prices(outline: Outline, lines: list[tuple[float, Line]]) -> list[ShownPrice]:
    """Every amount on these lines, best first. They come nearest first, with their distance from the name."""
    prices = list(_judged(outline, sorted(lines, key=lambda entry: entry[1].first.position)))
    for one, other in pairwise(prices):
        _settle_neighbours(outline, one, other)
    selling = [price for price in prices if price.is_selling]
    first = next((price for price in selling if price.piece.position >= lines[0][1].first.position), None)
    repeats = Counter(price.value for price in selling)
    for price in selling:
        price.score += 0.3 * min(repeats[price.value], 3) + 0.8 * (price is first)
    return sorted(prices, key=lambda price: -price.score)


def _judged(outline: Outline, lines: list[tuple[float, Line]]) -> Iterator[ShownPrice]:
    above = ""  # A label may have a line of its own.
    for distance, phrases in _price_lines(lines):
        if len(phrases) == 1 and not _DIGIT.search(phrases[0].text):
            above = phrases[0].text
            continue
        text, owners = _spell(phrases)
        label, end = above if above and len(above) <= _LONGEST_LABEL and _is_label(above) else "", 0
        for amount in _amounts(outline, text, phrases, label):
            before = text[end : amount.start].strip() or ("" if end else label)
            price = _judge(outline, amount, owners[amount.end - 1], before[-_LONGEST_LABEL:], text)
            price.score -= math.log2(2 + distance / 4)
            end = amount.end
            if price.value:
                yield price
        above = "" if end else text


def _settle_neighbours(outline: Outline, one: ShownPrice, other: ShownPrice) -> None:
    """Of two prices side by side, a style sheet strikes out the higher, and a class may say so."""
    lower, higher = sorted((one, other), key=lambda price: price.value)
    steps = other.piece.position - one.piece.position
    if lower.is_selling and lower.value < higher.value < 10 * lower.value and steps <= _NEIGHBOURING_PIECES:
        if _boxed(outline, higher.piece, "former", 4):
            higher.is_selling = False
        elif steps <= 2 and lower.stands_alone:
            higher.score -= 1.5


def _is_label(text: str) -> bool:
    return text[-1] in ":：" or text in _NOT_SELLING or text in _SELLING


def _price_lines(lines: list[tuple[float, Line]]) -> Iterator[tuple[float, list[Piece]]]:
    """Shops set the sign, the units and the cents in blocks of their own: those are one line again."""
    distance, phrases = 0.0, list[Piece]()
    for line_distance, line in lines:
        if len(line.text) > _LONGEST_PRICE_LINE:
            continue
        if phrases and not _continues(phrases, line):
            yield distance, phrases
            phrases = []
        distance = distance if phrases else line_distance
        phrases += line.phrases
    if phrases:
        yield distance, phrases


def _continues(phrases: list[Piece], line: Line) -> bool:
    last = phrases[-1]
    if line.first.position != last.position + 1 or len(phrases) > 8:
        return False
    if is_sign(last.text):
        return line.text[0].isdigit() and not (len(phrases) > 1 and phrases[-2].text[-1].isdigit())
    ends_bare = last.text[-1].isdigit() and (is_sign(line.text) or bool(_FRACTION.fullmatch(line.text)))
    return ends_bare and not any(is_sign(phrase.text) for phrase in phrases if is_sign(line.text))


def _spell(phrases: list[Piece]) -> tuple[str, list[Piece]]:
    """The text, with a point before raised cents, and the phrase that each character came from."""
    text, owners = "", list[Piece]()
    for phrase in phrases:
        gap = " " if phrase.gap and text else ""
        if text[-1:].isdigit() and _FRACTION.fullmatch(phrase.text):
            gap = ""
        elif text[-1:].isdigit() and phrase.text[0].isdigit():
            has_cents = text[-3:-2] in (".", ",")
            gap = (
                "." if "price" in phrase.within and _CENTS.fullmatch(phrase.text) and not has_cents else " | "
            )
        elif text[-1:] in (".", ",") and _CENTS.fullmatch(phrase.text):
            gap = ""
        elif text and not is_sign(phrase.text):
            gap = " "
        text += gap + phrase.text
        owners += [phrase] * (len(gap) + len(phrase.text))
    return text, owners


def _amounts(outline: Outline, text: str, phrases: list[Piece], label: str) -> list[Amount]:
    if not _DIGIT.search(text):
        return []
    if amounts := list(amounts_in(text)):
        return amounts
    own_label, _, number = text.replace("：", ":").rpartition(":")
    is_price = (own_label or label) in _SELLING or (
        "price" in phrases[-1].within and _boxed(outline, phrases[-1], "price", 3)
    )
    amount = bare_amount(number.strip()) if is_price else None
    return [amount._replace(start=len(text) - len(number.strip()), end=len(text))] if amount else []


def _judge(outline: Outline, amount: Amount, phrase: Piece, before: str, text: str) -> ShownPrice:
    after = text[amount.end : amount.end + 16].lstrip().lower().replace("/ ", "/")
    is_other = (
        "struck" in phrase.within
        or _boxed(outline, phrase, "fee", 4)
        or _NOT_SELLING.occur_in(before)
        or before in ("-", "+", "−")
        or bool(_NOT_SELLING_AFTER.pattern.match(after) and not _boxed(outline, phrase, "price", 3))
    )
    stands_alone = len(phrase.text) <= amount.end - amount.start or not _WORD.search(before + after)
    in_price_box = _boxed(outline, phrase, "price", _PRICE_BOX_PIECES)
    score = (
        2.0 * in_price_box
        + 1.0 * (in_price_box and _boxed(outline, phrase, "current", 4))
        + (1.5 if _SELLING.occur_in(before) else -0.7 * before.endswith((":", "：")))
        + 0.7 * ("heading" in phrase.within or "bold" in phrase.within)
        + 1.0
        * (len(text) - (amount.end - amount.start) < 12 or len(phrase.text) <= amount.end - amount.start)
        - 2.0 * (not in_price_box and is_sentence(text))
        - 1.0 * _boxed(outline, phrase, "former", 4)
        - 1.5 * (amount.sign is None)
        - 2.0 * ("hidden" in phrase.within)
        - 1.5 * ("link" in phrase.within)
    )
    return ShownPrice(amount.value, amount.sign, text, phrase, not is_other, stands_alone, score)


def _boxed(outline: Outline, phrase: Piece, mark: str, most_pieces: int) -> bool:
    return mark in phrase.within and len(outline.span(phrase.within[mark])) <= most_pieces
