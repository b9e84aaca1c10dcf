"""Puts pictures into the open document: files and pasted images, or those that the store already has."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QImage

from tabletop.prep.address import PICTURES, Address, nearest, page_of, picture_on, with_pictures
from tabletop.prep.pictures import Picture
from tabletop.storage.errors import FileError
from tabletop.ui.pictures.intake import Intake, picture_in
from tabletop.ui.pictures.thumbnails import Thumbnails
from tabletop.ui.prepare import fields, lists
from tabletop.ui.prepare.edits import Edits, at_most
from tabletop.words import counted


def on_clipboard() -> list[Path | QImage]:
    data = QGuiApplication.clipboard().mimeData()
    return picture_in(data) if data else []


class PictureEdits(QObject):
    def __init__(self, edits: Edits) -> None:
        super().__init__(edits)
        self.edits = edits
        self.thumbnails = Thumbnails()
        self.thumbnails.setParent(self)
        self.jobs = Intake(self)
        edits.rearranging.connect(self.jobs.finish)

    @property
    def place(self) -> Address:
        """Where a picture goes that is given to the open page: to its own field, or else to the list."""
        return picture_on(self.edits.at) or PICTURES

    def take(self, sources: Sequence[Path | QImage], at: Address) -> None:
        """Takes pictures into the store on another thread, and then uses them at `at`."""
        edits = self.edits
        if edits.document is None or not fields.scenario(edits.document):
            edits.said.emit("Only a scenario holds pictures. Open one first.", True)
            return
        if at == PICTURES and edits.page != PICTURES:
            edits.go(PICTURES)
        edits.said.emit(f"Reading {counted(len(sources), 'picture')}…", False)
        self.jobs.take_all(sources, partial(self._arrive, at))

    def _arrive(self, at: Address, taken: list[Picture | FileError]) -> None:
        pictures = [each for each in taken if isinstance(each, Picture)]
        faults = [str(each) for each in taken if isinstance(each, FileError)]
        if pictures:
            self.edits.said.emit(f"Took in {counted(len(pictures), 'picture')}.", False)
            self.use(pictures, at)
        if faults:
            self.edits.said.emit(at_most(3, faults), True)

    def use(self, pictures: Sequence[Picture], at: Address) -> None:
        """Adds pictures to the list, and puts the first in the field at `at`, in one step."""
        edits, document, first = self.edits, self.edits.document, pictures[0].hash
        if document is None:
            return
        if nearest(document, at) != at:  # the file was changed outside meanwhile
            at = PICTURES
        listed, show = with_pictures(document.pictures, pictures), at
        if at == PICTURES:
            show = (*at, [one.hash for one in listed].index(first))
        if page_of(at) != edits.page:  # the GM has moved on
            show = edits.at
        if at == PICTURES and listed == document.pictures:
            edits.go(show)
            edits.said.emit("This scenario has that picture already.", False)
        elif at == PICTURES:
            edits.change(f"adding {counted(len(listed) - len(document.pictures), 'picture')}", at, listed, show)
        elif page_of(at) == PICTURES:
            edits.change("replacing the picture", at, first, show)
        else:
            edits.change("choosing the picture", at, first, show, also=(PICTURES, listed))

    def clear(self, at: Address) -> None:
        """Empties a field. One of the list is removed, with its uses."""
        if page_of(at) == PICTURES:
            lists.remove(self.edits, at[:2])
        else:
            self.edits.settle()
            self.edits.change("clearing the picture", at, "")
