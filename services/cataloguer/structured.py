"""Products that a page declares in JSON-LD, microdata, RDFa or OpenGraph."""

import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from lxml import etree

from siftline.shared.markup.tree import Element, squash, text_of

Node = dict[str, Any]

_PRODUCT_TYPES = frozenset(
    ["product", "productgroup", "productmodel", "individualproduct", "someproducts", "vehicle", "car"]
)
_ABOUT_OTHER_PRODUCTS = frozenset(
    ["isrelatedto", "issimilarto", "isaccessoryorsparepartfor", "review", "hasvariant"]
)
_STRING_OR_SLIP = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[}\]])|//[^\n]*|/\*[^*]*+\*/', re.DOTALL)
_BAD_ESCAPE = re.compile(r'(\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})|\\')
_SCALAR = re.compile(r'"(name|sku|price|priceCurrency|availability|image)"\s*:\s*"?((?<=")[^"]*|[\d.]+)')
_DECLARES_PRODUCT = re.compile(r'"@type"\s*:\s*"Product"')
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_UNSTORABLE = re.compile("[\x00-\x08\ud800-\udfff]")
_UNFILLED_TEMPLATE = re.compile(r"\{\{|\$\{|^\$[a-z]+$|^%\w+%$")
_SCOPES = etree.XPath("//@itemtype | //@typeof")
_OPEN_GRAPH = {
    "price": (
        "product:sale_price:amount",
        "product:price:amount",
        "og:price:amount",
        "og:product:price",
        "og:price",
    ),
    "currency": ("product:price:currency", "og:price:currency"),
    "availability": ("product:availability", "og:availability"),
    "brand": ("product:brand", "og:brand", "og:product:brand"),
    "sku": ("product:retailer_item_id", "product:sku"),
    "name": ("og:title",),
    "description": ("og:description",),
    "image": ("og:image",),
}


@dataclass
class Declared:
    """Values are text, as the page wrote them."""

    rule: str
    values: dict[str, str]
    specs: dict[str, str] = field(default_factory=dict)


def declared_products(root: Element) -> list[Declared]:
    found = [_declared("json-ld", node) for document in _json_ld(root) for node in _product_nodes(document)]
    return found + [_declared("microdata", node) for node in _microdata(root)]


def open_graph(root: Element) -> Declared:
    """It has `type` only if it says that the page is a product's."""
    tags = {
        (meta.get("property") or meta.get("name") or "").lower(): meta.get("content")
        for meta in reversed(list(root.iter("meta")))
    }
    values = {name: _text([tags.get(key) for key in keys]) for name, keys in _OPEN_GRAPH.items()}
    kind = _text(tags.get("og:type")).lower()
    values["type"] = "product" * (("product" in kind and "group" not in kind) or bool(values["price"]))
    return Declared("opengraph", {name: value for name, value in values.items() if value})


def _json_ld(root: Element) -> Iterator[object]:
    for script in root.iter("script"):
        if "ld+json" in script.get("type", "").lower() and script.text:
            yield _lenient_json(script.text)


def _lenient_json(text: str) -> object:
    """Templates leave comments, trailing commas and stray quotes. At worst, plain fields are picked out."""
    decoder = json.JSONDecoder(strict=False, parse_float=str, parse_int=str, object_pairs_hook=_lower_keys)
    with suppress(ValueError, RecursionError):
        return decoder.decode(text)
    mended = _STRING_OR_SLIP.sub(lambda found: found[1] or "", text.replace("<![CDATA[", ""))
    mended = _BAD_ESCAPE.sub(lambda found: found[1] or "", mended)
    with suppress(ValueError, RecursionError):
        return decoder.raw_decode(mended.strip().removeprefix("<!--").lstrip())[0]
    if (start := _DECLARES_PRODUCT.search(text)) is None:
        return None
    return _lower_keys([*reversed(_SCALAR.findall(text, start.end())), ("@type", "Product")])


def _lower_keys(pairs: list[tuple[str, Any]]) -> Node:
    return {key.lower(): value for key, value in pairs}


def _product_nodes(document: object) -> Iterator[Node]:
    waiting = [document]
    while waiting:
        node = waiting.pop()
        if isinstance(node, list):
            waiting += reversed(node)
        elif isinstance(node, dict) and _is_product(node):
            yield node
        elif isinstance(node, dict):
            waiting += reversed([value for key, value in node.items() if key not in _ABOUT_OTHER_PRODUCTS])


def _is_product(node: Node) -> bool:
    """Books, tickets and the like are products when they are offered at a price."""
    kinds = {re.split("[/:]", _text(kind))[-1].lower() for kind in _as_list(node.get("@type"))}
    return not kinds.isdisjoint(_PRODUCT_TYPES) or ("name" in node and any(map(_price, _offers(node))))


def _microdata(root: Element) -> Iterator[Node]:
    """Each outermost product. An offer that stands outside any, as sloppy themes leave it, counts as one."""
    read: set[Element] = set()
    for kind in _SCOPES(root):
        scope, name = kind.getparent(), re.split("[/:]", kind.strip().rstrip("/"))[-1].lower()
        if scope not in read and (name in _PRODUCT_TYPES or name in ("book", "offer", "aggregateoffer")):
            yield _item(scope, read)


def _item(scope: Element, read: set[Element]) -> Node:
    item: Node = {}
    waiting = [(child, item) for child in reversed(scope)]
    while waiting:
        element, owner = waiting.pop()
        names = (element.get("itemprop") or element.get("property") or "").lower().split()
        inner = owner
        if element.get("itemscope") is not None or element.get("itemtype") or element.get("typeof"):
            kind = (element.get("itemtype") or element.get("typeof") or "").lower()
            names, inner = names or ["offers"] * kind.endswith("offer"), {}
            if kind.endswith("product") and "hasvariant" not in names:
                continue
            read.add(element)
        for name in names:
            owner.setdefault(name.rpartition(":")[2], []).append(element if inner is owner else inner)
        waiting += [(child, inner) for child in reversed(element)]
    return item


def _declared(rule: str, node: Node) -> Declared:
    variants = _nodes(node.get("hasvariant"))
    offers = [offer for product in (node, *variants) for offer in (*_offers(product), product)]
    priced = next(filter(_price, offers), node)
    states = [state for offer in offers if (state := _text(offer.get("availability"), as_address=True))]
    values = {
        **{name: _text(node.get(name)) for name in ("name", "description", "model", "brand")},
        **{name: _text(node.get(name), as_address=True) for name in ("image", "url")},
        "sku": _text(
            [node.get("sku"), *(offer.get("sku") for offer in offers), node.get("productid")]
        ).removeprefix("sku:"),
        "maker": _text(node.get("manufacturer")),
        "price": _price(priced),
        "currency": _text([offer.get("pricecurrency") for offer in (priced, *offers)]),
        "availability": next((state for state in states if not says_sold_out(state)), _text(states)),
    }
    specs = {
        _text(spec.get("name")): _text(spec.get("value")) for spec in _nodes(node.get("additionalproperty"))
    }
    return Declared(
        rule,
        {name: value for name, value in values.items() if value},
        {label: value for label, value in specs.items() if label and value},
    )


def says_sold_out(availability: str) -> bool:
    return re.search(r"out.?of.?stock|sold.?out|discontinued|^oos$", availability.lower()) is not None


def _offers(node: Node) -> list[Node]:
    offers = _nodes(node.get("offers"))
    offers += [inner for offer in offers for inner in _nodes(offer.get("offers"))]
    prices = (price for offer in offers for price in _nodes(offer.get("pricespecification")))
    return offers + [price for price in prices if "pricetype" not in price]


def _price(offer: Node) -> str:
    return _text([offer.get("price"), offer.get("lowprice")])


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _nodes(value: object) -> list[Node]:
    return [node for node in _as_list(value) if isinstance(node, dict)]


def _text(value: object, *, as_address: bool = False) -> str:
    """The first text in a value, which may be a list, a thing with a name, or an element."""
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, Element):
            value = _property_value(value, as_address)
        if isinstance(value, list):
            waiting += reversed(value)
        elif isinstance(value, dict):
            waiting.append(
                [value.get(key) for key in (("url", "contenturl") if as_address else ("name", "@value"))]
            )
        elif isinstance(value, str) and not _UNFILLED_TEMPLATE.search(value):
            plain = value if as_address else _TAG.sub(" ", html.unescape(value))
            if text := squash(_UNSTORABLE.sub("", plain)):
                return text
    return ""


def _property_value(element: Element, as_address: bool) -> str:
    attributes = ("content", "data-src", "src", "href") if as_address else ("content", "value")
    return next(filter(None, map(element.get, attributes)), None) or text_of(element)
