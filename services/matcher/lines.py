"""Reading running text: labelled values, headings and sentences."""

import re
from collections.abc import Iterable

from siftline.services.matcher.headings import LONGEST_HEADING, heading_meaning
from siftline.services.matcher.labels import Labels
from siftline.services.matcher.numbering import clauses_of, split_number
from siftline.services.matcher.pairs import Pair, PairFinder
from siftline.services.matcher.sentences import SentenceReader
from siftline.services.matcher.sheet import Sheet
from siftline.services.matcher.unmarked import run_together_pairs, unmarked_pairs
from siftline.shared.schemas.matched import REACHING, Statement

_ONLY_PHONES = re.compile(r"[^\d：:年]{0,12}\d[\d\s（）()、，,/－—转-]{6,}")
_ONLY_A_NAME = re.compile(r"[\w（）()]{6,40}[；;。]?")
_AFTER_LOT = re.compile(r"[^：:]{1,30}[：:] ?([^\s，,；;]+)")
_OPENS_WITH_DATE = re.compile(r"20\d\d ?[年/-]")
_WEIGHTS = {"sentence": 0.8, "run-together": 0.9}


class LineReader:
    def __init__(self, labels: Labels) -> None:
        self._labels = labels
        self._grammar = labels.grammar
        self._pairs = PairFinder(labels)
        self._sentences = SentenceReader(labels.grammar)

    def read(self, lines: Iterable[tuple[int, str]], sheet: Sheet) -> None:
        """Lines with their numbers in the notice's text."""
        waiting: Pair | None = None
        for number, line in lines:
            if cells := run_together_pairs(line, self._labels):
                opening = self._pairs.pairs(line[: line.find(cells[0].source)])
                self._state_pairs(Statement(number), [*opening, *cells], sheet)
                waiting = self._awaiting(cells)
                continue
            for clause in clauses_of(line):
                waiting = self._read_clause(number, clause, waiting, sheet)

    def _read_clause(self, number: int, clause: str, waiting: Pair | None, sheet: Sheet) -> Pair | None:
        """`waiting` is a label whose value may be this clause. Gives the label that waits in its turn."""
        level, text = split_number(clause)
        place = Statement(number, value=text, source=clause, level=level)
        pairs = self._pairs.pairs(text) or unmarked_pairs(text, self._labels)
        is_value = not _opens_with_label(text, pairs) or (
            waiting and self._labels.takes_term(waiting.meaning) and len(text) < 4
        )
        if is_value and (
            self._list_firm(place, sheet) or (not level and self._carry_on(place, waiting, sheet))
        ):
            return None
        if len(text) <= LONGEST_HEADING and not any(pair.value for pair in pairs):
            self._state_heading(place, pairs, sheet)
        else:
            self._state_text(place, pairs, sheet)
        if is_value or "，" in text or "编号" in text or pairs[0].meaning is None:
            sheet.statements.extend(self._sentences.statements(number, text))
        return self._awaiting(pairs)

    def _awaiting(self, pairs: list[Pair]) -> Pair | None:
        if not pairs or pairs[-1].value or (meaning := pairs[-1].meaning) is None:
            return None
        subject, aspect = meaning.sense
        takes_value = aspect or (subject and self._grammar.ontology.classes[subject].named_by)
        return pairs[-1] if takes_value and aspect != "remark" else None

    def _list_firm(self, place: Statement, sheet: Sheet) -> bool:
        """Whether the clause is one of the firms that stand, a line each, under a heading such as 中标单位."""
        last = sheet.statements[-1] if sheet.statements else place
        is_listing = last.rule.startswith(("heading", "list")) and last.property in (None, "name")
        if not (
            is_listing
            and self._grammar.ontology.is_a(last.subject, "Supplier")
            and self._is_firm(place.value)
        ):
            return False
        rank = last.rank if last.property is None else None
        if rank is None and last.subject == "Candidate" and last.rank:
            return False
        sheet.statements.append(
            place._replace(subject=last.subject, property="name", rule="list", score=0.9, level=0, rank=rank)
        )
        return True

    def _is_firm(self, text: str) -> bool:
        return _ONLY_A_NAME.fullmatch(text) is not None and self._grammar.ends(
            "firmEndings", text.rstrip("；;。")
        )

    def _carry_on(self, place: Statement, waiting: Pair | None, sheet: Sheet) -> bool:
        """Whether the clause only completes the statement before it."""
        last = sheet.statements[-1] if sheet.statements else place
        if waiting and not self._opening_lot(place.value):
            sheet.add(place._replace(label=waiting.label, rule="next-line"), waiting.meaning)
            return len(place.value) <= LONGEST_HEADING and "：" not in place.value
        if last.property in REACHING and _ONLY_PHONES.fullmatch(place.value):
            sheet.statements.append(
                last._replace(line=place.line, value=place.value, source=place.source, level=0)
            )
            return True
        if last.rule.startswith("heading") and _OPENS_WITH_DATE.match(place.value):
            sheet.statements.append(place._replace(property="time", rule="next-line", score=1))
        return False

    def _state_heading(self, place: Statement, pairs: list[Pair], sheet: Sheet) -> None:
        stated = pairs[-1].meaning if pairs else None
        heading = place._replace(label=place.value, value="", lot=self._opening_lot(place.value))
        if meaning := heading_meaning(place.value, stated, place.level, self._grammar):
            sheet.add(heading._replace(rule="heading"), meaning)
        elif stated:
            self._state_pairs(place, pairs, sheet)
        else:
            self._state_text(place, [], sheet)

    def _state_text(self, place: Statement, pairs: list[Pair], sheet: Sheet) -> None:
        lot = self._opening_lot(place.value)
        if lot or not _opens_with_label(place.value, pairs):
            sheet.statements.append(place._replace(rule="text", lot=lot))
            place = place._replace(level=0)
        named = _AFTER_LOT.match(place.value) if lot and not _opens_with_label(place.value, pairs) else None
        if named and self._is_firm(named[1]):
            sheet.statements.append(
                place._replace(subject="Supplier", property="name", value=named[1], rule="lot", score=0.85)
            )
        self._state_pairs(place, pairs, sheet)

    def _state_pairs(self, place: Statement, pairs: list[Pair], sheet: Sheet) -> None:
        for index, (label, meaning, value, source, rule) in enumerate(pairs):
            if value and rule != "sentence":
                sheet.count(label, meaning)
            if meaning and rule in _WEIGHTS:
                meaning = meaning._replace(score=meaning.score * _WEIGHTS[rule])
            level = 0 if index else place.level
            sheet.add(Statement(place.line, None, None, label, value, source, rule, 0, level), meaning)

    def _opening_lot(self, text: str) -> str | None:
        lot = self._grammar.lot.match(text.lstrip("（(【"))
        return lot[0] if lot else None


def _opens_with_label(text: str, pairs: list[Pair]) -> bool:
    return bool(pairs) and pairs[0].rule != "sentence" and text.find(pairs[0].label) in (0, 1)
