"""Warnings about tests, ways and endings."""

import pytest

from tabletop.prep.checks import warnings_about
from tests.notes.test_read import GAME, read

LISTS = "## Party\n- counter: Boats x3\n## People\n- **Senna**\n## Clocks\n- **The Tide** [size:: 4]\n"
FIRST = "## One\n- Risk: a -> Senna is dead, fact: Pim was left, Arm is broken\n"
OTHERS = "".join(f"## {title}\n- Risk: b\n" for title in "ABCDE")


def warnings(text):
    note = read(GAME + LISTS + FIRST + text)
    assert note.warnings == ()
    return warnings_about(note.document)


def ways(*tests):
    return "".join(f"- Way: Go -> {to} [when:: {when}]\n" for to, when in zip("ABCDE", tests, strict=True)) + OTHERS


def endings(*tests):
    return "".join(f"## Ending: E{number}\nwhen:: {when}\n" for number, when in enumerate(tests, 1))


@pytest.mark.parametrize(
    "text",
    [
        "## Two\nwhen:: senna is DEAD, pim was left, Arm is broken, The Tide, Boats > The Tide, escaped\n- Risk: b",
        "## Two\nwhen:: Lit\n- Risk: b\n## Three\n- Risk: c -> fact: Lit",
        "- Jump -> A [when:: Boats]\n- Jump -> B\n" + OTHERS,
        ways("", "", "", "Senna is dead", "Senna is not dead"),
        ways("", "", "", "Boats", "Boats = 0"),
        "- Risk: b -> status: Odo is dead\n" + endings("Odo is dead"),
        ways("", "", "", "Boats < The Tide", "Boats >= The Tide"),
        endings("Senna is dead, Boats < 2", "Senna is dead", "Boats < 2", ""),
    ],
)
def test_a_sound_scenario_has_no_warning(text):
    assert warnings(text) == []


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (
            "- Risk: b [when:: Pim is left]",
            "One, card 2: A test asks for “Pim is left”, which nothing here has or gives",
        ),
        ("- Aside: b [when:: Boats < Tide]", "Did you mean “The Tide”?"),
        ("- Aside: b [when:: Sena is dead]", "Did you mean “Senna”?"),
        (endings("Senna is alive"), "E1: Nothing gives Senna the status “alive”."),
        ("- Risk: b -> Sena is dead", "Nothing is called “Sena”, so this sets no status. Did you mean “Senna”?"),
        ("- Risk: b -> status: Sena is dead", "Nothing is called “Sena”. Did you mean “Senna”?"),
        ("- Way: Go -> Reef\n## The reef\n- Risk: b", "One, way 1: There is no scene called “Reef”"),
        ("- Way: Go ->", "This way leads to no scene"),
        ("## Two\nwhen:: Lit\n- Risk: b -> fact: Lit", "Two: This scene cannot be reached: its tests can never"),
        ("## Two\nwhen:: The Tide > 4\n- Risk: b", "Two: This scene cannot be reached"),
        ("- Way: Go -> Two [when:: Boats < 2]\n## Two\nwhen:: Boats > 1\n- Risk: b", "no way to it can ever be open"),
        ("- Way: Go -> A\n- Jump -> B\n" + OTHERS, "B: This scene cannot be reached"),
        (ways("", "", "", "Senna is dead", "Boats < 2"), "One: More than 4 ways can be open at once"),
        (endings("", "Boats"), "E2: This ending cannot be reached: “E1” comes before it, and has no tests."),
        (endings("Boats < 3", "Boats < 2, Senna is dead"), "E2: This ending cannot be reached"),
        (endings("Pim was left", "not Pim was left", ""), "E3: This ending cannot be reached"),
    ],
)
def test_each_mistake_has_one_warning(text, warning):
    (found,) = warnings(text)
    assert warning in found


def test_scenes_that_lead_only_to_each_other_are_lost_with_the_ending_that_needs_them():
    found = warnings("## A\n- Way: On -> B\n## B\n- Risk: b -> fact: Lit\n- Way: Back -> A\n" + endings("Lit"))
    assert [text.partition(": This")[0] for text in found] == ["A", "B", "E1"]
