"""The one table of actions. The menus, the keys, the buttons, the palette and the manual all come from it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tabletop.prep.document import GameName
from tabletop.rules import commands as c
from tabletop.rules.games import ALL_GAMES, WITH_CONTEST, WITH_OPEN_SCENES, WITH_POOL, WITH_ROUNDS
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import (
    abilities,
    between,
    cards,
    clocks,
    groups,
    keeping,
    pool,
    preparation,
    prizes,
    rolling,
    scenes,
    sheets,
    showing,
    steps,
    tables,
    world,
)
from tabletop.ui.laptop.prompts.kinds import Flow

if TYPE_CHECKING:
    from tabletop.ui.laptop.shell.laptop import Laptop

MENUS = ("Session", "Edit", "Scene", "Dice", "Projector", "Prepare", "Help")
Handler = Callable[["Laptop"], Flow | None]
_ANYWHERE = (*ALL_GAMES, None)  # None is the home screen


class Action(NamedTuple):
    name: str
    menu: str
    label: str
    do: Handler
    key: str = ""  # one with Ctrl, or an F key, also works while typing
    short: str = ""
    games: tuple[GameName | None, ...] = ALL_GAMES
    also: tuple[str, ...] = ()  # more keys
    starts_group: bool = False
    words: str = ""  # more that the palette finds it by
    barred: Callable[[Desk], str | None] = lambda desk: None  # why it cannot be done now
    subject: Callable[[Desk], str | None] = lambda desk: None  # what its label ends with
    ticked: Callable[["Laptop"], bool] | None = None
    from_any_window: bool = False
    tucked_away: bool = False  # no menu lists it, but its key and the palette do
    needs_secrets: bool = False  # it is barred on a shared screen

    def applies(self, game: GameName | None) -> bool:
        return game in self.games

    def label_at(self, desk: Desk | None) -> str:
        return f"{self.label} {((desk and self.subject(desk)) or '')[:60]}".strip()

    def why_not(self, app: "Laptop") -> str | None:
        if self.needs_secrets and app.settings.shared_screen:
            return "That would show your secrets. F7 ends the shared screen."
        return self.barred(app.desk) if app.desk else None


def _flow(flow: Callable[[Desk], Flow | None]) -> Handler:
    return lambda app: flow(app.playing.desk)


def _command(name: str, menu: str, label: str, command: c.Command) -> Action:
    return Action(name, menu, label, _flow(lambda desk: desk.do(command)), barred=lambda desk: desk.why_not(command))


def _switch(name: str, label: str, setting: str, off: object = False, on: object = True) -> Action:
    def ticked(app: "Laptop") -> bool:
        return bool(getattr(app.settings, setting) == on)

    def flip(app: "Laptop") -> None:
        app.walls.set(setting, off if ticked(app) else on)

    return Action(name, "Projector", label, flip, games=_ANYWHERE, ticked=ticked, tucked_away=True)


def _dial(name: str, label: str, key: str, setting: str, by: int, words: str = "") -> Action:
    return Action(name, "Projector", label, lambda app: app.walls.turn(setting, by), key, words=words, tucked_away=True)


_TABLE = (
    Action("home", "Session", "New game, or an earlier one", lambda app: app.saving.once_safe(app.go_home), "Ctrl+N",
           games=_ANYWHERE),
    Action("open", "Session", "Open a file…", lambda app: app.saving.once_safe(app.files.ask), "Ctrl+O",
           games=_ANYWHERE),
    Action("rename", "Session", "Name the night…", _flow(scenes.retitle_night), starts_group=True),
    Action("house rules", "Session", "House rules…", lambda app: app.side.house_rules(app.playing.desk),
           words="hardcore bank settings"),
    Action("join", "Session", "A character joins…", _flow(sheets.join), "J", words="latecomer new player add"),
    Action("recap", "Session", "Recap…", lambda app: app.side.recap(app.playing.desk), "Ctrl+Shift+R",
           starts_group=True, words="summary share picture"),
    Action("copy recap", "Session", "Copy the recap", lambda app: app.side.copy_recap(app.playing.desk),
           words="clipboard chat send"),
    Action("chronicle", "Session", "Chronicle…", lambda app: app.side.chronicle(app.playing.desk), "Ctrl+R",
           "Chronicle", words="story export"),
    Action("replay", "Session", "The night so far…", lambda app: app.side.replay(app.playing), "Ctrl+L",
           "The night so far"),
    Action("earlier nights", "Session", "Earlier nights…", lambda app: app.side.earlier_nights(app.playing),
           short="Earlier nights", words="campaign previously read",
           barred=lambda desk: None if desk.night.campaign.earlier else "This is the first night of its campaign."),
    Action("backups", "Session", "Backups…", lambda app: app.saving.once_safe(app.files.offer_backups),
           starts_group=True),
    Action("save elsewhere", "Session", "Save elsewhere…", lambda app: app.saving.ask_where()),
    Action("end", "Session", "End the night", _flow(scenes.end), starts_group=True,
           barred=lambda desk: desk.why_not(c.End())),
    Action("new night", "Session", "Start the next night…", lambda app: app.saving.once_safe(app.start_next_night),
           "Ctrl+Shift+N", "Next night", words="campaign new continue",
           barred=lambda desk: None if desk.night.ending else "End this night first."),
    Action("quit", "Session", "Quit", lambda app: app.quit(), "Ctrl+Q", games=_ANYWHERE),

    Action("undo", "Edit", "Undo", _flow(steps.undo), "U", also=("Ctrl+Z",), subject=lambda desk: desk.undo_name,
           barred=lambda desk: None if desk.undo_name else "There is nothing to undo."),
    Action("redo", "Edit", "Redo", _flow(steps.redo), "Y", also=("Ctrl+Shift+Z", "Ctrl+Y"),
           subject=lambda desk: desk.redo_name,
           barred=lambda desk: None if desk.redo_name else "There is nothing to redo."),
    Action("narrate", "Edit", "Narrate…", lambda app: app.playing.side.narration.setFocus(), "N", starts_group=True),
    Action("memo", "Edit", "Secret note…", lambda app: app.playing.side.memo.setFocus(), "M"),
    Action("write", "Edit", "Write notes, the premise or the way out…", _flow(preparation.write), "Ctrl+M",
           words="epilogue edit markdown", needs_secrets=True),
    Action("entry", "Edit", "New person, place or clue…", _flow(world.jot), "@", words="npc world jot name"),
    Action("world", "Edit", "People, places and clues…", _flow(world.choose), "#", words="npc world show status"),
    Action("find", "Edit", "Find anything", lambda app: app.playing.side.start_finding(), "Ctrl+F", starts_group=True,
           words="search"),
    Action("tab", "Edit", "Turn to the notes, the world or the story", lambda app: app.playing.side.next_tab(),
           "Ctrl+T", tucked_away=True),
    Action("widen", "Edit", "Widen the notes", lambda app: app.playing.widen_notes(), "F12", words="enlarge read",
           ticked=lambda app: bool(app.play and app.play.side.wide)),
    Action("sheet", "Edit", "Change a sheet…", _flow(sheets.choose), "S", starts_group=True,
           words="stress prizes asset skill condition counter away leave rename colour"),
    Action("cast", "Edit", "Every sheet, as a grid…", lambda app: app.side.cast_grid(app.playing.desk), "Ctrl+J",
           words="cast characters players portrait"),
    Action("hand", "Edit", "Hand over an asset…", _flow(sheets.hand_over), ",", games=WITH_POOL, words="give pass"),
    Action("last words", "Edit", "Last words…", _flow(sheets.last_words), "L", "Last words", WITH_ROUNDS),
    Action("clocks", "Edit", "Clocks and countdowns…", _flow(clocks.choose), "K"),
    Action("title", "Edit", "Scene's title…", _flow(scenes.retitle), "F2"),
    Action("paste", "Edit", "Paste a picture, or lines as cards", lambda app: app.playing.paste(), "Ctrl+V"),

    Action("next", "Scene", "The obvious next thing", lambda app: app.do_next(), "Enter", also=("PgDown",),
           tucked_away=True),
    Action("back", "Scene", "Back: put away what is shown, or undo", _flow(steps.back), "PgUp", tucked_away=True),
    Action("scene", "Scene", "Open another scene…", _flow(scenes.other_scene), "O", "Other scene"),
    Action("later scene", "Scene", "Read ahead", _flow(partial(preparation.leaf, by=1)), "Right", "Later",
           also=("Ctrl+PgDown",), words="up next prepared", needs_secrets=True),
    Action("earlier scene", "Scene", "Read an earlier scene", _flow(partial(preparation.leaf, by=-1)), "Left",
           "Earlier", also=("Ctrl+PgUp",), needs_secrets=True, tucked_away=True),
    Action("edit scene", "Scene", "Edit the coming scene…", _flow(preparation.edit_scene), "Ctrl+U", "Edit",
           needs_secrets=True, tucked_away=True),
    Action("template", "Scene", "Deal a template…", _flow(scenes.template), "Z", "Template", WITH_POOL),
    Action("next part", "Scene", "Next part of this scene…", _flow(scenes.next_part), ">", "Next part",
           WITH_OPEN_SCENES),
    Action("risk", "Scene", "New risk…", _flow(cards.add), "-", "Risk", starts_group=True),
    Action("reward", "Scene", "New reward…", _flow(partial(cards.add, kind="reward")), "+", "Reward"),
    Action("hidden", "Scene", "New hidden card…", _flow(partial(cards.add, hidden=True)), "V"),
    Action("special", "Scene", "Announce a special Prize…", _flow(cards.special_prize), "*", "Special Prize",
           WITH_ROUNDS),
    Action("card", "Scene", "Reword, reveal, move or remove a card…", _flow(cards.choose), "C",
           words="edit hide delete effect threatens place hard needs successes"),
    Action("overrule", "Scene", "Rule a card won, or not…", _flow(cards.overrule), "!", games=WITH_POOL,
           words="ruling overrule stopped claimed"),
    Action("suggest", "Scene", "Suggest something", _flow(tables.suggest), "Q", "Suggest"),
    Action("who", "Scene", "Change who is here…", _flow(groups.who_is_here), "W", "Who", starts_group=True),
    Action("regroup", "Scene", "Regroup…", _flow(groups.regroup), "G", "Regroup", WITH_ROUNDS, words="pairs order"),
    Action("talk", "Scene", "End the scene as just talk", _flow(scenes.close), ";", "Just talk",
           words="close roleplay"),
    Action("call off", "Scene", "Call off the challenge", _flow(scenes.call_off), words="cancel"),
    _command("skip", "Scene", "Skip the rest of this round", c.SkipRound())._replace(
        games=WITH_ROUNDS, words="next endgame"),
    Action("keep", "Scene", "Give a card to someone…", _flow(keeping.keep), "F", "Keep a card", starts_group=True,
           words="take reward name prize asset risk condition"),
    Action("cost", "Scene", "Name what a success cost…", _flow(keeping.name_costs), "$", "The cost", WITH_POOL,
           tucked_away=True),
    Action("reopen", "Scene", "Reopen the challenge", _flow(Desk.reopen), words="resolved too soon wait"),
    Action("change", "Scene", "Change the circumstances…", _flow(between.change), "X", "Change"),
    Action("no change", "Scene", "Open the next scene with no change", _flow(scenes.open_next), "Ctrl+G",
           "Not this time", WITH_OPEN_SCENES, tucked_away=True),

    Action("roll", "Dice", "Let the app roll the rest", _flow(rolling.roll_the_rest), "Space"),
    Action("take back", "Dice", "Take back a digit", _flow(rolling.take_back), "Backspace", tucked_away=True),
    Action("die", "Dice", "Move or correct a die…", _flow(pool.choose_die), "D", "Fix a die"),
    Action("reroll", "Dice", "Spend a Prize to reroll…", _flow(prizes.reroll), "R", "Reroll", WITH_ROUNDS,
           starts_group=True),
    Action("heal", "Dice", "Spend a Prize to heal…", _flow(prizes.heal), "H", "Heal", WITH_ROUNDS),
    Action("ignore", "Dice", "Ignore the challenge…", _flow(rolling.ignore), "I", "Ignore", WITH_CONTEST),
    Action("boost", "Dice", "Use an asset or a skill…", _flow(pool.boost), "A", "Asset/skill", WITH_POOL,
           starts_group=True),
    Action("ability", "Dice", "Use an ability…", _flow(abilities.choose), "I", "Ability", WITH_POOL),
    Action("push", "Dice", "Push: a new risk for a die…", _flow(pool.push), "P", "Push", WITH_POOL),
    Action("escalate", "Dice", "Escalate…", _flow(pool.escalate), "E", "Escalate", WITH_POOL),
    Action("table", "Dice", "Roll a look-up table…", _flow(tables.roll), "T", starts_group=True),

    Action("cover", "Projector", "Cover the wall", lambda app: app.walls.toggle_cover(), "F9", games=_ANYWHERE,
           also=("B", "."), words="pause break blank safety x-card", ticked=lambda app: app.walls.covered,
           from_any_window=True),
    Action("show", "Projector", "Show a picture, or words…", lambda app: app.playing.choose_what_to_show(), "F3",
           "Show", words="map portrait backdrop handout letter sign image photo clear"),
    Action("lessons", "Projector", "Teach the game on the wall", _flow(showing.teach), "F4", "How to play",
           words="lessons rules learn"),
    Action("limits", "Projector", "Lines and veils…", _flow(scenes.limits)),
    Action("wall", "Projector", "Show the wall", lambda app: app.walls.placement.toggle(), "F8",
           starts_group=True, ticked=lambda app: app.walls.placement.wanted, from_any_window=True),
    Action("preview", "Projector", "Enlarge the preview", lambda app: app.side.preview(app.walls.wall.board_scene),
           "F5"),
    Action("screen", "Projector", "Choose its screen…", lambda app: app.walls.choose_screen(), tucked_away=True),
    Action("swap", "Projector", "Swap the two screens", lambda app: app.walls.swap_screens(), "Ctrl+F8",
           games=_ANYWHERE, words="primary tv wrong"),
    Action("full screen", "Projector", "Wall fills its screen", lambda app: app.walls.placement.toggle_filling(),
           "F11", from_any_window=True),
    _switch("shared", "Shared screen: hide every secret", "shared_screen")._replace(
        key="F7", from_any_window=True, tucked_away=False),
    Action("settings", "Projector", "Wall settings…", lambda app: app.walls.show_settings(), games=_ANYWHERE,
           starts_group=True, words="preferences options"),
    _dial("larger", "Larger text", "]", "text_size", 10, "size font zoom"),
    _dial("smaller", "Smaller text", "[", "text_size", -10, "size font zoom"),
    _dial("wider margin", "Wider margin, for a TV that crops", "}", "margin", 1),
    _dial("narrower margin", "Narrower margin", "{", "margin", -1),
    _switch("light wall", "Light wall, for a lit room", "wall_theme", "dark", "light")._replace(words="theme dark"),
    _switch("light laptop", "Light laptop", "theme", "dark", "light")._replace(words="theme dark"),
    _switch("motion", "Motion", "motion")._replace(words="animation"),
    _switch("gentle", "Say “out”, not “dead”", "gentle"),
    _switch("odds", "Odds on the wall", "odds_on_wall"),

    Action("prepare", "Prepare", "Scenarios, templates and tables…", lambda app: app.side.prepare().raise_(), "Ctrl+E",
           games=_ANYWHERE, needs_secrets=True),
    Action("import", "Prepare", "Import tables…", lambda app: app.side.import_tables(), games=_ANYWHERE,
           needs_secrets=True),
    Action("reread", "Prepare", "Read your note again", _flow(preparation.reread), needs_secrets=True,
           words="markdown reload changed", barred=preparation.why_not_reread),
    Action("save template", "Prepare", "Save this challenge as a template…", _flow(scenes.save_template),
           games=WITH_POOL, needs_secrets=True),
    Action("print", "Prepare", "Print…", lambda app: app.side.printing(app.desk), "Ctrl+P", games=_ANYWHERE,
           starts_group=True),
    Action("lab", "Prepare", "Playtest lab…", lambda app: app.side.lab(app.desk), games=_ANYWHERE),

    Action("palette", "Help", "Find an action…", lambda app: app.palette(), "/", "More", also=("Ctrl+K",)),
    Action("keys", "Help", "Keys", lambda app: app.side.keys(app.desk), "?", games=_ANYWHERE),
    Action("manual", "Help", "Manual", lambda app: app.side.manual("first-game.md"), "F1", games=_ANYWHERE),
    Action("outline", "Help", "List the cards and dice, for a screen reader", lambda app: app.playing.toggle_outline(),
           "F6"),
)  # fmt: skip
ACTIONS = {action.name: action for action in _TABLE}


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
| Arrows | `Left` and `Right` go to another die | | move among the choices |
| `Esc` | clears the digits | puts the die down | drops the question |

A character's key is their seat: `1` to `9`, `0`, `A`, `B`. In a contest a die has its owner's key, and the GM's is `G`.
So `R` `2` `G` `3` means: the second character pays, the GM's die is rerolled, and it shows 3.

A capital letter begins a line of narration, so press the letter keys without `Shift`. A clicker's two buttons and
its blank button send `PgDown`, `PgUp` and `.`.

On any keyboard the number row gives digits without `Shift`, and letters of other alphabets act as the US letter in
their place. On a French keyboard, where the 6 writes “-”, the key to the right of the 0 adds a risk.

In a text field only the F keys and keys with Ctrl are shortcuts. `/` finds any action, also those with no key."""
