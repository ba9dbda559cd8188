"""Voxels, the base layer, and what floats in the sky behind it."""

import math
import random

from kyotai_art.boxes import Box, cube
from PIL import ImageDraw

from .colours import (
    BASE,
    CRYSTAL,
    DUSK,
    FLOOR,
    INK,
    MATERIALS,
    MINT,
    STRATA,
    Ramp,
    faces,
)
from .style import Picture, Sheets, blank, render

SIDE = 15
VOXEL_HEIGHT = 10
# Tops get lighter with height, so that the eye can count levels.
TOP_SHADES = (3, 4, 5)


def half_top(x: int) -> int:
    """Rows of a tile on each side of its middle, in column `x`. `iso::pick` agrees."""
    return (25 - abs(2 * (x - 12) + 1)) // 4


def grain(name: str, seed: int) -> dict[tuple[int, int], int]:
    """Lighter and darker marks, by column and by row under the top's far edge."""
    rng, marks = random.Random(f"{name}{seed}"), {}
    for _ in range({"soil": 13, "stone": 5, "crystal": 4}[name]):
        x, y = rng.randrange(2, 21), rng.randrange(2, 20)
        if name == "soil":
            marks[x, y] = marks[x + 1, y] = rng.choice((-1, -1, 1))
        elif name == "stone":
            marks |= {(x + n, y + n // 2): -1 for n in range(4)}
        else:
            marks |= {(x + n, y - n): 1 for n in range(4)}
    return marks


def voxel(name: str, shades: Ramp, top: int, seed: int) -> Picture:
    """One cube, 24 by 22."""
    picture, marks = blank(24, 22), grain(name, seed)
    lift = int(name == "crystal")
    for x in range(24):
        half = half_top(x)
        for y in range(6 - half, 6 + half + VOXEL_HEIGHT):
            down = y - 6 - half
            shade = top if down < 0 else (2 if x < 12 else 1) + lift
            if down == -1:
                shade += 1
            elif down == VOXEL_HEIGHT - 1 or (down < 0 and y == 6 - half):
                shade -= 1
            else:
                shade += marks.get((x, y), 0)
            picture.putpixel((x, y), shades[shade])
    return picture


def masked(whole: Picture, top: bool) -> Picture:
    """Only the top face of a cube, or only its sides."""
    picture = whole.copy()
    for x in range(24):
        for y in range(22):
            if (y < 6 + half_top(x)) != top:
                picture.putpixel((x, y), (0, 0, 0, 0))
    return picture.crop((0, 0, 24, 12) if top else (0, 6, 24, 22))


def base_layer() -> Picture:
    """The whole base layer, with the reactor's conduits on it and rock hanging under it."""
    picture, rng = blank(SIDE * 24, SIDE * 12 + 32), random.Random(3)
    for row in range(SIDE):
        for column in range(SIDE):
            left, top = (column - row + SIDE - 1) * 12, (column + row) * 6
            out = math.hypot(column - 7, row - 7)
            plate = 2 + (column + row) % 2 if out < 2.9 else 1 + (rng.random() < 0.7)
            hang = VOXEL_HEIGHT + rng.choice((0, 5, 10, 10, 20))
            marks = grain(rng.choice(("soil", "stone")), row * SIDE + column)
            on_rim = SIDE - 1 in (column, row)
            for x in range(24):
                half = half_top(x)
                for y in range(6 - half, 6 + half + hang * on_rim):
                    down = y - 6 - half
                    if down < 0:
                        edge = (down == -1) - (y == 6 - half)
                        wear = marks.get((x, y), 0) if out >= 2.9 else 0
                        colour = FLOOR[plate + (edge or wear)]
                    elif down == 3:
                        colour = MINT[0] if x < 12 else BASE[4]
                    elif down < VOXEL_HEIGHT:
                        colour = BASE[(3 if x < 12 else 1) - (down == 9)]
                    else:
                        colour = INK if x >= 12 or down % 10 == 9 else BASE[0]
                    picture.putpixel((left + x, top + y), colour)
    pen, (x, y) = ImageDraw.Draw(picture), (SIDE * 12, SIDE * 6)
    for across in (-1, 1):
        for down in (-1, 1):
            end = (x + across * 84, y + down * 42)
            pen.line((x, y, *end), FLOOR[4])
            pen.ellipse((end[0] - 3, end[1] - 1, end[0] + 3, end[1] + 1), MINT[0])
    pen.ellipse((x - 48, y - 24, x + 47, y + 23), outline=FLOOR[4])
    pen.ellipse((x - 30, y - 15, x + 29, y + 14), outline=MINT[0])
    return picture


def islet(seed: int) -> Picture:
    """A far piece of the broken world."""
    rng, shades = random.Random(seed), (DUSK[0], DUSK[1], DUSK[2], DUSK[3])
    model = []
    for x in range(-1, 2):
        for y in range(-1, 2):
            up, down = rng.choice((0, 0, 4, 8)), 16 - 5 * (abs(x) + abs(y))
            if rng.random() < 0.85:
                model.append(
                    Box(x * 5, y * 5, (up - down) / 2, 5, 5, up + down, shades)
                )
    return render(model, (32, 40), -3, outline=False)


def eclipse() -> Picture:
    """A black sun with a cracked corona."""
    picture = blank(96, 96)
    pen = ImageDraw.Draw(picture)
    for inset, colour in ((0, DUSK[1]), (4, DUSK[2]), (8, DUSK[3])):
        pen.ellipse((inset, inset, 95 - inset, 95 - inset), colour)
    pen.ellipse((10, 10, 84, 83), DUSK[0])
    pen.line((66, 15, 56, 34, 60, 44, 44, 58, 46, 66, 34, 80), DUSK[3])
    pen.line((60, 44, 74, 52, 83, 50), DUSK[2])
    pen.line((56, 34, 38, 30, 28, 38), DUSK[2])
    return picture


def star(reach: int) -> Picture:
    """One frame of a twinkle."""
    picture = blank(8, 5)
    pen = ImageDraw.Draw(picture)
    pen.line((2 - reach, 2, 2 + reach, 2), DUSK[3])
    pen.line((2, 2 - reach, 2, 2 + reach), DUSK[3])
    pen.point((2, 2), CRYSTAL[5])
    return picture


def sheets() -> Sheets:
    """Everything here, by asset name."""
    result: Sheets = {
        "base": [base_layer()],
        "islet": [islet(seed) for seed in (1, 2, 5)],
        "eclipse": [eclipse()],
        "star": [star(reach) for reach in (0, 0, 1, 2, 1, 0)],
    }
    for name, shades in STRATA.items():
        cubes = [voxel(name, shades, top, n) for top in TOP_SHADES for n in (0, 1)]
        result[f"{name}_cube"] = cubes
        result[f"{name}_top"] = [masked(whole, top=True) for whole in cubes]
        result[f"{name}_sides"] = [masked(whole, top=False) for whole in cubes]
    for name, side, size in (("loose", 6, (16, 14)), ("stock", 3, (8, 8))):
        models = [cube(0, 0, 0, side, faces(m)) for m in MATERIALS.values()]
        result[name] = [render([model], size) for model in models]
    return result
