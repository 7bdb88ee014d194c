"""Parties that stand side by side, each above its own address and phone."""

from itertools import chain, groupby, pairwise
from operator import attrgetter

from msgspec.structs import replace

from siftline.shared.ontology.model import Ontology
from siftline.shared.schemas.matched import UNNUMBERED, Statement


def in_column_order(statements: list[Statement], ontology: Ontology) -> list[Statement]:
    """The statements with such columns read down, one after the other."""
    if not _has_parties_side_by_side(statements, ontology):
        return statements
    ordered: list[Statement] = []
    columns: list[list[Statement]] = []
    for _, group in groupby(statements, attrgetter("line")):
        line = list(group)
        if columns and _continues(line, len(columns)):
            share = len(line) // len(columns)
            for index, statement in enumerate(line):
                columns[index // share].append(replace(statement, rule=f"{statement.rule}+column"))
        else:
            ordered += chain(*columns)
            columns = [[statement] for statement in line] if _heads_columns(line, ontology) else []
            ordered += () if columns else line
    return [*ordered, *chain(*columns)]


def _has_parties_side_by_side(statements: list[Statement], ontology: Ontology) -> bool:
    parties = ontology.kinds_of("Party")
    named = [statement for statement in statements if statement.subject in parties and not statement.record]
    return any(left.line == right.line and left.subject != right.subject for left, right in pairwise(named))


def _heads_columns(line: list[Statement], ontology: Ontology) -> bool:
    return 1 < len(line) == len({statement.subject for statement in line}) and all(
        ontology.is_a(statement.subject, "Party") and not statement.record for statement in line
    )


def _continues(line: list[Statement], width: int) -> bool:
    """Whether the line repeats its labels once for each column. An unknown label may be anything."""
    share, left_over = divmod(len(line), width)
    if left_over or any(statement.record or 0 < statement.level < UNNUMBERED for statement in line):
        return False
    aspects = ["contact" if each.property == "manager" else each.property for each in line]
    return all(len(set(aspects[offset::share]) - {None}) <= 1 for offset in range(share))
