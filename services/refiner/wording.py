"""Reading names, codes and places out of a value that may hold more."""

import re

from siftline.shared.ontology.grammar import Grammar, close_up
from siftline.shared.values.numerals import narrow
from siftline.shared.values.phones import find_phones

_LONGEST_NAME = 80
_LONGEST_PLACE = 200
_MASK = re.compile(r"[*＊×]{2}|[Xx]{3}|(?<=[\u4e00-\u9fff])[*＊](?=[\u4e00-\u9fff])")
_EDGES = " ，,。；;、：:“”\"'|_/"
_CLAUSE = re.compile(r"[^，。；;]*")
_SEAL = re.compile(
    r"[（(](?:[^（）()]{0,6}(?:章|签字|名称)|以下[简统]?称[^（）()]*|[^（）()]*[：:][^（）()]*)(?:[）)]|$)"
)
_GAP_AFTER_NAME = re.compile(r"(?<=[\u4e00-\u9fff]{4}) +(?=\S)")
_CODE = re.compile(r"[\w\-—–/.#&+\[\]【】〔〕()（）<>﹝﹞ ]{3,70}")
_CODE_ASIDE = re.compile(
    r"(?<=[0-9A-Za-z号])[（(](?:[^（）()]*$|[^（）()]{5,}[）)]$|[\u4e00-\u9fff]{2,}[）)]$)"
)
_CODE_LABEL = re.compile(r"[（(][^（）()]*编号.*")
_CODE_GAP = re.compile(r"(?<=[0-9A-Za-z号]) +(?=[\u4e00-\u9fff]{2}|[一二三四五六七八九十]、)")
_EMAIL = re.compile(r"(?<![\w.-])[\w.-]{1,40}@[\w.-]+", re.ASCII)
_PERSON = re.compile(r"[\u4e00-\u9fff][\u4e00-\u9fff·•]*")
_DEPARTMENT = re.compile(
    r"(?<![\u4e00-\u9fff])[\u4e00-\u9fff]{2,12}[科处部室办](?=[\u4e00-\u9fff]{2,3}(?![\u4e00-\u9fff]))"
)
_SPREAD_NAME = re.compile(r"(?<![\u4e00-\u9fff])([\u4e00-\u9fff]) +([\u4e00-\u9fff]{1,2})(?![\u4e00-\u9fff])")
_ASIDE = re.compile(r"[（(][^（）()]*[）)]")


def plain(value: str) -> str | None:
    """The value on one line, without the punctuation around it; None if it is masked."""
    text = close_up(value.replace("\n", " ")).strip(_EDGES)
    opened, closed = text.count("（") + text.count("("), text.count("）") + text.count(")")
    if closed > opened:
        text = text.removesuffix("）").removesuffix(")")
    return None if not text or _MASK.search(text) else text


def _first_clause(value: str) -> str:
    clause = _CLAUSE.match(value.lstrip(_EDGES))
    return clause[0] if clause else ""


def read_organisation(value: str, grammar: Grammar) -> str | None:
    name = plain(_before_phone(_first_name(_first_clause(_SEAL.sub("", value[:_LONGEST_PLACE])), grammar)))
    if name is None or not 1 < len(name) <= _LONGEST_NAME or "：" in name or grammar.has("notNames", name):
        return None
    is_odd_name = 3 < len(name) < 25 and not grammar.ends("honorifics", name) and not name.isdigit()
    return name if is_odd_name or is_organisation(name, grammar) else None


def _first_name(text: str, grammar: Grammar) -> str:
    """A space after a firm's ending ends its name, unless a branch follows."""
    gaps = (
        gap.start()
        for gap in _GAP_AFTER_NAME.finditer(text)
        if grammar.ends("firmEndings", text[: gap.start()])
    )
    return text if grammar.ends("firmEndings", text) else text[: next(gaps, len(text))]


def is_organisation(name: str, grammar: Grammar) -> bool:
    is_foreign = name.isascii() and name[0].isalpha()
    return (
        is_foreign
        or grammar.ends("organisationEndings", _ASIDE.sub("", name))
        or grammar.has("firmEndings", name)
    )


def read_code(value: str) -> str | None:
    match = _CODE.match(narrow(value).lstrip(_EDGES))
    if match is None or _MASK.search(value[: match.end() + 2]):
        return None
    written = value.lstrip(_EDGES)[: match.end()]
    code = _CODE_ASIDE.sub("", "".join(_CODE_GAP.split(_CODE_LABEL.sub("", written))[0].split()))
    return plain(code.rstrip(".-")) if re.search(r"\d|[A-Z]{4}", code) else None


def read_place(value: str) -> str | None:
    place = plain(_before_phone(re.split("[；;]", value)[0]))
    return place if place and 1 < len(place) <= _LONGEST_PLACE and not place.isdigit() else None


def read_people(value: str, grammar: Grammar) -> list[str]:
    """The names among a contact's phones, addresses and remarks."""
    if (_MASK.search(value) or len(value) > _LONGEST_NAME) and not find_phones(value):
        return []
    text = _SPREAD_NAME.sub(r"\1\2", _ASIDE.sub("、", _EMAIL.sub("、", value)))
    text = _DEPARTMENT.sub("、", re.sub(r"(?:联系)?(?:电话|手机)", "、", text))
    return [name for name in _PERSON.findall(text) if _is_person(name, grammar) and f"{name}*" not in text]


def _is_person(name: str, grammar: Grammar) -> bool:
    longest = (
        5
        if name.endswith(grammar.words["honorifics"])
        else 3
        if grammar.has("departmentEndings", name[-1])
        else 4
    )
    if grammar.has("notPeople", name) or name.endswith(grammar.words["firmEndings"]):
        return False
    return 2 <= len(name) <= longest or "·" in name or "•" in name


def _before_phone(text: str) -> str:
    phones = [phone for phone in find_phones(text) if len(phone.number) > 8]
    return text[: phones[0].start].rstrip("（(") if phones else text
