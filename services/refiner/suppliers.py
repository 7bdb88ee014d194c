"""The firms in a value: one, several, or a consortium."""

import re
from typing import NamedTuple

from siftline.services.refiner.wording import is_organisation, plain, read_organisation
from siftline.shared.ontology.grammar import Grammar, close_up

_BETWEEN_FIRMS = re.compile(r"[、，,；;/\n+&（(]*(?:[、，,；;/\n+&：:]|(?<=公司)(?: +|[与和及])(?=\w{6}))")
_ASIDE = re.compile(r"(?<=[司院所心厂店社部])[（(][^（）()]*[）)]?$")
_EMPTY_BRACKETS = re.compile(r"[（(]\s*[）)]")
_NUMBER = re.compile(r"^(?:\d{1,2}[.、）)]|[（(]\d{1,2}[）)])")


class Supplier(NamedTuple):
    name: str
    members: list[str]
    lot: str | None
    rank: int | None


def read_suppliers(value: str, grammar: Grammar, *, has_one_price: bool) -> list[Supplier]:
    """Several firms are a consortium where the value says so, or where they share one price."""
    value = value[:600]
    lots = grammar.lot.findall(value)
    is_consortium = grammar.has("consortiumRoles", value)
    firms = _firms(grammar.finder("consortiumRoles").sub("、", value) if is_consortium else value, grammar)
    if len(firms) > 1 and len(lots) < 2 and not firms[0].rank and (is_consortium or has_one_price):
        members = list(dict.fromkeys(firm.name for firm in firms))
        name = members[0] if re.search("[：:]", value) else plain(value.replace("\n", "、")) or members[0]
        return [Supplier(name, members, firms[0].lot, None)]
    return firms


def _firms(value: str, grammar: Grammar) -> list[Supplier]:
    pieces = _BETWEEN_FIRMS.split(_joined_lines(value, grammar))
    firms: list[Supplier] = []
    lot = rank = None
    for piece in pieces:
        if found := grammar.lot.search(piece):
            lot, piece = found[0], piece[: found.start()] + piece[found.end() :]
        if "名" in piece or "候选" in piece:
            stated, rest = grammar.split_rank(piece)
            rank, piece = stated or rank, rest if stated else piece
        text = _ASIDE.sub(
            "",
            _NUMBER.sub(
                "",
                _EMPTY_BRACKETS.sub("", piece).strip(" ）)")
                + (
                    "）"
                    if piece.count("（") == piece.count("）") > 0 and piece.endswith("）") and not found
                    else ""
                ),
            ),
        )
        name = read_organisation(text, grammar)
        if name and is_organisation(name, grammar):
            firms.append(Supplier(name, [], lot, rank))
    return firms


def _joined_lines(value: str, grammar: Grammar) -> str:
    """A narrow cell breaks one name over lines."""
    lines = value.split("\n")
    ends = [
        "\n" if close_up(line).endswith((*grammar.words["firmEndings"], "）", ")")) else "" for line in lines
    ]
    return "".join(line + end for line, end in zip(lines, ends, strict=True)).strip()
