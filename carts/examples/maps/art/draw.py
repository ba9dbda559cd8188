"""Draws the pictures."""

from kyotai_art.files import Files, tiled
from PIL import Image, ImageDraw

OUTLINE = "#282040"
HILL = "#78b8c0"
TILES = "grass earth wave swell water flower bush rise hill fall cloud wisp"


def tile(kind: str) -> Image.Image:
    """One of TILES."""
    image = Image.new("RGBA", (16, 16))
    pen = ImageDraw.Draw(image)
    if kind in ("grass", "earth"):
        pen.rectangle((0, 0, 15, 15), "#9c6440")
        for x, y in [(2, 3), (10, 7), (5, 12)]:
            pen.rectangle((x, y, x + 2, y + 1), "#78482c")
            pen.line((x, y - 1, x + 2, y - 1), "#b88050")
    if kind == "grass":
        for x in range(16):
            pen.line((x, 0, x, 5 + x % 4 // 2), "#2c8c48")
            pen.line((x, 0, x, 3 + x % 4 // 2), "#5cc850")
        pen.line((0, 0, 15, 0), "#b4f078")
    elif kind in ("wave", "swell"):
        for x in range(16):
            top = 4 + (x // 4 + (kind == "swell")) % 2
            pen.line((x, top, x, 15), "#3880e0")
            pen.point((x, top), "#e0f4ff")
    elif kind == "water":
        pen.rectangle((0, 0, 15, 15), "#3880e0")
        pen.line((3, 6, 7, 6), "#60a8f0")
    elif kind == "flower":
        pen.line((8, 9, 8, 15), "#2c8c48")
        pen.ellipse((5, 5, 11, 11), "#ff8ca0")
        pen.rectangle((7, 7, 9, 9), "#ffe060")
    elif kind == "bush":
        pen.ellipse((0, 4, 15, 22), "#2c8c48", "#1c6040")
        pen.ellipse((3, 6, 9, 10), "#5cc850")
    elif kind == "hill":
        pen.rectangle((0, 0, 15, 15), HILL)
    elif kind in ("rise", "fall"):
        pen.polygon([(0, 15), (15, 15), (15 if kind == "rise" else 0, 0)], HILL)
    elif kind in ("cloud", "wisp"):
        left = 0 if kind == "cloud" else -16
        for x, y, size in [(0, 6, 9), (6, 1, 14), (16, 3, 11), (22, 7, 8)]:
            pen.ellipse((left + x, y, left + x + size, y + size), "#ffffff")
    return image


def hero() -> Image.Image:
    """A small fox, facing right."""
    image = Image.new("RGBA", (16, 16))
    pen = ImageDraw.Draw(image)
    for x in (3, 9):
        pen.polygon([(x, 6), (x + 1, 0), (x + 5, 5)], "#f98c2b", OUTLINE)
        pen.rectangle((x + 1, 13, x + 3, 15), OUTLINE)
    pen.ellipse((1, 3, 15, 14), "#f98c2b", OUTLINE)
    pen.ellipse((6, 9, 13, 13), "#fff0d8")
    for x in (7, 12):
        pen.line((x, 6, x, 8), OUTLINE)
    pen.line((10, 10, 11, 10), OUTLINE)
    return image


def gem(glint: str) -> Image.Image:
    """With a glint of this colour."""
    image = Image.new("RGBA", (16, 16))
    pen = ImageDraw.Draw(image)
    pen.polygon([(5, 2), (11, 2), (14, 6), (8, 14), (2, 6)], "#e8384f", OUTLINE)
    pen.polygon([(6, 3), (8, 3), (7, 6), (4, 6)], glint)
    return image


def files() -> Files:
    mirrored = hero().transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    yield "tiles.png", tiled([tile(kind) for kind in TILES.split()])
    yield "hero.16x16.png", tiled([hero(), mirrored])
    yield "gem.16x16.png", tiled([gem("#ffffff"), gem("#ff8ca0")])
