"""A detail page's price and availability, from what it declares and what it shows."""

from decimal import Decimal
from functools import cached_property
from typing import Literal

from siftline.services.cataloguer.amounts import currency_of, first_amount, stated_price
from siftline.services.cataloguer.block import Block
from siftline.services.cataloguer.outline import Line
from siftline.services.cataloguer.prices import ShownPrice, shown_prices
from siftline.services.cataloguer.reading import Found
from siftline.services.cataloguer.structured import Declared, says_sold_out
from siftline.shared.catalog_words import Words

Availability = Literal["InStock", "OutOfStock"]

BUY, SOLD_OUT = Words("fields", "buy"), Words("fields", "sold_out")
_ON_REQUEST = Words("prices", "on_request")
_LEAST_SCORE = -1.5
_SURE_SCORE = 1.0
_SIGN_LINES = 40
_LONGEST_SIGN = 60


class Offer:
    def __init__(self, block: Block, declared: list[Declared]) -> None:
        self._block, self._declared = block, declared
        self._shown = shown_prices(block.outline, block.by_distance())

    @cached_property
    def price(self) -> Found[Decimal] | None:
        """A declared price stands, unless the page does not sell at it and clearly shows another."""
        selling = [price for price in self._shown if price.is_selling]
        declared = [
            Found(value, product.rule, product.values["price"])
            for product in self._declared
            if (value := stated_price(product.values.get("price", "")))
        ]
        values = {price.value for price in selling}
        if confirmed := next((found for found in declared if found.value in values), None):
            return confirmed
        least = (
            _SURE_SCORE if declared or self._sign(_ON_REQUEST, 15) or self._sold_out_sign else _LEAST_SCORE
        )
        if selling and selling[0].score >= least:
            return Found(selling[0].value, "shown", selling[0].source)
        return next(iter(declared), None)

    @property
    def currency(self) -> Found[str] | None:
        if self.price is None:
            return None
        page = self._block.reading.page
        shown = self._shown_as(self.price.value) or first_amount(self.price.source)
        signs = [(product.values.get("currency"), product.rule) for product in self._declared]
        # A page may show a price converted from the currency that it declares.
        signs.insert(
            0 if self.price.rule == "shown" else len(signs), (shown.sign if shown else None, "shown")
        )
        return next(
            (Found(code, rule, sign) for sign, rule in signs if sign and (code := currency_of(sign, page))),
            None,
        )

    @property
    def availability(self) -> Found[Availability] | None:
        for product in self._declared:
            if state := product.values.get("availability"):
                return Found("OutOfStock" if says_sold_out(state) else "InStock", product.rule, state)
        if self._sold_out_sign:
            return Found("OutOfStock", "sold-out-sign", self._sold_out_sign.text)
        if self.buy_control:
            return Found("InStock", "buy-control", self.buy_control.text)
        return Found("InStock", "price", self.price.source) if self.price else None

    @cached_property
    def buy_control(self) -> Line | None:
        return self._sign(BUY, 150)

    @cached_property
    def _sold_out_sign(self) -> Line | None:
        """One size may be sold out, so beside a live buy button only a sign on a line of its own counts."""
        sign = self._sign(SOLD_OUT, _SIGN_LINES)
        if sign is None or self._block.marked(sign.first, "variant"):
            return None
        return None if self.buy_control and sign.text not in SOLD_OUT else sign

    def _sign(self, words: Words, most_lines: int) -> Line | None:
        for _, line in self._block.by_distance(most_lines):
            is_live = not self._block.marked(line.first, "hidden") and (
                words is not BUY or "disabled" not in line.first.within
            )
            if is_live and len(line.text) <= _LONGEST_SIGN and words.occur_in(line.text):
                return line
        return None

    def _shown_as(self, value: Decimal) -> ShownPrice | None:
        return next((price for price in self._shown if price.value == value and price.sign), None)
