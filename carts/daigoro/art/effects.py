"""Short animations that play once."""

from kyotai_art.shading import Ramp
from kyotai_art.shapes import fluff, limb, oval, polar, poly, star

from .palette import CREAM, FUR, GOLD, PINK, STEEL, WHITE
from .style import Picture, Sheets

SMOKE = Ramp(STEEL.base, STEEL.light, WHITE, WHITE)


def _dust(frame: int) -> Picture:
    canvas = Picture(16, 16)
    r = (2.5, 4.2, 5, 4.4, 2.8, 1.4)[frame]
    for x, y, scale in (
        (9, 12.5, 1),
        (6 - frame * 0.6, 14, 0.6),
        (11 + frame * 0.5, 14.5, 0.45),
    ):
        canvas.paint(oval(x, y - frame * 1.2 * scale, r * scale), SMOKE, 2)
    if frame > 2:
        canvas.erase(oval(8, 15 - frame, 2.5))
    return canvas


def _sparkle(r: float) -> Picture:
    canvas = Picture(16, 16)
    centre = (7.5, 7.5)
    for scale, colour in ((1, GOLD.base), (0.65, WHITE)):
        points = [
            polar(centre, r * scale * (0.3 if i % 2 else 1), i * 45) for i in range(8)
        ]
        canvas.fill(poly(*points), colour)
    return canvas


def _pop(frame: int) -> Picture:
    canvas = Picture(32, 32)
    centre = (16, 16)
    if frame == 0:
        burst = [polar(centre, 6 if i % 2 else 13, i * 22.5) for i in range(16)]
        canvas.fill(poly(*burst), GOLD.base)
        canvas.fill(oval(16, 16, 5.5), WHITE)
    elif frame == 1:
        canvas.paint(
            fluff(16, 16, 12, 12, 4), Ramp(FUR.line, FUR.light, CREAM.base, WHITE), 3
        )
    else:
        for i in range(7):
            x, y = polar(centre, 5.5 + frame * 1.3, i * 360 / 7)
            canvas.paint(oval(x, y, 7.6 - frame * 1.1 - i % 2 * 0.6), SMOKE, 2)
        for i in range(5 if frame < 5 else 0):
            x, y = polar(centre, 3 + frame * 2.5, i * 72 - 90)
            canvas.fill(
                star(x, y, 4.2 - frame * 0.4), PINK.base if i % 2 else GOLD.base
            )
    return canvas


def _ring(frame: int) -> Picture:
    canvas = Picture(48, 48)
    r, width = ((8, 5), (14, 4), (18, 3), (21, 2), (23, 1))[frame]
    canvas.fill(oval(24, 24, r) - oval(24, 24, r - width), CREAM.base)
    canvas.fill(oval(24, 24, r) - oval(24, 24, r - (width + 1) // 2), WHITE)
    if frame == 4:
        for i in range(8):
            canvas.erase(limb((24, 24), polar((24, 24), 24, i * 45), 3))
    return canvas


def sheets() -> Sheets:
    """Every effect."""
    return {
        "dust": [_dust(i) for i in range(6)],
        "sparkle": [_sparkle(r) for r in (3, 5.5, 8, 6, 4, 2.2)],
        "pop": [_pop(i) for i in range(7)],
        "ring": [_ring(i) for i in range(5)],
    }
