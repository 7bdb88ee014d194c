"""What a label means. The surest way is tried first: exact, composed, near, and then by its parts."""

import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from siftline.shared.ontology.grammar import Grammar, any_of
from siftline.shared.ontology.model import Sense, label_key

NEAR_ENOUGH = 0.85
"""The least similarity of a near match: one extra character in a short label, or one wrong in a long one."""
LONGEST_LABEL = 40

_ASIDE = re.compile(r"[（\[【]([^（）\[\]【】]*)[）\]】]")
_DECORATION = "*★☆▲△■□●○◆◇※·•“”\"'《》【】[]_—-：:"
_NAMES_AND_NUMBERS = ("name", "number")


class Meaning(NamedTuple):
    senses: tuple[Sense, ...]
    """Several for a joint label such as 投标截止及开标时间."""
    rule: str
    score: float
    lot: str | None = None
    rank: int | None = None


class Lexicon:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self._ontology = grammar.ontology
        self._labels = grammar.ontology.lexicon
        self._filler = re.compile(any_of(grammar.words["labelFillers"]))
        self.endings = frozenset(label[-2:] for label in self._labels)
        self.beginnings = frozenset(label[:2] for label in self._labels)
        self.look_up = lru_cache(maxsize=8192)(self._look_up)

    def is_sure(self, label: str) -> bool:
        """Whether the text is a label to the letter, so that it can be told from a value before it."""
        key = label_key(label)
        return self._known(_ASIDE.sub("", key) if "（" in key else key) is not None

    def _look_up(self, label: str) -> Meaning | None:
        key = label_key(label).strip(_DECORATION.replace("【】[]", ""))
        if key in self._labels:
            return Meaning((self._labels[key],), "exact", 1)
        if not 1 < len(key) <= LONGEST_LABEL:
            return None
        rank, key = self.grammar.split_rank(key)
        if lot := self.grammar.lot.search(key):
            key = key[: lot.start()] + key[lot.end() :]
        meaning = self._with_asides(key)
        if rank is not None:
            meaning = self._as_candidate(meaning, key)
        return meaning and meaning._replace(lot=lot[0] if lot else None, rank=rank)

    def _as_candidate(self, meaning: Meaning | None, rest: str) -> Meaning | None:
        """第一名 and 第二中标人 name candidates, whatever the words beside the rank."""
        if not rest.strip("（）"):
            return Meaning((Sense("Candidate", None),), "rank", 1)
        return meaning and meaning._replace(
            senses=tuple(
                Sense("Candidate", sense.property)
                if self._ontology.is_a(sense.subject, "Supplier")
                else sense
                for sense in meaning.senses
            )
        )

    def _with_asides(self, key: str) -> Meaning | None:
        """An aside may give a second meaning, as in 预算金额（最高限价）, or the owner, as in 电话（招标人）."""
        bare = _ASIDE.sub("", key).strip(_DECORATION)
        main = self._meaning(bare) if bare else None
        aside = next(filter(None, map(self._known, _ASIDE.findall(key))), None)
        if aside is None or main is None:
            return main or (aside and aside._replace(rule="aside", score=0.8))
        (subject, prop), other = main.senses[0], aside.senses[0]
        if subject is None and other.property is None and self._ontology.is_a(other.subject, "Party"):
            return main._replace(senses=(Sense(other.subject, prop),))
        if other.subject != subject and any(
            self._ontology.is_a(subject, kind) and self._ontology.is_a(other.subject, kind)
            for kind in ("Sum", "Event")
        ):
            return main._replace(senses=(*main.senses, other))
        return main

    def _meaning(self, key: str) -> Meaning | None:
        return self._known(key) or self._joint(key) or self._near(key) or self._by_ending(key)

    def _known(self, key: str) -> Meaning | None:
        if sense := self._labels.get(key):
            return Meaning((sense,), "exact", 1)
        if sense := self._composed(key):
            return Meaning((sense,), "composed", 1)
        if (filler := self._filler.match(key)) and not key.startswith("首次"):
            return self._known(key[filler.end() :])
        for tail in self.grammar.words["labelTails"]:
            if (
                key.endswith(tail)
                and (sense := self._labels.get(key.removesuffix(tail)))
                and not sense.property
            ):
                return Meaning((sense,), "composed", 1)
        return None

    def _composed(self, key: str) -> Sense | None:
        """A class followed by one of its properties."""
        for cut in range(len(key) - 2, 0, -1):
            owner = self._labels.get(key[:cut])
            if owner is None or owner.subject is None or owner.property is not None:
                continue
            detail = self._labels.get(key[cut:].removeprefix("的"))
            if detail and detail.property and self._fits(owner.subject, detail):
                return Sense(owner.subject, detail.property)
        return None

    def _fits(self, subject: str, detail: Sense) -> bool:
        if detail.subject is not None:
            return self._ontology.is_a(subject, detail.subject) or (
                detail.subject == "ProjectContact" and self._ontology.is_a(subject, "Party")
            )
        return detail.property is not None and self._ontology.applies(detail.property, subject)

    def _joint(self, key: str) -> Meaning | None:
        """The parts of a joint label lend each other what they lack: 投标截止及开标时间, 开标时间和地点."""
        parts = self.grammar.finder("conjunctions").split(key)
        if not 1 < len(parts) <= 4 or not all(parts):
            return None
        meanings = [self._known(part) or self._by_ending(part) or self._cued_event(part) for part in parts]
        if meanings[0] is None or meanings[-1] is None:
            return None
        senses = [meaning.senses[0] for meaning in meanings if meaning]
        subjects = [sense.subject for sense in senses if sense.subject] or [None]
        properties = [sense.property for sense in senses if sense.property] or [None]
        joined = [
            Sense(subject, prop)
            for sense in senses
            for subject in ([sense.subject] if sense.subject else subjects)
            for prop in ([sense.property] if sense.property else properties[-1:])
        ]
        return Meaning(tuple(dict.fromkeys(joined)), "joint", 0.95)

    def _cued_event(self, part: str) -> Meaning | None:
        event = next((name for name in self.grammar.cued(part) if self._ontology.is_a(name, "Event")), None)
        return Meaning((Sense(event, None),), "cue", 0.85) if event else None

    def _near(self, key: str) -> Meaning | None:
        """Opposites look alike, as 招标人地址 and 中标人地址 do, so the label's own cues can veto a match."""
        if len(key) < 4 or (nearest := self.nearest(key, NEAR_ENOUGH)) is None:
            return None
        sense, cued = self._labels[nearest[0]], self.grammar.cued(key)
        if cued and cued[0] not in self.grammar.cued(nearest[0]) and self._is_vetoed(sense, cued[0]):
            return None
        return Meaning((sense,), "near", round(nearest[1], 2))

    def _is_vetoed(self, sense: Sense, cued: str) -> bool:
        return (
            sense.subject is None
            or self._ontology.is_a(cued, "Bystander")
            or self._ontology.are_disjoint(cued, sense.subject)
        )

    def nearest(self, key: str, least: float) -> tuple[str, float] | None:
        from rapidfuzz.distance import Indel
        from rapidfuzz.process import extractOne

        rivals = sorted(
            {label for character in set(key[:2]) for label in self._by_character.get(character, ())}
        )
        best = extractOne(key, rivals, scorer=Indel.normalized_similarity, score_cutoff=least)
        return (best[0], best[1]) if best else None

    @cached_property
    def _by_character(self) -> dict[str, list[str]]:
        """A near match shares one of the label's first two characters."""
        index: dict[str, list[str]] = {}
        for label in self._labels:
            for character in set(label[:2]):
                index.setdefault(character, []).append(label)
        return index

    def _by_ending(self, key: str) -> Meaning | None:
        """An unknown label that ends in a known one. The cues in it say whose it is."""
        cut = next((cut for cut in range(1, len(key) - 1) if key[cut:] in self._labels), None)
        if cut is None:
            return None
        subject, prop = self._labels[key[cut:]]
        prop = prop or self._ontology.classes[subject or "Subject"].named_by
        if prop is None or (subject is None and prop in _NAMES_AND_NUMBERS):
            return None
        owner = next((name for name in self.grammar.cued(key) if self._can_own(name, subject, prop)), None)
        if subject is None or self._ontology.is_a(owner, "Bystander"):
            return Meaning((Sense(owner, prop),), "cue", 0.85) if owner else None
        return Meaning((self._labels[key[cut:]],), "ending", 0.7)

    def _can_own(self, owner: str, stated: str | None, prop: str) -> bool:
        is_a = self._ontology.is_a
        if is_a(owner, "TrackRecord"):
            return True
        if prop in ("location", *_NAMES_AND_NUMBERS):
            return is_a(owner, "Party") or (is_a(owner, "Event") and not is_a(stated, "Party"))
        return self._ontology.applies(prop, owner)
