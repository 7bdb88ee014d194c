"""Cheap signs that a page shows one product."""

from siftline.shared.schemas.pages import Page


def looks_like_product(page: Page) -> bool:
    return "schema.org/Product" in page.html
