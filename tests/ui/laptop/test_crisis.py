from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication

from tabletop.audience.public import Hand
from tabletop.prep.cards import PreparedCard, PreparedScene
from tabletop.prep.document import Document
from tabletop.prep.tables import Row, Table
from tabletop.rules import commands as c
from tabletop.ui.board.targets import Target
from tests.gm import FOUR, card, die, scenario, settle, sheet

STORM = c.Scene(title="Storm", risks=("Fire", "The elder dies"), rewards=("The secret",))


def test_the_storm_from_launch_to_the_wall(gm):
    gm.enter("Mara, Ife, Tomás, Wren")
    gm.keys("Enter Enter F2")
    gm.enter("The lightning storm")
    for key, text in (
        ("-", "Fire spreads"),
        ("-", "The elder dies"),
        ("+", "Learn the secret"),
        ("?", "The beast sees"),
    ):
        gm.keys(key)
        gm.enter(text)
    gm.keys("5621")
    gm.drag(die(1), card(1))
    gm.drag(die(2), card(4))
    assert gm.notice == "A hidden card is not in play. Reveal it first."
    gm.drag(die(2), card(2))
    gm.keys("Ctrl+Z")
    assert gm.notice == "Undid Ife's action."
    gm.drag(die(2), card(3))
    gm.drag(die(3), card(2))
    assert [each.verdict.text for each in gm.shown.cards] == [
        "Stopped by Mara",
        "Tomás fails: still happens",
        "Claimed by Ife",
    ]
    gm.click(gm.dock.big)
    assert gm.column("cards", "outcome") == ["stopped", "happened", "claimed", None]
    assert [each.stamp for each in gm.shown.cards] == ["stopped", "happened", "claimed"]
    assert gm.shown.title == "The lightning storm"
    assert (gm.wall.isFullScreen(), gm.wall.screen().name()) == (True, "projector")


def test_a_die_goes_between_cards_and_back_and_a_drop_elsewhere_returns_it(gm):
    gm.begin("crisis").do(STORM, c.Roll((5, 6, 2, 1)))
    gm.drag(die(1), card(1))
    gm.drag(die(1), card(3))
    gm.drag(die(1), Target("title"))
    assert gm.column("dice", "card") == [3, None, None, None]
    gm.drag(die(1), Target("pool"))
    assert gm.column("dice", "card") == [None] * 4


def test_the_wall_follows_a_drag_and_learns_nothing_of_a_hidden_card(gm):
    gm.begin("crisis").do(c.Scene(), c.AddCard("risk", "Secret", hidden=True), c.AddCard("risk", "Fire"), c.Roll())
    gm.carry(die(2), card(2))
    assert gm.wall.board_scene.hand == Hand(die=2, over=1)
    assert {target: mark.hot for target, mark in gm.play.pointer.marks.items()} == {card(2): True}
    gm.keys("Esc")
    gm.drop()
    assert gm.wall.board_scene.hand == Hand()
    gm.carry(die(2), card(1))
    assert gm.wall.board_scene.hand == Hand(die=2)
    gm.drop()
    assert gm.column("dice", "card") == [None] * 4


def test_reopening_restores_the_moment_with_its_undo_history(gm):
    gm.begin("crisis").do(STORM, c.Roll((5, 6, 2, 1)), c.Place(1, 1), c.Place(2, 2))
    gm.keys("Ctrl+Z")
    before, wall = gm.state, gm.shown
    gm.restart()
    assert (gm.state, gm.shown) == (before, wall)
    gm.keys("Ctrl+Y")
    assert gm.column("dice", "card") == [1, 2, None, None]
    gm.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z")
    assert gm.state["cards"] == []


def test_typed_and_app_dice_mix_and_backspace_mends_a_slip(gm):
    gm.begin("crisis").do(STORM)
    gm.keys("53 Backspace 6")
    assert [each.face for each in gm.shown.dice] == [5, 6, None, None]
    gm.keys("7")
    assert gm.notice == "A die shows 1 to 6, not 7."
    gm.keys("21 Backspace 4")
    assert gm.column("dice", "value") == [5, 6, 2, 4]
    gm.keys("Backspace Backspace 0")
    assert gm.column("dice", "value")[:2] == [5, 6] and gm.night.challenge.rolled


def test_a_click_on_a_card_places_a_die_while_one_is_waiting(gm):
    gm.begin("crisis").do(STORM, c.Roll((5, 6, 2, 1)))
    gm.click(card(2))
    assert [choice.label for choice in gm.prompt.listed] == ["Mara's 5", "Ife's 6", "More…"]
    gm.click(die(2))
    gm.click(Target("card text", 1))
    gm.click(gm.dock.big)
    assert gm.column("dice", "card")[:2] == [1, 2]
    gm.click(card(3))
    gm.press("Rule it claimed")
    assert gm.column("cards", "overruled") == [False, False, True]


def test_a_cards_menu_is_under_more_while_a_die_is_waiting(gm):
    gm.begin("crisis").do(STORM, c.Roll((5, 6, 2, 1)))
    gm.click(card(1))
    gm.keys("/ :Remove")
    assert len(gm.shown.cards) == 2


def test_cards_are_reworded_reordered_hidden_revealed_and_removed(gm):
    gm.begin("crisis").do(STORM, c.Roll((5, 6, 2, 1)), c.Place(1, 1))
    gm.click(Target("card menu", 1))
    gm.press("Reword")
    gm.type("Flood")
    gm.press("Done")
    gm.drag(card(3), card(1))
    assert [each.text for each in gm.shown.cards] == ["The secret", "Flood", "The elder dies"]
    gm.keys("Alt+C A :Hide")
    assert len(gm.shown.cards) == 2 and gm.column("dice", "card")[0] is None
    gm.click(Target("reveal", 1))
    gm.click(card(2), Qt.MouseButton.RightButton)
    gm.press("Remove")
    assert [each.text for each in gm.shown.cards] == ["The secret", "Flood"]


def test_typed_and_pasted_lines_make_several_cards(gm):
    gm.begin("crisis").keys("-")
    gm.type("Fire")
    gm.keys("Shift+Return")
    gm.enter("+ Gold")
    QGuiApplication.clipboard().setText("- Flood\r\n\r\n?+ A map\r\n")
    gm.keys("Ctrl+V")
    assert len(gm.state["cards"]) == 2 and gm.dock.line.heading.hint == "Make 2 cards of it"
    gm.click(gm.dock.line.hint)
    assert [(each["kind"], each["text"], each["hidden"]) for each in gm.state["cards"]] == [
        ("risk", "Fire", False),
        ("reward", "Gold", False),
        ("risk", "Flood", False),
        ("reward", "A map", True),
    ]


def test_sheets_are_edited_and_a_refused_name_is_handed_back(gm):
    gm.begin("crisis")
    for field, text in (("Concept", "Pilot"), ("Player", "Sam"), ("Name", "ife")):
        gm.click(sheet(1))
        gm.press(field)
        gm.enter(text)
    assert (gm.notice, gm.line.text()) == ("There is already a character called ife.", "ife")
    gm.enter("Marah")
    gm.keys("Alt+N 1 :Colour")
    gm.choose("Teal")
    gm.keys("Alt+N 1 :Add_asset")
    gm.enter("Salves x2")
    gm.keys("Alt+N P :Add_counter")
    gm.enter("Supplies 3")
    gm.keys("Alt+N P :Supplies :One_fewer")
    marah = gm.of("Marah")
    assert (marah["concept"], marah["player"], marah["colour"]) == ("Pilot", "Sam", "teal")
    assert (marah["assets"], gm.state["party"]["counters"]) == (["Salves", "Salves"], {"Supplies": 2})


def test_assets_skills_and_pushes_add_dice_that_say_where_they_came_from(gm):
    gm.begin("crisis").do(c.Give("Ife", asset="Salves"), c.Give("Wren", skill="Climbing"), STORM)
    gm.drag(Target("asset", 2, "Salves"), Target("pool"))
    gm.keys("3 Backspace 6  1111  Alt+A 4 1 0  Alt+P 3")
    gm.enter("Exhaustion")
    gm.keys("4")
    assert [(each.owner, each.origin) for each in gm.shown.dice if each.origin] == [
        ("Ife", "Salves"),
        ("Wren", "Climbing"),
        ("Tomás", "push"),
    ]
    assert (gm.shown.dice[0].face, gm.of("Ife")["assets"], gm.shown.cards[-1].text) == (6, [], "Exhaustion")
    gm.drag(Target("skill", 4, "Climbing"), Target("pool"))
    assert gm.notice == "Climbing has already served in this challenge."


def test_placing_invites_narration_and_another_can_take_the_action(gm):
    gm.begin("crisis").do(STORM, c.Roll((5, 6, 2, 1)))
    gm.keys("1 B 1 A")
    assert gm.dock.line.heading.hint == "What does Mara do?"
    gm.keys('"')
    gm.enter("Buckets, all along the quay")
    gm.keys("1 / :Someone_else 2")
    assert gm.story[2:] == ["Ife stops “Fire”. Buckets, all along the quay."]
    assert next((each.text, each.tone) for each in gm.shown.status) == ("1 success left", "prize")


def test_a_journey_injures_someone_rolls_an_event_and_uses_up_supplies(gm):
    gm.begin("crisis").keys("/template")
    gm.choose("Journey")
    gm.keys("6111")
    gm.drag(die(1), card(4))
    gm.keys("Enter")
    gm.click(sheet(3))
    gm.keys("Enter")
    assert gm.column("characters", "conditions") == [[], [], ["Injured"], []]
    assert gm.state["party"]["counters"] == {"Supplies": 2}
    event = gm.state["results"][0]["text"]
    assert event in gm.dock.middle.question and event not in repr(gm.shown)
    gm.keys(":Show_it")
    assert gm.shown.banner.text == event
    gm.click(card(4))
    gm.keys("P")
    gm.enter("Safe road")
    assert gm.state["party"]["assets"] == ["Safe road"]


def test_a_two_part_battle_in_which_both_armies_retreat(gm):
    gm.begin("crisis").keys("/template")
    gm.choose("Battle")
    gm.keys("6611 1 A 2 B Enter /next_part")
    gm.enter("The gate falls")
    gm.keys("B D Enter")
    assert (gm.shown.subtitle, gm.shown.banner.text) == ("Part 2", "The gate falls")
    gm.keys("1161 3 B Enter Enter")
    assert all("retreat" in text for text in gm.column("cards", "text"))
    assert gm.column("cards", "outcome") == ["happened", "claimed"]


def test_a_gun_drawn_after_dice_were_placed_leaves_more_dice_than_cards(gm):
    gm.begin("crisis", ("Mara", "Ife", "Wren")).do(c.Scene(risks=("They walk out",), rewards=("A fair price",)))
    gm.keys("523")
    gm.drag(die(1), card(1))
    gm.drag(die(2), card(2))
    gm.press("Escalate")
    gm.click(sheet(3))
    gm.enter("A gun")
    gm.keys("6")
    gm.enter("They draw theirs")
    gm.drag(die(4), card(2))
    gm.keys("Enter")
    assert gm.column("dice", "card") == [1, 2, None, 2]
    assert gm.column("cards", "outcome") == ["stopped", "claimed", "happened"]


def test_effects_are_put_on_a_card_and_can_be_waived(gm):
    gm.begin("crisis").do(STORM)
    for letter, name in (("A", "Burned"), ("B", "Grieving")):
        gm.keys(f"Alt+C {letter} :Effects 1")
        gm.enter(name)
        gm.choose("Everyone")
    gm.keys("1111 Enter 2 Backspace Enter")
    assert gm.column("characters", "conditions") == [["Burned"]] * 4


def test_between_challenges_a_word_a_table_or_a_countdown_changes_things(gm):
    gm.begin("crisis").keys("Alt+X :Say_how")
    gm.enter("Night falls")
    assert gm.shown.banner.text == "Night falls"
    gm.keys("Alt+K")
    gm.enter("Doom")
    gm.keys(":A_countdown")
    gm.type("Smoke")
    gm.keys("Shift+Return")
    gm.enter("Flames")
    gm.keys(":Everyone Alt+X :Step")
    assert gm.shown.banner.text == "Smoke" and "Flames" not in repr(gm.shown)
    gm.keys("Alt+X :Step")
    assert gm.notice == "“Doom” is full."
    gm.keys("Alt+T")
    gm.choose("Risks")
    gm.enter("11")
    risk = gm.state["results"][0]["text"]
    gm.keys(":Make_it_a_risk Enter")
    assert gm.column("cards", "text") == [risk]


def test_one_action_gives_a_stuck_gm_a_suggestion(gm):
    gm.begin("crisis").keys("Enter /suggest :Another Enter")
    risks = next(table for table in gm.play.desk.tables if table.name == "Risks")
    assert gm.column("cards", "text")[0] in [row.text for row in risks.rows]


def test_cards_are_grouped_by_place(gm):
    gm.begin("crisis").do(STORM)
    for letter, place in (("C", "Quay"), ("A", "Quay")):
        gm.keys(f"Alt+C {letter} :Place")
        gm.enter(place)
    assert [each.text for each in gm.shown.cards] == ["Fire", "The secret", "The elder dies"]
    assert gm.wall.board_scene.layout.places == ["Quay", ""]


def test_a_challenge_saved_as_a_template_is_dealt_again(gm):
    gm.begin("crisis").do(STORM)
    gm.find("save as a template")
    gm.enter("Squall")
    gm.find("call off")
    gm.keys("/template")
    gm.choose("Squall")
    assert gm.column("cards", "text") == ["Fire", "The elder dies", "The secret"]


def test_the_dice_bank_is_rolled_ahead_and_picked_from(gm):
    gm.begin("crisis", ("Mara", "Ife"), dice_bank=True).do(STORM)
    gm.keys("6142 5")
    assert gm.notice == "Mara's bank holds 6 and 1, not 5."
    gm.keys("14")
    assert (gm.column("dice", "value"), gm.column("characters", "bank")) == ([1, 4], [[6], [2]])


def test_prepared_scenes_are_one_key_away_and_can_be_picked_or_skipped(gm):
    isle = scenario("thunder-isle")
    gm.begin("crisis", scenario=isle).keys("Alt+O :Skip Enter")
    assert gm.shown.title == isle.scenes[1].title
    gm.keys("Alt+O")
    gm.choose(isle.scenes[4].title)
    assert (gm.shown.title, gm.night.scenes) == (isle.scenes[4].title, 1)


def test_players_come_and_go_and_a_finished_night_goes_on_with_its_sheets_and_clocks(gm):
    gm.begin("crisis").do(c.Give("Mara", asset="Rope"), c.SetClock("Doom", filled=2))
    gm.keys("/join")
    gm.enter("Odd")
    gm.keys("Alt+N 2 :Steps_out Enter /who 3 Enter")
    assert gm.state["scene"]["who"] == ["Mara", "Wren", "Odd"]
    gm.keys("Alt+N 2 :Returns")
    gm.find("end the night")
    first = gm.laptop.saving.autosave.path
    gm.press("More")
    gm.press("Start the next night")
    gm.keys("Enter")
    assert (gm.night.stage, gm.of("Mara")["assets"], gm.column("clocks", "filled")) == ("open", ["Rope"], [2])
    assert len(gm.night.living) == 5 and gm.laptop.saving.autosave.path != first and first.exists()


def test_a_line_of_story_is_reworded_and_a_secret_note_stays_on_the_laptop(gm):
    gm.begin("crisis")
    gm.enter("The elder lies")
    gm.keys('"')
    gm.enter("Rain")
    gm.keys("Ctrl+T Ctrl+T")
    story = gm.console.side.story
    story.doubleClicked.emit(story.lines.index(0))
    settle()
    gm.enter("Hail")
    assert (gm.story, gm.shown.caption) == (["Hail"], "Hail")
    assert gm.secrets == ["The elder lies"]


def test_a_press_that_barely_moves_is_a_click_which_picks_the_die_up(gm):
    gm.begin("crisis").do(STORM, c.Roll((5, 6, 2, 1)))
    gm.click(gm.point(die(2)) + QPoint(2, 2))
    gm.click(Target("card text", 3))
    assert gm.column("dice", "card") == [None, 3, None, None]


def test_a_menu_that_a_click_opened_answers_to_the_keys_that_it_shows(gm):
    gm.begin("crisis").click(sheet(2))
    gm.keys("1")
    gm.enter("Rope, Salves x2")
    assert gm.of("Ife")["assets"] == ["Rope", "Salves", "Salves"]


def test_stray_typing_in_a_question_undoes_nothing(gm):
    gm.begin("crisis").do(STORM, c.Roll((5, 6, 2, 1)), c.Place(1, 1))
    gm.type("she cuts")
    assert gm.column("dice", "card")[0] == 1


def test_the_plus_adds_any_kind_of_card(gm):
    gm.begin("crisis")
    for typed in ("+Gold", "?A spy", "Fire"):
        gm.click(Target("new card", name="risk"))
        gm.enter(typed)
    assert gm.column("cards", "kind") == ["reward", "risk", "risk"]
    assert gm.column("cards", "hidden") == [False, True, False]


def test_the_chip_gives_each_kind_of_card_to_the_mouse(gm):
    gm.begin("crisis")
    for kind in ("reward", "hidden", "risk"):
        gm.click(gm.dock.line.chip)
        gm.press(kind.title())
        gm.enter(kind)
    assert gm.column("cards", "kind") == ["reward", "risk", "risk"]
    assert gm.column("cards", "hidden") == [False, True, False]


def test_an_effect_on_one_hits_whom_the_card_names_and_a_counter_takes_one_line(gm):
    gm.begin("crisis").do(c.Give(None, counter="Fuel", count=5), c.Scene(risks=("Wren drowns",)))
    gm.keys("Alt+C A :Effects 1")
    gm.enter("Half drowned")
    gm.choose("One")
    gm.keys("Alt+C A :Effects 2")
    gm.enter("Fuel -2")
    gm.keys("1116")
    assert gm.dock.big.caption[:2] == ("Resolve", "with 1 success unused")
    gm.keys("Enter Enter")
    assert (gm.of("Wren")["conditions"], gm.state["party"]["counters"]) == (["Half drowned"], {"Fuel": 3})


def test_a_mistyped_table_roll_is_handed_back(gm):
    gm.begin("crisis").keys("Alt+T")
    gm.choose("Risks")
    gm.enter("78")
    assert "78" in gm.notice
    gm.enter("35")
    assert [result["roll"] for result in gm.state["results"]] == [35]


def test_a_hidden_countdown_waits_for_the_gm_to_show_its_event_or_keep_it(gm):
    gm.begin("crisis").do(c.SetClock("Dam", steps=("Cracks appear", "It bursts"), hidden=True))
    gm.keys("Alt+X :Step Enter")
    assert "Dam: Cracks appear" in gm.secrets
    assert "Cracks" not in repr(gm.shown)
    gm.keys("Alt+X :Step :Show_it")
    assert gm.shown.banner.text == "It bursts"


def test_the_story_follows_a_new_title_and_tells_of_a_reveal(gm):
    gm.begin("crisis").do(c.Scene(), c.AddCard("risk", "Eels", hidden=True), c.SceneTitle("The lock"), c.Reveal(1))
    assert gm.story == ["The lock.", "A new risk comes to light: “Eels”"]


def test_a_roll_in_a_gap_is_rolled_again_and_a_dropped_result_leaves_the_story(gm):
    gm.begin("crisis").do(c.RollTable(Table("Noises", "d2", (Row(1, 1, "Dripping"),)), 2))
    gm.keys("Enter")
    assert [choice.value for choice in gm.prompt.choices] == ["again", "drop", "again"]
    assert gm.story == ["Noises, 2: no row."]
    gm.keys("Backspace")
    assert gm.story == []


def test_after_the_last_prepared_scene_the_big_button_brings_the_epilogue(gm):
    ford = PreparedScene("The ford", (PreparedCard("risk", "Flood"),))
    gm.begin("crisis", FOUR, Document("tabletop-prep", 3, "scenario", "Trek", scenes=(ford,), epilogue="Home."))
    gm.keys("Enter 6666 Enter")
    gm.press("The epilogue")
    assert gm.night.stage == "over" and gm.shown.feature.text == "Home."
