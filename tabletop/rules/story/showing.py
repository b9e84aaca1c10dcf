"""The night's pictures, and what the GM puts on the wall."""

from pathlib import PurePath

from msgspec.structs import replace

from tabletop.limits import MAX_PICTURES
from tabletop.prep.pictures import Picture, page_name
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.move import Move
from tabletop.rules.pictures import find_picture, need_picture
from tabletop.rules.state import Handout, Spotlight
from tabletop.rules.story import maps, world
from tabletop.words import Refusal, folded, quoted, tidy, tidy_lines, tidy_name


def take_picture(move: Move, command: c.TakePicture) -> str:
    if not command.hash:
        raise Refusal("Name the picture's file.")
    given = page_name(PurePath(command.file).stem, command.page) if command.name is None else command.name
    picture = Picture(tidy_name(given, "A picture's name", needed=True), command.hash)
    namesake = find_picture(move.night, picture.name)
    if namesake and namesake.hash != picture.hash:
        raise Refusal(f"Another picture is called {namesake.name}. Give this one a name of its own.")
    if namesake is None:
        if len(move.night.pictures) >= MAX_PICTURES:
            raise Refusal(f"A night holds at most {MAX_PICTURES:,} pictures. Remove one first.")
        move.record(e.PictureChanged(after=picture))
    if command.of is not None:
        _set_portrait(move, command.of, picture)
    return "the new picture"


def _set_portrait(move: Move, name: str, picture: Picture) -> None:
    """A character's, or else an entry's."""
    entry = move.night.entry(name)
    if any(folded(sheet.name) == folded(name) for sheet in move.night.characters):
        move.record(e.PortraitSet(move.character(name).id, picture.hash))
    elif entry:
        world.change_entry(move, entry, replace(entry, picture=picture.hash))
    else:
        raise Refusal(f"No character, and no entry of the world, is called {quoted(name)}.")


def edit_picture(move: Move, command: c.EditPicture) -> str:
    night, picture = move.night, need_picture(move.night, command.name)
    if command.remove:
        move.record(e.PictureChanged(picture))
        move.record(*(e.PortraitSet(sheet.id) for sheet in night.characters if sheet.portrait == picture.hash))
        for entry in night.world:
            if entry.picture == picture.hash:
                world.change_entry(move, entry, replace(entry, picture=""))
        if night.backdrop == picture.hash:
            move.record(e.BackdropSet())
        if night.spotlight.handout and night.spotlight.handout.picture == picture.hash:
            move.record(e.Showed())
        if night.beside and night.beside.picture == picture.hash:
            move.record(e.PutBeside())
        return "removing a picture"
    if command.turn:
        maps.turn(move, picture.hash, command.turn)
        if command.rename is None:
            return "turning a picture"
    name = tidy_name(picture.name if command.rename is None else command.rename, "A picture's name", needed=True)
    if find_picture(night, name) not in (None, picture):
        raise Refusal(f"Another picture is called {name}.")
    move.record(e.PictureChanged(picture, Picture(name, picture.hash)))
    return "renaming a picture"


def show(move: Move, command: c.Show) -> str:
    things = [thing for thing in (command.text, command.entry) if thing is not None]
    if len(things) > 1 or (things and (command.picture is not None or command.backdrop)):
        raise Refusal("Show one thing: a picture, words or an entry. Only a picture can be a backdrop.")
    if (command.beside and (things or command.backdrop)) or (
        command.area and (command.backdrop or not command.picture)
    ):
        raise Refusal("Only a picture that is no backdrop can be shown in part, or beside the cards.")
    if command.entry is not None:
        return world.show_entry(move, command.entry)
    picture = "" if command.picture is None else need_picture(move.night, command.picture).hash
    if command.backdrop:
        move.record(e.BackdropSet(picture), e.Showed())
        return "the backdrop"
    if command.text is not None:
        tidy(command.text, "What is shown", needed=True)
        lines = "\n".join(tidy(line, "What is shown") for line in command.text.strip().splitlines())
        move.record(e.Showed(Handout(text=tidy_lines(lines, "What is shown"))))
        return "showing the words"
    handout = Handout(picture, area=maps.stored_area(move.night.map_of(picture), command.area)) if picture else None
    if command.beside:
        move.record(e.PutBeside(handout), e.Showed())
        return "the map beside the cards"
    move.record(e.Showed(handout))
    if command.area:
        return "showing a part"
    return "showing a picture" if picture else "going back to the board"


def sweep(move: Move, _: c.Sweep) -> str:
    move.need_no_challenge()
    night = move.night
    if (night.swept or night.challenge is None) and night.spotlight == Spotlight() and not night.news:
        raise Refusal("The wall is already clear.")
    move.record(e.Swept())
    moves_on = night.challenge and not night.swept and night.stage not in (night.challenge.stage, "over")
    return "the announcement" if moves_on else "clearing the wall"
