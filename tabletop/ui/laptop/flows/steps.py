"""Undo and redo."""

from tabletop.ui.laptop.desk import Desk


def undo(desk: Desk) -> None:
    name = desk.undo_name
    desk.undo()
    desk.tell(f"Undid {name}.")


def redo(desk: Desk) -> None:
    name = desk.redo_name
    desk.redo()
    desk.tell(f"Redid {name}.")
