"""Putting pictures and words on the wall."""

from collections.abc import Callable
from dataclasses import replace

from tabletop.prep.pictures import Picture
from tabletop.prep.world import Entry
from tabletop.rules import commands as c
from tabletop.rules.pictures import need_picture
from tabletop.sights import stored_as
from tabletop.storage.pictures import general_pictures
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows import asking, maps, world
from tabletop.ui.laptop.flows.asking import option
from tabletop.ui.laptop.prompts.kinds import BACKSPACE, ENTER, Ask, Asking, Choice, Flow, Pick
from tabletop.words import quoted

_AHEAD_OF_PICTURES = 8  # of the words that were shown
Use = Callable[[str], c.Command | None]  # of a picture, by its name


def choose(desk: Desk, from_a_file: Callable[[], None], another_page: Flow | None) -> Flow:
    night, known = desk.night, {stored_as(picture.hash) for picture in desk.night.pictures}
    choices = [
        option(desk, "A picture from a file…", asking.at_once(from_a_file), "or drop or paste one"),
        option(desk, "Words: a letter or a sign…", _words(desk)),
    ]
    if another_page:
        choices.append(option(desk, "Another page of the PDF…", another_page))
    if night.world:
        choices.append(option(desk, "A person, a place or a clue…", world.choose(desk)))
    if night.beside:
        choices.append(option(desk, "Take the map from beside the cards", c.Show(beside=True)))
    if not desk.why_not(c.Sweep()):
        choices.append(option(desk, "Clear the wall, down to its backdrop", c.Sweep()))
    again = [option(desk, quoted(" ".join(x.split())), c.Show(text=x), "again") for x in night.words_shown[::-1]]
    choices += again[:_AHEAD_OF_PICTURES]
    prepared = {picture.hash for picture in night.scenario.pictures} if night.scenario else set()
    brought = [picture for picture in reversed(night.pictures) if picture.hash not in prepared]
    for picture in (
        *brought,
        *(each for each in night.pictures if each.hash in prepared),
        *(each for each in general_pictures() if each.hash not in known),
    ):
        detail = (
            "the backdrop"
            if picture.hash == night.backdrop
            else ""
            if picture.hash in night.pictures_seen
            else "not yet shown"
        )
        choices.append(replace(option(desk, picture.name, picture_menu(desk, picture), detail), picture=picture.hash))
    yield from asking.perform(desk, (yield from asking.look_up("Show what?", choices + again[_AHEAD_OF_PICTURES:])))


def _words(desk: Desk) -> Flow:
    question, text = "The words to show. Shift+Enter starts a new line", ""
    while (text := (yield Ask(question, lines=True, refused=text))) and not desk.try_to(c.Show(text=text)):
        pass


def picture_menu(desk: Desk, picture: Picture) -> Flow:
    more = []
    if picture in desk.night.pictures:
        rename = asking.words(desk, "The picture's name", lambda text: c.EditPicture(picture.name, text), picture.name)
        more = [
            *([option(desk, "No backdrop", c.Show(backdrop=True))] if picture.hash == desk.night.backdrop else []),
            option(desk, "Rename…", rename),
            option(desk, "Remove", c.EditPicture(picture.name, remove=True), key=BACKSPACE),
        ]
    use = yield from pick_use(desk, picture.name, more)
    if use and (command := use(desk.keep_picture(picture))):
        desk.do(command)


def pick_use(desk: Desk, question: str, more: list[Choice]) -> Asking[Use | None]:
    """None if one of `more` was chosen, and has been done."""
    uses = [Choice("Show it", "show", ENTER), Choice("Backdrop", "backdrop", "1"), Choice("Portrait…", "portrait", "2")]
    first = [] if desk.shared else [Choice("Cover parts…", "cover", "0")]
    chosen = yield Pick(question, asking.keyed(uses + more) + first)
    if chosen == "cover":
        return lambda name: maps.take_up(desk, need_picture(desk.night, name).hash)
    if chosen == "portrait":
        entries = asking.keyed([*asking.characters(desk), *(Choice(x.name, x) for x in desk.night.world)])
        who = yield from asking.pick("Whose portrait is it?", entries, shape="list" if desk.night.world else "row")
        if isinstance(who, Entry):
            return lambda name: c.SetEntry(who.name, picture=name)
        return lambda name: c.Describe(who, portrait=name)
    if chosen in ("show", "backdrop"):
        return lambda name: c.Show(name, backdrop=chosen == "backdrop")
    if chosen:
        yield from asking.perform(desk, chosen)
    return None


def back_to_the_board(desk: Desk) -> Flow:
    yield from asking.perform(desk, c.Show())


def next_page(desk: Desk) -> Flow:
    yield from asking.at_once(lambda: desk.turn_to(desk.page + 1))


def announce(desk: Desk) -> Flow:
    """Clears the last result, so that the wall can tell of the new round."""
    yield from asking.perform(desk, c.Sweep())
