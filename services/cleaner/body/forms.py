"""Notices laid out as forms, whose values a reader sees but the text of the tree lacks or runs together."""

from lxml import etree

from siftline.shared.markup.tree import squash
from siftline.shared.schemas.pages import Page

_FILLED_BOXES = etree.XPath(
    "descendant::input[@value and (@readonly or @disabled) and (not(@type) or @type='text')]"
)
_BOXED_LABELS = [
    etree.XPath(f"descendant::{box}/*[1][self::span/@class or self::label]") for box in ("div", "li")
]


def spell_out_forms(page: Page) -> None:
    for box in _FILLED_BOXES(page.tree) if "readonly" in page.html or "disabled" in page.html else ():
        box.tail = squash(f"{box.get('value')}{box.tail or ''}")
    for find_labels in _BOXED_LABELS:
        for label in find_labels(page.tree):
            if not label.tail:
                label.tail = " "
