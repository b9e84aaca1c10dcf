"""Framed scenes, scenes of talk (C19), and what the GM shows."""

from tabletop.audience.report import report
from tabletop.audience.story import Story
from tabletop.audience.telling import Telling
from tabletop.export.chronicle import as_markdown
from tabletop.prep.cards import PreparedCard
from tests.rules.book import crisis, escape

MAP, FACE = "a" * 32, "b" * 32


def public(night, key):
    return report(night.state, public=True)[key]


def test_a_framed_scenes_cards_are_secret_until_they_are_laid_out_or_dice_are_thrown():
    for show in (lambda night: night.lay_out(), lambda night: night.roll(), lambda night: night.push("Mara", "A fall")):
        night = crisis("Mara").scene(title="Ford", read="The river is up.", risks=("The cart tips",), framed=True)
        assert (public(night, "cards"), public(night, "scene")["read"]) == ([], "The river is up.")
        assert public(show(night), "cards")[0]["text"] == "The cart tips"
        assert "already laid out" in night.why_not.lay_out()


def test_c19_a_scene_of_talk_is_numbered_kept_in_the_story_and_never_called_off():
    night = crisis("Mara").scene(title="Tea", read="The kettle sings.").note("Mara asks about the egg.").close().scene()
    told = " ".join(line.text for line in Story(night.session, Telling()).lines(secrets=False))
    written = as_markdown(night.session, Telling())
    assert night.state.scenes == 2 and "Tea" in told and "called off" not in told
    assert "Scene one: Tea" in written and "The kettle sings." in written and "never comes" not in written


def test_c19_in_rounds_the_gm_says_whether_it_was_their_scene():
    assert escape("Mara", "Ife").scene().close().groups == ["Mara", "Ife"]
    night = escape("Mara", "Ife").scene().close(counts=True)
    assert night.groups == ["Ife"] and night.changes() == {}


def test_c19_dice_make_it_a_challenge_and_a_held_card_waits_on():
    assert "no scene of talk" in crisis("Mara").scene().roll().why_not.close()
    assert "Only the dice" in escape("Mara", "Ife").in_endgame().scene().why_not.close()
    night = crisis("Mara").hold((PreparedCard("risk", "A spy", True),)).scene(risks=("Fire",)).close()
    assert night.cards == [] and night.scene().cards == ["A spy"]


def test_a_picture_is_secret_until_it_is_shown_a_backdrop_or_a_portrait():
    for show in (
        lambda night: night.show("map"),
        lambda night: night.show("Map", backdrop=True),
        lambda night: night.describe("Mara", portrait="Map"),
        lambda night: night.scene(picture="Map"),
    ):
        night = crisis("Mara").picture("art/Map.png", hash=MAP)
        assert (report(night.state)["pictures"], public(night, "pictures")) == (["Map"], [])
        assert public(show(night), "pictures") == ["Map"]


def test_pictures_keep_their_names_apart_go_only_when_asked_and_reach_the_next_night():
    night = crisis("Mara").picture(name="Map", hash=MAP).picture(name="Face", of="Mara", hash=FACE).show("Map")
    assert "Another picture is called Map" in night.why_not.picture(name="map", hash=FACE)
    later = night.next_night().state
    assert later.pictures == night.state.pictures and later.characters[0].portrait == FACE
    night.edit_picture("Map", remove=True).edit_picture("Face", remove=True)
    assert (night.state.pictures, night.state.spotlight.handout, night["Mara"].portrait) == ((), None, "")
