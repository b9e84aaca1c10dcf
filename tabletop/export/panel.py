"""A scene at a glance: its cards with who did what, its final dice, and its result."""

from tabletop.export import facts
from tabletop.export.beats import Beat, PlayedScene
from tabletop.export.blocks import Block, Passage
from tabletop.rules import events as e
from tabletop.rules.challenges import rules_of
from tabletop.rules.state import GM, Card, Die, Night
from tabletop.words import isolated, listed


def panel(night: Night, scene: PlayedScene) -> list[Block]:
    challenge, rolled, resolved = scene.challenge, scene.beat(e.Rolled), scene.beat(e.Resolved)
    stakes = [_stake(night, scene, card, reworded=bool(resolved and resolved.retold)) for card in scene.stakes]
    blocks = [Block("stakes", stakes)] if stakes else []
    loose = [die for die in challenge.dice if not (die.card and scene.words(die.card))]
    if rolled and rolled.retold:
        blocks.append(Block("result", [Passage(rolled.retold, rolled.id)]))
    elif loose and not (rolled and rolled.retold == ""):
        dice = [_die(night, scene, die, die.owner) for die in loose]
        dice = [die._replace(text=die.aside, aside="", line=rolled and rolled.id) for die in dice]
        blocks.append(Block("dice", dice, "The dice" if len(loose) == len(challenge.dice) else "Other dice"))
    if resolved and (result := resolved.told(isolated(_result(night, scene)))):
        told = blocks.pop().passages if blocks and blocks[-1].kind == "result" else []
        blocks.append(Block("result", [*told, Passage(result, resolved.id)]))
    return blocks


def is_on_a_card(beat: Beat) -> bool:
    """Whether it is the placing that a card of the panel shows."""
    scene, event = beat.scene, beat.event
    if not (scene and isinstance(event, e.Placed) and event.card and scene.words(event.card)):
        return False
    lies_there = any(die.number == event.die for die in scene.challenge.dice_on(event.card))
    return lies_there and scene.placed[event.die].id == beat.id


def _result(night: Night, scene: PlayedScene) -> str:
    challenge = scene.challenge
    if challenge.stage == "last turn" and len({die.face for die in challenge.dice}) == 1:
        return "A tie is enough." if scene.night.rules.last_turn_tie == "escapes" else "A tie is not enough."
    ignoring = [night.name(who) for who in challenge.ignoring]
    ignores = f"{listed(ignoring)} ignore{'s' if len(ignoring) == 1 else ''} the challenge. " if ignoring else ""
    told = "" if challenge.stage == "last turn" else facts.results(night, challenge.results)
    return (ignores + told).strip()


def _stake(night: Night, scene: PlayedScene, card: Card, reworded: bool) -> Passage:
    """Once the GM has put the result in other words, no stamp may contradict them."""
    stands = scene.standing.cards.get(card.number) if scene.challenge.resolved else None
    outcome = ""
    if stands and not reworded:
        outcome = stands.outcome + (", by a ruling" if stands.overruled else ", at a cost" if stands.cost else "")
    deeds = [_deed(night, scene, die) for die in scene.challenge.dice_on(card.number)]
    for taken in scene.challenge.taken:
        if taken.card == card.number:
            is_renamed = taken.name != scene.challenge.card(card.number).text
            takes = f"{night.name(taken.who)} takes {f'“{taken.name}”' if is_renamed else 'it'}"
            deeds.append(Passage("", aside=isolated(takes), mark=night.character(taken.who).colour))
    good = bool(stands and stands.won)
    return Passage(card.text, scene.dealt[card.number], outcome, card.kind, good=good, under=tuple(deeds))


def _deed(night: Night, scene: PlayedScene, die: Die) -> Passage:
    placed = scene.placed.get(die.number)
    words = placed.told(die.says) if placed else ""
    deed = _die(night, scene, die, die.doer)._replace(text=words, line=placed.id if placed and words else None)
    return deed._replace(aside="") if words.startswith(f"{deed.aside} ") else deed  # or the name would come twice


def _die(night: Night, scene: PlayedScene, die: Die, who: int) -> Passage:
    brought = scene.night.brought_by(die) or ("a push" if die.source == "push" else "")
    name = isolated(night.owner_name(who) + (f" ({brought})" if brought else ""))
    counts = rules_of(scene.challenge).counts(scene.challenge, die, scene.standing.results.get(die.owner))
    return Passage("", None, name, "gm" if who == GM else night.character(who).colour, die.face, counts)
