"""The logos, lettered from strokes, and the cartridge's label."""

from kyotai_art.shading import Ramp
from kyotai_art.shapes import (
    Mask,
    Point,
    box,
    fluff,
    grow,
    oval,
    rim,
    shift,
    smooth,
    stroke,
)

from . import dog, objects
from .palette import BLUE, CREAM, FUR, GOLD, GREEN, PINK, WHITE
from .style import Picture, Sheets

GLYPHS = {
    "D": "0,0 0,10; ~0,0 7,0 7,10 0,10",
    "A": "0,10 3.5,0 7,10; 1.2,7.2 5.8,7.2",
    "a": "~5.2,6 4,3.4 0,3.4 0,10.4 4,10.4 5.2,7; 5.6,3.4 5.6,9 6.5,10.4",
    "d": "~5.4,6 5,3.4 0,3.4 0,10.4 5,10.4 5.4,7; 5.6,0 5.6,10",
    "e": "~0.4,6.9 5.5,6.9; ~5.5,6.9 5.5,3.2 0,3.2 0,10.4 3.4,10.2 5,9.8",
    "g": "~5.4,6 5,3.4 0,3.4 0,10 5,10 5.4,7; ~5.6,3.8 5.6,10 5.6,13.4 1,12.9",
    "i": "0,4.2 0,10; 0,0.4 0,0.5",
    "n": "0,3.8 0,10; ~0,6.5 2,3.6 5.2,3.6 5.2,7 5.2,10",
    "o": "~3,3.7 0,3.7 0,10.1 3,10.1; ~3,3.7 6,3.7 6,10.1 3,10.1",
    "r": "0,3.8 0,10; ~0,7.4 1.4,3.8 4,3.9",
    "s": "~4.4,4 0,3 0,6.6 4.6,7 4.6,10.8 0,9.8",
    "t": "~1.4,1.2 1.4,7 1.4,10.2 3.8,10; 0,4 3.8,4",
    "u": "5.2,3.8 5.2,10; ~0,3.8 0,7 0,10.2 3.2,10.2 5.2,7.4",
    "v": "0,3.8 2.6,10 5.2,3.8",
    "'": "0.4,0 0,1.8",
    "大": "0,3.2 10,3.2; ~5,0 5,4 4,8 0.4,10; ~5,4 6.2,8 9.6,10",
    "五": "0.8,0.4 9.2,0.4; 4.4,0.4 3,9.8; 1,4.8 7.6,4.8 7.4,9.8; 0,9.8 10,9.8",
    "郎": (
        "2.3,-0.6 2.3,1; 0,9.6 0,1.4 4.4,1.4 4.4,6 0,6; 0,3.7 4.4,3.7; 0,9.8 3,9;"
        "3.6,7.9 4.7,10; 7,10.4 7,0.6 10.4,0.6 9,4; ~9,4 11,5.8 10.8,8 9.2,8"
    ),
    "の": "~4,3.6 3.8,7 1.8,10.4 -0.4,8 0.6,3.6 5,3 7.8,5.4 7.4,9 4.8,9.9",
    "冒": (
        "0.4,4 0.4,-0.4 9,-0.4 9,4 0.4,4; 0.4,1.8 9,1.8;"
        "1.4,6 8,6 8,11.4 1.4,11.4 1.4,6; 1.4,7.8 8,7.8; 1.4,9.6 8,9.6"
    ),
    "険": (
        "0,11 0,0 2.6,0 1.7,3.6; ~1.7,3.6 3,5.4 2.8,7.4 1.6,7.4;"
        "~4.2,3 6,1.8 7.6,-0.4; ~7.6,-0.4 9.2,1.8 11,3; 6.2,3.1 9,3.1;"
        "5,5.2 10.2,5.2 10.2,7.6 5,7.6 5,5.2; ~7.6,3.1 7.6,8 6.8,10 4.4,11;"
        "~7.6,8 8.6,10 10.8,11"
    ),
}
"""Strokes parted by semicolons, on a grid 10 high. A tilde makes a stroke a curve."""

ORANGE = Ramp(FUR.line, FUR.shade, FUR.base, GOLD.base)
SKY = Ramp(BLUE.line, BLUE.shade, BLUE.base, BLUE.light)
ROSE = Ramp(PINK.line, PINK.shade, PINK.base, PINK.light)


def _glyph(letter: str, x: float, y: float, scale: float, weight: float) -> Mask:
    mask: Mask = set()
    for path in GLYPHS[letter].split(";"):
        pairs = (pair.split(",") for pair in path.replace("~", "").split())
        points: list[Point] = [
            (x + float(u) * scale, y + float(v) * scale) for u, v in pairs
        ]
        mask |= stroke(smooth(points) if "~" in path else points, weight)
    return mask


def _letter(canvas: Picture, mask: Mask, ramp: Ramp) -> None:
    """A glossy letter, lighter in its upper half, standing out from the page."""
    top, bottom = min(y for _, y in mask), max(y for _, y in mask)
    side = mask | shift(mask, 0, 1)
    canvas.fill(grow(side, 2) - canvas.mask() | grow(side), ramp.line)
    canvas.fill(mask, ramp.base)
    canvas.fill(
        {(x, y) for x, y in mask if y + (x + y) % 2 < (top + bottom) / 2}, ramp.light
    )
    canvas.fill(mask - shift(mask, 0, -1), ramp.shade)
    canvas.fill(mask - shift(mask, 0, 1), CREAM.base)


def _word(
    canvas: Picture, text: str, at: Point, scale: float, weight: float, ramp: Ramp
) -> None:
    x, y = at
    for i, letter in enumerate(text):
        mask = _glyph(letter, x, y + i % 2 * 2, scale, weight)
        _letter(canvas, mask, ramp)
        x = max(px for px, _ in mask) + weight + 2.5


def _mount(letters: Picture, core: Mask) -> Picture:
    """Centres the lettering on a white cushion that also covers `core`."""
    xs = [x for x, _ in letters.mask()]
    disc = oval(0.5, 0.5, 3.2)
    cushion = letters.mask()
    cushion |= {(x + i, y + j) for x, y in rim(cushion) for i, j in disc}
    cushion |= core
    canvas = Picture(letters.width, letters.height)
    canvas.fill(shift(cushion, 0, 2), BLUE.light)
    canvas.fill(cushion, WHITE)
    canvas.outline(BLUE.line)
    canvas.blit(letters)
    return canvas.crop(
        (min(xs) + max(xs) - canvas.width) // 2, 0, canvas.width, canvas.height
    )


def _english() -> Picture:
    canvas = Picture(232, 92)
    _word(canvas, "Adventure", (48, 54), 2.05, 2.3, SKY)
    _word(canvas, "Daigoro's", (13, 12), 2.9, 3.6, ORANGE)
    canvas.blit(objects.favourite(32, -12, face=True), 8, 47)
    canvas.blit(objects.bone(), 196, 54)
    return _mount(canvas, box(14, 24, 194, 58, 8))


def _japanese() -> Picture:
    canvas = Picture(260, 80)
    for letter, x, y, scale, weight, ramp in (
        ("大", 8, 16, 3.8, 4.2, ORANGE),
        ("五", 52, 22, 3.3, 3.6, ORANGE),
        ("郎", 94, 19, 3.6, 2.8, ORANGE),
        ("の", 140, 34, 2.2, 2, ROSE),
        ("冒", 164, 18, 3.6, 2, SKY),
        ("険", 205, 20, 3.6, 2.2, SKY),
    ):
        _letter(canvas, _glyph(letter, x, y, scale, weight), ramp)
    canvas.blit(objects.favourite(24, 12), 138, 14)
    return _mount(canvas, box(12, 24, 232, 38, 6))


def _label() -> Picture:
    canvas = Picture(64, 48)
    for y, colour in ((0, BLUE.base), (12, 0x78C4F8), (22, BLUE.light)):
        canvas.fill(box(0, y, 64, 48), colour)
    canvas.fill(
        fluff(4, 32, 16, 12, 5)
        | fluff(58, 36, 20, 10, 5)
        | oval(11, 6, 5, 3.5)
        | oval(12, 8, 9, 2),
        WHITE,
    )
    canvas.paint(oval(54, 48, 26, 12), GREEN._replace(base=GREEN.light), 1)
    canvas.paint(oval(18, 52, 42, 13), GREEN, 3)
    canvas.blit(dog.draw(dog.run(0.25)), 4, 11)
    canvas.blit(objects.favourite(28, 12, face=True), 35, 2)
    for x, y in ((4, 43), (42, 43), (57, 40)):
        canvas.stamp(x, y, ".w. wpw .w.")
    canvas.stamp(30, 3, ".w. www .w.")
    return canvas


def sheets() -> Sheets:
    """Both logos and the label."""
    return {"logo_en": [_english()], "logo_ja": [_japanese()], "label": [_label()]}
