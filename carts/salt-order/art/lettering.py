"""The logos, lettered from strokes, and the small capitals of the gauges."""

from kyotai_art.shapes import Mask, box, grow, shift, stroke

from .palette import (
    AZURE,
    BLUSH,
    COBALT,
    COPPER,
    CREAM,
    CYAN,
    ICE,
    INK,
    NAVY,
    ORANGE,
    PINK,
    WHITE,
    YELLOW,
)
from .style import Picture, Sheets

GLYPHS = {
    "S": "7,0 1.5,0 0,1.5 0,3.7 1.3,5 5.7,5 7,6.3 7,8.5 5.5,10 0,10",
    "A": "0,10 0,2.5 2.5,0 7,0 7,10; 0,6 7,6",
    "L": "0,0 0,8.5 1.5,10 6.5,10",
    "T": "-1.5,0 7,0; 2.8,0 2.8,10",
    "O": "1.5,0 5.5,0 7,1.5 7,8.5 5.5,10 1.5,10 0,8.5 0,1.5 1.5,0",
    "R": "0,10 0,0 5.5,0 7,1.5 7,4 5.5,5.5 0,5.5; 3.5,5.5 7,9 7,10",
    "D": "0,0 4.5,0 7,2.5 7,7.5 4.5,10 0,10 0,0",
    "E": "7,0 1.5,0 0,1.5 0,8.5 1.5,10 7,10; 0,5 5.5,5",
    "t": "2,0 2,8.5 3.5,10 6,10; 0,3 6,3",
    "h": "0,0 0,10; 0,3 5,3 6.5,4.5 6.5,10",
    "i": "3,3.5 3,10; 3,-0.5 3,0",
    "r": "1,3 1,10; 1,5.5 3.5,3 6.5,3",
    "d": "6.5,0 6.5,10 1.5,10 0,8.5 0,4.5 1.5,3 6.5,3",
    "o": "1.5,3 5,3 6.5,4.5 6.5,8.5 5,10 1.5,10 0,8.5 0,4.5 1.5,3",
    "e": "6,10 1.5,10 0,8.5 0,4.5 1.5,3 5,3 6.5,4.5 6.5,6.5 0,6.5",
    "-": "0.5,6 6,6",
    "ソ": "0,0.5 1.2,4; 7.5,0 7,5 5,8.3 1.5,10",
    "ル": "1.5,0.5 1.5,6.5 -0.5,10; 4.8,0 4.8,10 7,8.8 8.3,6",
    "ト": "2,0 2,10; 2,3.5 7,6",
    "オ": "-0.5,2.5 8,2.5; 5.3,0 5.3,10 3.5,10; 5,3 2.5,6.3 -0.5,8",
    "ー": "0,5 7.5,5",
    "ダ": "2,0 1,3 -0.5,4.5; 2,1.3 6,1.3 5.5,6 3.5,8.8 1,10; 2,4.8 5,6.8;"
    "7.4,-2 7.8,-0.8; 9.6,-2.4 10,-1.2",
}
"""Strokes parted by semicolons, on a grid 7 wide and 10 high."""

CAPITALS = {
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "O": "### #.# #.# #.# ###",
    "P": "##. #.# ##. #.. #..",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "Y": "#.# #.# .#. .#. .#.",
}
FROST = (WHITE, WHITE, ICE, ICE, AZURE, CYAN, CYAN, ICE)
GOLD = (WHITE, CREAM, YELLOW, YELLOW, COPPER, ORANGE, ORANGE, YELLOW)


def capitals(art: Picture, x: int, y: int, text: str, colour: int) -> None:
    """Writes in letters five pixels high."""
    for letter in text:
        art.stamp(x, y, CAPITALS[letter], {"#": colour})
        x += CAPITALS[letter].index(" ") + 1


def word(
    text: str, x: float, y: float, scale: float, pitch: float, weight: float
) -> Mask:
    """Italic letters `10 * scale` high and `pitch` apart."""
    mask: Mask = set()
    for index, letter in enumerate(text):
        for path in GLYPHS[letter].split(";") if letter != " " else ():
            pairs = [tuple(map(float, pair.split(","))) for pair in path.split()]
            points = [
                (x + index * pitch + (u + (10 - v) * 0.2) * scale, y + v * scale)
                for u, v in pairs
            ]
            mask |= stroke(points, weight)
    return mask


def chrome(art: Picture, mask: Mask, bands: tuple[int, ...], depth: int) -> None:
    """Paints letters in bands of colour, standing `depth` pixels off the page."""
    top, bottom = min(y for _, y in mask), max(y for _, y in mask) + 1
    side = {p for i in range(depth + 1) for p in shift(mask, i // 2, i)}
    art.fill(grow(side, 2 if depth > 1 else 1), INK)
    art.fill(side, NAVY)
    art.fill(shift(mask, 0, min(depth, 2)), COBALT)
    for x, y in mask:
        art.pixels[x, y] = bands[(y - top) * len(bands) // (bottom - top)]
    if depth > 1:
        art.fill(mask - shift(mask, 1, 1), WHITE)


def logo(japanese: bool) -> Picture:
    """The title and its subtitle."""
    art = Picture(288, 72)
    if japanese:
        chrome(art, word("ソルト", 9, 14, 2.9, 37, 3.3), FROST, 5)
        order = word("オーダー", 124, 14, 2.9, 37.5, 3.3)
        chrome(art, order, GOLD, 5)
    else:
        chrome(art, word("SALT", 8, 10, 2.6, 29, 3.6), FROST, 5)
        chrome(art, word("ORDER", 134, 10, 2.6, 29, 3.6), GOLD, 5)
    y = 58 if japanese else 52
    for x in (30, 218):
        chrome(art, box(x, y + 5, 40, 2), (PINK,), 0)
    chrome(art, word("third order", 80, y, 1, 12, 1.05), (WHITE, BLUSH, PINK), 1)
    return art


def sheets() -> Sheets:
    """A logo for each language."""
    return {"logo_en": [[logo(japanese=False)]], "logo_ja": [[logo(japanese=True)]]}
