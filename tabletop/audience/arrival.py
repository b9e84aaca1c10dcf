"""The wall while people arrive: the title, the premise, and the cast as far as it is typed."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.audience import features
from tabletop.audience.public import Person, PublicBoard
from tabletop.audience.redaction import redacted
from tabletop.prep.document import Document, GameName
from tabletop.rules.state import Night


def arrival_board(game: GameName, title: str, scenario: Document | None, cast: Sequence[Person]) -> PublicBoard:
    night = redacted(Night(game, "open", (), title, scenario=scenario, backdrop=scenario.picture if scenario else ""))
    opening = replace(features.interlude(night), cast=tuple(cast))
    return PublicBoard(feature=opening, backdrop=features.backdrop(night, opening))
