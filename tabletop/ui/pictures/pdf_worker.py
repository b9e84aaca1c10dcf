"""Draws one page of a PDF, as a program of its own: a file that hangs or eats memory then takes nothing with it.

It imports nothing of Tabletop's, so that it starts quickly. It writes a PPM picture, or else a word for what is wrong.
"""

import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

FLAG = "--draw-pdf-page"
LOCKED, PAGES = "locked", "pages"
_SIDE = 3200  # pixels
_MOST_MEMORY = 2**30


def run(file: str, page: str, out: str) -> NoReturn:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS has no such limit
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(Exception):  # no answer is an answer, and a bundled program would put a traceback in a dialog
        Path(out).write_bytes(_drawn(file, int(page)))
    sys.exit()


def _drawn(file: str, number: int) -> bytes:
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(file)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            return LOCKED.encode()
        raise
    if not 1 <= number <= len(document):
        return f"{PAGES} {len(document)}".encode()
    page = document[number - 1]
    bitmap = page.render(
        scale=_SIDE / max(page.get_size()), rev_byteorder=True, force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR
    )
    pixels = bytes(bitmap.buffer)
    rows = (pixels[top : top + 3 * bitmap.width] for top in range(0, bitmap.stride * bitmap.height, bitmap.stride))
    return f"P6 {bitmap.width} {bitmap.height} 255\n".encode() + b"".join(rows)


if __name__ == "__main__":
    run(*sys.argv[2:])
