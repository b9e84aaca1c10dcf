"""Every field in which words are typed during play."""

from tabletop.rules import commands as c

SETTING = (c.Scene(risks=("Fire", "Flood")), c.Roll((5,)), c.Place(1, 1), c.Correct("Wren", stress=0))
# The keys that reach each field of play, in that rolled challenge of Mixed.
FIELDS = {
    "narration": "N", "secret note": "M", "risk": "-", "reward": "+", "hidden card": "V", "special Prize": "*",
    "title": "F2", "card": "C A E", "place": "C A L", "span": "C A T", "effect": "C A X 1", "push": "P 1",
    "escalation": "E 1", "new asset": "A 1 A", "asset": "S 1 A", "counter": "S P O", "name": "S 1 N",
    "concept": "S 1 T", "player": "S 1 Y", "Prize": "S 1 Z",
    "spent Prize": "R 1 1 N", "last words": "L", "latecomer": "J", "clock": "K",
    "change": "X X", "action": "1 Space N", "entry": "@", "night's notes": "Ctrl+M N", "scene's notes": "Ctrl+M S",
    "premise": "Ctrl+M P", "letter": "F3 W",
}  # fmt: skip
