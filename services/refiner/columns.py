"""Parties that stand side by side, each above its own address and phone."""

from itertools import groupby
from operator import attrgetter

from siftline.shared.ontology.model import Ontology
from siftline.shared.schemas.matched import Statement


def in_column_order(statements: list[Statement], ontology: Ontology) -> list[Statement]:
    """The statements with such columns read down, one after the other."""
    ordered: list[Statement] = []
    columns: list[list[Statement]] = []
    for _, group in groupby(statements, attrgetter("line")):
        line = list(group)
        if columns and _continues(line, len(columns)):
            share = len(line) // len(columns)
            for index, statement in enumerate(line):
                columns[index // share].append(statement._replace(rule=f"{statement.rule}+column"))
            continue
        ordered += (statement for column in columns for statement in column)
        columns = [[statement] for statement in line] if _heads_columns(line, ontology) else []
        ordered += () if columns else line
    return ordered + [statement for column in columns for statement in column]


def _heads_columns(line: list[Statement], ontology: Ontology) -> bool:
    return len({statement.subject for statement in line}) == len(line) > 1 and all(
        ontology.is_a(statement.subject, "Party")
        and statement.property in (None, "name")
        and not statement.record
        for statement in line
    )


def _continues(line: list[Statement], width: int) -> bool:
    """Whether the line repeats its labels once for each column. An unknown label may be anything."""
    share, left_over = divmod(len(line), width)
    if left_over or any(statement.record or statement.level for statement in line):
        return False
    alike = {"manager": "contact"}
    return all(
        len({alike.get(each.property, each.property) for each in line[offset::share] if each.property}) <= 1
        for offset in range(share)
    )
