"""The night written up as a story: for the players, or with the secrets for the GM."""

from tabletop.audience.redaction import redacted
from tabletop.audience.story import LineId
from tabletop.audience.telling import Telling
from tabletop.export import afterword, markdown
from tabletop.export.beats import beats_of
from tabletop.export.blocks import Block, Chronicle, Passage
from tabletop.export.chapters import chapters, paragraphs
from tabletop.export.pages import CREDITS, Section, render
from tabletop.export.prose import Narrator, spelled
from tabletop.limits import MAX_NOTES
from tabletop.rules import events as e
from tabletop.session.session import Session

_LEADING = ("chapter", "scene", "premise", "dice")
_GAPS = {"chapter": 34, "scene": 22, "cast": 22, "fates": 30, "ending": 26, "list": 16, "death": 14, "credit": 26}


def chronicle_of(session: Session, telling: Telling, gm: bool = False) -> Chronicle:
    """A line that is retold in its first words is restored: its dice are pictures again, and its names follow."""
    events = (event for step in session.steps[: session.cursor] for event in step.events)
    retold = {(x.step, x.event): x.text for x in events if isinstance(x, e.Retold)}
    first = _written(session, telling, gm, {}).lines() if retold else {}
    # New words part a run of Endgame rolls, and the rest of the run gains a line of its own.
    if retold.keys() - first.keys():
        first = _written(session, telling, gm, {}, parted=True).lines() | first
    originals = {line: " ".join(first[line].split())[:MAX_NOTES].strip() for line in sorted(retold) if line in first}
    retold = {line: text for line, text in retold.items() if text != originals.get(line)}
    changed = {line: words for line, words in originals.items() if line in retold}
    return _written(session, telling, gm, retold)._replace(originals=changed)


def _written(
    session: Session, telling: Telling, gm: bool, retold: dict[LineId, str], parted: bool = False
) -> Chronicle:
    night, beats = session.night, beats_of(session, telling, gm, retold)
    cast = [
        Passage(
            s.name, aside=" · ".join(filter(None, (s.concept, s.player and f"played by {s.player}"))), mark=s.colour
        )
        for s in night.characters
    ]
    scenario = night.scenario
    blocks = [
        *paragraphs("premise", scenario.premise if scenario else ""),
        Block("cast", cast, "The cast"),
        *paragraphs("secret", scenario.notes if scenario and gm else ""),
        *chapters(night, beats, Narrator(night, telling), gm, parted),
        *([] if night.stage == "over" else [Block("ending", [Passage("To be continued…")])]),
        *paragraphs("premise", public.epilogue if (public := redacted(night).scenario) else ""),
        *afterword.fates(night, beats, telling),
        *(afterword.loose_ends(night, beats) if gm else []),
    ]
    game = "Mixed game" if night.game == "mixed" else f"night of {night.game.title()}"
    subtitle = f"A {game} for {spelled(len(cast))}" + (" · The GM’s copy, with secrets" if gm else "")
    return Chronicle(night.title or "The chronicle", subtitle, blocks, CREDITS[night.game], gm, {})


def html_page(chronicle: Chronicle) -> str:
    """One page that needs no other file, no network and no script."""
    return render("chronicle.html", chronicle=chronicle)


def as_html(session: Session, telling: Telling, gm: bool = False) -> str:
    return html_page(chronicle_of(session, telling, gm))


def as_markdown(session: Session, telling: Telling, gm: bool = False) -> str:
    return markdown.write(chronicle_of(session, telling, gm))


def as_pieces(chronicle: Chronicle, *, links: bool = False, sharpness: float = 5) -> list[Section]:
    """For Qt. With `links`, each line links to `step.event`: for the GM's screen, and never for a file."""
    blocks = [
        Block("title", [Passage(chronicle.title)], chronicle.subtitle),
        *chronicle.blocks,
        Block("credit", [Passage(chronicle.credit)]),
    ]
    return [
        Section(
            render("chronicle-block.html", sharpness, block=block, links=links),
            leads=(block.kind in _LEADING and at > 1) or at == len(blocks) - 2,
            gap=_GAPS.get(block.kind, 9),
        )
        for at, block in enumerate(blocks)
    ]
