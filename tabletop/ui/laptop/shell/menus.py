"""Runs the actions, and offers them: in the menu bar, by their keys, and under More."""

from functools import partial
from typing import Literal

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow

from tabletop.audience.find import Passage
from tabletop.prep.document import GameName
from tabletop.ui.kit import plain
from tabletop.ui.kit.menus import Item, add_menus
from tabletop.ui.laptop.flows.next_step import next_step
from tabletop.ui.laptop.prompts.kinds import Choice, Flow, Pick
from tabletop.ui.laptop.shell.actions import ACTIONS, MENUS, Action, Parts, is_shortcut
from tabletop.words import Refusal, isolated

_FIRST = ("Scene", "Dice", "Edit", "Wall", "Night", "Help")  # the order of More's list


class Menus:
    def __init__(self, window: QMainWindow, parts: Parts) -> None:
        self._parts = parts
        items = [self._item(action) for action in ACTIONS.values()]
        self._menus, self.items = add_menus(window, MENUS, (item for item in items if item.keys or item.in_menu))
        for menu in self._menus:
            menu.aboutToShow.connect(self.refresh)
            menu.aboutToHide.connect(self._arm)

    def _item(self, action: Action) -> Item:
        return Item(
            name=action.name,
            menu=action.menu,
            label=_text(action, action.label),
            do=partial(self.run, action.name),
            keys=tuple(filter(is_shortcut, (action.key, *action.also))),
            starts_group=action.starts_group,
            in_menu=action.in_menu,
            can_be_ticked=action.ticked is not None,
            from_any_window=action.from_any_window,
        )

    def run(self, name: str) -> None:
        action = ACTIONS[name]
        try:
            if reason := action.why_not(self._parts):
                raise Refusal(reason)
            if flow := action.do(self._parts):
                self._parts.play.runner.start(flow)
        except Refusal as refusal:
            self._parts.nights.refuse(str(refusal))

    def run_chord(self, chord: str) -> None:
        for name, item in self.items.items():
            if item.isVisible() and QKeySequence(chord) in item.shortcuts():
                self.run(name)
                return

    def offer(self, name: str) -> Choice:
        action = ACTIONS[name]
        return Choice(
            action.label_at(self._parts.desk),
            name,
            action.key,
            why_not=action.why_not(self._parts),
            chosen=bool(action.ticked and action.ticked(self._parts)),
            words=f"{action.words} {action.name}",
        )

    def find(self, menu: str) -> Flow:
        """Lists a menu's actions or all of them, with those that the moment invites first. Typing finds notes too."""
        play = self._parts.play
        invited = list(next_step(play.desk).offers)
        listed = [x for x in ACTIONS.values() if x.applies(play.desk.night.game) and not x.unlisted]
        listed.sort(key=lambda x: (invited.index(x.name) if x.name in invited else len(invited), _FIRST.index(x.menu)))
        choices = sorted((self.offer(x.name) for x in listed if menu in ("", x.menu)), key=lambda x: bool(x.why_not))
        console = None if menu else play.console
        question = "What the players see, and where" if menu else "Choose an action"
        shape: Literal["list", "search"] = "list" if play.runner.has_words() else "search"
        if shape == "search" and not menu:
            question += ", or type to find anything" if console else ", or type its name"
        chosen = yield Pick(question, choices, shape, console.finding.search if console else None)
        if console and isinstance(chosen, Passage):
            play.runner.afterwards(partial(console.turn_to, chosen))
        else:
            play.runner.afterwards(partial(self.run, chosen))

    def show_game(self, game: GameName | None) -> None:
        for name, item in self.items.items():
            item.setVisible(ACTIONS[name].applies(game))
        self.forget()
        for menu in self._menus:
            menu.menuAction().setVisible(any(item.isVisible() and item.text() for item in menu.actions()))

    def forget(self) -> None:
        """Takes the names of steps out of the items, as those may be secret."""
        for name, item in self.items.items():
            item.setText(_text(ACTIONS[name], ACTIONS[name].label))

    def refresh(self) -> None:
        """Brings the items up to date as a menu opens, so that a step costs the menus nothing."""
        for name, item in self.items.items():
            offer = self.offer(name)
            item.setText(_text(ACTIONS[name], offer.label))
            item.setEnabled(not offer.why_not)
            item.setChecked(offer.chosen)

    def _arm(self) -> None:
        """A disabled item's shortcut is dead, and what was refused a moment ago may be allowed now."""
        for item in self.items.values():
            item.setEnabled(True)


def _text(action: Action, label: str) -> str:
    # A Mac's menu bar would take what follows a tab for a shortcut, and keep that sign from the line.
    sign = f"  ( {action.key} )" if action.key and not is_shortcut(action.key) else ""
    return plain.no_mnemonic(isolated(label)) + sign
