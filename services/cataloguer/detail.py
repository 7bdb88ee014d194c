"""The product of a detail page: each field from the best source that has it."""

from functools import cached_property
from typing import Any

from siftline.services.cataloguer import codes
from siftline.services.cataloguer.block import Block
from siftline.services.cataloguer.heading import Heading
from siftline.services.cataloguer.offers import Offer
from siftline.services.cataloguer.pairs import Pair, find_pairs
from siftline.services.cataloguer.presentation import description, main_picture
from siftline.services.cataloguer.reading import Found, Reading
from siftline.services.cataloguer.structured import Declared
from siftline.shared.catalog_words import Words, fold

_NOT_SPECS = Words("fields", "not_specs")
_NAME_LABELS = Words("fields", "name")
_MOST_SPECS = 200
_MOST_LINES = 2000


class Detail:
    def __init__(self, reading: Reading, heading: Heading) -> None:
        self.reading, self.heading = reading, heading
        self.block = Block(reading, heading.piece)
        self.own_data = _own_data(reading, heading.name)
        """What the page declares of this product, as against its neighbours."""
        self._sources = self.own_data + [reading.open_graph] * ("type" in reading.open_graph.values)

    @cached_property
    def offer(self) -> Offer:
        return Offer(self.block, self._sources)

    @cached_property
    def pairs(self) -> list[Pair]:
        return find_pairs(self.block.outline, [*self.block.above[-4:], *self.block.below[:_MOST_LINES]])

    @cached_property
    def picture(self) -> Found[str] | None:
        declared = self._declared("image")
        if declared and (address := self.reading.page.link(declared.value)):
            return declared._replace(value=address)
        return main_picture(self.block, self.heading.name)

    @cached_property
    def specs(self) -> dict[str, str]:
        specs = {label: value for product in self.own_data for label, value in product.specs.items()}
        for pair in self.pairs:
            if pair.is_tabular and len(specs) < _MOST_SPECS and self._is_spec(pair):
                specs.setdefault(pair.label, pair.value)
        return specs

    def fields(self) -> dict[str, Found[Any]]:
        name, is_sold = self._name(), self.offer.availability is not None
        fields = {
            "name": name,
            "model": codes.labelled_model(self.pairs)
            or self._declared("model")
            or (None if is_sold else codes.model_in_name(name.value)),
            "sku": self._sku(is_sold),
            "brand": self._brand(is_sold),
            "description": self._declared("description", self.own_data)
            or description(self.block)
            or self._declared("description"),
            "price": self.offer.price,
            "currency": self.offer.currency,
            "availability": self.offer.availability,
            "image": self.picture,
            "specs": Found(self.specs, "label", ", ".join(self.specs)) if self.specs else None,
        }
        return {field: found for field, found in fields.items() if found}

    def _name(self) -> Found[str]:
        declared, shown = self._declared("name", self.own_data), self.heading.name
        if declared and not _alike(declared.value, shown):
            return declared
        return Found(shown, "heading", shown)

    def _sku(self, is_sold: bool) -> Found[str] | None:
        """The number that buyers see comes before the one that search engines are told."""
        if found := codes.shown_sku(self.block, self.pairs) or self._declared("sku", self.own_data):
            return found._replace(value=found.value.removeprefix("sku:"))
        return (
            (codes.marked_sku(self.block) or codes.shop_number(self.block) or self._declared("sku"))
            if is_sold
            else None
        )

    def _brand(self, is_sold: bool) -> Found[str] | None:
        found = codes.labelled_brand(self.pairs) or self._declared("brand")
        if found is None and is_sold:
            found = (
                codes.marked_brand(self.block) or self._declared("maker") or codes.labelled_maker(self.pairs)
            )
        brand = found and codes.without_brand_wording(found.value)
        return found._replace(value=brand) if found and brand else None

    def _declared(self, field: str, sources: list[Declared] | None = None) -> Found[str] | None:
        stated = (
            (product.values.get(field, ""), product.rule)
            for product in (self._sources if sources is None else sources)
        )
        return next((Found(value, rule, value) for value, rule in stated if codes.is_stated(value)), None)

    def _is_spec(self, pair: Pair) -> bool:
        is_the_name = pair.piece is self.heading.piece and pair.label not in _NAME_LABELS
        return (
            pair.piece.position >= self.heading.piece.position
            and not is_the_name
            and not _NOT_SPECS.occur_in(pair.label)
        )


def _own_data(reading: Reading, name: str) -> list[Declared]:
    """Those named like the heading; else the only one. Nameless ones are loose offers."""
    names = {fold(product.values["name"]) for product in reading.declared if "name" in product.values}
    named = [product for product in reading.declared if "name" in product.values]
    own = named if len(names) == 1 else [product for product in named if _alike(product.values["name"], name)]
    own.sort(key=lambda product: fold(product.values["name"]) != fold(name))
    nameless = [product for product in reading.declared if "name" not in product.values]
    return own + (nameless[:1] if len(nameless) <= 2 or reading.open_graph.values.get("type") else [])


def _alike(one: str, other: str) -> bool:
    one, other = fold(one), fold(other)
    return one in other or other in one
