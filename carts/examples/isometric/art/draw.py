"""Draws the pictures."""

from kyotai_art.files import Files, tiled
from PIL import Image, ImageDraw

OUTLINE = "#203040"
# The top of each block, its speckles, its left side and its right.
GROUND = {
    "grass": ("#68c050", "#90dc68", "#986038", "#704428"),
    "clover": ("#58b050", "#f8f0c0", "#986038", "#704428"),
    "sand": ("#f0d890", "#d8b870", "#c8a060", "#a07848"),
    "path": ("#b8b0a8", "#908898", "#986038", "#704428"),
    "water": ("#3888d8", "#88d0f8", "", ""),
    "ripple": ("#3888d8", "#88d0f8", "", ""),
}


def block(kind: str) -> Image.Image:
    """A diamond of 32x16 on sides of 8. Water lies lower, and has none."""
    top, speckle, left, right = GROUND[kind]
    image = Image.new("RGBA", (32, 24))
    pen = ImageDraw.Draw(image)
    sunk = 0 if left else 5
    for x in range(32):
        half = min(x, 31 - x) // 2 + 1
        pen.line((x, sunk + 8 - half, x, sunk + 7 + half), top)
        if left:
            pen.line((x, 8 + half, x, 15 + half), left if x < 16 else right)
    for x, y in [(9, 7), (19, 4), (17, 11)]:
        x += 2 * (kind == "ripple")
        pen.line((x, y + sunk, x + (1 if left else 4), y + sunk), speckle)
    return image


def thing(kind: str) -> Image.Image:
    """It stands on the middle of its bottom edge."""
    image = Image.new("RGBA", (32, 48))
    pen = ImageDraw.Draw(image)
    if kind == "pine":
        pen.rectangle((14, 38, 17, 46), "#805030", OUTLINE)
        for top, half in [(20, 14), (10, 11), (1, 8)]:
            foot = top + half + 6
            pen.polygon(
                [(16, top), (16 + half, foot), (16 - half, foot)], "#287858", OUTLINE
            )
            pen.polygon(
                [(15, top + 3), (15, foot - 2), (19 - half, foot - 2)], "#48a060"
            )
    elif kind == "oak":
        pen.rectangle((13, 30, 18, 46), "#805030", OUTLINE)
        pen.ellipse((1, 8, 30, 35), "#d06830", OUTLINE)
        pen.ellipse((3, 10, 24, 28), "#f09838")
        pen.ellipse((7, 13, 15, 19), "#f8d060")
    elif kind == "rock":
        pen.polygon(
            [(6, 45), (8, 36), (16, 32), (24, 37), (26, 45)], "#787890", OUTLINE
        )
        pen.polygon([(9, 41), (10, 37), (16, 34), (17, 39)], "#b0b0c0")
    else:
        pen.rectangle((14, 41, 18, 46), "#f8e8c8", OUTLINE)
        pen.pieslice(
            (9, 35, 23, 49),
            180,
            360,
            "#f04848" if kind == "red" else "#f8d030",
            OUTLINE,
        )
        pen.point([(13, 39), (17, 37), (19, 40)], "#ffffff")
    return image


def hedgehog(step: int) -> Image.Image:
    image = Image.new("RGBA", (20, 16))
    pen = ImageDraw.Draw(image)
    for x in (5 + step, 12 - step):
        pen.rectangle((x, 13, x + 1, 15), OUTLINE)
    pen.polygon([(12, 5), (19, 10), (13, 13), (6, 13)], "#f8d8a8", OUTLINE)
    spines = [
        (0, 11),
        (2, 8),
        (0, 5),
        (4, 4),
        (4, 1),
        (7, 3),
        (10, 0),
        (11, 3),
        (14, 3),
        (11, 13),
    ]
    pen.polygon([*spines, (3, 13)], "#986038", OUTLINE)
    pen.line([(4, 8), (6, 5), (10, 4)], "#c8a060")
    pen.point([(14, 8), (18, 9)], OUTLINE)
    return image


def files() -> Files:
    yield "ground.png", tiled([block(kind) for kind in GROUND])
    yield (
        "things.png",
        tiled([thing(kind) for kind in ("pine", "oak", "rock", "red", "gold")]),
    )
    yield "hero.20x16.png", tiled([hedgehog(step) for step in (0, 2)])
