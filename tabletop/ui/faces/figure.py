"""The measures and the inks of one bust, worked out from its parts, its colour and its mood."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from tabletop.faces import Likeness
from tabletop.ui.faces.canvas import NIGHT, mix
from tabletop.ui.faces.moods import EXPRESSIONS, Mood

_SKINS = {
    "pale": "#f7d2b6", "fair": "#efbf9b", "olive": "#e0b084", "tan": "#d39a6a",
    "bronze": "#bf8254", "brown": "#a66a45", "umber": "#8c5638", "ebony": "#744833",
}  # fmt: skip
_OTHER_SKINS = {"shadow": "#262448", "machine": "#8f9ab0", "beast": "#565b78"}
_DYES = {
    "black": "#241c2b", "walnut": "#3e2926", "chestnut": "#6d4429", "auburn": "#853827", "ginger": "#c4622d",
    "blond": "#d8ac5c", "grey": "#92919f", "white": "#e2dfe2", "blue": "#3a6fc4", "rose": "#d6628f",
}  # fmt: skip
_IRISES = {"blond": "#41749c", "ginger": "#4a7a52", "auburn": "#6a6a34", "chestnut": "#6c4526"}
# Second colours, for scarves and hats, by the sixth of the colour wheel that the character's own lies in.
_TRIMS = ("#e3d3b4", "#3f7f8c", "#d9b06a", "#dd9a48", "#e0a840", "#8fb8c4")


class Build(NamedTuple):
    jaw: float  # 0 is pointed, and 1 square
    chin: float
    width: float
    shoulders: float


_BUILDS = {
    "oval": Build(0.35, 69, 1.01, 108),
    "heart": Build(0.05, 66, 1.01, 101),
    "round": Build(0.5, 66, 1.08, 110),
    "square": Build(0.85, 72, 1.03, 116),
    "narrow": Build(0.5, 74, 0.95, 106),
    "broad": Build(1, 72, 1.1, 120),
}


class Figure:
    def __init__(self, parts: Likeness, colour: QColor, mood: Mood) -> None:
        self.parts = parts
        self.mood = mood
        self.expression = EXPRESSIONS[mood]
        self.build = Build(0.25, 61, 1.04, 84) if parts.age == "child" else _BUILDS[parts.head]
        self.years = {"middle-aged": 1, "old": 2}.get(parts.age, 0)

        human = parts.form == "human"
        self.skin = QColor(_SKINS[parts.skin] if human else _OTHER_SKINS[parts.form])
        self.shade = mix(self.skin, "#5a2140" if human else NIGHT, 0.27)
        self.crease = mix(self.skin, "#2e1024", 0.66)
        self.dye = QColor(_DYES[parts.dye])
        self.roots = mix(self.dye, NIGHT, 0.25)
        self.glint = self._glint()
        self.iris = QColor(_IRISES.get(parts.dye, "#48291f") if parts.skin in ("pale", "fair", "olive") else "#3a211c")

        hue = max(0.0, colour.hslHueF())
        depth = colour.hslSaturationF() * min(1, colour.hsvSaturationF() * 2.4)
        self.own = colour
        self.trim = QColor(_TRIMS[int(hue * 6 + 0.5) % 6])
        if 0.09 < hue < 0.17:  # a dark yellow is mud, so it turns to rust
            hue, depth = 0.078, depth * 1.3
        self.cloth = QColor.fromHslF(hue, depth * 0.46, 0.32)
        self.fold = mix(self.cloth, NIGHT, 0.42)
        self.facing = mix(self.cloth, "#ffe9d0", 0.2)
        self.felt = QColor.fromHslF(hue, depth * 0.42, 0.46)

    def _glint(self) -> QColor:
        if self.parts.dye == "white":
            return QColor("#bcb9c8")
        light = {"black": "#b8a8d8", "grey": "#ffffff", "blond": "#ffffff"}.get(self.parts.dye, "#ffd9a8")
        return mix(self.dye, light, 0.2)

    @property
    def outline(self) -> str:
        """Of the head."""
        jaw, chin = self.build.jaw, self.build.chin
        return (
            "M -50,-18 C -52,-56 -28,-74 0,-74 C 30,-74 49,-56 49,-22 C 49,-12 47,-6 48,2 "
            f"C 51,14 49,26 {42 + jaw * 4},{39 + jaw * 7} "
            f"C {37 + jaw * 6},{50 + jaw * 7} {29 + jaw * 5},{chin - 7} {21 + jaw * 6},{chin - 2} "
            f"Q 12,{chin + 3} {2 - jaw * 7},{chin - 1} "
            f"C {-12 - jaw * 6},{chin - 6} {-28 - jaw * 7},{chin - 17 + jaw * 8} {-37 - jaw * 6},{38 + jaw * 7} "
            "C -47,26 -50,10 -50,-18 Z"
        )

    @property
    def mouth_y(self) -> float:
        return 43.5 + (self.build.chin - 70) * 0.35

    @property
    def neck(self) -> float:
        """Half its width."""
        return 17 if self.parts.age == "child" else 20 + self.build.jaw * 8
