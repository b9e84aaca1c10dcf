"""Notes as a page to read."""

import re

from tabletop.notes.page import page, ticked


def test_users_html_links_and_pictures_stay_text():
    html = page('<b>x</b> <img src="a.png"> [go](tick:0:0) ![map](http://x/m.png) <http://x>\n\n[a]: b', "0").html
    assert "&lt;b&gt;x&lt;/b&gt;" in html and "<i>map</i>" in html and "[a]: b" in html
    assert "<img" not in html and "<a" not in html


def test_each_box_links_to_its_own_line_and_code_has_none():
    notes = "```\n- [ ] code\n```\n- [ ] one [x]\n    - [X] two\n\n1. [ ] three\n\n[ ] no list"
    lines = [int(line) for line in re.findall(r"tick:0:(\d+)", page(notes, "0").html)]
    assert lines == [3, 4, 6]
    assert ticked(ticked(notes, 3), 4) == notes.replace("[ ] one", "[x] one").replace("[X]", "[ ]")


def test_a_quote_can_be_shown_without_its_marks():
    shown = page("> It **groans**.\n> It falls.\n\nText\n\n> > Deep\n\n> Last", "2")
    assert shown.quotes == ("It groans.\nIt falls.", "Last")
    assert re.findall(r"show:2:(\d)", shown.html) == ["0", "1"]
