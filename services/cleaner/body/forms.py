"""Notices laid out as forms, whose values a reader sees but the text of the tree lacks or runs together."""

from lxml import etree

from siftline.shared.markup.tree import Element, squash

_FILLED_BOXES = etree.XPath(
    "descendant::input[@value and (@readonly or @disabled) and (not(@type) or @type='text')]"
)
_FIRST_OF_TWO = etree.XPath(
    "(descendant::div | descendant::li)/*[1][self::span[@class] or self::label][following-sibling::*]"
)


def spell_out_forms(root: Element) -> None:
    for box in _FILLED_BOXES(root):
        box.tail = squash(f"{box.get('value')}{box.tail or ''}")
    for label in _FIRST_OF_TWO(root):
        label.tail = label.tail or " "
