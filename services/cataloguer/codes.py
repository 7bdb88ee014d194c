"""A product's short identifying fields: model, the shop's own number, and brand."""

import re
from collections.abc import Iterator
from urllib.parse import parse_qsl, urlsplit

from lxml import etree

from siftline.services.cataloguer.block import Block
from siftline.services.cataloguer.pairs import Pair
from siftline.services.cataloguer.reading import Found
from siftline.shared.catalog_words import Words, fold

SKU_LABELS, VAGUE_SKU_LABELS = Words("fields", "sku"), Words("fields", "vague_sku")
_MODEL, BRAND_LABELS, _MAKER = Words("fields", "model"), Words("fields", "brand"), Words("fields", "maker")
_NO_VALUE = Words("fields", "no_value")
_PRODUCT_IDS = Words("markup", "product_ids")
_CODE = re.compile(r"(?=[\w./-]{0,40}\d|[A-Z-]{5,40}$)[A-Za-z0-9][A-Za-z0-9_./-]{1,38}[A-Za-z0-9]")
_SPACED_CODE = re.compile(rf"(?:[A-Z]{{1,8}} )?{_CODE.pattern}(?: [A-Z\d]{{1,8}}(?= |$)){{0,3}}")
_LABEL_THEN_CODE = re.compile(rf"(\D{{2,30}}?)[ .#]+({_CODE.pattern})")
_MODEL_IN_NAME = re.compile(
    r"(?<![A-Za-z0-9.-])[A-Z]{1,8}(?:-[A-Z0-9]|\d)[A-Za-z0-9]{0,20}(?:[-/.][A-Z0-9]{1,12}){0,4}"
)
_HAN = re.compile(r"[\u4e00-\u9fff]")
_ID_IN_ADDRESS = re.compile(r"(?<![A-Z\d])[A-Z]{0,3}\d{5,20}(?!\d)")
_SKU_IN_SCRIPTS = re.compile(rf"""sku["']?\s?[:=]\s?["']({_CODE.pattern})["']""")
_CANONICAL = etree.XPath("head/link[@rel='canonical']/@href", smart_strings=False)
_FORM_FIELDS = etree.XPath("//input[@name and @value]")
_LONGEST_VALUE = 60


def labelled(pairs: list[Pair], labels: Words) -> Iterator[Found[str]]:
    for pair in pairs:
        if len(pair.value) <= _LONGEST_VALUE and pair.label in labels and is_stated(pair.value):
            yield Found(pair.value, "label", f"{pair.label}: {pair.value}")


def is_stated(value: str) -> bool:
    return bool(fold(value)) and fold(value) not in _NO_VALUE.folded


def labelled_model(pairs: list[Pair]) -> Found[str] | None:
    return next(labelled(pairs, _MODEL), None)


def model_in_name(name: str) -> Found[str] | None:
    """A name that is a code, or a Chinese name with one code in it. ND:YAG and 304不锈钢 have none."""
    codes = _MODEL_IN_NAME.findall(name)
    if len(codes) != 1 or len(codes[0]) < 4:
        return None
    stands_out = name.startswith(codes[0]) or (
        _HAN.search(name) and ("-" in codes[0] or name.endswith(codes[0]))
    )
    return Found(codes[0], "name", name) if stands_out else None


def shown_sku(block: Block, pairs: list[Pair], labels: Words) -> Found[str] | None:
    """Of several, one that the page's address has too."""
    codes = [
        found._replace(value=code[0])
        for found in labelled(pairs, labels)
        if (code := _SPACED_CODE.match(found.value))
    ]
    for _, line in block.by_distance():
        if (unpunctuated := _LABEL_THEN_CODE.fullmatch(line.text)) and unpunctuated[1] in labels:
            codes.append(Found(unpunctuated[2], "label", line.text))
    return max(codes, key=lambda found: found.value in block.reading.page.url, default=None)


def tidy_sku(declared: Found[str]) -> Found[str]:
    """Templates append the variant's name to the code."""
    code = _SPACED_CODE.match(declared.value)
    return (
        declared._replace(value=code[0])
        if code and declared.value[code.end() :].startswith(" ")
        else declared
    )


def marked_sku(block: Block) -> Found[str] | None:
    phrases = (phrase for _, line in block.by_distance(60) for phrase in line.phrases)
    marked = (phrase for phrase in phrases if phrase.within.get("sku") is phrase.element)
    return next(
        (Found(p.text, "class", p.text) for p in marked if _CODE.fullmatch(p.text) and len(p.text) > 4), None
    )


def shop_number(block: Block) -> Found[str] | None:
    """The number that the order form sends, or one in the address that the page repeats elsewhere."""
    page = block.reading.page
    # A saved page, or one behind a short link, has its number only in the address that it calls its own.
    url = max([page.url, *filter(None, map(page.link, _CANONICAL(page.tree)))], key=_has_a_number)
    address = urlsplit(url)
    for name, number in parse_qsl(address.query):
        if fold(name) in _PRODUCT_IDS.folded and _CODE.fullmatch(number):
            return Found(number, "address", url)
    in_address = _ID_IN_ADDRESS.findall(address.path) or _ID_IN_ADDRESS.findall(address.query)
    fields = [field for field in _FORM_FIELDS(page.tree) if fold(field.get("name")) in _PRODUCT_IDS.folded]
    sent = list(dict.fromkeys(field.get("value") for field in fields if _CODE.fullmatch(field.get("value"))))
    if agreed := [number for number in sent if number in url and len(number) > 3]:
        return Found(agreed[0], "form", url)
    for number in reversed(in_address[-4:]):
        if re.search(rf"""["'>=: ]{number}["'<,; ]""", page.html):
            return Found(number, "address", url)
    told = list(dict.fromkeys(_SKU_IN_SCRIPTS.findall(page.html)))
    only = [
        Found(numbers[0], rule, numbers[0])
        for rule, numbers in (("script", told), ("form", sent))
        if len(numbers) == 1
    ]
    return next(iter(only), None)


def _has_a_number(url: str) -> bool:
    return _ID_IN_ADDRESS.search(url) is not None


def labelled_brand(pairs: list[Pair]) -> Found[str] | None:
    return next(labelled(pairs, BRAND_LABELS), None)


def labelled_maker(pairs: list[Pair]) -> Found[str] | None:
    return next(labelled(pairs, _MAKER), None)
