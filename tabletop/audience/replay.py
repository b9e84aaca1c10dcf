"""The night so far, as the players saw it, without whatever the GM has since taken back."""

from msgspec.structs import replace

from tabletop.audience.board import public_board
from tabletop.audience.public import PublicBoard
from tabletop.audience.redaction import redacted
from tabletop.audience.report import report
from tabletop.audience.story import SHOWN_BY_THE_BOARD, Story
from tabletop.rules import events as e
from tabletop.rules.state import Night
from tabletop.session.session import Session


class NightSoFar:
    """Each state that looks different in public, so that a secret step leaves no pause."""

    def __init__(self, story: Story) -> None:
        self.states: list[Night] = []
        self._telling, self._captions = story.telling, list[str]()
        told: dict[int, list[str]] = {}
        for line in story.lines(secrets=False):
            if line.topic not in SHOWN_BY_THE_BOARD:
                told.setdefault(line.id[0], []).append(line.text)
        last = None
        for steps, night in enumerate(_with_hindsight(story.session)):
            if (seen := (report(night, public=True), night.news, night.spotlight)) != last:
                self.states.append(night)
                self._captions.append(" ".join(told.get(steps - 1, ())))
                last = seen

    def board(self, at: int) -> PublicBoard:
        board = public_board(self.states[at], self._telling, caption=self._captions[at])
        return replace(board, title=f"Previously: {board.title}", tip="")

    def scene_ends(self) -> list[int]:
        """The states that show a challenge just resolved, with the first and the last."""
        settled = [bool(night.challenge and night.challenge.resolved) for night in self.states]
        return [at for at in range(len(settled)) if at in (0, len(settled) - 1) or settled[at] > settled[at - 1]]


def _with_hindsight(session: Session) -> list[Night]:
    """Read backward: a card is public if it was when its challenge closed, and a clock if it is now."""
    states, cards = [], None
    clocks = {clock.name for clock in session.night.clocks if clock.hidden}
    for steps in range(session.cursor, -1, -1):
        night = session.states[steps]
        if cards is None and night.challenge:
            cards = {card.number for card in night.challenge.in_play}
        states.append(redacted(_hiding(night, cards or set(), clocks)))
        for event in reversed(session.steps[steps - 1].events if steps else ()):
            if isinstance(event, e.Opened | e.CalledOff):
                cards = None
            elif isinstance(event, e.ClockChanged):
                hidden = event.after.name in clocks if event.after else event.before and event.before.hidden
                clocks -= {event.after.name} if event.after else set()
                clocks |= {event.before.name} if event.before and hidden else set()
    return states[::-1]


def _hiding(night: Night, cards_kept: set[int], clocks: set[str]) -> Night:
    challenge = night.challenge and replace(
        night.challenge,
        cards=tuple(card for card in night.challenge.cards if card.number in cards_kept),
        dice=tuple(die if die.card in cards_kept else replace(die, card=None) for die in night.challenge.dice),
    )
    withdrawn = any(night.news in clock.steps and not clock.hidden for clock in night.clocks if clock.name in clocks)
    kept = tuple(clock for clock in night.clocks if clock.name not in clocks)
    return replace(night, challenge=challenge, clocks=kept, news="" if withdrawn else night.news)
