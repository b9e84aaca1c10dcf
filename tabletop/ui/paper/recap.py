"""The chronicle as a PDF."""

from pathlib import Path

from tabletop.audience.telling import Telling
from tabletop.export.blocks import Chronicle
from tabletop.export.chronicle import as_pieces, chronicle_of
from tabletop.session.session import Session
from tabletop.ui.application import application
from tabletop.ui.paper.layout import Pages, usual_paper
from tabletop.ui.paper.pdf import write_pdf


def recap_pdf(session: Session, telling: Telling, path: Path, gm: bool = False, paper: str = "") -> None:
    """On "A4" or "Letter"; by default, whichever is usual here. Raises FileError."""
    application(display=False)
    write_pdf(chronicle_pages(chronicle_of(session, telling, gm), paper or usual_paper()), path)


def chronicle_pages(chronicle: Chronicle, paper: str) -> Pages:
    return Pages(chronicle.name, as_pieces(chronicle), paper, margin=96)
