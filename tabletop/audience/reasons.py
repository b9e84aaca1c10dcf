"""Why a prepared thing applies or does not, in words for the GM (C21)."""

from tabletop.prep.identity import Id, with_identity
from tabletop.prep.when import When
from tabletop.rules.state import Night
from tabletop.rules.story.facts import all_hold, verdicts
from tabletop.words import isolated, listed


def because(night: Night, when: When) -> str:
    """Gives "Because Senna lived", or "Not now, as Senna is dead". With no tests, nothing."""
    judged = verdicts(night, when)
    if failing := [verdict.why for verdict in judged if not verdict.holds]:
        return isolated(f"Not now, as {listed(dict.fromkeys(failing))}")
    return isolated(f"Because {listed(dict.fromkeys(verdict.why for verdict in judged))}") if judged else ""


def asides(night: Night, scene: Id) -> list[tuple[str, str]]:
    """Gives a prepared scene's asides that apply now, each with its reason."""
    prepared = with_identity(night.prepared_scenes, scene)
    return [(x.text, because(night, x.when)) for x in (prepared.asides if prepared else ()) if all_hold(night, x.when)]
