"""Tests, which say when a card, a scene, an aside, a way or an ending applies (C21). This is the whole language:

NAME    not NAME    NAME is WORD    NAME is not WORD    NAME < 2    NAME >= NAME
"""

import operator
import re
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from tabletop.limits import MAX_TESTS
from tabletop.prep.fields import Record, Secret, Text
from tabletop.prep.identity import Id, id_from

ESCAPED = "escaped"  # the one fact that is built in
SIGNS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}


class TiedTest(Record, frozen=True):
    """A test of something that was renamed, so that its words alone no longer give the identity."""

    text: Secret[Text]
    ids: Secret[Annotated[tuple[Id, ...], Meta(max_length=2)]]  # of its names, in order


Test = Text | TiedTest
When = Annotated[tuple[Test, ...], Meta(max_length=MAX_TESTS)]  # they must all hold

_COMPARISON = re.compile(r"([^<>=≤≥]+)(<=|>=|≤|≥|<|>|==?)([^<>=≤≥]+)")
_SPELLINGS = {"≤": "<=", "≥": ">=", "==": "="}
_STATUS = re.compile(r"(.+?) is (not )?(.+)", re.IGNORECASE)


class Reading(NamedTuple):
    """A test in its parts."""

    form: Literal["has", "is", "compares"]
    names: tuple[str, ...]  # two, if it compares one with another
    ids: tuple[Id, ...]
    negated: bool = False
    sign: str = ""
    value: str = ""  # a status, or a number

    @property
    def text(self) -> str:
        negation = "not " if self.negated else ""
        if self.form == "is":
            return f"{self.names[0]} is {negation}{self.value}"
        if self.form == "compares":
            return f"{negation}{self.names[0]} {self.sign} {self.value or self.names[1]}"
        return negation + self.names[0]

    @property
    def as_one_name(self) -> "Reading":
        """“Arm is broken” tests a status only if Arm is an entry. Otherwise it names a fact or a condition."""
        name = self._replace(negated=False).text
        return Reading("has", (name,), (id_from(name),), self.negated)

    @property
    def stored(self) -> Test:
        return self.text if self.ids == tuple(map(id_from, self.names)) else TiedTest(self.text, self.ids)


def words_of(test: Test) -> str:
    return test if isinstance(test, str) else test.text


def only_when(when: When) -> str:
    """Words a list of tests for the GM, or gives nothing if there are none."""
    readings = map(read_test, when)
    tests = (f"not “{x.names[0]}”" if x.form == "has" and x.negated else x.text for x in readings)
    return f"Only when {' and '.join(tests)}" if when else ""


@lru_cache(maxsize=1024)
def read_test(test: Test) -> Reading:
    """Reads any words as a test: those that fit no other form are a name."""
    text = " ".join(words_of(test).split())
    negated = text.lower().startswith("not ")
    text = text[len("not ") :] if negated else text
    if found := _COMPARISON.fullmatch(text):
        name, sign, other = (part.strip() for part in found.groups())
        is_number = re.fullmatch(r"-?[0-9]{1,9}", other)
        names = (name,) if is_number else (name, other)
        reading = Reading("compares", names, (), negated, _SPELLINGS.get(sign, sign), other if is_number else "")
    elif found := _STATUS.fullmatch(text):
        reading = Reading("is", (found[1],), (), negated != bool(found[2]), value=found[3])
    else:
        reading = Reading("has", (text,), (), negated)
    if isinstance(test, TiedTest) and len(test.ids) == len(reading.names):
        return reading._replace(ids=test.ids)
    return reading._replace(ids=tuple(map(id_from, reading.names)))
