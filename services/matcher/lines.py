"""Reading running text: labelled values, headings and sentences."""

import re

from siftline.services.matcher.lexicon import Lexicon, Meaning
from siftline.services.matcher.numbering import split_number
from siftline.services.matcher.pairs import Pair, PairFinder
from siftline.services.matcher.sentences import SentenceReader
from siftline.services.matcher.sheet import Sheet
from siftline.shared.ontology.model import Sense
from siftline.shared.schemas.matched import Statement

_LONGEST_HEADING = 40
_SENTENCE_MARK = re.compile("[，,。]")
_ONLY_PHONES = re.compile(r"[^\d：:]{0,12}\d[\d\s（）()、，,/－—转-]{6,}")
_REACHING = ("contact", "phone", "reach")


class LineReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._grammar = lexicon.grammar
        self._pairs = PairFinder(lexicon)
        self._sentences = SentenceReader(lexicon.grammar)

    def read(self, lines: list[tuple[int, str]], sheet: Sheet) -> None:
        """Lines with their numbers in the notice's text. A label's value may be on the line after it."""
        waiting: Pair | None = None
        for number, line in lines:
            level, text = split_number(line)
            pairs = self._labelled(text)
            is_plain = not level and all(pair.in_sentence for pair in pairs[:1])
            if waiting and is_plain and not self._grammar.lot.fullmatch(text.rstrip("：:")):
                sheet.add(
                    Statement(number, None, None, waiting.label, text, line, "next-line"), waiting.meaning
                )
            elif is_plain and _continues_contact(text, sheet):
                sheet.statements.append(
                    sheet.statements[-1]._replace(line=number, value=text, source=line, level=0)
                )
                continue
            self._state(Statement(number, source=line, level=level), text, pairs, sheet)
            waiting = pairs[-1] if pairs and self._awaits_value(pairs[-1]) else None

    def _labelled(self, text: str) -> list[Pair]:
        pairs = self._pairs.run_together(text) or self._pairs.pairs(text)
        return pairs or self._without_colon(text)

    def _without_colon(self, text: str) -> list[Pair]:
        """A label alone, or one parted from its value by a space."""
        if len(text) <= _LONGEST_HEADING and self._lexicon.is_sure(text):
            return [Pair(text, self._lexicon.look_up(text), "", text)]
        label, _, value = text.partition(" ")
        if value and 2 < len(label) <= _LONGEST_HEADING and self._lexicon.is_sure(label):
            return [Pair(label, self._lexicon.look_up(label), value.strip(), text)]
        return []

    def _awaits_value(self, pair: Pair) -> bool:
        if pair.value or pair.meaning is None:
            return False
        subject, prop = pair.meaning.senses[0]
        return bool(prop or (subject and self._grammar.ontology.classes[subject].named_by))

    def _state(self, place: Statement, text: str, pairs: list[Pair], sheet: Sheet) -> None:
        is_heading = len(text) <= _LONGEST_HEADING and not any(pair.value for pair in pairs)
        if is_heading and (meaning := self._heading(text, pairs, place.level)):
            sheet.add(place._replace(label=text, rule="heading"), meaning)
        elif not pairs or pairs[0].in_sentence or not text.startswith(pairs[0].label):
            sheet.statements.append(place._replace(value=text, rule="text", lot=self._opening_lot(text)))
        elif lot := self._opening_lot(text):
            sheet.statements.append(place._replace(lot=lot))
        for index, pair in enumerate(pairs):
            if pair.value or not is_heading:
                self._state_pair(place.line, pair, pair.level or (0 if index else place.level), sheet)
        if len(text) > len("采用公开招标方式") and (
            not pairs or _SENTENCE_MARK.search(text) or "编号" in text
        ):
            sheet.statements.extend(self._sentences.statements(place.line, text))

    def _state_pair(self, number: int, pair: Pair, level: int, sheet: Sheet) -> None:
        rule = "sentence" if pair.in_sentence else "label"
        meaning = pair.meaning
        if meaning and pair.in_sentence:
            meaning = meaning._replace(score=round(meaning.score * 0.8, 2))
        elif pair.value:
            sheet.count(pair.label, meaning)
        sheet.add(Statement(number, None, None, pair.label, pair.value, pair.source, rule, 0, level), meaning)

    def _opening_lot(self, text: str) -> str | None:
        lot = self._grammar.lot.match(text.lstrip("（(【"))
        return lot[0] if lot else None

    def _heading(self, text: str, pairs: list[Pair], level: int) -> Meaning | None:
        """The classes that a heading opens. Only a number or a colon lets cues alone make it one."""
        stated = pairs[-1].meaning if pairs else None
        senses = stated.senses if stated else ()
        subjects = [subject for subject, _ in senses if subject]
        if stated and not subjects and senses[0].property != "reach":
            return None
        if not subjects and (level or pairs or text.endswith(("：", ":", "表"))):
            subjects = self._cued_subjects(text, level)
        if not subjects:
            return None
        opened = tuple(Sense(subject, None) for subject in dict.fromkeys(subjects))
        return (stated or Meaning((), "cue", 0.85))._replace(senses=opened)

    def _cued_subjects(self, text: str, level: int) -> list[str]:
        cued = self._grammar.cued(text)
        if not cued or cued[0] == "Inquiries":
            return cued[:1]
        if _SENTENCE_MARK.search(text) and level != 1 and not text.endswith(("：", ":")):
            return []
        parts = self._grammar.finder("conjunctions").split(text)
        firsts = [found[0] for found in map(self._grammar.cued, parts) if found]
        events = [name for name in firsts if self._grammar.ontology.is_a(name, "Event")]
        return events if cued[0] in events else cued[:1]


def _continues_contact(text: str, sheet: Sheet) -> bool:
    return bool(
        sheet.statements and sheet.statements[-1].property in _REACHING and _ONLY_PHONES.fullmatch(text)
    )
