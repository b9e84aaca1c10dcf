"""The one table of actions. The menus, the keys, the buttons, the palette and the manual all come from it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from tabletop.rules import commands as c
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import between, cards, clocks, groups, pool, prizes, rolling, scenes, sheets, tables
from tabletop.ui.laptop.prompts.kinds import Flow

MENUS = ("Session", "Edit", "Scene", "Dice", "Projector", "Prepare", "Help")
Needs = Literal["nothing", "night", "rounds", "pool", "escape", "crisis"]


class Action(NamedTuple):
    """With no flow and no command, it is about the windows and not the game, and a window's handler answers it."""

    name: str
    menu: str
    label: str
    key: str = ""  # one with Ctrl, or an F key, also works while typing
    short: str = ""
    needs: Needs = "night"
    flow: Callable[[Desk], Flow] | None = None
    command: c.Command | None = None
    also: tuple[str, ...] = ()  # more keys
    starts_group: bool = False
    words: str = ""  # more that the palette finds it by


_TABLE = (
    Action("home", "Session", "New game, or an earlier one", "Ctrl+N", needs="nothing"),
    Action("open", "Session", "Open a file…", "Ctrl+O", needs="nothing"),
    Action("rename", "Session", "Name the night…", flow=scenes.retitle_night, starts_group=True),
    Action("house rules", "Session", "House rules…", words="hardcore bank settings"),
    Action("join", "Session", "A character joins…", "J", flow=sheets.join, words="latecomer new player add"),
    Action("chronicle", "Session", "Chronicle…", "Ctrl+R", starts_group=True, words="story recap export"),
    Action("replay", "Session", "The night so far…", "Ctrl+L", "The night so far"),
    Action("backups", "Session", "Backups…", starts_group=True),
    Action("save elsewhere", "Session", "Save elsewhere…"),
    Action("end", "Session", "End the night", command=c.End(), starts_group=True),
    Action("new night", "Session", "Continue as a new night", "Ctrl+Shift+N", "New night"),
    Action("quit", "Session", "Quit", "Ctrl+Q", needs="nothing"),

    Action("undo", "Edit", "Undo", "U", also=("Ctrl+Z",)),
    Action("redo", "Edit", "Redo", "Y", also=("Ctrl+Shift+Z", "Ctrl+Y")),
    Action("narrate", "Edit", "Narrate…", "N", starts_group=True),
    Action("memo", "Edit", "Secret note…", "M"),
    Action("sheet", "Edit", "Change a sheet…", "S", flow=sheets.choose, starts_group=True,
           words="stress prizes asset skill condition counter away leave rename colour"),
    Action("last words", "Edit", "Last words…", "L", "Last words", "rounds", sheets.last_words),
    Action("clocks", "Edit", "Clocks and countdowns…", "K", flow=clocks.choose),

    Action("next", "Scene", "The obvious next thing", "Enter"),
    Action("scene", "Scene", "Open another scene…", "O", "Other scene", flow=scenes.other_scene),
    Action("template", "Scene", "Deal a template…", "Z", "Template", "pool", scenes.template),
    Action("next part", "Scene", "Next part of this scene…", ">", "Next part", "crisis", scenes.next_part),
    Action("title", "Scene", "Scene's title…", "F2", flow=scenes.retitle),
    Action("risk", "Scene", "New risk…", "-", "Risk", flow=cards.add, starts_group=True),
    Action("reward", "Scene", "New reward…", "+", "Reward", flow=lambda desk: cards.add(desk, "reward")),
    Action("hidden", "Scene", "New hidden card…", "V", flow=lambda desk: cards.add(desk, hidden=True)),
    Action("special", "Scene", "Announce a special Prize…", "*", "Special Prize", "rounds", cards.special_prize),
    Action("paste", "Scene", "Paste lines as cards", "Ctrl+V"),
    Action("card", "Scene", "Reword, reveal, move or remove a card…", "C", flow=cards.choose,
           words="edit hide delete effect threatens place"),
    Action("suggest", "Scene", "Suggest something", "Q", "Suggest", flow=tables.suggest),
    Action("who", "Scene", "Change who is here…", "W", "Who", flow=groups.who_is_here, starts_group=True),
    Action("regroup", "Scene", "Regroup…", "G", "Regroup", "rounds", groups.regroup, words="pairs order"),
    Action("call off", "Scene", "Call off the challenge", flow=scenes.call_off, words="cancel"),
    Action("skip", "Scene", "Skip the rest of this round", needs="rounds", command=c.SkipRound()),
    Action("keep", "Scene", "Keep a reward as an asset…", "F", "Keep reward", "pool", between.keep_reward,
           starts_group=True),
    Action("change", "Scene", "Change the circumstances…", "X", "Things change", flow=between.change),

    Action("roll", "Dice", "Let the app roll the rest", "Space", flow=rolling.roll_the_rest),
    Action("take back", "Dice", "Take back a digit", "Backspace", flow=rolling.take_back),
    Action("die", "Dice", "Move or correct a die…", "D", "Correct a die", flow=pool.choose_die),
    Action("reroll", "Dice", "Spend a Prize to reroll…", "R", "Reroll", "rounds", prizes.reroll, starts_group=True),
    Action("heal", "Dice", "Spend a Prize to heal…", "H", "Heal", "rounds", prizes.heal),
    Action("ignore", "Dice", "Ignore the challenge…", "I", "Ignore", "escape", rolling.ignore),
    Action("boost", "Dice", "Use an asset or a skill…", "A", "Asset/skill", "pool", pool.boost, starts_group=True),
    Action("push", "Dice", "Push: a new risk for a die…", "P", "Push", "pool", pool.push),
    Action("escalate", "Dice", "Escalate…", "E", "Escalate", "pool", pool.escalate),
    Action("table", "Dice", "Roll a look-up table…", "T", flow=tables.roll, starts_group=True),

    Action("cover", "Projector", "Cover the wall", "F9", needs="nothing", also=("B",),
           words="pause break blank safety x-card"),
    Action("limits", "Projector", "Lines and veils…", flow=scenes.limits),
    Action("wall", "Projector", "Show the wall", "F8", starts_group=True),
    Action("preview", "Projector", "Enlarge the preview", "F5"),
    Action("screen", "Projector", "Choose its screen…"),
    Action("full screen", "Projector", "Wall fills its screen", "F11"),
    Action("shared", "Projector", "Shared screen: hide every secret", "F7", needs="nothing"),
    Action("larger", "Projector", "Larger text", "]", starts_group=True, words="size font zoom"),
    Action("smaller", "Projector", "Smaller text", "[", words="size font zoom"),
    Action("wider margin", "Projector", "Wider margin, for a TV that crops", "}"),
    Action("narrower margin", "Projector", "Narrower margin", "{"),
    Action("light wall", "Projector", "Light wall, for a lit room", needs="nothing", starts_group=True,
           words="theme dark"),
    Action("light laptop", "Projector", "Light laptop", needs="nothing", words="theme dark"),
    Action("motion", "Projector", "Motion", needs="nothing", words="animation"),
    Action("gentle", "Projector", "Say “out”, not “dead”", needs="nothing"),
    Action("odds", "Projector", "Odds on the wall", needs="nothing"),

    Action("prepare", "Prepare", "Scenarios, templates and tables…", "Ctrl+E", needs="nothing"),
    Action("import", "Prepare", "Import tables…", needs="nothing"),
    Action("save template", "Prepare", "Save this challenge as a template…", needs="pool", flow=scenes.save_template),
    Action("print", "Prepare", "Print…", "Ctrl+P", needs="nothing", starts_group=True),
    Action("lab", "Prepare", "Playtest lab…", needs="nothing"),

    Action("palette", "Help", "Find an action…", "/", "More", also=("Ctrl+K",)),
    Action("keys", "Help", "Keys", "?", needs="nothing"),
    Action("manual", "Help", "Manual", "F1", needs="nothing"),
    Action("outline", "Help", "List the cards and dice, for a screen reader", "F6"),
)  # fmt: skip

ACTIONS = {action.name: action for action in _TABLE}


def applies(action: Action, game: str | None) -> bool:
    """Whether it belongs in this game. None is the home screen."""
    games = {"rounds": ("escape", "mixed"), "pool": ("crisis", "mixed"), "night": ("escape", "crisis", "mixed")}
    return action.needs == "nothing" or game in games.get(action.needs, (action.needs,))


def works_while_typing(key: str) -> bool:
    return key.startswith("Ctrl") or (len(key) > 1 and key[1:].isdigit())


def keys_page() -> str:
    """The manual's page of keys."""
    lines = ["# Keys", "", _PREAMBLE]
    for menu in MENUS:
        lines += ["", f"## {menu}", "", "| Key | Action |", "|---|---|"]
        lines += [
            f"| {' or '.join(f'`{key}`' for key in (action.key, *action.also))} | {action.label.rstrip('…')} |"
            for action in _TABLE
            if action.menu == menu and action.key
        ]
    return "\n".join(lines) + "\n"


_PREAMBLE = """\
| Key | While dice are due | Once a pool is rolled | In a question |
|---|---|---|---|
| `1` to `6` | the next die's face | picks up that die (up to `9` and `0`) | the choice that shows it |
| `A` to `P` | | puts the held die on that card | the choice that shows it |
| Arrows | | | move among the choices |
| `Esc` | clears the digits | puts the die down | drops the question |

A character's key is their seat: `1` to `9`, `0`, `A`, `B`. In a contest a die has its owner's key, and the GM's is `G`.
So `R` `2` `G` `3` means: the second character pays, the GM's die is rerolled, and it shows 3.

In a text field only the F keys and keys with Ctrl are shortcuts. `/` finds any action, also those with no key."""
