"""What a chronicle is made of, whatever it is then written as."""

from typing import Literal, NamedTuple

from tabletop.audience.story import LineId

BlockKind = Literal[
    "premise", "cast", "chapter", "scene", "stakes", "dice", "prose", "narration", "change", "death", "secret",
    "ending", "fates", "list", "title", "credit",
]  # fmt: skip


class Passage(NamedTuple):
    text: str
    line: LineId | None = None
    aside: str = ""  # a player's own words, a card's outcome, a character's concept
    mark: str = ""  # a card's kind, or a character's colour
    face: int = 0
    good: bool = True  # a success, or a card that went the players' way


class Block(NamedTuple):
    kind: BlockKind
    passages: list[Passage]
    label: str = ""


class Chronicle(NamedTuple):
    title: str
    subtitle: str
    blocks: list[Block]
    credit: str
    gm: bool
    originals: dict[LineId, str]  # the first words of each line that is reworded or struck out

    @property
    def name(self) -> str:
        """For a file, so that the two copies are not mistaken for each other."""
        return f"The GM’s copy of {self.title}" if self.gm else self.title

    def lines(self) -> dict[LineId, str]:
        """All that can be reworded or struck out, in reading order, with its present words."""
        lines: dict[LineId, str] = {}
        for block in self.blocks:
            for passage in block.passages:
                if passage.line and block.kind == "dice":
                    lines[passage.line] = ", ".join(f"{die.text} {die.face}" for die in block.passages) + "."
                elif passage.line:
                    lines[passage.line] = f"{passage.text} {'' if block.kind == 'stakes' else passage.aside}".strip()
        return lines
