"""Pages of a PDF, long words, and what was shown on earlier nights."""

import pytest

from tabletop.audience.paging import pages_of
from tabletop.audience.public import Shown
from tabletop.rules import commands as c
from tests.pictures import pdf
from tests.rules.book import crisis

LETTER = " ".join(f"This is sentence {number} of a letter that runs on and on." for number in range(36))


def test_another_page_of_a_pdf_is_shown_in_place_of_the_first(gm, tmp_path, qtbot):
    (file := tmp_path / "Letters.pdf").write_bytes(pdf())
    gm.begin("crisis").play.arrivals.receive([file])
    gm.keys(":Another_page").enter("2")
    gm.keys("Enter")
    qtbot.waitUntil(lambda: gm.night.spotlight.handout is not None, timeout=40_000)
    assert gm.state["pictures"] == ["Letters, page 2"]
    assert gm.at_rest().wall.grab().toImage().pixelColor(gm.wall.rect().center()).name() == "#0000ff"
    assert "Another page of the PDF…" in [choice.label for choice in gm.keys("F3").prompt.choices]


def test_a_long_letter_is_turned_page_by_page_in_large_type(gm):
    gm.begin("crisis").do(c.Show(text=LETTER))
    read = []
    while isinstance(gm.shown.feature, Shown):
        layout = gm.wall.board_scene.layout
        [size] = [each.details[1] for each in layout.fixtures if each.id == "letter"]
        assert size / layout.unit >= 46 and gm.shown.page.startswith(f"{len(read) + 1} of")
        read.append(gm.shown.feature.text)
        gm.keys("Enter")
    assert " ".join(read) == LETTER and all(page.endswith(".") for page in read)
    gm.do(c.Show(text=LETTER))
    assert gm.keys("PgDown PgDown PgUp").shown.feature.text == read[1]


@pytest.mark.parametrize("text", ["雨" * 900, "a\n" * 300, "x" * 2000, "a" + " " * 500 + "b " * 500, "\n\n" + LETTER])
def test_pages_lose_no_letter(text):
    pages = pages_of(Shown(text=text))
    assert len(pages) > 1 and "".join("".join(pages).split()) == "".join(text.split())


def test_words_of_an_earlier_night_can_be_shown_again():
    assert crisis("Mara").show(text="Keep out").next_night().state.words_shown == ("Keep out",)
