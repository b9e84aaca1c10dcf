"""Where each part of the console stands. It depends on the window's size, and on nothing that happens in play."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize

LEAST = QSize(1000, 530)
_EDGE, _GAP = 14, 12
_ROOMY_HEIGHT = 640


class Frame(NamedTuple):
    strip: QRect
    characters: QRect
    stage: QRect
    side: QRect
    dock: QRect
    # Within the dock
    undo: QRect
    middle: QRect  # the slots, the faces or a question
    more: QRect
    line: QRect
    big: QRect


def frame(size: QSize) -> Frame:
    width, roomy = size.width(), size.height() >= _ROOMY_HEIGHT
    left = min(max(round(width * 0.15), 176), 280)
    right = min(max(round(width * 0.21), 236), 420)
    strip_height = 44 if roomy else 36
    row_height = 56 if roomy else 50
    line_height = 42 if roomy else 38
    pad = 10 if roomy else 7
    dock_height = row_height + line_height + 3 * pad
    body = size.height() - strip_height - dock_height
    stage_width = width - left - right
    more_width = 104 if width >= 1200 else 88
    return Frame(
        strip=QRect(0, 0, width, strip_height),
        characters=QRect(0, strip_height, left, body),
        stage=QRect(left, strip_height, stage_width, body - pad),
        side=QRect(width - right, strip_height, right, body),
        dock=QRect(0, size.height() - dock_height, width, dock_height),
        undo=QRect(_EDGE, pad, left - _EDGE - _GAP, row_height),
        middle=QRect(left, pad, stage_width - more_width - _GAP, row_height),
        more=QRect(left + stage_width - more_width, pad, more_width, row_height),
        line=QRect(_EDGE, row_height + 2 * pad, left + stage_width - _EDGE, line_height),
        big=QRect(width - right + 16, pad, right - 16 - _EDGE, row_height + line_height + pad),
    )
