"""Escape for five, from first launch to its ending, with one hand on the mouse or on the keys."""

from tests.gm import die, prize, scenario, sheet

BRIDGE = "the-bridge-will-bear-one"


def calls(gm):
    """The faces that the table calls: the first seat always wins, and the rest lose once the Endgame has begun."""
    others = 5 if gm.night.stage == "rounds" else 2
    return [{"GM": 3, gm.night.name(1): 6}.get(each.owner, others) for each in gm.shown.dice]


def dice_are_due(gm):
    challenge = gm.night.challenge
    return bool(challenge and not challenge.rolled and gm.shown.dice)


def play(gm, go_on, throw, meddle):
    meddled = False
    for _ in range(120):
        if gm.night.ending:
            break
        if gm.prompt or not dice_are_due(gm):
            go_on()
            continue
        throw(calls(gm))
        if gm.night.round == 2 and not meddled:
            meddle()
            meddled = True
    assert gm.night.living == (1,) and gm.shown.feature.title == f"{gm.night.name(1)} escapes"
    assert gm.night.scenes >= 9 and sum("spends" in line for line in gm.story) == 2


def test_by_mouse_alone(gm):
    def throw(faces):
        for at in reversed(range(len(faces))):
            gm.click(die(gm.shown.dice[at].id))
            gm.press(str(faces[at]))

    def meddle():
        gm.drag(prize(1), die(gm.shown.dice[2].id))
        gm.press("1")
        gm.click(gm.dock.big)
        gm.drag(prize(1), sheet(2))

    bridge, home = scenario(BRIDGE), gm.laptop.home
    gm.click(gm.tile(home.front.adventures, bridge.title))
    gm.click(home.front.seat)
    for ready in bridge.characters[:5]:
        gm.click(gm.tile(home.casting.ready, ready.name))
    gm.click(home.casting.begin)
    play(gm, lambda: gm.press("Take it") if gm.prompt else gm.click(gm.dock.big), throw, meddle)


def test_by_keys_alone(gm):
    adventures = gm.laptop.home.front.adventures
    for _ in range(8):
        if adventures.scenario != scenario(BRIDGE):
            gm.keys("Right")
    for name in ("Mara", "Ife", "Tomás", "Wren", "Odd"):
        gm.enter(name)
    gm.keys("Enter")
    assert gm.night.title == scenario(BRIDGE).title
    play(
        gm,
        lambda: gm.keys("Enter"),
        lambda faces: gm.keys("".join(map(str, faces))),
        lambda: gm.keys("Alt+R 1 2 1 Enter Alt+H 1 2"),
    )
