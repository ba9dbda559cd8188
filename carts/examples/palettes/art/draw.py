"""Draws the pictures. They are indexed, and the cart gives the colours."""

import math
import random

from kyotai_art.files import Files, keyed
from PIL import Image, ImageDraw

# The entries of the valley's palette. Sky, rock and leaf go from dark to light.
SKY, ROCK, LEAF, SUN, WATER = 0, 3, 6, 9, 10
WATERS = 6


def indexed(width: int, height: int) -> Image.Image:
    """With sixteen greys, to be seen in an editor."""
    image = Image.new("P", (width, height))
    image.putpalette([entry * 17 for entry in range(16) for _ in range(3)])
    return image


def valley() -> Image.Image:
    """A waterfall between two cliffs."""
    image, rng = indexed(320, 160), random.Random(3)
    pen = ImageDraw.Draw(image)
    for y in range(160):
        for x in range(320):
            pen.point((x, y), SKY + min(2, (y + (x + y) % 2 * 5) // 30))
    pen.ellipse((244, 12, 272, 40), SUN)
    for x in range(320):
        top = (
            62 + math.sin(x / 23) * 5 + math.sin(x / 7) * 2 + (abs(x - 160) / 30) ** 2.2
        )
        pen.line((x, top, x, 159), ROCK)
        for ledge in range(8):
            y = top + 10 + ledge * 13 + math.sin(x // 14 * 2.3 + ledge * 5) * 4
            if (x + ledge * 9) % 28 < 25:
                pen.line((x, y, x, y + 8), ROCK + 1)
                pen.line((x, y, x, y + 1), ROCK + 2)
        pen.line((x, top, x, top + 5 + x % 5 // 2), LEAF)
        pen.line((x, top, x, top + 2), LEAF + 1)
    for x in range(134, 186):
        phase = rng.randrange(24)
        for y in range(60 + abs(x - 160) // 9, 160):
            pen.point((x, y), WATER + int(math.sqrt(y - 58) * 3.2 + phase / 4) % WATERS)
    for _ in range(60):
        x, y, size = (
            rng.randrange(122, 192),
            rng.randrange(146, 160),
            rng.randrange(4, 9),
        )
        pen.ellipse((x, y, x + size, y + size), WATER + rng.randrange(WATERS))
    for x in [*range(-6, 116, 13), *range(200, 320, 13)]:
        y, size = rng.randrange(136, 150), rng.randrange(20, 28)
        for tone in range(3):
            inset = tone * 2
            pen.ellipse(
                (x + inset, y + inset / 2, x + size - inset * 2, y + size - inset * 4),
                LEAF + tone,
            )
    return image


def boat() -> Image.Image:
    """Entries 1 to 3 are the outline and the wood, and 4 and 5 a team's."""
    image = indexed(36, 40)
    pen = ImageDraw.Draw(image)
    pen.polygon([(18, 1), (18, 27), (34, 27)], 4, 1)
    pen.polygon([(19, 16), (26, 16), (29, 21), (19, 21)], 5)
    pen.polygon([(15, 8), (15, 27), (3, 27)], 5, 1)
    pen.rectangle((16, 0, 17, 30), 1)
    pen.polygon([(0, 30), (35, 30), (29, 39), (6, 39)], 2, 1)
    pen.line((3, 32, 32, 32), 3, 2)
    return image


def files() -> Files:
    yield "valley.png", valley()
    yield "boat.png", keyed(boat())
