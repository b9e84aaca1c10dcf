"""The moments that take over part of the board: a premise, a change, a death, an ending."""

from tabletop.audience.public import Banner
from tabletop.audience.telling import Telling
from tabletop.rules.state import Night
from tabletop.words import counted, isolated, listed, short


def banner(night: Night, telling: Telling) -> Banner | None:
    return _ending(night, telling) or _death(night, telling) or _story(night)


def _ending(night: Night, telling: Telling) -> Banner | None:
    if night.winner:
        winner = night.character(night.winner)
        left = [isolated(sheet.name) for sheet in night.seated if sheet is not winner]
        text = f"The only one to get out. Left behind: {listed(left)}." if left else "The only one to get out."
        return Banner("escape", f"{short(winner.name)} escapes", text, winner.colour)
    if night.ending == "nobody":
        last = isolated(f"{listed(map(night.name, night.fallen))} {telling.dies(len(night.fallen))}.")
        return Banner("death", "Nobody escapes", f"{last} {_last_words(night)}".strip())
    if night.ending:
        return Banner("story", "The night ends", f"After {counted(night.scenes, 'scene')}." if night.scenes else "")
    return None


def _death(night: Night, telling: Telling) -> Banner | None:
    if not night.fallen:
        return None
    fallen = [night.character(who) for who in night.fallen]
    prizes = counted(len(fallen[0].prizes), "Prize") if len(fallen) == 1 else "each has Prizes"
    return Banner(
        "death",
        f"{listed(short(sheet.name) for sheet in fallen)} {telling.dies(len(fallen))}",
        _last_words(night) or f"But not gone: {prizes} to spend, on any die.",
        fallen[0].colour if len(fallen) == 1 else "",
    )


def _last_words(night: Night) -> str:
    return "  ".join(f"“{words}”" for who in night.fallen if (words := night.character(who).last_words))


def _story(night: Night) -> Banner | None:
    challenge, scenario = night.challenge, night.scenario
    if night.news:
        return Banner("story", "Things change", night.news)
    if challenge and challenge.change and not challenge.rolled:
        return Banner("story", "Things change", challenge.change)
    if challenge and (challenge.rolled or challenge.resolved or challenge.part > 1):
        return None
    if night.stage == "round 4" and not night.had_scene:
        return Banner("story", "The way out", (scenario and scenario.sighting) or "It comes into sight at last.")
    if night.stage == "endgame":
        rule = "Everyone rolls. Every die below the highest loses 1 Stress."
        return Banner("story", "Only one can get out", (scenario and scenario.endgame) or rule)
    if night.stage == "last turn":
        survivor = night.character(night.living[0])
        rule = "One roll against the GM. Prizes buy rerolls, and then Stress does."
        return Banner(
            "story", f"Only {short(survivor.name)} is left", (scenario and scenario.last_turn) or rule, survivor.colour
        )
    if challenge is None and not night.scenes:
        return Banner("story", "", scenario.premise) if scenario and scenario.premise else _how_to_play(night)
    return None


def _how_to_play(night: Night) -> Banner:
    pool = f"Roll together, and place the dice: {night.rules.success_on} or more stops a risk or claims a reward."
    if not night.has_rounds:
        return Banner("story", "What will you save, and what will you let go?", f"{pool} What is not stopped happens.")
    roll = pool if night.has_pool else "In each scene, roll higher than the GM."
    stress = "Your circles are Stress: lose the last, and you are out."
    prizes = "Your diamonds are Prizes: each buys a reroll or a heal."
    return Banner("story", "Only one of you gets out", f"{roll} {stress} {prizes}")
