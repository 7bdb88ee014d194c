"""What an element's tag and names suggest that it is."""

import re

from siftline.services.resolver.words import WORDS
from siftline.shared.markup.tree import Element

INHERITED = frozenset({"quote", "furniture", "panel", "aside", "link", "hidden", "sure_body"})
"""The roles that hold for everything inside an element too."""

_PATTERNS = {role: re.compile("|".join(forms)) for role, forms in WORDS["names"].items()}
_OF_TAG = {"blockquote": "quote", "cite": "quote_heading", "button": "furniture", "nav": "aside", "a": "link"}
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[_\d]+")
_STATE = re.compile(r"(?:has|is|no|with|js|can|show|hide)-|.+--(?:with|has|no)")
_HASH = re.compile(r"\d[A-Za-z]+\d+[A-Za-z]|^\d+[a-f]")
_STEADY_START = re.compile(r"[A-Za-z_-]{2,}")
_HIDDEN = re.compile(r"display:\s*none|visibility:\s*hidden|font-size:\s*0(?![.\d])", re.IGNORECASE)


class Roles:
    """Remembers the names of one page, which come again in every post."""

    def __init__(self) -> None:
        self._of_names: dict[tuple[str, ...], tuple[str, frozenset[str]]] = {}
        self._of_word: dict[str, list[str]] = {}

    def of(self, element: Element, tag: str) -> tuple[str, frozenset[str]]:
        """The element's shape and its roles."""
        attributes = dict(element.items())
        stated = attributes.get("itemprop", "")
        names = (
            tag,
            attributes.get("class", ""),
            attributes.get("id", "").rstrip("0123456789"),
            f"itemprop-{stated}" if stated else attributes.get("data-role", ""),
        )
        shape, roles = self._of_names.get(names) or self._of_names.setdefault(names, self._read(*names))
        is_hidden = "hidden" in attributes or ("style" in attributes and _HIDDEN.search(attributes["style"]))
        return shape, roles | {"hidden"} if is_hidden else roles

    def _read(self, tag: str, classes: str, identifier: str, purpose: str) -> tuple[str, frozenset[str]]:
        roles = {
            role for word in f"{classes} {identifier} {purpose}".split() for role in self._roles_in(word)
        }
        if "signature" in roles or "not_body" in roles:
            roles -= {"sure_body", "body"}
        if "signature" in roles:
            roles.add("furniture")
        if tag in _OF_TAG:
            roles.add(_OF_TAG[tag])
        if "sure_body" in roles:
            roles -= {"quote", "furniture"}
        steady = _STEADY_START.match(classes.lstrip() or identifier)
        return f"{tag}.{steady[0]}" if steady else tag, frozenset(roles)

    def _roles_in(self, word: str) -> list[str]:
        if word not in self._of_word:
            plain = (
                ""
                if _STATE.match(word[:80]) or _HASH.search(word[:80])
                else _WORD_BREAK.sub("-", word[:80]).lower()
            )
            self._of_word[word] = [role for role, words in _PATTERNS.items() if words.search(plain)]
        return self._of_word[word]
