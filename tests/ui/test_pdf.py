"""Any page of a PDF is a picture, and a PDF that cannot be drawn gets a sentence."""

import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from tabletop import store_picture
from tabletop.limits import MAX_PDF_BYTES
from tabletop.rules import commands as c
from tabletop.storage.pictures import picture_file
from tabletop.words import Refusal
from tests.pictures import flat, pdf


def taken(file, page=1):
    return QImage(str(picture_file(store_picture(c.TakePicture(str(file), page=page)))))


def test_any_page_is_taken_at_a_size_to_zoom_into(tmp_path):
    (file := tmp_path / "Letters.pdf").write_bytes(pdf())
    first, second = taken(file), taken(file, 2)
    assert [image.pixelColor(99, 99).name() for image in (first, second)] == ["#ff0000", "#0000ff"]
    assert (first.width(), first.height()) == (1600, 3200)


LOCK = b"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O (%s) /U (%s) >> /ID [(a) (a)]" % (b"o" * 32, b"u" * 32)


@pytest.mark.parametrize(
    ("data", "page", "said"),
    [
        (pdf(), 3, "It has 2 pages, and no page 3"),
        (pdf(), 0, "no page 0"),
        (pdf()[:60], 1, "It is damaged"),
        (pdf(trailer=LOCK), 1, "It needs a password"),
    ],
    ids=["past the end", "before the start", "cut short", "locked"],
)
def test_what_cannot_be_drawn_gets_a_sentence(tmp_path, data, page, said):
    (file := tmp_path / "Letters.pdf").write_bytes(data)
    with pytest.raises(Refusal, match=said):
        taken(file, page)


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (file := tmp_path / "Atlas.pdf").open("wb") as sparse:
        sparse.truncate(MAX_PDF_BYTES + 1)
    with pytest.raises(Refusal, match="larger than 500 MB"):
        taken(file)


def test_only_a_pdf_has_pages(tmp_path):
    flat().save(str(file := tmp_path / "map.png"))
    with pytest.raises(Refusal, match="Only a PDF"):
        taken(file, 2)


def test_the_window_never_loads_the_library():
    code = "import sys, tabletop.ui.main, tabletop.ui.pictures.intake; sys.exit('pypdfium2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
