"""The chronicle as a PDF."""

from pathlib import Path

from tabletop.audience.telling import Telling
from tabletop.export.chronicle import as_pieces, chronicle_of
from tabletop.session.session import Session
from tabletop.ui.application import application
from tabletop.ui.paper.layout import Pages, usual_paper
from tabletop.ui.paper.pdf import write_pdf


def recap_pdf(session: Session, telling: Telling, path: Path, gm: bool = False, paper: str = "") -> None:
    """On "A4" or "Letter"; by default, whichever is usual here. Raises FileError."""
    application(display=False)
    chronicle = chronicle_of(session, telling, gm)
    title = chronicle.title + " (the GM’s copy)" * gm
    write_pdf(Pages(title, as_pieces(chronicle), paper or usual_paper(), margin=96), path)
