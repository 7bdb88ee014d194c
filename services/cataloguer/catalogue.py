"""One page of a company's site or a shop, as a record and the links worth following."""

from functools import cached_property
from typing import Any

from siftline.services.cataloguer import onward
from siftline.services.cataloguer.anchors import Anchor, find_anchors
from siftline.services.cataloguer.detail import Detail
from siftline.services.cataloguer.heading import find_heading
from siftline.services.cataloguer.listed import declared_fields, distinct_products, entry_fields, item_fields
from siftline.services.cataloguer.listing import Listing, find_listing
from siftline.services.cataloguer.navigation import product_links
from siftline.services.cataloguer.overrides import ruled_fields, ruled_links
from siftline.services.cataloguer.page_types import (
    declares_one_product,
    is_listing,
    shows_one_product,
    shows_products,
)
from siftline.services.cataloguer.reading import Found, Reading
from siftline.shared.addresses import is_web_address
from siftline.shared.markup.tree import Element
from siftline.shared.schemas.base import Message
from siftline.shared.schemas.catalog import Catalog, Evidence, Product
from siftline.shared.schemas.crawl import Link
from siftline.shared.schemas.pages import Page
from siftline.shared.schemas.records import Other
from siftline.shared.site_rules import LinksRule, ProductRule, SiteRules

NO_PRODUCTS = "no_products"


def catalogue(page: Page, rules: SiteRules) -> list[Message]:
    reader = _Reader(page, rules)
    record = reader.detail_record() or reader.overview_record()
    # Only a producer who asked for a catalogue wants a page's menu in place of its products.
    if page.kind != "catalog" and record.page_type == "home":
        return [Other.of(page.origin, title=page.title, reason=NO_PRODUCTS), *page.to_follow(list)]
    return [record, *page.to_follow(lambda: reader.links_to_follow(record))]


class _Reader:
    def __init__(self, page: Page, rules: SiteRules) -> None:
        self._page, self._reading = page, Reading(page)
        self._detail_rule = rules.detail(page) or ProductRule.model_construct()
        self._listing_rule = rules.listing(page)
        self._links_rule = rules.links(page) or LinksRule.model_construct()

    @cached_property
    def _listing(self) -> Listing | None:
        return find_listing(self._reading)

    @cached_property
    def _anchors(self) -> list[Anchor]:
        return find_anchors(self._reading)

    @cached_property
    def _is_ruled_listing(self) -> bool:
        return self._listing_rule is not None and self._listing_rule.recognises(self._page)

    def detail_record(self) -> Catalog | None:
        page, rule = self._page, self._detail_rule
        blocks = rule.product.elements(page.tree) if rule.product else []
        if not blocks and (rule.product or self._is_ruled_listing):
            return None
        ruled = ruled_fields(rule, blocks[0] if blocks else page.tree, page)
        heading = find_heading(self._reading, ruled["name"].value if "name" in ruled else None)
        detail = Detail(self._reading, heading) if heading else None
        if not (
            blocks or (detail and (declares_one_product(detail) or shows_one_product(detail, self._listing)))
        ):
            return None
        source = page.origin.source.uri
        fields = (detail.fields() if detail else {}) | ruled
        values = {"url": source if is_web_address(source) else None} | {
            name: found.value for name, found in fields.items()
        }
        evidence = {f"products.0.{name}": found.evidence for name, found in fields.items() if found.value}
        return self._record("detail", [Product(**values)], evidence) if values.get("name") else None

    def overview_record(self) -> Catalog:
        is_list = self._is_ruled_listing or is_listing(self._reading, self._listing)
        listed, how = self._listed(is_list)
        products, links = distinct_products(listed), self._product_links()
        evidence = {"products": how} if products and how else {}
        evidence |= {"product_links": links[0].evidence} if links else {}
        return self._record(
            "listing" if is_list else "home", products, evidence, product_links=[link.value for link in links]
        )

    def _record(
        self, page_type: str, products: list[Product], evidence: dict[str, Evidence], **more: Any
    ) -> Catalog:
        page = self._page
        return Catalog.of(
            page.origin, title=page.title, page_type=page_type, products=products, evidence=evidence, **more
        )

    def _listed(self, is_list: bool) -> tuple[list[dict[str, Any]], Evidence | None]:
        reading, rule = self._reading, self._listing_rule
        if rule:
            listed = [self._ruled_entry(rule, item) for item in rule.product.elements(self._page.tree)]
            return listed, Evidence(rule="site-rule", source=rule.product.expression)
        listing, declared = (
            self._listing,
            [product for product in reading.declared if "name" in product.values],
        )
        if len(declared) > 1 and (listing is None or listing.is_incidental):
            return [declared_fields(reading, product) for product in declared], Evidence(
                rule=declared[0].rule, source="Product"
            )
        if listing and (is_list or shows_products(reading, listing)):
            return [entry_fields(reading, entry) for entry in listing.entries], listing.evidence
        return [], None

    def _ruled_entry(self, rule: ProductRule, item: Element) -> dict[str, Any]:
        ruled = ruled_fields(rule, item, self._page)
        return item_fields(self._reading, item) | {name: found.value for name, found in ruled.items()}

    def _product_links(self) -> list[Found[str]]:
        if selector := self._links_rule.products:
            return [Found(url, "site-rule", selector.expression) for url in ruled_links(selector, self._page)]
        return product_links(self._reading, self._anchors)

    def links_to_follow(self, record: Catalog) -> list[Link]:
        """Most wanted first: from a home page its section; from a listing its products, then more lists."""
        details = [product.url for product in record.products]
        if record.page_type == "detail":
            urls = []
        elif record.page_type == "home":
            urls = [*record.product_links, *details]
        else:
            urls = [*details, *self._further_lists(), *record.product_links[:1]]
        wanted = (url for url in dict.fromkeys(urls) if url and not self._reading.is_this_page(url))
        return [Link(url=url, kind="catalog", keywords=self._page.keywords) for url in wanted]

    def _further_lists(self) -> list[str | None]:
        urls: list[str | None] = []
        rule = self._links_rule
        for selector, detect in ((rule.next_page, onward.next_pages), (rule.categories, onward.categories)):
            urls += (
                ruled_links(selector, self._page)
                if selector
                else map(self._page.link, detect(self._reading, self._anchors))
            )
        return urls
