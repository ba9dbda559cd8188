"""The gaming room: tall windows over a city, a curtain, and the table."""

import math
import random

from .palette import (
    BAIZE,
    GINGER,
    GOLD,
    INK,
    NIGHT,
    PINK,
    RED,
    SILVER,
    VIOLET,
    WINE,
    WOOD,
)
from .style import Pictures, Sketch

HALL = (320, 160)
MIDNIGHT = (NIGHT[2], NIGHT[2], NIGHT[1], NIGHT[0], VIOLET[1])
DAWN = (NIGHT[1], NIGHT[0], VIOLET[1], PINK[2], GINGER[0])


def city(sky: tuple[str, ...]) -> Sketch:
    view = Sketch(*HALL)
    s = view.stencil
    dice = random.Random(13)
    view.wash(s().slab(0, 0, *HALL), sky, lambda _, y: (y - 10) / 130)
    for _ in range(70):
        star = s().dots(dice.randrange(320), dice.randrange(120), "#")
        view.fill(star, dice.choice(SILVER))
    view.fill(s().oval(286, 60, 304, 78).oval(281, 57, 298, 74, cut=True), GOLD[0])
    for colour, tallest in ((NIGHT[0], 122), (NIGHT[2], 134)):
        x = 0
        while x < 320:
            width, top = dice.randrange(7, 14), tallest + dice.randrange(18)
            tower = s().slab(x, top, x + width, 160).slab(x + 3, top - 3, x + 4, top)
            view.fill(tower, colour)
            for _ in range(5 if colour == NIGHT[2] else 0):
                across, down = dice.randrange(2, width, 2), dice.randrange(3, 24, 3)
                view.fill(s().dots(x + across, top + down, "#"), GOLD[1])
            x += width + 1
    return view


def hall(sky: tuple[str, ...]) -> Sketch:
    art = city(sky)
    s = art.stencil
    glass, bars = s(), s()
    for x in range(0, 320, 80):
        glass.oval(x + 10, 18, x + 69, 78).slab(x + 10, 48, x + 69, 160)
        bars.wire((x + 10, 52), (x + 69, 52)).wire((x + 10, 96), (x + 69, 96))
        bars.slab(x + 39, 18, x + 40, 160)
        bars.wire((x + 18, 27), (x + 39, 52)).wire((x + 61, 27), (x + 40, 52))
    art.fill(bars, WINE[2])
    wall = s().slab(0, 0, *HALL).without(glass)

    def gloom(x: int, y: int) -> float:
        return math.hypot((x + 40) % 80 - 39.5, (y - 122) * 0.3) / 30

    art.wash(wall, (RED[1], *WINE), gloom)
    for x in range(-4, 320, 8):
        for y in range(x % 16 // 2, 84, 8):
            art.fill(s().dots(x + 3, y, ".#. #.# .#.").within(wall), WINE[1])
    frame = glass.swollen().swollen().swollen()
    art.solid(frame.without(glass), (GOLD[1], GOLD[2], WOOD[1]), 1)
    for x in range(0, 321, 80):
        art.solid(s().slab(x - 1, 128, x, 142).slab(x - 3, 134, x + 2, 135), GOLD, 1)
        shade = s().facet((x - 3, 116), (x + 2, 116), (x + 5, 126), (x - 6, 126))
        art.solid(shade, (GOLD[0], GOLD[0], GINGER[0]))
    return art


def valance() -> Sketch:
    art = Sketch(320, 22)
    s = art.stencil
    swags = s().slab(0, 0, 319, 14)
    for x in range(0, 320, 40):
        swags.oval(x, 6, x + 39, 18)
    art.solid(swags.moved(0, 2), GOLD, 1)
    art.bevel(swags, WINE, 2)
    for x in range(0, 320, 40):
        for low in (6, 12):
            fold = (
                s().oval(x, -low, x + 39, low + 1).oval(x, -low, x + 39, low, cut=True)
            )
            art.fill(fold, WINE[0])
    return art


def table() -> Sketch:
    """The far rail, the baize, and a padded near rail for the hand to lie on."""
    art = Sketch(320, 176)
    s = art.stencil

    def gloom(x: int, y: int) -> float:
        return math.hypot((x - 160) / 205, (y - 52) / 74) ** 2

    art.wash(s().slab(0, 0, 319, 115), BAIZE, gloom)
    for x in (79, 159, 239):
        for y in range(24, 64, 8):
            art.fill(s().dots(x - 1, y, ".##. #### .##."), BAIZE[2])
    art.fill(s().slab(0, 12, 319, 15), BAIZE[2])
    art.fill(s().slab(0, 116, 319, 175), WINE[2])
    quilt = s()
    for x in range(-64, 320, 16):
        quilt.wire((x, 116), (x + 60, 176))
    art.fill(quilt.twin(), WINE[1])
    dice = random.Random(4)
    for top, bottom in ((1, 11), (112, 116)):
        art.solid(s().slab(0, top, 319, bottom), WOOD, 1)
        for _ in range((bottom - top) * 4):
            x, y = dice.randrange(320), dice.randrange(top + 2, bottom)
            art.fill(s().slab(x, y, x + dice.randrange(4, 16), y), WOOD[2])
    art.fill(s().slab(0, 175, 319, 175), INK)
    return art


def pictures() -> Pictures:
    return {
        "hall_night": [hall(MIDNIGHT)],
        "hall_dawn": [hall(DAWN)],
        "valance": [valance()],
        "table": [table()],
    }
