"""Opening a challenge and closing it (E4, E9, C1, C11, C19)."""

from msgspec.structs import replace

from tabletop.limits import MAX_CARDS, MAX_NOTES
from tabletop.prep.cards import PreparedCard, PreparedScene
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.challenges import next_kind, rules_now, standing
from tabletop.rules.characters import sheets, traits
from tabletop.rules.move import Move
from tabletop.rules.pictures import need_picture
from tabletop.rules.play import cards, rounds
from tabletop.rules.state import Challenge, Group, Night
from tabletop.rules.story import course, sounds
from tabletop.rules.story.facts import all_hold
from tabletop.words import Refusal, tidy, tidy_lines, tidy_name

_UNPREPARED = PreparedScene()


def next_cast(night: Night) -> Group:
    return rounds.groups(night)[0] if night.in_rounds else night.living


def open_scene(move: Move, command: c.Scene) -> str:
    loose = _take_back(move) if command.instead else ()
    move.need_no_challenge()
    night = move.night
    before = night.challenge
    prepared = _UNPREPARED if command.prepared is None else _use_prepared(move, command.prepared)
    if (command.continues or command.carry) and (before is None or night.has_rounds):
        raise Refusal("Only a Crisis challenge that was just resolved can go on into another part.")
    continued = before if (command.continues or prepared.continues) and not night.has_rounds else None
    title = command.title or prepared.title or (continued.title if continued else "")
    who = continued.who if continued and command.who is None else ()
    repeated = before and before.stage == night.stage and rules_now(night).repeats
    part = before.part + 1 if before and (continued or repeated) else 1
    move.record(
        e.Opened(
            Challenge(
                kind=next_kind(night),
                stage=night.stage,
                who=tuple(n for n in who if n in night.living) or _cast(move, command.who),
                title=tidy_name(title, "A title"),
                notes=tidy_lines(command.notes, "A scene's notes", limit=MAX_NOTES) or prepared.notes,
                part=part,
                change=tidy(command.change or prepared.change, "What changed"),
                success_on=night.rules.success_on,
                prepared="" if command.prepared is None or prepared.identity in night.played else prepared.identity,
                came_by=night.way_taken,
                read=tidy(command.read, "What is read aloud") or prepared.read,
                picture=_picture(night, command.picture, prepared) if part == 1 or continued else "",
                framed=command.framed,
                cost_up_to=night.rules.cost_up_to,
            )
        )
    )
    if command.prepared is not None:
        sounds.open_on(move, prepared)
    traits.provide(move, command.party)
    dealt = [
        *[PreparedCard("risk", text) for text in command.risks],
        *[PreparedCard("reward", text) for text in command.rewards],
        *_carried(before, command.carry),
        *(card for card in (*prepared.cards, *cards.taken_in(move, command.cards)) if all_hold(night, card.when)),
    ]
    held = [*(card for card in night.held if all_hold(night, card.when)), *loose]
    offers = [x for x in course.special_prizes(move.night) if all(card.prize != x.prize for card in dealt + held)]
    room = max(0, MAX_CARDS - len(dealt) - len(offers))
    cards.lay_out(move, dealt, command.tables)
    cards.lay_out(move, held[:room], (), loose=True)
    cards.lay_out(move, offers[: max(0, MAX_CARDS - len(dealt))], ())
    move.record(*map(e.CardHeld, (*held[room:], *(card for card in night.held if card not in held))))
    return "opening the scene"


def _picture(night: Night, name: str | None, prepared: PreparedScene) -> str:
    if name is not None:
        return need_picture(night, name).hash
    return night.scenario.way_out_picture if night.scenario and rules_now(night).is_finale else prepared.picture


def lay_out(move: Move, _: c.LayOut) -> str:
    if not move.challenge.framed:
        raise Refusal("The cards are already laid out.")
    move.record(e.LaidOut())
    return "laying out the cards"


def close(move: Move, command: c.Close) -> str:
    challenge = move.challenge
    if rules_now(move.night).is_finale:
        raise Refusal("Only the dice can settle this.")
    if challenge.dice:
        raise Refusal("Dice have been thrown, so it is no scene of talk. Resolve it, or call it off.")
    if any(card.ruled_won is not None for card in challenge.cards):
        raise Refusal("You have ruled on a card, so it is no scene of talk. Roll and resolve, or take the ruling back.")
    unseen = (card for card in challenge.cards if card.loose and (card.hidden or challenge.framed))
    move.record(e.TalkedOut(), *(e.CardHeld(cards.as_prepared(card)) for card in unseen))
    if command.counts:
        _count(move, challenge)
    return "closing the scene"


def _take_back(move: Move) -> tuple[PreparedCard, ...]:
    """Closes a scene that was opened by mistake, and gives the cards that the GM had held."""
    challenge = move.night.open_challenge
    if challenge is None or challenge.dice:
        return ()
    move.record(e.CalledOff())
    if challenge.prepared in move.night.played:
        move.record(e.PreparedReturned(challenge.prepared, challenge.came_by))
    return tuple(cards.as_prepared(card) for card in challenge.cards if card.loose)


def _carried(before: Challenge | None, numbers: tuple[int, ...]) -> list[PreparedCard]:
    try:
        return [cards.as_prepared(before.card(number)) for number in numbers] if before else []
    except LookupError as error:
        raise Refusal(f"In the last challenge {error}.") from None


def prepared_scene(night: Night, number: int) -> PreparedScene:
    if not 1 <= number <= len(night.prepared_scenes):
        raise Refusal(f"There is no prepared scene {number}.")
    return night.prepared_scenes[number - 1]


def _use_prepared(move: Move, number: int) -> PreparedScene:
    scene = prepared_scene(move.night, number)
    if scene.identity not in move.night.played:
        move.record(e.PreparedUsed(scene.identity))
    return scene


def _cast(move: Move, names: tuple[str, ...] | None) -> Group:
    night = move.night
    if names is None:
        return next_cast(night)
    who = move.group(names, (lambda name: rounds.due_a_scene(move, name)) if night.in_rounds else move.living)
    if not who:
        raise Refusal("A scene needs at least one character.")
    if rules_now(night).is_finale and who != night.living:
        raise Refusal("All the living roll in the Endgame.")
    return who


def pass_over(move: Move, command: c.PassOver) -> str:
    _use_prepared(move, command.prepared)
    if not move.events:
        raise Refusal("That scene is already behind you.")
    return "passing over a scene"


def retitle(move: Move, command: c.SceneTitle) -> str:
    if move.night.challenge is None:
        raise Refusal("No challenge is open.")
    move.record(e.SceneRetitled(tidy_name(command.text, "A title")))
    return "the scene's title"


def recast(move: Move, command: c.Cast) -> str:
    challenge, who = move.challenge, _cast(move, command.who)
    if challenge.rolled and not set(who) <= set(challenge.who):
        raise Refusal("The dice are rolled. Undo the roll to bring someone in.")
    move.record(e.Recast(who))
    return "the change of who is here"


def call_off(move: Move, command: c.Cancel) -> str:
    challenge = move.challenge
    move.record(e.CalledOff())
    if command.counts:
        _count(move, challenge)
    return "calling off the challenge"


def resolve(move: Move, _: c.Resolve) -> str:
    challenge, verdict = move.challenge, standing(move.night)
    if not verdict.ready:
        raise Refusal("Roll the dice first.")
    results = verdict.results.values()
    fit = tuple(
        [replace(r, prizes=sheets.fitting(move.night.character(r.who), r.prizes)) if r.prizes else r for r in results]
    )
    move.record(e.Resolved(tuple((number, card.outcome) for number, card in verdict.cards.items()), fit))
    _count(move, challenge)
    if dead := [result.who for result in results if result.fate == "dies"]:
        sheets.bury(move, dead)
    for result in results:
        if result.fate == "escapes":
            move.record(e.Ended("escaped", result.who))
    return "resolving the challenge"


def _count(move: Move, challenge: Challenge) -> None:
    """They have had their scene, and a special Prize that they were offered is now open to everyone."""
    if move.night.in_rounds:
        offers = {card.prize: card for card in move.night.offers}
        offers |= {
            card.prize: cards.as_prepared(card) for card in challenge.in_play if card.prize and not challenge.framed
        }
        move.record(e.SceneCounted(challenge.who, tuple(offers.values())))


def cards_that_suit(characters: int) -> int:
    """How many risks a scene of Mixed can bear, and as many rewards: one of each for every two in it."""
    return (characters + 1) // 2
