import pytest

from tabletop.prep.cards import Effect
from tabletop.prep.sheets import Trait
from tabletop.prep.tables import Row, Table
from tabletop.rules import commands as c
from tabletop.session.session import Session
from tabletop.words import Refusal
from tests.rules.book import crisis, escape


def test_undo_and_redo_are_named_for_their_step():
    session = escape("Mara", "Ife").scene().roll().reroll("Mara", "GM").session
    assert (session.undo_name, session.redo_name) == ("Mara's reroll", None)
    session.undo()
    assert (session.undo_name, session.redo_name) == ("the roll", "Mara's reroll")


def test_a_new_step_ends_redo_and_a_refused_one_does_not():
    night = escape("Mara", "Ife").scene().roll().undo()
    night.why_not.resolve()
    assert night.session.redo_name == "the roll"
    with pytest.raises(Refusal, match="nothing to redo"):
        night.ignore("Mara").session.redo()


def test_what_is_undone_can_be_redone_after_reopening():
    night = escape("Mara", "Ife").scene().roll()
    rolled = night.state
    reopened = Session(night.undo().session.history)
    reopened.redo()
    assert reopened.night == rolled


def test_watchers_hear_of_each_change_once_it_is_made_and_of_no_refusal():
    night, heard = crisis("Mara"), []
    night.session.watchers.append(lambda: heard.append(night.state.title))
    night.title("Dawn").why_not.resolve()
    night.undo().session.redo()
    assert heard == ["Dawn", "", "Dawn"]


def test_a_step_that_could_not_be_read_back_is_refused():
    night = crisis("Mara").scene()
    before = night.session.history
    with pytest.raises(Refusal, match="cannot be saved"):
        night.card("risk", "Wolves", effects=(Effect("condition", "Hurt"),) * 9)
    assert night.session.history == before


def test_why_not_knows_of_a_line_that_is_not_in_the_story():
    assert crisis("Mara").session.why_not(c.Retell((0, 0), "Words")) == "There is no such line in the story."


def test_waiting_results_and_kept_tables_have_a_limit():
    session = crisis("Mara").session
    for number in range(200):
        session.do(c.RollTable(Table(f"Table {number}", "d6", ())))
    assert "200 results are waiting" in session.why_not(c.RollTable("Table 1"))
    assert "at most 200 tables" in session.why_not(c.RollTable(Table("Another", "d6", ())))


def test_a_prepared_sheet_adds_up_what_it_lists_twice_and_refuses_a_blank():
    ropes = (Trait("asset", "Rope"), Trait("asset", " rope", 2))
    assert Session.begin(c.New("crisis", ("Mara",), party=ropes)).night.party == (Trait("asset", "Rope", 3),)
    with pytest.raises(Refusal, match="cannot be blank"):
        Session.begin(c.New("crisis", ("Mara",), party=(Trait("skill", " "),)))


def test_what_passes_a_limit_is_refused_in_our_words():
    session = Session.begin(c.New("crisis", ("Mara", "Ife")))
    with pytest.raises(Refusal, match="What is shown can hold 2,000 characters, and this one has 5,002"):
        session.do(c.Show(text="a" + "\n" * 5_000 + "b"))
    for row, cause in [
        (Row(1, 6, "x" * 5_000), "a text would pass 2,000 characters"),
        (Row(1, 10**6, "Fog"), "a number would pass 9,999"),
        (Row(1, 6, "\ud800"), "it holds a broken character"),
    ]:
        with pytest.raises(Refusal, match=f"That cannot be saved, as {cause}"):
            session.do(c.Scene(tables=(Table("Sky", "d6", (row,)),)))
