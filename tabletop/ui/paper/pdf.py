"""Pages to a PDF file or a printer. Needs an application, but no display."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrinter

from tabletop.storage.copies import keep_aside, write_export
from tabletop.storage.errors import FileError
from tabletop.ui.paper.layout import DPI, Pages


def write_pdf(pages: Pages, path: Path) -> list[str]:
    """Saves the pages as a PDF file, and gives the warnings. Raises FileError."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(pages.title)
    writer.setCreator("Tabletop")
    writer.setPageSize(pages.paper)
    writer.setPageMargins(QMarginsF())
    _paint(pages, writer, list(range(len(pages))))
    return write_export(path, bytes(buffer.data().data()))


def print_pages(pages: Pages, printer: QPrinter) -> list[str]:
    """Prints the pages that the print dialog asked for, and gives the warnings. Raises FileError."""
    printer.setFullPage(True)
    printer.setDocName(pages.title)
    ranges = printer.pageRanges()
    wanted = [page for page in range(len(pages)) if ranges.isEmpty() or ranges.contains(page + 1)]
    if not wanted:
        raise FileError(f"Nothing was printed: the last page is page {len(pages)}.")
    told = keep_aside(Path(printer.outputFileName())) if printer.outputFileName() else []
    if not _paint(pages, printer, wanted):
        raise FileError(f"{printer.outputFileName() or printer.printerName()} would not take the pages.")
    return told


def _paint(pages: Pages, device: QPagedPaintDevice, wanted: list[int]) -> bool:
    with QPainter(device) as painter:
        if not painter.isActive():
            return False
        # The print dialog may have chosen smaller paper.
        fit = min(device.width() / pages.size.width(), device.height() / pages.size.height())
        scale = min(fit, device.logicalDpiX() / DPI)
        painter.scale(scale, scale)
        for at, page in enumerate(wanted):
            if at:
                device.newPage()
            pages.paint(painter, page)
    return True
