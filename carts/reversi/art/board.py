"""The board, the discs and the marks on them."""

import math
from collections import Counter

from kyotai_art.shapes import grow

from .inks import FELT, GOLD, INK, IVORY, PAPER, RED, SOOT, WATER, WHITE, WOOD, Tones
from .style import Cel

CELL = 24
RIM = 8
SIDE = 8 * CELL + 2 * RIM
TURN_STEPS = 7
WAYS = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)]
"""The middle one is no direction, and keeps the sheet's arithmetic plain."""

FILES = (
    ".g. g.g ggg g.g g.g",
    "gg. g.g gg. g.g gg.",
    ".gg g.. g.. g.. .gg",
    "gg. g.g g.g g.g gg.",
    "ggg g.. gg. g.. ggg",
    "ggg g.. gg. g.. g..",
    ".gg g.. g.g g.g .gg",
    "g.g g.g ggg g.g g.g",
)
RANKS = (
    ".g. gg. .g. .g. ggg",
    "gg. ..g .g. g.. ggg",
    "gg. ..g .g. ..g gg.",
    "g.g g.g ggg ..g ..g",
    "ggg g.. gg. ..g gg.",
    ".gg g.. ggg g.g ggg",
    "ggg ..g .g. .g. .g.",
    "ggg g.g ggg g.g ggg",
)


def _board() -> Cel:
    cel = Cel(SIDE, SIDE)
    for inset, colour in enumerate((INK, WOOD[2], WOOD[1])):
        cel.block(inset, inset, SIDE - 2 * inset, SIDE - 2 * inset, colour)
    cel.block(1, SIDE - 2, SIDE - 2, 1, WOOD[0])
    cel.block(SIDE - 2, 1, 1, SIDE - 2, WOOD[0])
    for start in range(14, SIDE - 30, 23):
        lane = SIDE - 6 + start % 3
        cel.block(start, lane, 9 + start % 7, 1, WOOD[0])
        cel.block(lane, start, 1, 9 + start % 7, WOOD[0])
    cel.block(RIM - 1, RIM - 1, 8 * CELL + 2, 8 * CELL + 2, FELT[0])
    for row in range(8):
        for column in range(8):
            x, y = RIM + column * CELL, RIM + row * CELL
            cel.block(x, y, CELL - 1, CELL - 1, FELT[1 + (row + column) % 2])
            cel.block(x, y, CELL - 1, 1, "#389868")
            cel.block(x, y, 1, CELL - 1, "#389868")
        middle = RIM + row * CELL + CELL // 2
        cel.dots(middle - 2, 2, FILES[row], g=PAPER[0])
        cel.dots(3, middle - 3, RANKS[row], g=PAPER[0])
    for y in (2, 6):
        for x in (2, 6):
            cel.flat(
                cel.cut().oval(RIM + x * CELL - 0.5, RIM + y * CELL - 0.5, 2.5), FELT[0]
            )
    for y, down in ((1, 1), (SIDE - 1, -1)):
        for x, across in ((1, 1), (SIDE - 1, -1)):
            steps = ((0, 0), (13, 0), (11, 6), (6, 6), (6, 11), (0, 13))
            corners = [n for i, j in steps for n in (x + i * across, y + j * down)]
            cel.solid(cel.cut().shape(*corners), GOLD, 0.7, None)
    return cel


def _face(x: float, y: float, tones: Tones) -> str:
    """The colour of a slightly domed face, at a point of the unit circle."""
    if math.hypot(x + 0.13, y + 0.17) > 0.98:
        return tones[0]
    gleam = 0.55 < math.hypot(x, y) < 0.82 and x < -0.05 and y < -0.1
    return tones[2] if gleam else tones[1]


def _seen(along: float, aside: float, angle: float) -> tuple[float, int] | None:
    """Where a ray from above meets a tilted disc of radius 1: how far along the disc,
    and at which of nine depths, 0 being the face that began on top."""
    cos, sin = math.cos(angle), math.sin(angle)
    for layer in range(9) if cos > 0 else range(8, -1, -1):
        place = (along - (4 - layer) * 0.045 * sin) / cos
        if math.hypot(place, aside) <= 1:
            return place, layer
    return None


def _turning(top: Tones, under: Tones, way: tuple[int, int], angle: float) -> Cel:
    cel = Cel(CELL, CELL)
    heading = math.atan2(way[1], way[0])
    cos, sin = math.cos(heading), math.sin(heading)
    radius = 9.3 + 1.2 * math.sin(angle)

    def colour(x: float, y: float) -> str | None:
        x, y = (x - 11.5) / radius, (y - 11.5) / radius
        aside = y * cos - x * sin
        hit = _seen(x * cos + y * sin, aside, angle)
        if hit is None:
            return None
        place, layer = hit
        tones = top if layer < 5 else under
        if 0 < layer < 8:
            return tones[0]
        place *= 1 if layer == 0 else -1
        return _face(place * cos - aside * sin, place * sin + aside * cos, tones)

    for y in range(CELL):
        for x in range(CELL):
            samples = (
                (0.5, 0.5),
                (0.25, 0.25),
                (0.75, 0.25),
                (0.25, 0.75),
                (0.75, 0.75),
            )
            found = Counter(colour(x + i, y + j) for i, j in samples).most_common(1)[0][
                0
            ]
            if found:
                cel.block(x, y, 1, 1, found)
    outlined = Cel(CELL, CELL)
    outlined.fill(grow(cel.mask()), INK)
    outlined.add(cel, 0, 0)
    return outlined


def big_disc(tones: Tones, side: int) -> Cel:
    """A disc of any size, lying flat, with its edge showing below unless it is tiny."""
    cel = Cel(side, side)
    middle, edge = side / 2, 1 if side > 16 else 0
    radius = middle - 1 - edge
    outline = (
        cel.cut()
        .oval(middle, middle - edge, radius)
        .oval(middle, middle + edge, radius)
    )
    cel.solid(outline, (tones[0],) * 3)
    for y in range(side):
        for x in range(side):
            across, down = (
                (x + 0.5 - middle) / radius,
                (y + 0.5 + edge - middle) / radius,
            )
            if math.hypot(across, down) <= 1:
                cel.block(x, y, 1, 1, _face(across, down, tones))
    return cel


def _resting(tones: Tones) -> Cel:
    cel = Cel(CELL, CELL)
    cel.flat(cel.cut().oval(12.7, 13, 10.2), FELT[0])
    cel.add(big_disc(tones, 23), 0, 0)
    return cel


def _cursor(tones: Tones, inset: int) -> Cel:
    cel = Cel(31, 31)
    near, far, arm = 2.5 + inset, 28.5 - inset, 6
    frame = cel.cut()
    for y, down in ((near, arm), (far, -arm)):
        for x, across in ((near, arm), (far, -arm)):
            frame.line(3, x + across, y, x, y, x, y + down)
    cel.solid(frame, tones, 0.6)
    return cel


def _dot(radius: float) -> Cel:
    """Red is as dark as the felt, so it has a pale rim."""
    cel = Cel(13, 13)
    cel.solid(cel.cut().oval(6.5, 6.5, radius), (RED[1], RED[1], RED[2]), 0.8, IVORY[1])
    cel.block(4, 4, 1, 1, WHITE)
    return cel


def pictures() -> dict[str, list[Cel]]:
    """The sheets. Black comes before white in each."""
    last = Cel(7, 7)
    last.dots(
        0,
        0,
        "...s... ..sgs.. .sgwgs. sgwgggs .sgggs. ..sgs.. ...s...",
        s=GOLD[0],
        g=GOLD[1],
        w=WHITE,
    )
    blue = ("#3890d0", WATER, WHITE)
    return {
        "board": [_board()],
        "disc": [_resting(SOOT), _resting(IVORY)],
        "token": [big_disc(SOOT, 14), big_disc(IVORY, 14)],
        "turning": [
            _turning(top, under, way, math.pi * (step + 0.9) / (TURN_STEPS + 1))
            for top, under in ((IVORY, SOOT), (SOOT, IVORY))
            for way in WAYS
            for step in range(TURN_STEPS)
        ],
        "cursor": [_cursor(tones, inset) for tones in (GOLD, blue) for inset in (0, 1)],
        "dot": [_dot(3.8), _dot(4.8)],
        "last_move": [last],
    }
