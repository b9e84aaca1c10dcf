"""The next night of a campaign, from a session."""

from tabletop.rules import events as e
from tabletop.rules.story import campaign
from tabletop.session.dice import new_seed
from tabletop.session.history import History
from tabletop.session.session import Session


def id_of(history: History) -> str:
    """What later nights know it by, from how it began. Its copies and backups share it, and it gives no seed away."""
    import hashlib  # it loads OpenSSL, which a launch can do without

    start = history.start
    beginning = ("night", history.seed, start.game, *(sheet.name for sheet in start.characters))
    return hashlib.sha256("|".join(beginning).encode()).hexdigest()[:24]


def played(session: Session) -> campaign.Played:
    notes: dict[tuple[int, int], str] = {}
    opened, prepared = (0, 0), ""
    for at, step in enumerate(session.steps[: session.cursor]):
        for index, event in enumerate(step.events):
            if isinstance(event, e.Noted) and event.secret:
                notes[at, index] = event.text
            elif isinstance(event, e.Retold) and (event.step, event.event) in notes:
                notes[event.step, event.event] = event.text
            elif isinstance(event, e.Opened):
                opened, prepared = (at, index), event.challenge.notes
            elif isinstance(event, e.SceneNoted):
                notes[opened] = "\n".join(campaign.lines_added(prepared, event.notes))
    before_the_dice = session.states[0]
    for night in session.states[: session.cursor + 1]:
        if night.rolls or (night.challenge and night.challenge.dice):
            break
        before_the_dice = night
    return campaign.Played(session.night, id_of(session.history), list(notes.values()), before_the_dice)


def next_session(session: Session, plan: campaign.Plan | None) -> Session:
    """With no plan, it is what a script's bare line gives. Raises Refusal, which may be TooMany."""
    night = campaign.next_night(played(session), plan) if plan else campaign.bare_next_night(played(session))
    return Session.at(night, new_seed())
