from tabletop.rules import commands as c
from tabletop.ui.board.targets import Target
from tests.gm import FIVE, die, prize, scenario, sheet


def under(gm, number):
    shown = next(each for each in gm.shown.dice if each.id == number)
    return [*(phrase.text for phrase in shown.headline), *shown.details]


def groups(gm):
    return [([member.name for member in group.members], group.progress) for group in gm.shown.groups]


def in_round(gm, number, **rules):
    gm.begin("escape", FIVE, **rules).do(*[c.SkipRound()] * (number - 1))
    return gm


def test_a_five_character_night_to_its_ending_by_keys_and_within_the_budgets(gm):
    gm.begin("escape", FIVE, scenario("amnesty-day"))
    for faces in ("46", "52", "33", "15", "61", "245", "4426", "312456"):
        gm.keys(f"Enter {faces} Enter")
        assert gm.spent() == (len(faces) - 1) + 3
        if gm.prompt:  # the one winner takes the reward
            gm.keys("Enter")
            gm.spent()
    assert [stop.progress for stop in gm.shown.track] == ["done", "done", "now", "next", "later", "later"]
    gm.keys("Enter")
    assert (gm.night.stage, gm.shown.banner.heading) == ("round 4", "The way out")
    gm.keys("462556 Alt+R 3 3 1")
    assert under(gm, 3)[0] == "Faces death" and gm.shown.dice[2].doomed and gm.of("Ife")["alive"]
    gm.keys("Enter")
    assert gm.shown.banner.heading == "Ife and Tomás die"
    while gm.night.stage == "endgame":
        alive = len(gm.night.living)
        gm.spent()
        gm.keys(f"16{'1' * (alive - 1)} Enter")
        assert gm.spent() == alive + 2
    gm.keys("Enter 52")
    assert next(phrase.text for phrase in gm.shown.wings[0]) == "Mara can spend"
    assert len(gm.shown.wings[1]) == 1 + 4
    gm.keys("Alt+R 2 G 6  Alt+R 1 1 6 Enter")
    assert (gm.state["winner"], gm.shown.banner.heading) == ("Mara", "Mara escapes")


def test_the_wall_explains_each_die_before_anything_is_final(gm):
    in_round(gm, 4).keys("Enter 463245")
    assert [under(gm, number) for number in range(1, 7)] == [
        ["5 or more is safe"],
        ["+2 Prizes", "highest, and a 6"],
        ["−1 Stress", "below the GM"],
        ["−1 Stress", "below the GM"],
        ["−1 Stress", "a tie loses"],
        ["Safe", "beats the GM"],
    ]
    assert gm.column("characters", "stress") == [3] * 5


def test_a_prize_dragged_onto_a_die_rerolls_it_and_the_wall_shows_who_paid(gm):
    in_round(gm, 2).keys("Enter 425")
    gm.drag(prize(2), die(2))
    gm.keys("6")
    assert (under(gm, 2)[-1], gm.of("Ife")["prizes"]) == ("was 2, Ife paid", 4)
    gm.carry(prize(1), die(2))
    assert set(gm.play.pointer.marks) == {die(1), die(3)}
    gm.drop()
    assert gm.notice == "That die has had its one reroll."
    gm.drag(prize(3), die(1))
    assert gm.notice == "Tomás has no die in this challenge."


def test_a_prize_is_named_as_it_is_spent_or_chosen_by_its_name(gm):
    in_round(gm, 2).keys("Alt+N 2 :Name_a_Prize")
    gm.enter("Old grudge")
    gm.keys("Enter 425 Alt+R 1 1 / :Name_it")
    gm.enter("A mechanic once")
    gm.keys("5")
    gm.drag(prize(2), die(1))
    gm.press("Which Prize")
    gm.press("Old grudge")
    gm.keys("1")
    assert gm.story[-2:] == [
        "Mara spends “A mechanic once”. The 2 becomes a 5.",
        "Ife spends “Old grudge”. The GM's 4 becomes a 1.",
    ]


def test_groups_are_proposed_and_dragged_and_a_latecomer_leaves_them_standing(gm):
    in_round(gm, 2)
    assert groups(gm) == [(["Mara", "Ife"], "next"), (["Tomás", "Wren", "Odd"], "later")]
    gm.drag(Target("member", 5), Target("group", 0))
    gm.keys("Enter")
    assert groups(gm) == [(["Mara", "Ife", "Odd"], "now"), (["Tomás", "Wren"], "next")]
    gm.keys("0 Enter /regroup 4 1 /join")
    assert [names for names, _ in groups(gm)] == [["Mara", "Ife", "Odd"], ["Tomás"], ["Wren"]]
    gm.enter("Bea")
    assert groups(gm) == [(["Mara", "Ife", "Odd"], "done"), (["Tomás"], "next"), (["Wren", "Bea"], "later")]
    gm.find("skip")
    assert gm.night.stage == "round 3"


def test_ignoring_takes_no_die(gm):
    in_round(gm, 2).keys("Enter Alt+I 1 36")
    assert under(gm, -1) == ["−1 Stress", "ignores it"]
    gm.keys("Enter")
    assert (gm.column("dice", "owner"), gm.column("characters", "stress")[:2]) == (["GM", "Ife"], [2, 3])


def test_a_special_prize_is_offered_in_every_scene_of_the_round(gm):
    in_round(gm, 1).keys("Enter +")
    gm.enter("A jeep in the barn")
    gm.keys("Alt+C A :Special")
    gm.enter("Jeep")
    gm.keys("15 Enter Enter")
    assert (gm.of("Mara")["prize_names"], gm.shown.cards[0].note) == (["Jeep"], "Special Prize: Jeep")


def test_a_death_by_correction_gets_its_moment_and_the_dead_meddle(gm):
    in_round(gm, 1).click(sheet(4))
    gm.press("Correct Stress")
    gm.enter("0")
    gm.keys('"')
    gm.enter("Held the gate")
    assert (gm.shown.feature.title, gm.shown.feature.ask) == ("Wren dies", "“Held the gate”")
    gm.find("out dead")
    assert (gm.shown.banner.heading, gm.shown.sheets[3].fallen) == ("Wren is out", "Out")
    gm.keys("Enter 16")
    gm.drag(prize(4), die(2))
    gm.keys("1")
    assert (gm.of("Wren")["prizes"], gm.column("dice", "value")) == (8, [1, 1])


def test_the_survivor_drags_stress_once_the_prizes_are_gone_and_can_still_die(gm):
    gm.begin("escape", ("Mara", "Ife"), starting_prizes=0).do(c.Correct("Ife", stress=0))
    gm.keys("62")
    gm.drag(prize(1), die(2))
    gm.keys("3")
    assert gm.of("Mara")["stress"] == 2
    gm.keys("Enter")
    assert (gm.state["winner"], gm.shown.banner.heading) == (None, "Nobody escapes")


def test_twelve_sheets_fit_without_scrolling_so_a_prize_reaches_anyone(gm):
    gm.begin("escape", tuple(f"Runner {number}" for number in range(12))).do(c.Correct("Runner 11", stress=1))
    assert gm.console.characters.verticalScrollBar().maximum() == 0
    gm.drag(prize(1), sheet(12))
    assert gm.of("Runner 11")["stress"] == 2


def test_a_mixed_night_to_its_last_turn(gm):
    gm.begin("mixed", ("Mara", "Ife", "Wren"), scenario("amnesty-day"))
    gm.keys("Enter 5 1 B")
    assert [phrase.text for phrase in gm.shown.sheets[0].forecast] == ["+1 Prize", "faces −1 Stress"]
    gm.keys("Enter Enter  Enter 2 Alt+R 2 2 6 2 A Enter  Enter 1 Enter  Enter Enter Alt+C A :Whom 3 Enter 111")
    assert [each.forecast[0].text for each in gm.shown.sheets] == ["safe so far", "safe so far", "faces −1 Stress"]
    gm.keys("Enter")
    while gm.night.in_rounds:
        gm.keys(f"Enter {'1' * len(gm.night.living)} Enter")
    assert (gm.night.stage, gm.night.living) == ("last turn", (2,))
    gm.keys("Enter 44 Enter")
    assert gm.state["winner"] == "Ife"


def test_in_the_endgame_enter_clears_the_old_dice_and_rolls_none(gm):
    in_round(gm, 5).keys("123456 Enter  Enter 654321")
    assert gm.column("dice", "value") == [6, 5, 4, 3, 2, 1]


def test_the_wall_says_why_all_hang_on(gm):
    in_round(gm, 5, starting_stress=1).keys("611111")
    assert gm.shown.status[0].text == "Nobody would be left, so all hang on at 1 Stress"


def test_a_die_is_corrected_by_its_owners_key(gm):
    in_round(gm, 2).keys("Enter 425 Enter Enter 4111  Alt+D 4 6  Alt+D G 2")
    assert gm.column("dice", "value") == [2, 1, 6, 1]


def test_one_action_announces_a_special_prize(gm):
    in_round(gm, 1).keys("Enter /special")
    gm.enter("Jeep")
    gm.keys("15 Enter")
    assert gm.of("Mara")["prize_names"] == ["Jeep"]
