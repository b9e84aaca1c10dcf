"""What a click or a drag means. Each starts the same flow as its key does."""

from collections.abc import Callable
from typing import NamedTuple

from tabletop.rules import commands as c
from tabletop.rules.challenges import rules_of
from tabletop.ui.board.targets import Target
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import asking, between, cards, clocks, groups, pool, preparation, prizes, scenes, sheets
from tabletop.ui.laptop.prompts.kinds import Flow
from tabletop.ui.models.board import card_words


class Drop(NamedTuple):
    why_not: str | None
    flow: Callable[[], Flow]


def click(desk: Desk, target: Target, secondary: bool) -> Flow | None:
    challenge, who = desk.night.open_challenge, target.id
    match target.kind:
        case "die" if challenge and any(die.number == target.id for die in challenge.dice):
            placing = rules_of(challenge).has_pool and not secondary
            return (pool.place if placing else pool.die_menu)(desk, target.id)
        case "card text" if not secondary:
            return cards.reword(desk, target.id)
        case "reveal":
            return asking.perform(desk, c.Reveal(target.id))
        case "card" | "card text" | "card menu" if challenge and (secondary or target.kind == "card menu"):
            return cards.card_menu(desk, target.id)
        case "card" if any(card.number == target.id for card in between.claimed(desk)):
            return between.keep_reward(desk, target.id)
        case "new card":
            return cards.add(desk, "reward" if target.name == "reward" else "risk", target.name == "hidden")
        case "title":
            return scenes.retitle(desk)
        case "stop" if not secondary and not desk.shared:
            return preparation.read(desk, target.id)
        case "stop":
            return scenes.prepared_menu(desk, target.id)
        case "clock":
            return clocks.clock_menu(desk, target.name)
        case "member":
            return groups.move(desk, who)
        case "banner" if desk.night.fallen:
            return sheets.last_words(desk)
        case "asset" | "skill" | "condition" | "counter":
            return sheets.trait_menu(desk, who, target.kind, target.name)
        case "sheet" | "sheet menu" | "bank":
            return sheets.sheet_menu(desk, who)
        case "name" | "concept" | "player" | "colour" | "stress" | "prize" if secondary or not who:
            return sheets.sheet_menu(desk, who)
        case "name" | "concept" | "player":
            return sheets.describe(desk, who, target.kind)
        case "colour":
            return sheets.colour(desk, who)
        case "stress":
            return sheets.correct(desk, who, "stress")
        case "prize":
            return sheets.name_prize(desk, who, target.name) if target.name else sheets.correct(desk, who, "prizes")
    return None


def dragged(target: Target) -> Target:
    return Target("card", target.id) if target.kind == "card text" else target


def drops(desk: Desk, source: Target) -> dict[Target, Drop]:
    """Everywhere that it could be dropped. The rules say which of those are legal."""
    night, challenge = desk.night, desk.night.open_challenge

    def give(command: c.Command) -> Drop:
        return Drop(desk.why_not(command), lambda: asking.perform(desk, command))

    def reroll(by: str, die: int) -> Drop:
        reason = desk.why_not(c.Reroll(by, die, prize=source.name))
        return Drop(reason, lambda: prizes.reroll(desk, by, die, source.name))

    match source.kind:
        case "die" if challenge and rules_of(challenge).has_pool and any(d.number == source.id for d in challenge.dice):
            lies_on = challenge.die(source.id).card
            found = {
                Target("card", card.number): give(c.Place(source.id, card.number))
                for card in challenge.cards
                if card.number != lies_on
            }
            return found | ({Target("pool"): give(c.Lift(source.id))} if lies_on else {})
        case "card" if challenge:
            others = (card.number for card in challenge.cards if card.number != source.id)
            return {Target("card", onto): give(desk.card_move(source.id, onto)) for onto in others}
        case "prize":
            by = night.name(source.id)
            heals = {Target("sheet", s.id): give(c.Heal(by, s.name, source.name)) for s in night.seated}
            return heals | {
                Target("die", d.number): reroll(by, d.number) for d in (challenge.dice if challenge else ())
            }
        case "asset" | "skill" if challenge:
            user = night.name(source.id or challenge.who[0])
            reason = desk.why_not(pool.boost_command(user, source.id, source.kind, source.name))
            return {Target("pool"): Drop(reason, lambda: pool.boost_with(desk, source.id, source.kind, source.name))}
        case "member":
            return {target: give(command) for target, command in groups.moves(desk, source.id).items()}
    return {}


_TIPS = {
    "title": "Click to change the title (F2)",
    "stop": "A prepared scene. Click to read it (PgDown). Right-click to play it now, or to skip it (O)",
    "member": "Drag a name to another group (G)",
    "card menu": "Rule on it, hide, move, remove and more (C)",
    "new card": "Add a card. Several lines make several cards. Start one with + for a reward, or with ? to hide it",
    "sheet menu": "Change this sheet (S)",
    "stress": "Stress, which counts down. Click to correct it",
    "prize": "Prizes. Drag one onto a die to reroll it (R), or onto a character to heal (H)",
    "asset": "An asset. Drag it into the pool for a die (A), or click to change it. ∞ is reusable",
    "skill": "A skill. Drag it into the pool for a die (A), or click to change it",
}


def tip(desk: Desk, target: Target) -> str:
    """Cards and names may be cut short on the board, so their tips hold them whole."""
    if target.kind == "card":
        return next((card_words(card) for card in desk.laptop_board().cards if card.id == target.id), "")
    if target.kind == "name" and target.id:
        return desk.night.name(target.id)
    name = "" if target.kind in ("stress", "new card") else target.name
    return ": ".join(filter(None, (name, _TIPS.get(target.kind))))
