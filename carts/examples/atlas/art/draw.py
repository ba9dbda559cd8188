"""Draws every picture/atlas.png."""

from kyotai_art.files import Files
from PIL import Image, ImageDraw

INK, GOLD, BRASS, SHINE = "#241828", "#f0b838", "#a86820", "#fff0b0"
STEEL, RED, WINE, BLUE = "#b8c8e0", "#e8404c", "#902040", "#4890e8"
PAPER, WALL, MORTAR = "#ecd8a8", "#38345c", "#2c2848"


def things(pen: ImageDraw.ImageDraw) -> None:
    """A sword, a potion, a key, a shield and a coin, each of its own size."""
    pen.polygon([(5, 0), (8, 4), (8, 16), (2, 16), (2, 4)], STEEL, INK)
    pen.line((4, 4, 4, 15), SHINE)
    pen.rectangle((3, 18, 7, 23), BRASS, INK)
    pen.rectangle((0, 16, 10, 19), GOLD, INK)

    pen.rectangle((16, 2, 21, 8), STEEL, INK)
    pen.ellipse((12, 6, 25, 19), WINE, INK)
    pen.ellipse((14, 8, 22, 15), RED)
    pen.rectangle((15, 10, 16, 11), SHINE)
    pen.rectangle((16, 0, 21, 3), BRASS, INK)

    pen.rectangle((42, 5, 46, 10), GOLD, INK)
    pen.rectangle((35, 3, 47, 6), GOLD, INK)
    pen.ellipse((27, 0, 37, 10), GOLD, INK)
    pen.ellipse((30, 3, 34, 7), (0, 0, 0, 0), INK)

    pen.polygon([(49, 0), (65, 0), (65, 11), (57, 19), (49, 11)], STEEL, INK)
    pen.polygon([(52, 3), (62, 3), (62, 10), (57, 15), (52, 10)], BLUE)
    pen.line((57, 4, 57, 13), SHINE)
    pen.line((54, 7, 60, 7), SHINE)

    pen.ellipse((67, 0, 79, 12), BRASS, INK)
    pen.ellipse((68, 1, 77, 10), GOLD)
    pen.rectangle((72, 3, 73, 8), SHINE)


def furniture(pen: ImageDraw.ImageDraw) -> None:
    """A frame, a slot, a piece of wall and a bar."""
    pen.rounded_rectangle((1, 25, 22, 46), 3, GOLD, INK)
    pen.rectangle((4, 28, 19, 43), PAPER, BRASS)
    for x in (0, 17):
        for y in (24, 41):
            pen.ellipse((x, y, x + 6, y + 6), RED, INK)
            pen.point((x + 2, y + 2), SHINE)

    pen.rounded_rectangle((24, 24, 32, 32), 2, WALL, BRASS)

    pen.rectangle((36, 24, 67, 39), MORTAR)
    for x, y, width in [(36, 24, 31), (36, 32, 15), (52, 32, 16)]:
        pen.rectangle((x, y, x + width - 1, y + 6), WALL)

    pen.rectangle((24, 42, 79, 47), WINE)
    pen.rectangle((24, 42, 79, 45), RED)
    pen.line((24, 43, 79, 43), SHINE)


def files() -> Files:
    atlas = Image.new("RGBA", (80, 48))
    things(ImageDraw.Draw(atlas))
    furniture(ImageDraw.Draw(atlas))
    yield "atlas.png", atlas
