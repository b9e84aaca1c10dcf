"""Someone for the GM to play at a moment's notice. The face has nothing to do with the name."""

from random import choice
from typing import NamedTuple

from tabletop.prep.dealt_faces import another_face
from tabletop.prep.identity import with_name
from tabletop.prep.world import World

_FIRST = (
    "Orla", "Bram", "Ines", "Tavi", "Noor", "Edda", "Kofi", "Lio", "Maren", "Yusuf", "Petra", "Jun", "Sabe", "Ansel",
    "Dara", "Emeka", "Fen", "Greer", "Hana", "Idris", "Joss", "Kesh", "Lotte", "Milo", "Nia", "Osk", "Pilar", "Quill",
    "Rafi", "Sunniva", "Teo", "Una", "Vesna", "Wyn", "Ximena", "Yara", "Zeb", "Anouk", "Bo", "Caz", "Devi", "Esme",
)  # fmt: skip
_LAST = (
    "Venn", "Achterberg", "Okoro", "Thorne", "Salcedo", "Marsh", "Ikeda", "Dunmore", "Halloran", "Novak", "Rahimi",
    "Pike", "Lindqvist", "Adeyemi", "Crowther", "Batista", "Quarrie", "Tull", "Mbeki", "Farrow", "Sandhu", "Ashby",
    "Kovac", "Delacroix", "Yun", "Garrick", "Moss", "Ferreira", "Oakes", "Brandvold", "Nakai", "Stroud", "Tamura",
)  # fmt: skip
_WANTS = (
    "to be paid what was promised", "to get home before anyone notices", "a way out of here, tonight",
    "to be thanked, just once", "news of a missing sister", "to keep a mistake hidden", "to be taken along",
    "to see a rival shamed", "someone to carry a message", "to sell something before it is missed",
    "to be left in peace", "a debt forgiven", "to know who talked", "to protect a foolish friend",
    "to be believed", "one more chance at an old job", "to get rid of a key", "to bury someone properly",
    "a witness for what comes next", "to hear the whole story first", "to stay on the winning side",
    "medicine, and no questions", "to give back something stolen", "to impress whoever is in charge",
    "an excuse to break a promise", "to keep these strangers talking", "a meal and a dry bed",
    "to find out what is in the box", "an apology, in public", "to warn them without being seen to",
)  # fmt: skip


class Stranger(NamedTuple):
    name: str
    want: str
    face: str


def stranger(world: World) -> Stranger:
    """Gives one who shares no name with the world's people, for as long as the lists allow."""
    taken = {word for entry in world for word in entry.name.split()}
    first, last = (choice([name for name in names if name not in taken] or names) for names in (_FIRST, _LAST))
    name = f"{first} {last}"
    return stranger(world) if with_name(world, name) else Stranger(name, choice(_WANTS), another_face())
