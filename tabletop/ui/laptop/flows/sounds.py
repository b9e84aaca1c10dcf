"""Choosing the loop that plays."""

from collections.abc import Callable

from tabletop.rules import commands as c
from tabletop.rules.story.sounds import loops_of
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import Choice, Flow
from tabletop.ui.sound.player import Player


def choose(desk: Desk, player: Player, ask_for_files: Callable[[], None]) -> Flow:
    """While players can see the screen, the night has no sounds of its own to list."""
    now = None if desk.shared else player.loop
    choices = [Choice(name, c.PlaySound(name=name), chosen=loop == now) for name, loop in loops_of(desk.night).items()]
    choices += [Choice("Silence", c.PlaySound()), Choice("From a file…", None)]
    command = yield from asking.look_up("Play which sound?", choices)
    if command is None:
        ask_for_files()
        return
    desk.do(command)
    if command.name:
        player.turn_on()
