"""Cutting a line into labels and values."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from siftline.services.matcher.lexicon import LONGEST_LABEL, Lexicon, Meaning
from siftline.services.matcher.numbering import split_number
from siftline.shared.ontology.grammar import any_of

_LONGEST_SURE_LABEL = 22
_LONGEST_VALUE = 600
_CLAUSE_BACKWARDS = re.compile(
    r"(?:[）)][^（）()：:]{0,30}[（(]|】[^【】]{0,20}【|[^，,。；;：:！？（(【|])*+"
)
_TRAILING_NUMBER = re.compile(
    r"(?:(?<![^\s。；;，）)])(?:\d{1,2}[、.．]|\d\.\d{1,2})|[一二三四五六七八九十]{1,2}、|[（(][一二三四五六七八九十\d]{1,2}[）)])\s*$"
)
_WORD_START = re.compile(r"(?<=\s)\S")
_LABEL_LIKE = re.compile(r"[\u4e00-\u9fff（）()/、 ]{2,16}")
_TO_CLOSING_BRACKET = re.compile(r"(?:[（(][^（）()]{0,40}[）)]|[^（）()])*+")
_SENTENCE_END = re.compile(r"。|$")
_CLAUSE_END = re.compile(r"[。；;，]|,(?!\d{3})|$")


class Pair(NamedTuple):
    label: str
    meaning: Meaning | None
    value: str
    source: str
    level: int = 0
    in_sentence: bool = False


class _Mark(NamedTuple):
    """A label and the colon or copula after it."""

    start: int
    label: str
    meaning: Meaning | None
    end: int
    is_copula: bool
    in_brackets: bool


class PairFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        copula = any_of(lexicon.grammar.words["copulas"])
        self._separator = re.compile(rf"(?:{copula} ?)?(?:：(?!//)|:(?!//)(?!(?<=\d:)\d))|{copula}")
        self._run_together = lexicon.grammar.finder("runTogetherLabels")

    def pairs(self, line: str) -> list[Pair]:
        marks = list(self._marks(line))
        pairs = []
        limit = inner_limit = len(line)
        for mark in reversed(marks):
            pairs.append(_pair(line, mark, inner_limit if mark.in_brackets else limit))
            inner_limit = mark.start
            # An aside in brackets or a clause with 为 does not end the value around it.
            limit = limit if mark.in_brackets or mark.is_copula else mark.start
        return pairs[::-1]

    def run_together(self, line: str) -> list[Pair]:
        """The pairs in a table that was flattened with nothing between its cells."""
        labels = list(self._run_together.finditer(line))
        unmarked = [
            label for label in labels if not line.startswith(("：", ":", "为", "及", "、"), label.end())
        ]
        if len(unmarked) < 2 or ("。" in line and len(unmarked) < 5):
            return []
        ends = [label.start() for label in labels[1:]] + [len(line)]
        return [
            Pair(
                label[0],
                self._lexicon.look_up(label[0]),
                line[label.end() : end].strip("：: "),
                line[label.start() : end],
            )
            for label, end in zip(labels, ends, strict=True)
        ]

    def _marks(self, line: str) -> Iterator[_Mark]:
        for separator in self._separator.finditer(line):
            at, is_copula = separator.start(), separator[0][-1] not in "：:"
            if is_copula and not self._may_end_label(line[max(at - 2, 0) : at]):
                continue
            before = line[max(at - LONGEST_LABEL - 30, 0) : at]
            clause = _CLAUSE_BACKWARDS.match(before[::-1])
            start = at - (clause.end() if clause else 0)
            opener = line[start - 1] if start else ""
            if found := self._label(line[start:at], follows_value=opener in ("：", ":"), is_copula=is_copula):
                label, meaning = found
                yield _Mark(
                    at - len(label), label, meaning, separator.end(), is_copula, opener in ("（", "(")
                )

    def _may_end_label(self, ending: str) -> bool:
        return ending in self._lexicon.endings or ending.endswith(("）", ")"))

    def _label(
        self, clause: str, *, follows_value: bool, is_copula: bool
    ) -> tuple[str, Meaning | None] | None:
        """The end of the clause that is a label. After a colon, the clause begins with the last value."""
        whole = split_number(clause.lstrip())[1]
        if self._lexicon.is_sure(whole):
            return whole, self._lexicon.look_up(whole)
        words = [whole[word.start() :] for word in _WORD_START.finditer(whole, max(len(whole) - 30, 0))]
        words = [split_number(word)[1] for word in words]
        if label := next(filter(self._lexicon.is_sure, words), None):
            if follows_value or not _LABEL_LIKE.fullmatch(whole) or not self._lexicon.look_up(whole):
                return label, self._lexicon.look_up(label)
        if not follows_value and (meaning := self._lexicon.look_up(whole)):
            return whole, meaning
        if follows_value and words and (meaning := self._lexicon.look_up(words[-1])) and meaning.score > 0.7:
            return words[-1], meaning
        return self._sure_ending(whole, follows_value) or (
            None if is_copula else _unknown(whole, words, follows_value)
        )

    def _sure_ending(self, clause: str, follows_value: bool) -> tuple[str, Meaning | None] | None:
        """In 交货联系人 the ending is not a label of its own; after a value or a sentence it is."""
        if not follows_value and _LABEL_LIKE.fullmatch(clause):
            return None
        endings = (
            clause[start:] for start in range(max(len(clause) - _LONGEST_SURE_LABEL, 1), len(clause) - 1)
        )
        label = next(filter(self._lexicon.is_sure, endings), None)
        return (label, self._lexicon.look_up(label)) if label else None


def _unknown(whole: str, words: list[str], follows_value: bool) -> tuple[str, None] | None:
    label = (words[-1] if words else "") if follows_value else whole
    return (label, None) if _LABEL_LIKE.fullmatch(label) else None


def _pair(line: str, mark: _Mark, limit: int) -> Pair:
    text = line[mark.end : min(limit, mark.end + _LONGEST_VALUE)]
    ending = _TO_CLOSING_BRACKET.match(text) if mark.in_brackets else None
    text = text[: ending.end()] if ending else text
    stop = (_CLAUSE_END if mark.is_copula else _SENTENCE_END).search(text)
    text = text[: stop.start()] if stop else text
    if limit < len(line) and (number := _TRAILING_NUMBER.search(text, max(len(text) - 8, 0))):
        text = text[: number.start()]
    text = text.rstrip(" ，,；;、【")
    number = _TRAILING_NUMBER.search(line, max(mark.start - 8, 0), mark.start)
    level = split_number(number[0])[0] if number else 0
    source = line[mark.start : mark.end + len(text)].strip()
    return Pair(mark.label.strip(), mark.meaning, text.strip(), source, level, mark.is_copula)
