"""The night after an event. No rules, dice or clock here, so mending a rule never rewrites an old night."""

from typing import TypeVar

from msgspec.structs import astuple, replace

from tabletop.limits import MAX_PICTURES, MAX_SCENES
from tabletop.prep.cards import with_effects_renamed
from tabletop.prep.document import VERSION, Document
from tabletop.prep.sheets import Trait
from tabletop.rules import deeds
from tabletop.rules import events as e
from tabletop.rules.spotlight import spotlight_after
from tabletop.rules.state import PARTY, Card, Challenge, Character, Die, Handout, Night, Renaming

_PAST_TITLES, _REMEMBERED = 8, 99
_COMMON_IN_A_POOL = {e.CardAdded, e.Placed, e.DieAdded, e.EffectsSettled}
T = TypeVar("T")


def evolve(night: Night, event: e.Event) -> Night:
    """Raises LookupError if the event speaks of something that is not there."""
    after, spotlight = _evolve(night, event), spotlight_after(night, event)
    if type(event) in deeds.TOLD and night.has_stress and (done := deeds.deeds_in(night, event)):
        after = replace(after, deeds=after.deeds + done)
    return after if spotlight is night.spotlight else replace(after, spotlight=spotlight)


def _evolve(night: Night, event: e.Event) -> Night:
    if type(event) in _COMMON_IN_A_POOL:
        return replace(night, challenge=_evolve_challenge(_challenge(night), event))
    match event:  # the commonest first, as each case that is passed slows the lab
        case e.Opened(challenge):
            before = night.challenge
            titled = (before.title,) if before and not night.has_rounds else ()
            return replace(
                _seen(night, challenge.picture),
                challenge=challenge,
                backdrop=challenge.picture or night.backdrop,
                swept=False,
                scenes=night.scenes + (challenge.part == 1),
                past=(night.past + titled)[-_PAST_TITLES:],
                held=(),
                news="",
                change_due=False,
                fallen=(),
            )
        case e.Resolved(outcomes, results):
            challenge, outcome = _challenge(night), dict(outcomes)
            for result in results:
                sheet = night.character(result.who)
                stress = result.hangs_on_at if result.fate == "hangs on" else sheet.stress - result.stress_lost
                if stress != sheet.stress or result.prizes or sheet.last_words:
                    words, prizes = sheet.last_words if result.fate == "dies" else "", sheet.prizes + result.prizes
                    night = _sheet(night, replace(sheet, stress=stress, prizes=prizes, last_words=words))
            cards = tuple([replace(card, outcome=outcome.get(card.number)) for card in challenge.cards])
            challenge = replace(challenge, cards=cards, results=results, resolved=True)
            night = _remembering(night, cards) if cards else night
            rolls = night.rolls + bool(challenge.dice)
            return replace(night, challenge=challenge, rolls=rolls, news="", change_due=True)
        case e.Rolled(dice, typed):
            challenge = replace(_add_dice(_challenge(night), dice), rolled=True)
            return replace(night, challenge=challenge, types_dice=night.types_dice if typed is None else typed)
        case e.Healed(payment, who, stress):
            night = _pay(night, payment)
            return _sheet(night, replace(night.character(who), stress=night.character(who).stress + stress))
        case e.Rerolled(payment):
            return replace(_pay(night, payment), challenge=_evolve_challenge(_challenge(night), event))
        case e.SceneCounted(who, offers):
            return replace(night, had_scene=(*night.had_scene, who), offers=offers)
        case e.TraitChanged(holder, before, after, handed):
            traits = _swap(night.traits(holder), before, after)
            if before and after and before.name != after.name and night.challenge:
                night = replace(night, challenge=_relabelled(night.challenge, holder, before, after.name))
            if handed and before and before.reusable and not after and night.challenge:
                night = replace(night, challenge=_handed_on(night.challenge, before, *handed))
            if holder == PARTY:
                return replace(night, party=traits)
            return _sheet(night, replace(night.character(holder), traits=traits))
        case e.PreparedUsed(number):
            return replace(night, played=(*night.played, number))
        case e.RoundBegan(round, stage, skipping):
            night = replace(night, swept=True, news="") if skipping else night
            return replace(night, round=round, stage=stage, had_scene=(), groups=(), offers=())
        case e.Died(who, gains, keeps_prizes):
            sheet = night.character(who)
            prizes = sheet.prizes + gains if keeps_prizes else gains
            night = _sheet(night, replace(sheet, alive=False, fell_in=night.stage, stress=0, prizes=prizes))
            return replace(night, fallen=(*night.fallen, who))
        case e.TalkedOut():
            talk = replace(_challenge(night), cards=(), ignoring=(), resolved=True, framed=False, talk=True)
            return replace(night, challenge=talk, swept=True, news="")
        case e.CalledOff():
            challenge = _challenge(night)
            rolls, scenes = night.rolls + bool(challenge.dice), night.scenes - (challenge.part == 1)
            return replace(night, challenge=None, rolls=rolls, scenes=scenes)
        case e.StageChanged(stage):
            return replace(night, stage=stage)
        case e.Regrouped(groups):
            return replace(night, groups=groups)
        case e.Ended(ending, winner, to_be_continued):
            return replace(night, stage="over", ending=ending, winner=winner, to_be_continued=to_be_continued)
        case e.Retitled(title):
            return replace(night, title=title)
        case e.CampaignNamed(name):
            return replace(night, campaign=replace(night.campaign, name=name))
        case e.CarriedNoteChanged(number, text):
            notes = night.campaign.notes
            if not 1 <= number <= len(notes):
                raise LookupError(f"there is no carried note {number}")
            changed = (replace(notes[number - 1], text=text),) if text else ()
            return replace(
                night, campaign=replace(night.campaign, notes=notes[: number - 1] + changed + notes[number:])
            )
        case e.RulesChanged(rules):
            return replace(night, rules=rules)
        case e.LimitsSet(lines, veils):
            return replace(night, lines=lines, veils=veils)
        case e.Noted() | e.Retold() | e.RecapTicked():
            return night
        case e.Joined(character):
            return replace(night, characters=(*night.characters, character))
        case e.PrizeTaken(taken):
            sheet, challenge = night.character(taken.who), _challenge(night)
            night = _sheet(night, replace(sheet, prizes=(*_swap(sheet.prizes, "", None), taken.name)))
            won = night.won if challenge.card(taken.card).outcome else (*night.won, taken.name)[-_REMEMBERED:]
            return replace(night, challenge=replace(challenge, taken=(*challenge.taken, taken)), won=won)
        case e.Revived(who):
            night = _sheet(night, replace(night.character(who), alive=True, fell_in=None, last_words=""))
            return replace(night, fallen=tuple(other for other in night.fallen if other != who))
        case e.Described(who, name, player, concept, colour):
            sheet = night.character(who)
            sheet = replace(sheet, first_name=sheet.first_name or sheet.name) if name != sheet.name else sheet
            return _sheet(night, replace(sheet, name=name, player=player, concept=concept, colour=colour))
        case e.PresenceChanged(who, presence):
            return _sheet(night, replace(night.character(who), presence=presence))
        case e.Corrected(who, stress, prizes):
            return _sheet(night, replace(night.character(who), stress=stress, prizes=prizes))
        case e.PrizesNamed(who, prizes):
            return _sheet(night, replace(night.character(who), prizes=prizes))
        case e.LastWordsSaid(who, text):
            return _sheet(night, replace(night.character(who), last_words=text))
        case e.BankChanged(who, faces, typed):
            night = night if typed is None else replace(night, types_dice=typed)
            return _sheet(night, replace(night.character(who), bank=faces))
        case e.PreparedReturned(number):
            return replace(night, played=_swap(night.played, number, None))
        case e.EffectsRenamed():
            return _effects_renamed(night, event)
        case e.CircumstancesChanged(text):
            return replace(night, news=text, change_due=False)
        case e.ClockChanged(before, after):
            withdrawn = before and not before.hidden and (after is None or after.hidden) and night.news in before.steps
            counted_down = before and after and after.steps and after.filled > before.filled
            return replace(
                night,
                clocks=_swap(night.clocks, before, after),
                news="" if withdrawn else night.news,
                change_due=night.change_due and not counted_down,
            )
        case e.TableKept(table):
            return replace(night, tables=(*(kept for kept in night.tables if kept.name != table.name), table))
        case e.Drawn(draw):
            return replace(night, draws=(*night.draws, draw), table_rolls=night.table_rolls + 1)
        case e.DrawTaken():
            return replace(night, draws=night.draws[1:])
        case e.CardHeld(card):
            return replace(night, held=(*night.held, card))
        case e.PictureChanged(before, after):
            return replace(night, pictures=_swap(night.pictures, before, after))
        case e.PortraitSet(who, picture):
            return _sheet(_seen(night, picture), replace(night.character(who), portrait=picture))
        case e.BackdropSet(picture):
            return replace(_seen(night, picture), backdrop=picture)
        case e.Showed(Handout(text=text)) if text:
            return replace(night, words_shown=(*(x for x in night.words_shown if x != text), text)[-_PAST_TITLES:])
        case e.Showed(handout):
            entry = night.entry(handout.entry) if handout and handout.entry else None
            return _seen(night, entry.picture if entry else handout.picture if handout else "")
        case e.EntryChanged(before, after):
            return replace(night, world=_swap(night.world, before, after))
        case e.ScenePrepared() | e.ScenarioWorded() | e.ScenarioNoted() | e.ScenarioReplaced():
            return _evolve_scenario(night, event)
        case e.Swept():
            return replace(night, swept=True, news="")
    return replace(night, challenge=_evolve_challenge(_challenge(night), event))


def _evolve_scenario(
    night: Night, event: e.ScenePrepared | e.ScenarioWorded | e.ScenarioNoted | e.ScenarioReplaced
) -> Night:
    scenario = night.scenario or Document("tabletop-prep", VERSION, "scenario", night.title, night.game)
    night = replace(night, as_read=night.as_read or scenario)
    match event:
        case e.ScenePrepared(number, scene):
            if not 1 <= number <= min(len(scenario.scenes) + 1, MAX_SCENES):
                raise LookupError(f"there is no prepared scene {number}")
            scenes = (*scenario.scenes[: number - 1], scene, *scenario.scenes[number:])
            return replace(night, scenario=replace(scenario, scenes=scenes))
        case e.ScenarioWorded(part, text):
            return replace(night, scenario=replace(scenario, **{part: text}))
        case e.ScenarioNoted(notes):
            return replace(night, scenario=replace(scenario, notes=notes))
        case e.ScenarioReplaced(scenario, as_read, played, in_play):
            challenge = night.challenge and replace(night.challenge, prepared=in_play)
            return replace(night, scenario=scenario, as_read=as_read, played=played, challenge=challenge)


def _remembering(night: Night, cards: tuple[Card, ...]) -> Night:
    return replace(
        night,
        won=(*night.won, *[card.text for card in cards if card.outcome == "claimed"])[-_REMEMBERED:],
        averted=(*night.averted, *[card.text for card in cards if card.outcome == "stopped"])[-_REMEMBERED:],
        suffered=(*night.suffered, *[card.text for card in cards if card.outcome == "happened"])[-_REMEMBERED:],
    )


def _seen(night: Night, picture: str) -> Night:
    if not picture or picture in night.pictures_seen:
        return night
    return replace(night, pictures_seen=(*night.pictures_seen, picture)[-MAX_PICTURES:])


def _evolve_challenge(challenge: Challenge, event: e.Event) -> Challenge:
    match event:
        case e.DieAdded(die):
            return _add_dice(challenge, (die,))
        case e.Placed(number, card, actor, says):
            return _die(challenge, replace(challenge.die(number), card=card, actor=actor, says=says))
        case e.CardAdded(card):
            return replace(challenge, cards=(*challenge.cards, card), cards_dealt=card.number)
        case e.Rerolled(payment, number, face):
            die = challenge.die(number)
            die = replace(die, face=face, was=die.face, rerolls=die.rerolls + 1, paid_by=payment.by)
            return _die(challenge, die)
        case e.AbilityUsed(who, ability, number, face):
            challenge = _die(challenge, replace(challenge.die(number), face=face))
            return replace(challenge, abilities_used=(*challenge.abilities_used, (who, ability)))
        case e.FaceCorrected(number, face):
            return _die(challenge, replace(challenge.die(number), face=face))
        case e.CardChanged(card):
            return replace(challenge, cards=_swap(challenge.cards, challenge.card(card.number), card))
        case e.Overruled(number, won):
            card = challenge.card(number)
            return replace(challenge, cards=_swap(challenge.cards, card, replace(card, ruled_won=won)))
        case e.CardRemoved(number):
            return replace(challenge, cards=_swap(challenge.cards, challenge.card(number), None))
        case e.CardMoved(number, position):
            card = challenge.card(number)
            others = _swap(challenge.cards, card, None)
            return replace(challenge, cards=(*others[: position - 1], card, *others[position - 1 :]))
        case e.Ignoring(who, ignores):
            others_ignoring = tuple(other for other in challenge.ignoring if other != who)
            return replace(challenge, ignoring=(*others_ignoring, who) if ignores else others_ignoring)
        case e.Recast(who):
            left = set(challenge.who) - set(who)
            return replace(
                challenge,
                who=who,
                dice=tuple(die for die in challenge.dice if die.owner not in left),
                ignoring=tuple(other for other in challenge.ignoring if other not in left),
            )
        case e.SceneRetitled(title):
            return replace(challenge, title=title)
        case e.SceneNoted(notes):
            return replace(challenge, notes=notes)
        case e.LaidOut():
            return replace(challenge, framed=False)
        case e.EffectsSettled():
            return replace(challenge, effects_settled=True)
    raise TypeError(f"{event!r} is not an event")


def _effects_renamed(night: Night, event: e.EffectsRenamed) -> Night:
    how, challenge = (event.kind, event.was, event.name, event.aimed), night.challenge
    return replace(
        night,
        challenge=challenge and replace(challenge, cards=with_effects_renamed(challenge.cards, *how)),
        scenario=night.scenario and renamed_in(night.scenario, Renaming(*how)),
        as_read=night.as_read and renamed_in(night.as_read, Renaming(*how)),
        renamings=(*night.renamings, Renaming(*how))[-_REMEMBERED:],
        held=with_effects_renamed(night.held, *how),
        offers=with_effects_renamed(night.offers, *how),
    )


def renamed_in(scenario: Document, renaming: Renaming) -> Document:
    scenes = (replace(x, cards=with_effects_renamed(x.cards, *astuple(renaming))) for x in scenario.scenes)
    return replace(scenario, scenes=tuple(scenes))


def _handed_on(challenge: Challenge, asset: Trait, giver: int, taker: int) -> Challenge:
    """The dice that an asset brought follow it, so that it has still served (C5)."""
    brought = ("asset", giver, asset.name)
    dice = (replace(x, holder=taker) if (x.source, x.holder, x.label) == brought else x for x in challenge.dice)
    return replace(challenge, dice=tuple(dice))


def _relabelled(challenge: Challenge, holder: int, trait: Trait, name: str) -> Challenge:
    """The dice that a trait brought bear its new name."""
    brought = (trait.kind, holder, trait.name)
    dice = (
        replace(die, label=name) if (die.source, die.holder, die.label) == brought else die for die in challenge.dice
    )
    used = ((who, name if ("ability", who, was) == brought else was) for who, was in challenge.abilities_used)
    return replace(challenge, dice=tuple(dice), abilities_used=tuple(used))


def _challenge(night: Night) -> Challenge:
    if night.challenge is None:
        raise LookupError("there is no challenge")
    return night.challenge


def _sheet(night: Night, sheet: Character) -> Night:
    everyone = night.characters
    return replace(night, characters=(*everyone[: sheet.id - 1], sheet, *everyone[sheet.id :]))


def _pay(night: Night, payment: e.Payment) -> Night:
    payer = night.character(payment.by)
    return _sheet(night, replace(payer, prizes=payment.prizes_left, stress=payer.stress - payment.stress))


def _die(challenge: Challenge, die: Die) -> Challenge:
    return replace(challenge, dice=tuple([die if old.number == die.number else old for old in challenge.dice]))


def _add_dice(challenge: Challenge, dice: tuple[Die, ...]) -> Challenge:
    return replace(challenge, dice=challenge.dice + dice, dice_dealt=challenge.dice_dealt + len(dice))


def _swap(things: tuple[T, ...], before: T | None, after: T | None) -> tuple[T, ...]:
    """Nothing before adds; nothing after removes."""
    if before is not None and before not in things:
        raise LookupError("it changes something that is not there")
    at = len(things) if before is None else things.index(before)
    return things[:at] + (() if after is None else (after,)) + things[at + 1 :]
