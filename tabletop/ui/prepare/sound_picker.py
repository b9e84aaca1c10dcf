"""Picks the loop of a scenario or a scene: a bed, one of its own sounds, or a file."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from tabletop.prep.address import Address, nearest
from tabletop.prep.sounds import BEDS, Loop, Sound, loop_name
from tabletop.storage.errors import FileError
from tabletop.storage.sounds import SOUND_FILES, take_sound
from tabletop.ui.kit import plain
from tabletop.ui.kit.jobs import Jobs
from tabletop.ui.prepare.edits import Edits
from tabletop.ui.prepare.layouts import column
from tabletop.ui.prepare.pickers import MenuButton, Picker, add_choice


class SoundPicker(Picker):
    def __init__(self, edits: Edits) -> None:
        super().__init__(edits)
        self.button = MenuButton("Sound", self._fill)
        self.button.setMinimumHeight(34)  # as a line of text beside it
        column(self).addWidget(self.button)
        self.jobs = Jobs(self, "sound files")
        edits.rearranging.connect(self.jobs.finish)

    @property
    def _unset(self) -> str:
        return "As the scenario" if len(self.at) > 1 else "None"

    def show_value(self, value: Loop | None) -> None:
        self.button.show_words(loop_name(value) if value else self._unset)

    def _fill(self, menu: QMenu) -> None:
        add_choice(menu, self._unset, partial(self._use, self.at, None))
        loops: list[Loop] = [*self.edits.get(()).own_sounds, *BEDS]
        if len(self.at) > 1:
            loops.append("silence")
        for loop in loops:
            add_choice(menu, loop_name(loop), partial(self._use, self.at, loop))
        menu.addSeparator()
        add_choice(menu, "From a file…", lambda: plain.ask_for_file(self.window(), "Sound", SOUND_FILES, self.take))

    def take(self, file: Path) -> None:
        """Takes a file into the store on another thread, and then uses it."""
        self.edits.said.emit("Reading the sound…", False)
        self.jobs.start(partial(_taken, file), partial(self._arrive, self.at))

    def _arrive(self, at: Address, taken: Sound | FileError) -> None:
        document = self.edits.document
        if isinstance(taken, FileError):
            self.edits.said.emit(str(taken), True)
        elif document and nearest(document, at[:-1]) == at[:-1]:  # the file may have been changed outside meanwhile
            self.edits.said.emit("Took in the sound.", False)
            self._use(at, taken)

    def _use(self, at: Address, loop: Loop | None) -> None:
        self.edits.change("choosing the sound", at, loop, self.edits.at)


def _taken(file: Path) -> Sound | FileError:
    try:
        return take_sound(file)
    except FileError as error:
        return error
