"""What is printed of a scenario that branches."""

import html
import re

from tabletop.export import handouts
from tests.notes.test_branches import FORD
from tests.notes.test_read import read

DOCUMENT = read(FORD.read_text("utf-8")).document


def words(sections):
    markup = " ".join(part for section in sections for part in section if isinstance(part, str))
    return " ".join(html.unescape(re.sub("<[^>]*>", "", markup)).split())


def test_the_brief_has_tests_asides_ways_endings_and_house_rules():
    brief = words(handouts.brief(DOCUMENT))
    wanted = [
        "House rules: ",
        "Storm-marked (secret)",
        "Aside. Only when Boats < 2. They are short of boats",
        "Way on: Take the cliff path → The cliffs Only when Senna is not dead.",
        "A rope Only when not “Pim was left” and Boats >= The Tide.",
        "Only when Boats > 0.",
        "Jump → The far side",
        "Only when Senna is dead and Boats < 2. Nobody sings.",
    ]
    assert [text for text in wanted if text not in brief] == []


def test_the_players_cards_have_their_stakes_and_no_other_effect_or_test():
    cards = words(handouts.cards(DOCUMENT, hidden=True))
    assert "Boats −1 · The Tide +1" in cards and "Senna → dead" in cards
    assert [secret for secret in ("Storm-marked", "The beast", "lost", "was left", ">=") if secret in cards] == []
