"""Notices laid out as forms, whose values a reader sees but the text of the tree lacks or runs together."""

from lxml import etree

from siftline.shared.markup.tree import Element, squash
from siftline.shared.schemas.pages import Page

_FILLED_BOXES = etree.XPath(
    "descendant::input[@value and (@readonly or @disabled) and (not(@type) or @type='text')]"
)


def spell_out_forms(page: Page) -> None:
    for box in _FILLED_BOXES(page.tree) if "readonly" in page.html or "disabled" in page.html else ():
        box.tail = squash(f"{box.get('value')}{box.tail or ''}")
    for box in page.tree.iter("div", "li"):
        if len(box) > 1 and not (first := box[0]).tail and _is_label(first):
            first.tail = " "


def _is_label(element: Element) -> bool:
    return element.tag == "label" or (element.tag == "span" and element.get("class") is not None)
