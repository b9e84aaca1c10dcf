"""Draws an SVG. Qt would ignore its clipping, and so show the players what the GM cropped away."""

import multiprocessing
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial

from PySide6.QtCore import QSize

from tabletop.storage.picture_headers import sides_of
from tabletop.ui.kit.theme import font_file

_SANS = "Source Sans Pro"
_SERIF = "Source Serif Pro"
_SKETCH = 512  # pixels a side; it is first drawn this small, to learn its shape


def drawn(svg: str, size_for: Callable[[QSize], QSize]) -> bytes:
    """Gives a PNG of the size that `size_for` chooses for its shape. Raises ValueError."""
    try:
        from resvg_py import svg_to_bytes  # a launch must not depend on a library that few nights need
    except ImportError as error:
        raise ValueError(error) from error

    draw = partial(
        svg_to_bytes,
        svg,
        dpi=96,
        # Text in a font that the laptop lacks would be left out, so ours stand in.
        font_files=[
            font_file("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
            font_file("font_source_sans_pro", "SourceSansPro-Bold.ttf"),
            font_file("font_source_serif_pro", "SourceSerifPro-Regular.ttf"),
            font_file("font_source_serif_pro", "SourceSerifPro-Bold.ttf"),
        ],
        font_family=_SANS,
        sans_serif_family=_SANS,
        serif_family=_SERIF,
    )
    if threading.current_thread() is threading.main_thread():
        return _sketch_then_draw(draw, size_for)
    # resvg keeps the GIL while it draws, so on a thread it would hold up the keys.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        try:
            return _sketch_then_draw(lambda **bounds: process.submit(draw, **bounds).result(), size_for)
        except BrokenExecutor as error:
            raise ValueError(error) from error


def _sketch_then_draw(draw: Callable[..., bytes], size_for: Callable[[QSize], QSize]) -> bytes:
    shape = sides_of(draw(width=_SKETCH, height=_SKETCH))
    assert shape
    size = size_for(QSize(*shape))
    return draw(width=size.width(), height=size.height())
