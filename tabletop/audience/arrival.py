"""The wall while people arrive: the title, the premise, and the cast as far as it is typed."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.audience import features
from tabletop.audience.public import Choosing, Person, PublicBoard
from tabletop.limits import MAX_CHARACTERS
from tabletop.prep.document import Document, GameName
from tabletop.rules.state import Night
from tabletop.secrecy.night import redacted
from tabletop.words import folded

_PLACES = 9  # that the ready-made characters fill up, unless they are more


def arrival_board(
    game: GameName,
    title: str,
    scenario: Document | None,
    cast: Sequence[Person],
    ready_made: Sequence[Person] = (),
    choosing: Choosing | None = None,
) -> PublicBoard:
    night = redacted(Night(game, "open", (), title, scenario=scenario, backdrop=scenario.picture if scenario else ""))
    opening = replace(features.interlude(night), cast=tuple(cast), offered=_offered(cast, ready_made))
    return PublicBoard(feature=choosing or opening, backdrop=features.backdrop(night, opening))


def _offered(cast: Sequence[Person], ready_made: Sequence[Person]) -> tuple[Person, ...]:
    taken = {folded(person.name) for person in cast}
    free = [replace(person, honour="Free to take") for person in ready_made if folded(person.name) not in taken]
    places = min(max(_PLACES, len(ready_made)), MAX_CHARACTERS)
    return tuple(free[: max(0, places - len(cast))])
