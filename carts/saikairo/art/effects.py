"""Shots, sparks, blasts, and the marks that show the aim."""

import math
import random

from kyotai_art.boxes import Box, cube
from PIL import ImageDraw

from .colours import (
    CREW,
    CRYSTAL,
    CYAN,
    GREY,
    INK,
    MATERIALS,
    RED,
    WHITE,
    YELLOW,
    Colour,
    faces,
)
from .style import Picture, Sheets, blank, outlined, render


def discs(size: tuple[int, int], rings: list[tuple[float, Colour]]) -> Picture:
    """Ellipses in the middle, each a share of the picture's size."""
    picture, (width, height) = blank(*size), size
    for share, colour in rings:
        x, y = width * (1 - share) / 2, height * (1 - share) / 2
        edges = (round(x), round(y), width - 1 - round(x), height - 1 - round(y))
        ImageDraw.Draw(picture).ellipse(edges, colour)
    return picture


def rays(side: int, inner: float, outer: float, colour: Colour, turn: float) -> Picture:
    """Eight strokes from the middle, every other one shorter."""
    picture, middle = blank(side, side), side / 2 - 0.5
    for ray in range(8):
        x, y = math.cos(ray * math.tau / 8 + turn), math.sin(ray * math.tau / 8 + turn)
        far = outer if ray % 2 == 0 else (inner + outer) / 2
        ends = [(round(middle + x * n), round(middle + y * n)) for n in (inner, far)]
        ImageDraw.Draw(picture).line(ends, colour, 1 + side // 32)
    return picture


def blast(step: int) -> Picture:
    """A flash that breaks into cooling cubes."""
    if step < 2:
        return discs(
            (32, 32), [(0.6 + step * 0.3, YELLOW[2]), (0.5 + step * 0.2, WHITE)]
        )
    rng, model = random.Random(7), []
    shades = (YELLOW, RED, RED, GREY)[step - 2]
    for _ in range(12):
        way = [rng.uniform(-1, 1) * (2.5 + step * 0.9) for _ in range(3)]
        side = rng.uniform(0.7, 1.2) * (6.8 - step)
        model.append(cube(way[0], way[1], way[2] + step - 3, side, shades))
    return render(model, (32, 32), outline=False)


def dust(step: int) -> Picture:
    """Three motes that part and shrink."""
    places = ((-1, 1, 0), (1, -1, 0), (0, 0, 1))
    out, side = 1.2 + step * 0.5, 3 - step * 0.6
    model = [cube(x * out, y * out, z * out, side, GREY) for x, y, z in places]
    return render(model, (16, 10), 1, outline=False)


def spike(high: float) -> Picture:
    """What the fault wave throws up from the ground."""
    model = []
    for x, y, share in ((0, 0, 1), (4, -2, 0.6), (-2, 4, 0.5)):
        for step in range(3):
            side, part = 4.5 - step * 1.4, high * share / 3
            model.append(
                Box(x, y, part * (step + 0.5), side, side, part, faces(CRYSTAL))
            )
    return render(model, (24, 32), 11)


def tile_mark(colour: Colour, corners_only: bool) -> Picture:
    """The rim of a top face."""
    picture = blank(24, 12)
    for x in range(24):
        for y in range(12):
            across, down = abs(2 * x - 23), 2 * abs(2 * y - 11)
            if 16 < across + down < 24 and not (corners_only and 6 < across < 16):
                picture.putpixel((x, y), colour)
    return picture


def reticle(inset: int) -> Picture:
    """Four corners round a part."""
    picture = blank(24, 24)
    pen = ImageDraw.Draw(picture)
    for x, across in ((inset, 4), (23 - inset, -4)):
        for y, down in ((inset, 4), (23 - inset, -4)):
            pen.line((x + across, y, x, y, x, y + down), WHITE)
    return outlined(picture)


def arrow(colour: Colour) -> Picture:
    """It points down."""
    picture = blank(16, 12)
    corners = (6, 1, 9, 1, 9, 4, 12, 4, 8, 9, 7, 9, 3, 4, 6, 4)
    ImageDraw.Draw(picture).polygon(corners, colour)
    return outlined(picture)


def crosshair() -> Picture:
    """The pointer."""
    picture = blank(11, 11)
    for ends in ((5, 1, 5, 3), (5, 7, 5, 9), (1, 5, 3, 5), (7, 5, 9, 5)):
        ImageDraw.Draw(picture).line(ends, WHITE)
    return outlined(picture)


def sheets() -> Sheets:
    """Everything here, by asset name."""
    chips = [*(faces(m) for m in MATERIALS.values()), RED, CYAN, YELLOW, GREY]
    sparks = ((0, 5, WHITE), (2, 7, WHITE), (5, 8, YELLOW[2]), (7, 8, RED[2]))
    flares = [rays(48, 4, 23, CRYSTAL[6], turn / 4) for turn in range(3)]
    for number, flare in enumerate(flares):
        glow = [(0.62 + number % 2 / 10, CRYSTAL[4]), (0.5, WHITE)]
        flare.alpha_composite(discs((48, 48), glow))
    hits = [rays(16, *spark, 0) for spark in sparks]
    for hit, share in zip(hits, (0.9, 0.5), strict=False):
        hit.alpha_composite(discs((16, 16), [(share, YELLOW[3]), (share * 0.7, WHITE)]))
    clear = (0, 0, 0, 0)
    return {
        "chip": [render([cube(0, 0, 0, 2.2, s)], (8, 5), 0, False) for s in chips],
        "spark": hits,
        "blast": [blast(step) for step in range(6)],
        "dust": [dust(step) for step in range(4)],
        "spike": [spike(high) for high in (10, 24, 22, 20, 12, 5)],
        "flare": flares,
        "shot": [
            discs((12, 12), [(1, INK), (0.85, rim), (0.65, CYAN[2]), (0.4, WHITE)])
            for rim in (RED[2], RED[1])
        ],
        "shadow": [discs((16, 7), [(1, INK)])],
        "footing": [
            discs((24, 12), [(0.92, rim), (0.76, clear)])
            for rim in (CREW[0][1], CREW[1][1], RED[0])
        ],
        "tile_mark": [
            tile_mark(WHITE, corners_only=True),
            tile_mark(RED[2], corners_only=False),
            *(tile_mark(colour[1], corners_only=False) for colour in CREW),
        ],
        "reticle": [reticle(2), reticle(3)],
        "arrow": [arrow(YELLOW[2]), arrow(WHITE), arrow(RED[2])],
        "crosshair": [crosshair()],
    }
