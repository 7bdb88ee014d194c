"""Which extractor gets a page."""

from siftline.services.cleaner.product_signs import looks_like_product
from siftline.services.cleaner.thread_signs import looks_like_thread
from siftline.shared.schemas.base import Message
from siftline.shared.schemas.pages import CatalogPage, Page, ThreadPage


def route(page: Page) -> list[Message]:
    if page.kind == "thread" or (page.kind == "auto" and looks_like_thread(page)):
        return [page.routed_as(ThreadPage)]
    if page.kind == "catalog" or (page.kind == "auto" and looks_like_product(page)):
        return [page.routed_as(CatalogPage)]
    from siftline.services.cleaner.notice import clean_notice

    return [clean_notice(page)]
