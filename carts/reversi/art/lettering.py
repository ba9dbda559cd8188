"""The logo, a letter to a disc; the counters' digits; and the cartridge's label."""

from kyotai_art.curves import FineStencil

from . import board, cast, garden
from .inks import FELT, GOLD, INK, IVORY, RED, SOOT, WOOD
from .style import Cel

LETTERS = {
    "R": "1,10 1,0 6,0 8,1 8.5,2.7 8,4.4 6,5.4 1,5.4/5,5.4 8.8,10",
    "E": "8.5,0 1.5,0 1.5,10 8.5,10/1.5,5 7,5",
    "V": "0.5,0 5,10 9.5,0",
    "S": "8.4,1.2 6.5,0 3.5,0 1.6,1.2 1.4,3 3,4.5 7,5.5 8.6,7 8.4,8.8 6.5,10 3.5,10 1.4,8.8",
    "I": "5,0 5,10/2.5,0 7.5,0/2.5,10 7.5,10",
    "リ": "1.8,0 1.8,5.6/8.2,0 8.2,5.5 7.4,7.8 5.8,9.4 3.8,10.4",
    "バ": "2.6,2.5 2,6.5 0,9.8/6,2.8 8,6 9.2,9.8/8,-0.4 8.6,1/10.6,-0.6 11.2,0.8",
    "ー": "0,5 10,5",
    "シ": "1.2,0.2 3.6,1.4/0.2,3.8 2.6,5/1,10 4.6,9 7.8,6.4 10,2.4",
}
DIGITS = (
    "3,0 1,1 0,3.5 0,6.5 1,9 3,10 5,9 6,6.5 6,3.5 5,1 3,0",
    "1,2 3.4,0 3.4,10",
    "0.2,1.8 1.4,0.3 3,0 4.8,0.4 5.8,2.2 5.2,4.2 0,10 6,10",
    "0.4,1 2,0 4,0 5.5,1.4 5.2,3.6 2.8,4.8 5.4,5.8 6,8 4.4,9.9 2,10 0,8.8",
    "4.6,10 4.6,0 0,7.2 6.3,7.2",
    "5.5,0 1,0 0.5,4.4 3.4,4 5.6,5.2 6,7.6 4.4,9.8 2,10 0,9",
    "4.8,0 2.4,0.6 0.6,3 0,7 1,9.4 3,10 5,9.4 6,7 5,4.8 3,4.3 0.4,5.6",
    "0,0 6,0 3.4,5 2.2,10",
    "3,4.7 0.6,3.4 0.6,1.2 3,0 5.4,1.2 5.4,3.4 0.2,6.4 0.2,8.8 3,10 5.8,8.8 5.8,6.4 3,4.7",
    "1.2,10 3.6,9.4 5.4,7 6,3 5,0.6 3,0 1,0.6 0,3 1,5.2 3,5.7 5.6,4.4",
)
"""Pen strokes parted by slashes, on a grid 10 high."""


def _written(
    cel: Cel, strokes: str, x: float, y: float, scale: float, pen: float
) -> FineStencil:
    stencil = cel.cut()
    for stroke in strokes.split("/"):
        points = (point.split(",") for point in stroke.split())
        stencil.line(
            pen,
            *(
                n
                for i, j in points
                for n in (x + float(i) * scale, y + float(j) * scale)
            ),
        )
    return stencil


def _logo_disc(letter: str, black: bool) -> Cel:
    cel = board.big_disc(SOOT if black else IVORY, 44)
    strokes = _written(cel, LETTERS[letter], 13, 12, 1.8, 4.2)
    cel.solid(strokes, GOLD if black else RED, 0.8, INK if black else None)
    return cel


def _digit(strokes: str) -> Cel:
    cel = Cel(14, 20)
    cel.solid(_written(cel, strokes, 2.8, 2.5, 1.4, 3), IVORY, 0.5)
    return cel


def _label() -> Cel:
    cel = Cel(64, 48)
    view = garden.garden("autumn").convert("RGB").crop((190, 70, 254, 118)).tobytes()
    for place in range(64 * 48):
        cel.pixels[place % 64, place // 64] = (
            "#" + view[place * 3 : place * 3 + 3].hex()
        )
    cel.add(cast.seated(cast.CAST["fox"], cast.POSES[5]), -7, -3)
    cel.block(0, 35, 64, 13, INK)
    cel.block(0, 36, 64, 2, WOOD[2])
    cel.block(0, 38, 64, 10, FELT[1])
    for x in range(0, 64, 16):
        cel.block(x, 38, 1, 10, FELT[0])
    for x, tones in ((1, SOOT), (17, IVORY), (33, IVORY), (49, SOOT)):
        cel.add(board.big_disc(tones, 15), x, 34)
    cel.add(board.big_disc(IVORY, 19), 44, 3)
    cel.add(board.big_disc(SOOT, 21), 39, 11)
    return cel


def pictures() -> dict[str, list[Cel]]:
    """Each logo has its letters in turn, on black and then on white."""
    return {
        "logo_en": [
            _logo_disc(letter, black) for letter in "REVERSI" for black in (True, False)
        ],
        "logo_ja": [
            _logo_disc(letter, black)
            for letter in "リバーシ"
            for black in (True, False)
        ],
        "digits": [_digit(strokes) for strokes in DIGITS],
        "label": [_label()],
    }
