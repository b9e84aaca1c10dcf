"""Picks the loop of a scenario or a scene, and keeps the list of further sounds."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from tabletop.prep.address import Address, nearest
from tabletop.prep.sounds import BEDS, Loop, Sound, Sounds, loop_name
from tabletop.storage.errors import FileError
from tabletop.storage.sounds import SOUND_FILES, take_sound
from tabletop.ui.kit import plain
from tabletop.ui.kit.jobs import Jobs
from tabletop.ui.prepare.edits import Edits
from tabletop.ui.prepare.layouts import column
from tabletop.ui.prepare.pickers import MenuButton, Picker, add_choice
from tabletop.words import counted


class _TakesSounds(Picker):
    def __init__(self, edits: Edits, name: str) -> None:
        super().__init__(edits)
        self._button = MenuButton(name, self._fill)
        self._button.setMinimumHeight(34)  # as a line of text beside it
        column(self).addWidget(self._button)
        self._jobs = Jobs(self, "sound files")
        edits.rearranging.connect(self._jobs.finish)

    def _fill(self, menu: QMenu) -> None:
        raise NotImplementedError

    def _use(self, at: Address, sound: Sound) -> None:
        raise NotImplementedError

    def _ask_for_file(self) -> None:
        plain.ask_for_file(self.window(), "Choose a sound", SOUND_FILES, self.take)

    def take(self, file: Path) -> None:
        """Takes a file into the store on another thread, and then uses it."""
        self.edits.said.emit("Reading the sound…", False)
        self._jobs.start(partial(_taken, file), partial(self._arrive, self.at))

    def _arrive(self, at: Address, taken: Sound | FileError) -> None:
        document = self.edits.document
        if isinstance(taken, FileError):
            self.edits.said.emit(str(taken), True)
        elif document and nearest(document, at) == at:  # the file may have been changed outside meanwhile
            self.edits.said.emit("Took in the sound.", False)
            self._use(at, taken)


class SoundPicker(_TakesSounds):
    """Picks a bed, one of the scenario's own sounds, or a file."""

    def __init__(self, edits: Edits) -> None:
        super().__init__(edits, "Sound")

    @property
    def _is_for_a_scene(self) -> bool:
        return self.at[:1] == ("scenes",)

    def _words(self, loop: Loop | None) -> str:
        if loop:
            return loop_name(loop)
        return "As the scenario" if self._is_for_a_scene else "None"

    def show_value(self, value: Loop | None) -> None:
        self._button.show_words(self._words(value))

    def _fill(self, menu: QMenu) -> None:
        loops: list[Loop | None] = [None, *self.edits.get(()).own_sounds, *BEDS]
        if self._is_for_a_scene:
            loops.append("silence")
        for loop in loops:
            add_choice(menu, self._words(loop), partial(self._use, self.at, loop))
        menu.addSeparator()
        add_choice(menu, "From a file…", self._ask_for_file)

    def _use(self, at: Address, sound: Loop | None) -> None:
        self.edits.change("choosing the sound", at, sound, self.edits.at)


class SoundsPicker(_TakesSounds):
    """Adds and removes those that the GM plays by name."""

    def __init__(self, edits: Edits) -> None:
        super().__init__(edits, "More sounds")

    def show_value(self, value: Sounds) -> None:
        self._button.show_words(counted(len(value), "sound") if value else "None")

    def _fill(self, menu: QMenu) -> None:
        add_choice(menu, "Add a file, to play by name…", self._ask_for_file)
        menu.addSeparator()
        for sound in self.edits.get(self.at):
            add_choice(menu, f"Remove {sound.name}", partial(self._remove, sound))

    def _use(self, at: Address, sound: Sound) -> None:
        self.edits.change("adding a sound", at, tuple(dict.fromkeys((*self.edits.get(at), sound))), self.edits.at)

    def _remove(self, sound: Sound) -> None:
        others = tuple(each for each in self.edits.get(self.at) if each != sound)
        self.edits.change("removing a sound", self.at, others, self.edits.at)


def _taken(file: Path) -> Sound | FileError:
    try:
        return take_sound(file)
    except FileError as error:
        return error
