"""Lays the parts of a bust in order, from the hair behind it to what it wears on its face."""

from contextlib import AbstractContextManager

from tabletop.ui.faces import hair, head, headwear
from tabletop.ui.faces.canvas import Canvas
from tabletop.ui.faces.clothes import draw_body
from tabletop.ui.faces.figure import Figure
from tabletop.ui.faces.others import draw_other_head


def draw_bust(canvas: Canvas, figure: Figure) -> None:
    human = figure.parts.form == "human"
    room = headwear.room_for_hair(figure.parts.hat) if human else ""
    with _on_the_head(canvas, figure):
        headwear.draw_behind(canvas, figure)
        if room:
            with canvas.within(room):
                hair.draw_back(canvas, figure)
    draw_body(canvas, figure)
    with _on_the_head(canvas, figure):
        if human:
            _human(canvas, figure, room)
        else:
            draw_other_head(canvas, figure)
            headwear.draw_headwear(canvas, figure)


def _on_the_head(canvas: Canvas, figure: Figure) -> AbstractContextManager[None]:
    return canvas.moved(0, 14 if figure.parts.age == "child" else 7, figure.build.width)


def _human(canvas: Canvas, figure: Figure, room: str) -> None:
    under_hair = bool(room) and hair.STYLES[figure.parts.hair].hides_ear
    ear_shows = figure.parts.hat not in headwear.COVERS_EARS and not under_hair
    head.draw_head(canvas, figure)
    if ear_shows:
        head.draw_ear(canvas, figure)
    head.draw_glasses(canvas, figure)
    if room:
        with canvas.within(room):
            hair.draw_front(canvas, figure)
    headwear.draw_headwear(canvas, figure)
    if ear_shows:
        head.draw_earring(canvas, figure)
    head.draw_sweat(canvas, figure)
