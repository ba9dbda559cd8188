"""Icons, digits and the panel frame."""

from kyotai_art.shapes import box, grow, oval, shift

from . import objects
from .palette import BLUE, CREAM, FUR, GOLD, GREEN, INK, WHITE
from .style import Picture, Sheets, drawn

DOG = """
    ..##........##..
    .#lo#......#oo#.
    .#lpo######ops#.
    .#ppllloooopps#.
    .#lloooooooooo#.
    #loccooooooccos#
    #ooowkoooowkoos#
    #oookkoccokkoos#
    #occkkcccckkccs#
    #cppccckkcccppc#
    #cccc#c##c#cccc#
    .#dccc#pp#cccd#.
    ..##ddcppcdd##..
    ...#RR####RR#...
    ....##rrrr##....
    ......####......
"""
RETWEET = """
    ..hh..hhhhhh..
    .hhgg.gggggg..
    hhgggg....gg..
    ..gg......gg..
    ..gg......gg..
    ..gg......gg..
    ..gg......gg..
    ..gg....hggggG
    ..gggggg.gggG.
    ..GGGGGG..GG..
"""
DIGITS = (
    ".wwwww. wwwwwww www.www ww...ww ww...ww ww...ww ww...ww www.www wwwwwww .wwwww.",
    "..www.. .wwww.. wwwww.. ..www.. ..www.. ..www.. ..www.. ..www.. wwwwwww wwwwwww",
    ".wwwww. wwwwwww ww..www ....www ...wwww ..wwww. .wwww.. wwww... wwwwwww wwwwwww",
    ".wwwww. wwwwwww ww..www ....www ..wwww. ..wwwww ....www ww..www wwwwwww .wwwww.",
    "...www. ..wwww. .wwwww. www.ww. ww..ww. ww..ww. wwwwwww wwwwwww ....ww. ....ww.",
    "wwwwwww wwwwwww ww..... wwwwww. wwwwwww ....www ....www ww..www wwwwwww .wwwww.",
    "..wwww. .wwwww. www.... wwwwww. wwwwwww ww...ww ww...ww ww...ww wwwwwww .wwwww.",
    "wwwwwww wwwwwww ww..www ....www ...www. ...www. ..www.. ..www.. ..www.. ..www..",
    ".wwwww. wwwwwww ww...ww ww...ww .wwwww. wwwwwww ww...ww ww...ww wwwwwww .wwwww.",
    ".wwwww. wwwwwww ww...ww ww...ww ww...ww wwwwwww .wwwwww ....www .wwwww. .wwww..",
    ". . . ww...ww www.www .wwwww. ..www.. .wwwww. www.www ww...ww",
    ". ..www.. ..www.. ..www.. . . ..www.. ..www.. ..www..",
    ".....ww ....www ....ww. ...www. ...ww.. ..ww... .www... .ww.... www.... ww.....",
    ". . ..www.. ..www.. wwwwwww wwwwwww ..www.. ..www..",
)


def _digit(grid: str) -> Picture:
    mask = drawn(10, 14, 1, 1, grid).mask()
    ring = {p for dx in (-1, 0, 1) for dy in (-1, 0, 1) for p in shift(mask, dx, dy)}
    canvas = Picture(10, 14)
    canvas.fill(ring | shift(grow(mask), 0, 1), INK)
    for top, colour in ((0, WHITE), (6, CREAM.base), (8, GOLD.base)):
        canvas.fill({p for p in mask if p[1] >= top}, colour)
    return canvas


def _clock() -> Picture:
    canvas = Picture(16, 16)
    canvas.paint(oval(8, 8.5, 6.6) | box(6, 1, 4, 2), BLUE, 1)
    canvas.fill(oval(8, 8.5, 4.7), WHITE)
    canvas.stamp(7, 5, "k... k... k... rkkk")
    return canvas.outline()


def _panel() -> list[Picture]:
    canvas = Picture(24, 24)
    canvas.paint(box(1, 1, 22, 22, 5), FUR, 1)
    canvas.fill(box(4, 4, 16, 16, 3), CREAM.shade)
    canvas.fill(box(4, 5, 16, 15, 3), CREAM.base)
    canvas.stamp(2, 2, "..ww .w.. w...")
    canvas.outline()
    return [canvas.crop(x, y, 8, 8) for y in (0, 8, 16) for x in (0, 8, 16)]


def sheets() -> Sheets:
    """Every piece of the interface."""
    return {
        "icons": [
            drawn(16, 16, 0, 0, DOG),
            objects.bone(),
            _clock(),
            objects.favourite(16),
            drawn(16, 16, 1, 3, RETWEET).outline(GREEN.line),
            objects.ball(16),
        ],
        "digits": [_digit(grid) for grid in DIGITS],
        "panel": _panel(),
    }
