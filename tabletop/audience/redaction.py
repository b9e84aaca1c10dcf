"""The one filter between the GM's night and whatever the players can see.

It names all that it keeps, so a new field is secret until it is added here. What play needs of a secret stays as a
blank: a shared screen can still open the next scene, apply the consequences and roll a table.
"""

from tabletop.audience.beats import roll_number
from tabletop.prep.cards import Effect, PreparedCard, PreparedScene
from tabletop.prep.document import Document
from tabletop.prep.pictures import Picture
from tabletop.prep.sheets import Clock
from tabletop.prep.tables import Table
from tabletop.prep.world import Entry
from tabletop.rules.state import ENDGAME, Campaign, Card, Challenge, Draw, Night


def redacted(night: Night) -> Night:
    scenario = night.scenario and redacted_scenario(night.scenario, night)
    seen = {*night.pictures_seen, *((scenario.way_out_picture, scenario.ending_picture) if scenario else ())}
    return Night(
        game=night.game,
        stage=night.stage,
        characters=night.characters,
        title=night.title,
        rules=night.rules,
        party=night.party,
        clocks=tuple(Clock(clock.name, clock.size, clock.filled) for clock in night.clocks if not clock.hidden),
        scenario=scenario,
        lines=night.lines,
        veils=night.veils,
        world=tuple(_entry(entry, seen) for entry in night.world if entry.known),
        round=night.round,
        had_scene=night.had_scene,
        groups=night.groups,
        offers=tuple(PreparedCard(offer.kind, offer.text, prize=offer.prize) for offer in night.offers),
        challenge=night.challenge and _challenge(night.challenge),
        scenes=night.scenes,
        past=night.past,
        played=night.played,
        rolls=night.rolls,
        draws=tuple(Draw("", 0, "…" if draw.text else "") for draw in night.draws),
        news=night.news,
        fallen=night.fallen,
        pictures=_pictures(night.pictures, seen),
        pictures_seen=night.pictures_seen,
        backdrop=night.backdrop,
        spotlight=night.spotlight,
        swept=night.swept,
        won=night.won,
        averted=night.averted,
        words_shown=night.words_shown,
        suffered=night.suffered,
        deeds=night.deeds,
        ending=night.ending,
        winner=night.winner,
        to_be_continued=night.to_be_continued,
        types_dice=night.types_dice,
        campaign=Campaign(night.campaign.name, night.campaign.earlier, night.campaign.previously),
    )


def redacted_scenario(scenario: Document, night: Night | None = None) -> Document:
    """Its words for the end are public only once a night has reached them."""
    reached, stage = (night.round, night.stage) if night else (1, None)
    finished = night and night.ending and not night.to_be_continued
    broken_off = night and night.has_rounds and night.ending == "called"
    return Document(
        format=scenario.format,
        version=scenario.version,
        kind=scenario.kind,
        title=scenario.title,
        game=scenario.game,
        premise=scenario.premise,
        credit=scenario.credit,
        characters=scenario.characters,
        party=scenario.party,
        scenes=tuple(map(_scene_to_come, scenario.scenes)),
        sighting=scenario.sighting if reached >= ENDGAME - 1 else "",
        endgame=scenario.endgame if reached >= ENDGAME else "",
        beats=scenario.beats[: roll_number(night)] if night else (),
        last_turn=scenario.last_turn if stage == "last turn" else "",
        epilogue=scenario.epilogue if night and finished and (night.winner or not night.has_rounds) else "",
        players=scenario.players,
        tone=scenario.tone,
        warnings=scenario.warnings,
        picture=scenario.picture,
        way_out_picture=scenario.way_out_picture if reached >= ENDGAME - 1 or stage == "last turn" else "",
        ending_picture=scenario.ending_picture if finished and not broken_off else "",
    )


def _pictures(pictures: tuple[Picture, ...], seen: set[str]) -> tuple[Picture, ...]:
    """Each by its first name: one that is taken in again may be given a name that tells more."""
    first: dict[str, Picture] = {}
    for picture in pictures:
        first.setdefault(picture.hash, picture)
    return tuple(picture for picture in first.values() if picture.hash in seen)


def _entry(entry: Entry, seen: set[str]) -> Entry:
    picture = entry.picture if entry.picture in seen else ""
    return Entry(entry.name, entry.kind, entry.text, status=entry.status, known=True, picture=picture)


def _scene_to_come(scene: PreparedScene) -> PreparedScene:
    return PreparedScene(round=scene.round, continues=scene.continues, read="…" if scene.has_opening else "")


def redacted_table(table: Table, number: int) -> Table:
    return Table(f"Table {number}", table.dice, ())


def _challenge(challenge: Challenge) -> Challenge:
    return Challenge(
        kind=challenge.kind,
        stage=challenge.stage,
        who=challenge.who,
        title=challenge.title,
        part=challenge.part,
        change=challenge.change,
        success_on=challenge.success_on,
        cards=() if challenge.framed else tuple(map(_card, challenge.in_play)),
        dice=challenge.dice,
        cards_dealt=challenge.cards_dealt,
        dice_dealt=challenge.dice_dealt,
        ignoring=challenge.ignoring,
        rolled=challenge.rolled,
        resolved=challenge.resolved,
        results=challenge.results,
        effects_settled=challenge.effects_settled,
        read=challenge.read,
        picture=challenge.picture,
        framed=challenge.framed,
        talk=challenge.talk,
        cost_up_to=challenge.cost_up_to,
        taken=challenge.taken,
        abilities_used=challenge.abilities_used,
    )


def _card(card: Card) -> Card:
    return Card(
        kind=card.kind,
        text=card.text,
        effects=tuple(Effect("condition", "", whom=x.whom) if x.hits_a_sheet else _UNAIMED for x in card.effects),
        place=card.place,
        span=card.span,
        prize=card.prize,
        needs=card.needs,
        short=card.short,
        number=card.number,
        threatens=card.threatens,
        outcome=card.outcome,
        pushed_by=card.pushed_by,
        ruled_won=card.ruled_won,
    )


_UNAIMED = Effect("clock", "")
