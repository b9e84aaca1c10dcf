"""The board that a part of a document would put on the wall, found by playing up to it."""

from msgspec.structs import replace

from tabletop.audience.board import public_board
from tabletop.audience.public import Board
from tabletop.audience.telling import Telling
from tabletop.limits import MAX_WAYS
from tabletop.prep.address import ENDING, OPENING, Address, chosen_ending, chosen_entry, chosen_way, get, listed_picture
from tabletop.prep.branches import Way
from tabletop.prep.cards import PreparedScene
from tabletop.prep.document import Document
from tabletop.prep.sheets import PreparedCharacter
from tabletop.rules import commands as c
from tabletop.rules.decide import decide
from tabletop.rules.games import GAMES
from tabletop.rules.nights.night import begin
from tabletop.rules.state import Night
from tabletop.words import counted, folded

_SEATS = 4
_ROUNDS_BEFORE = {"sighting": 3, "way_out_picture": 3, "endgame": 4, "last_turn": 4, **dict.fromkeys(ENDING, 4)}
_BEYOND = PreparedScene(id="beyond")  # where every way leads in a rehearsal


def rehearse(document: Document, at: Address) -> Board:
    """The public board for the part at `at`. Raises Refusal if play cannot get there."""
    return public_board(rehearsed_night(document, at), Telling())


def caption_for(document: Document, at: Address) -> str:
    """Says how the preview differs from what a night may bring."""
    if way := chosen_way(at):
        if not get(document, way).text:
            return "A jump never shows."
        return "Shown as if all tests held." if any(each.when for each in get(document, way[:-1])) else ""
    cards = get(document, at[:2]).cards if at[:1] == ("scenes",) and at[1:] else ()
    hidden = sum(card.hidden for card in cards)
    remarks = [f"Not shown: {counted(hidden, 'hidden card')}."] if hidden else []
    remarks += ["Shown as if all tests held."] if any(card.when and not card.hidden for card in cards) else []
    return " ".join(remarks)


def rehearsed_night(document: Document, at: Address) -> Night:
    """A night played as far as the part at `at`. Raises Refusal."""
    game = document.game if document.kind == "scenario" else "crisis"
    start = max(0, at[1] + 1 - _SEATS) if at[:1] == ("characters",) and at[1:] else 0
    cast = document.characters[start : start + _SEATS]
    cast += tuple(PreparedCharacter(f"Player {seat + 1}") for seat in range(len(cast), 2 if cast else _SEATS))
    commands: list[c.Command] = []
    earlier = 0
    ending = get(document, at[:2]) if chosen_ending(at) else None
    document = replace(document, endings=(replace(ending, title=ending.title.strip() or "…"),) if ending else ())
    if at[:1] == ("scenes",) and at[1:]:
        first = at[1]
        while not GAMES[game].has_rounds and first and document.scenes[first].continues:
            first -= 1
        ways = _ways_beside(document, at)
        scene = _finished(document.scenes[at[1]])
        scene = replace(scene, cards=(), ways=ways) if ways else scene
        parts = (*(replace(_finished(part), cards=()) for part in document.scenes[first : at[1]]), scene)
        earlier = sum(not before.continues for before in document.scenes[:first])
        before = (each.picture for each in reversed(document.scenes[:first]) if each.picture)
        backdrop = document.picture if GAMES[game].has_rounds else next(before, document.picture)  # it stays up
        document = replace(document, scenes=(*parts, _BEYOND) if ways else parts, picture=backdrop)
        commands += [c.SkipRound()] * ((scene.round or 1) - 1 if GAMES[game].has_rounds else 0)
        for number in range(1, len(parts)):
            commands += [c.Scene(prepared=number), c.Roll(), c.Resolve()]
        commands.append(c.Scene(prepared=len(parts), framed=len(at) == 3 and at[2] in OPENING))
        commands += [c.Offer()] if ways else []
    elif len(at) > 3 and at[2] in ("rows", "steps"):
        line = get(document, at[:4])
        text = line if at[2] == "steps" else line.text
        commands += [c.Change(text)] if folded(text) else []
    elif at[:1] == ("tables",) and at[1:]:
        commands += [c.Change(row.text) for row in document.tables[at[1]].rows[:1] if folded(row.text)]
    elif picture := listed_picture(at):
        document = replace(document, pictures=(get(document, picture),))  # play would rename one with a namesake
        commands.append(c.Show(document.pictures[0].name))
    elif entry := chosen_entry(at):
        document = replace(document, world=(get(document, entry),))  # likewise
        commands += [c.Show(entry=one.name) for one in document.world if folded(one.name)]
    elif at[:1] == ("beats",) and GAMES[game].has_rounds:
        document = replace(document, beats=document.beats[at[1] if at[1:] else 0 :])
        commands += [*[c.SkipRound()] * 4, c.Scene()]
    elif at and GAMES[game].has_rounds:
        commands += [c.SkipRound()] * _ROUNDS_BEFORE.get(at[0], 0)
        if at[0] in ("last_turn", *ENDING):
            commands += [c.Leave(sheet.name, for_good=True) for sheet in cast[1:]]
        if at[0] in ENDING:
            commands += [c.Roll((1, 6)), c.Resolve()]  # the GM's die, and the survivor's
    elif at and at[0] in ENDING:
        last = next((each.picture for each in reversed(document.scenes) if each.picture), document.picture)
        document = replace(document, picture=last)
        commands.append(c.End())
    commands += [c.End(ending=each.title) for each in document.endings]
    night = replace(begin(c.New(game, cast, title=document.label, scenario=document)), scenes=earlier)
    for command in commands:
        night = decide(night, command, lambda identity, sides: sides).night
    return night


def _finished(scene: PreparedScene) -> PreparedScene:
    """Gives the scene without what is still blank, and as if all its tests held."""
    cards = (
        replace(card, when=(), effects=tuple(effect for effect in card.effects if folded(effect.name)))
        for card in scene.cards
        if folded(card.text)
    )
    return replace(scene, cards=tuple(cards), when=(), ways=())


def _ways_beside(document: Document, at: Address) -> tuple[Way, ...]:
    """Gives as many of a scene's ways as the wall holds, with the chosen one among them."""
    if not chosen_way(at):
        return ()
    worded = {number: way for number, way in enumerate(get(document, at[:3])) if folded(way.text)}
    shown = sorted(sorted(worded, key=lambda number: number != at[3])[:MAX_WAYS])
    return tuple(Way(worded[number].text, picture=worded[number].picture, target=_BEYOND.id) for number in shown)
