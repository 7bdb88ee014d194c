"""Labels that no colon follows, as where a table was flattened into text."""

import re

from siftline.services.matcher.labels import LONGEST_LABEL, Labels
from siftline.services.matcher.pairs import Pair

_GOES_ON = re.compile(r"\s*(?:[（(][^（）()]{0,8}[）)])?\s*[：:为是及和、的，]")
_BOXED = re.compile(r"【([^【】：:]{2,24})】")
_BEFORE_FIGURE = re.compile(r"[\u4e00-\u9fff（）()]{4,20}(?=[\d￥¥][^，。]*$)")
_FEWEST_AMONG_SENTENCES = 5
_LONGEST_CELL = 80


def run_together_pairs(line: str, labels: Labels) -> list[Pair]:
    """The pairs in a line that has nothing between its cells."""
    found = list(labels.grammar.finder("runTogetherLabels").finditer(line))
    if len(found) < 2:
        return []
    unmarked = sum(not _GOES_ON.match(line, label.end()) for label in found)
    if unmarked < (_FEWEST_AMONG_SENTENCES if "。" in line else 2) or unmarked * 2 < len(found):
        return []
    ends = [*(label.start() for label in found[1:]), len(line)]
    return [
        _pair(label[0], line[label.start() : end], labels, "run-together")
        for label, end in zip(found, ends, strict=True)
    ]


def unmarked_pair(text: str, labels: Labels) -> Pair | None:
    """A label alone, or one that opens a short line."""
    if (boxed := _BOXED.match(text)) and labels.look_up(boxed[1]):
        return _pair(boxed[0], text, labels, "label")
    if len(text) > _LONGEST_CELL or (
        text[:2] not in labels.beginnings and " " not in text[:2] and "第" not in text
    ):
        return None
    if len(text) <= LONGEST_LABEL and labels.is_sure(text.rstrip("。")):
        return _pair(text, text, labels, "label")
    if (before_figure := _BEFORE_FIGURE.match(text)) and labels.is_sure(before_figure[0]):
        return _pair(before_figure[0], text, labels, "run-together")
    word = text.partition(" ")[0]
    if labels.is_sure(word) and (len(word) > 2 or labels.ontology.lexicon.get(word, ("", ""))[0] is None):
        return _pair(word, text, labels, "label")
    is_before_figure = len(word) > 4 and text[len(word) + 1 : len(word) + 2].isdigit()
    if is_before_figure and (meaning := labels.look_up(word)) and meaning.rule == "cue":
        return _pair(word, text, labels, "label")
    label = labels.grammar.finder("runTogetherLabels").match(text)
    if (
        label
        and len(label[0]) > 3
        and not _GOES_ON.match(text, label.end())
        and not re.search("[，。]", text)
    ):
        return _pair(label[0], text, labels, "run-together")
    return None


def _pair(label: str, source: str, labels: Labels, rule: str) -> Pair:
    return Pair(
        label, labels.look_up(label.strip("。【】")), source[len(label) :].strip("：: "), source.strip(), rule
    )
