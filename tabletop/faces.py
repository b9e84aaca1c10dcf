"""A drawn face as a code: a word for each part, such as "old tan bun white cloak".

Codes are stored, so a word never changes its meaning, and each part's first word is what a code without it gets.
A new part or word may be added. No word belongs to two parts, so their order in a code does not matter.
"""

from functools import lru_cache

from msgspec import Struct, structs

from tabletop.words import Refusal, quoted

MAX_CODE = 300

PARTS: dict[str, tuple[str, ...]] = {
    "age": ("young", "middle-aged", "old", "child"),
    "skin": ("tan", "bronze", "brown", "umber", "ebony", "pale", "fair", "olive"),
    "head": ("oval", "heart", "round", "square", "narrow", "broad"),
    "eyes": ("level", "lashes", "keen", "fine", "bright", "stern"),
    "nose": ("straight", "button", "wide", "aquiline"),
    "mouth": ("even", "thin", "full", "painted"),
    "hair": (
        "crop", "shaved", "bald", "receding", "parted", "waves", "coils", "cornrows", "afro", "locs", "curls",
        "pixie", "bob", "long", "ponytail", "braid", "bun",
    ),
    "dye": ("black", "walnut", "chestnut", "auburn", "ginger", "blond", "grey", "white", "blue", "rose"),
    "beard": ("beardless", "stubble", "moustache", "goatee", "beard", "long-beard"),
    "hat": (
        "bareheaded", "band", "beanie", "cap", "beret", "brim", "peak", "helmet", "goggles", "kufi", "headwrap",
        "turban", "hijab", "hood",
    ),
    "glasses": ("no-glasses", "spectacles", "frames", "eyepatch"),
    "mark": ("unmarked", "freckles", "mole", "scar", "stud", "hoop"),
    "clothes": ("jumper", "shirt", "tie", "coat", "scarf", "robe", "jacket", "overalls", "cloak", "armour"),
    "form": ("human", "shadow", "machine", "beast"),
}  # fmt: skip
COVERS_HAIR = ("headwrap", "turban", "hijab")
_PART_OF = {word: part for part, words in PARTS.items() for word in words}


class Likeness(Struct, frozen=True):
    """A code taken apart."""

    age: str
    skin: str
    head: str
    eyes: str
    nose: str
    mouth: str
    hair: str
    dye: str
    beard: str
    hat: str
    glasses: str
    mark: str
    clothes: str
    form: str

    @property
    def code(self) -> str:
        """It always gives the age, as an empty code means that no face was chosen."""
        chosen = structs.asdict(self).items()
        return " ".join(word for part, word in chosen if part == "age" or word != PARTS[part][0])


@lru_cache(maxsize=512)
def read_face(code: str) -> Likeness:
    """Raises Refusal for a word that is no part of a face, or for two words of one part."""
    if len(code) > MAX_CODE:
        raise Refusal(f"A face can hold {MAX_CODE} characters, and this one has {len(code):,}.")
    chosen: dict[str, str] = {}
    for word in code.lower().replace(",", " ").split():
        if word not in _PART_OF:
            raise Refusal(f"{quoted(word)} is no part of a face. {_hint(word)}")
        part = _PART_OF[word]
        if chosen.setdefault(part, word) != word:
            raise Refusal(f"A face has one word for its {part}, and this one has “{chosen[part]}” and “{word}”.")
    return Likeness(**{part: chosen.get(part, words[0]) for part, words in PARTS.items()})


def _hint(word: str) -> str:
    import difflib  # only a mistake needs it

    near = difflib.get_close_matches(word, _PART_OF, n=1, cutoff=0.7)
    return f"The nearest is “{near[0]}”." if near else "A face is words such as “old tan bun white cloak”."


def tidy_face(code: str) -> str:
    """The code as it is stored. A blank one stays blank."""
    return read_face(code).code if code.strip() else ""


def check_face(code: str) -> None:
    """For a stored record to call, so that a file with a bad code is refused with its place."""
    try:
        read_face(code)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None


def variants(code: str, part: str) -> tuple[str, ...]:
    """The face with each word of one part in turn, and without what would hide the difference."""
    likeness = read_face(code)
    if part == "hair" and likeness.hat in COVERS_HAIR:
        likeness = structs.replace(likeness, hat="bareheaded")
    if part not in ("hat", "clothes", "head"):
        likeness = structs.replace(likeness, form="human")
    return tuple(structs.replace(likeness, **{part: word}).code for word in PARTS[part])
