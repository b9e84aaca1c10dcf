"""What is printed before a night: character sheets, a scenario's cards, and a game's rules on one page."""

from typing import NamedTuple

from tabletop.audience.gm import effect_words
from tabletop.export.pages import CREDITS, Section, render
from tabletop.prep.cards import PreparedScene
from tabletop.prep.document import Document, GameName
from tabletop.prep.sheets import Trait
from tabletop.prep.tables import rolls
from tabletop.rules.games import GAMES
from tabletop.rules.house import HOUSE_RULES, HouseRules
from tabletop.rules.state import Night


class Sheet(NamedTuple):
    name: str = ""
    player: str = ""
    concept: str = ""
    colour: str = ""
    traits: tuple[Trait, ...] = ()
    prizes: tuple[str, ...] = ()
    stress: int | None = None  # None before play: all of it is left


def night_sheets(night: Night) -> list[Section]:
    """As they stand now."""
    sheets = [Sheet(s.name, s.player, s.concept, s.colour, s.traits, s.prizes, s.stress) for s in night.seated]
    return _sheets(night.game, night.rules, sheets, night.party)


def sample_sheets(scenario: Document, game: GameName) -> list[Section]:
    sheets = [Sheet(s.name, s.player, s.concept, s.colour or "", s.traits, s.prizes) for s in scenario.characters]
    return _sheets(game, HouseRules(), sheets, scenario.party)


def blank_sheets(game: GameName, rules: HouseRules) -> list[Section]:
    return _sheets(game, rules, [Sheet(), Sheet()], ())


def _sheets(game: GameName, rules: HouseRules, sheets: list[Sheet], party: tuple[Trait, ...]) -> list[Section]:
    """Two to a page."""
    texts = [render("sheet.html", sheet=sheet, game=game, rules=rules, party=False) for sheet in sheets]
    if party and GAMES[game].has_pool:
        texts.append(render("sheet.html", sheet=Sheet("The party", traits=party), game=game, rules=rules, party=True))
    return [Section(text, share=0.5, frame="solid", gap=16) for text in texts]


def cards(scenario: Document, gm: bool) -> list[Section]:
    """To cut out. No card shows a note or an effect: with `gm`, those follow on pages of their own."""
    scenes = [(scene.title or f"Scene {number}", scene) for number, scene in enumerate(scenario.scenes, 1)]
    pieces = [
        Section(
            render("card.html", part="face", card=card),
            render("card.html", part="foot", card=card, title=title, scene=scene),
            across=3,
            share=0.25,
            frame="dashed",
            gap=14,
        )
        for title, scene in scenes
        for card in scene.cards
        if gm or not card.hidden
    ]
    if gm and (pieces or scenario.epilogue or any(scene.read for scene in scenario.scenes)):
        pieces.append(Section(render("notes.html", scenario=scenario, scene=None), new_page=True))
        pieces += [
            Section(render("notes.html", title=title, scene=scene, effect_words=effect_words), gap=16)
            for title, scene in scenes
            if scene.read or scene.change or scene.notes or any(card.effects or card.hidden for card in scene.cards)
        ]
        if scenario.epilogue:
            ending = PreparedScene(read=scenario.epilogue)
            pieces.append(Section(render("notes.html", title="Epilogue", scene=ending), gap=16))
        pieces += [Section(render("table.html", table=table, rolls=rolls), gap=16) for table in scenario.tables]
    return pieces


def rules_summary(game: GameName, rules: HouseRules) -> list[Section]:
    """One page, on A4 and on Letter, whatever the house rules."""
    standard = HouseRules()
    changed = [
        f"{rule.label}: {dict(rule.choices).get(value, value)}"
        for rule in HOUSE_RULES
        if game in rule.games and (value := getattr(rules, rule.name)) != getattr(standard, rule.name)
    ]

    def part(name: str) -> str:
        return render("rules.html", part=name, game=game, rules=rules, changed=changed, credit=CREDITS[game])

    return [
        Section(part("head")),
        Section(part("left"), across=2),
        Section(part("right"), across=2),
        Section(part("foot")),
    ]
