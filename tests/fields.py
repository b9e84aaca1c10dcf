"""Every question that is answered in words during play."""

from tabletop.rules import commands as c

SETTING = (c.Scene(risks=("Fire", "Flood")), c.Roll((5,)), c.Place(1, 1), c.Correct("Wren", stress=0))
# The keys that reach each, in that rolled challenge of Mixed.
FIELDS = {
    "narration": '"', "secret note": "", "risk": "-", "reward": "+", "hidden card": "?", "special Prize": "/special",
    "title": "F2", "card": "Alt+C A :Reword", "place": "Alt+C A :Place", "span": "Alt+C A :Span",
    "effect": "Alt+C A :Effects 1", "push": "Alt+P 1", "escalation": "Alt+E 1", "new asset": "Alt+A 1 :An_asset",
    "asset": "Alt+N 1 :Add_asset", "counter": "Alt+N P :Add_counter", "name": "Alt+N 1 :Name…",
    "concept": "Alt+N 1 :Concept", "player": "Alt+N 1 :Player", "Prize": "Alt+N 1 :Name_a_Prize",
    "spent Prize": "Alt+R 1 1 / :Name_it", "last words": "/last_words", "latecomer": "/join", "clock": "Alt+K",
    "change": "Alt+X :Say_how", "action": "1 / :Narrate", "entry": "@", "premise": "Ctrl+M :The_premise",
    "letter": "F3 :Words",
}  # fmt: skip
PAGES = {"night's notes": "Ctrl+M :The_night", "scene's notes": "Ctrl+M :This_scene"}
