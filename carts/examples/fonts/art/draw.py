"""Writes a BDF font, and a grid picture of heavier capitals,."""

from kyotai_art.files import Files
from PIL import Image, ImageDraw

# Each character, and its rows from the top of a capital. The eighth is under the baseline.
SHAPES = """
A .###. #...# #...# ##### #...# #...# #...#
B ####. #...# #...# ####. #...# #...# ####.
C .#### #.... #.... #.... #.... #.... .####
D ####. #...# #...# #...# #...# #...# ####.
E #### #... #... ###. #... #... ####
F #### #... #... ###. #... #... #...
G .#### #.... #.... #..## #...# #...# .####
H #...# #...# #...# ##### #...# #...# #...#
I ### .#. .#. .#. .#. .#. ###
J ..## ...# ...# ...# ...# #..# .##.
K #...# #..#. #.#.. ##... #.#.. #..#. #...#
L #... #... #... #... #... #... ####
M #.....# ##...## #.#.#.# #..#..# #.....# #.....# #.....#
N #...# ##..# ##..# #.#.# #..## #..## #...#
O .###. #...# #...# #...# #...# #...# .###.
P ####. #...# #...# #...# ####. #.... #....
Q .###. #...# #...# #...# #...# #..#. .##.#
R ####. #...# #...# ####. #..#. #...# #...#
S .#### #.... #.... .###. ....# ....# ####.
T ##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..
U #...# #...# #...# #...# #...# #...# .###.
V #...# #...# #...# #...# .#.#. .#.#. ..#..
W #.....# #.....# #..#..# #..#..# #..#..# #..#..# .##.##.
X #...# #...# .#.#. ..#.. .#.#. #...# #...#
Y #...# #...# #...# .###. ..#.. ..#.. ..#..
Z ##### ....# ...#. ..#.. .#... #.... #####
a . . .### #..# #..# #.## .#.#
b #... #... ###. #..# #..# #..# ###.
c . . .## #.. #.. #.. .##
d ...# ...# .### #..# #..# #..# .###
e . . .##. #..# #### #... .###
f .## #.. ### #.. #.. #.. #..
g . . .### #..# #..# #..# .### ...# .##.
h #... #... ###. #..# #..# #..# #..#
i # . # # # # #
j .# . .# .# .# .# .# .# #.
k #... #... #..# #.#. ##.. #.#. #..#
l #. #. #. #. #. #. .#
m . . ###.##. #..#..# #..#..# #..#..# #..#..#
n . . ###. #..# #..# #..# #..#
o . . .##. #..# #..# #..# .##.
p . . ###. #..# #..# #..# ###. #... #...
q . . .### #..# #..# #..# .### ...# ...#
r . . #.# ##. #.. #.. #..
s . . .### #... .##. ...# ###.
t . #.. ### #.. #.. #.. .##
u . . #..# #..# #..# #..# .###
v . . #...# #...# .#.#. .#.#. ..#..
w . . #...# #.#.# #.#.# #.#.# .#.#.
x . . #..# #..# .##. #..# #..#
y . . #..# #..# #..# #..# .### ...# .##.
z . . #### ..#. .#.. #... ####
. . . . . . . #
, . . . . . . .# #.
! # # # # # . #
? ###. ...# ...# .##. .#.. . .#..
' # #
"""
LETTERS = {line[0]: line[2:].split() for line in SHAPES.strip().splitlines()}
CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def bdf() -> str:
    """All the shapes, each as wide as it needs."""
    lines = ["STARTFONT 2.1", "FONT story", "SIZE 9 75 75", "FONTBOUNDINGBOX 7 9 0 -2"]
    lines.append(f"CHARS {len(LETTERS)}")
    for character, rows in LETTERS.items():
        width = max(map(len, rows))
        lines += [f"STARTCHAR U+{ord(character):04X}", f"ENCODING {ord(character)}"]
        lines += [f"SWIDTH {(width + 1) * 111} 0", f"DWIDTH {width + 1} 0"]
        lines += [f"BBX {width} {len(rows)} 0 {7 - len(rows)}", "BITMAP"]
        bits = [row.ljust(8, ".").replace(".", "0").replace("#", "1") for row in rows]
        lines += [f"{int(row, 2):02X}" for row in bits] + ["ENDCHAR"]
    return "\n".join([*lines, "ENDFONT", ""])


def capitals() -> Image.Image:
    """Traced with a broad, leaning pen, in cells of 24 by 22."""
    image = Image.new("RGBA", (24 * len(CAPITALS), 22))
    pen = ImageDraw.Draw(image)
    for cell, character in enumerate(CAPITALS):
        rows = enumerate(LETTERS[character])
        dots = {(x, y) for y, row in rows for x, dot in enumerate(row) if dot == "#"}
        for x, y in dots:
            for across, down in [(0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)]:
                is_corner = across and down and dots & {(x + across, y), (x, y + down)}
                if (x + across, y + down) in dots and not is_corner:
                    for step in range(7):
                        top = round((y + down * step / 6) * 3)
                        left = 24 * cell + round(
                            (x + across * step / 6) * 2.5 + 3 - top / 6
                        )
                        pen.rectangle((left, top, left + 3, top + 2), "white")
    return image


def files() -> Files:
    yield "story.bdf", bdf()
    yield "title.txt", CAPITALS + "\n"
    yield "title.24x22.proportional.png", capitals()
