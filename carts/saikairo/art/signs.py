"""The logo, the label, digits, plates and icons."""

from kyotai_art.boxes import Box, cube
from kyotai_art.shapes import marks
from PIL import Image, ImageDraw

from . import figures, ground
from .colours import (
    BASE,
    CREW,
    CRYSTAL,
    CYAN,
    DUSK,
    GLOW,
    INK,
    MINT,
    RED,
    SOIL,
    STONE,
    STRATA,
    SUIT,
    WHITE,
    YELLOW,
    Colour,
    Ramp,
    faces,
)
from .style import Picture, Sheets, blank, outlined, render

# Five dots by seven: a row is two hexadecimal digits.
GLYPHS = {
    "0": "0e1b1b1b1b1b0e",
    "1": "060e060606060f",
    "2": "1e03030e18181f",
    "3": "1e03030e03031e",
    "4": "1b1b1b1f030303",
    "5": "1f18181e03031e",
    "6": "0e18181e1b1b0e",
    "7": "1f030306060c0c",
    "8": "0e1b1b0e1b1b0e",
    "9": "0e1b1b0f03030e",
    "S": "0f18180e03031e",
    "A": "0e1b1b1f1b1b1b",
    "I": "1e0c0c0c0c0c1e",
    "K": "1b1b1e1c1e1b1b",
    "R": "1e1b1b1e1b1b1b",
    "O": "0e1b1b1b1b1b0e",
}
KANJI = """
.........#..... ..###########.. ..#............
######...#..... ..#....#....#.. ..#...#########
..#....#####... ..###########.. ..#............
..#......#.#... ..#....#....#.. ..#.#..#######.
..#......#.#..# ..###########.. #.#.#..#.....#.
.#......#..#..# ......#.#...... #.##...#.....#.
.####..#...#### ....##...##.... #.#....#.....#.
##..#.......... ..##.......##.. ..#....#######.
##..#.....#.... ##..#.....#..## ..#....#.......
.#..#.######### ....#.....#.... ..#....#.......
.#..#.....#.... ....#.....#.... ..##...#.......
.####.....#.... ....#.....#.... .#..#..#.......
.#..#.....#.... ...#......#.... .#..#.#........
..........#.... .##.......#.... #....#.........
"""
Dots = set[tuple[int, int]]


def dots_of(words: str) -> Dots:
    """The dots of a line of Latin letters or digits."""
    dots, left = set(), 0
    for letter in words:
        for y, row in enumerate(bytes.fromhex(GLYPHS[letter])):
            dots |= {(left + x, y) for x in range(5) if row << x & 16}
        left += 5 if letter == "I" else 6
    return dots


def lettering(dots: Dots, side: int, bold: int, depth: int, shades: Ramp) -> Picture:
    """Each dot as a block, lighter towards the top, standing `depth` pixels out."""
    columns, rows = (max(along) + 1 for along in zip(*dots, strict=True))
    extra = bold + depth + 2
    picture = blank(columns * side + extra, rows * side + extra)
    pen = ImageDraw.Draw(picture)
    for back in range(depth, -1, -1):
        for x, y in sorted(dots):
            left, top = 1 + x * side + back // 2, 1 + y * side + back
            right = left + side + bold - 1
            face = shades[-2 - y * (len(shades) - 2) // rows]
            pen.rectangle(
                (left, top, right, top + side + bold - 1), shades[0] if back else face
            )
            if back == 0 and side > 1 and (x, y - 1) not in dots:
                pen.line((left, top, right, top), shades[-1])
    return outlined(picture)


def logo_kanji() -> Picture:
    """Three kanji, one of each material."""
    rows, picture = KANJI.strip().splitlines(), blank(216, 64)
    for number, material in enumerate((SOIL, STONE, CRYSTAL)):
        cells = [row.split()[number] for row in rows]
        dots = {
            (x, y) for y, row in enumerate(cells) for x in range(15) if row[x] == "#"
        }
        glyph = lettering(dots, 4, 2, 4, (material[1], *material[4:], WHITE))
        picture.alpha_composite(glyph, (2 + number * 72, 0))
    return picture


def label() -> Picture:
    """The launcher's picture: the reactor, the miner and an enemy."""
    picture = Image.new("RGBA", (64, 48), DUSK[1])
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 14, 63, 23), DUSK[2])
    pen.rectangle((0, 24, 63, 47), DUSK[3])
    for x, y in ((-4, 30), (44, 30), (8, 36), (32, 36), (-4, 42), (20, 42), (44, 42)):
        name = "soil" if x < 30 else "stone"
        picture.paste(tile := ground.voxel(name, STRATA[name], 4, 0), (x, y), tile)
    left = [box.turned() for box in figures.core(4)]
    for piece, at in (
        (figures.gem(2), (16, 7)),
        (render(figures.miner(tool=100), (32, 32), 10), (-5, 12)),
        (render(figures.leg(9), (16, 14)), (50, 24)),
        (render(left, (16, 16)), (46, 18)),
        (lettering(dots_of("SAIKAIRO"), 1, 0, 1, (MINT[0], WHITE, WHITE)), (8, 0)),
    ):
        picture.paste(piece, at, piece)
    return picture


def plate(width: int, height: int) -> Picture:
    """A dark plate with cut corners."""
    picture = blank(width, height)
    pen = ImageDraw.Draw(picture)
    for inset, colour in ((0, INK), (1, BASE[4]), (2, BASE[0])):
        near, right, bottom = inset, width - 1 - inset, height - 1 - inset
        cut = 4 - inset // 2
        corners = [(near + cut, near), (right, near), (right, bottom - cut)]
        corners += [(right - cut, bottom), (near, bottom), (near, near + cut)]
        pen.polygon(corners, colour)
    pen.line((1, 7, 1, 5, 5, 1, 7, 1), MINT[1])
    right, bottom = width - 2, height - 2
    pen.line(
        (right, bottom - 6, right, bottom - 4, right - 4, bottom, right - 6, bottom),
        MINT[1],
    )
    return picture


def spindle(x: float, y: float, size: float, shades: Ramp) -> list[Box]:
    """Five layers, of which the middle one is widest."""
    sides = {n: (4.5 - 1.5 * abs(n)) * size for n in range(-2, 3)}
    return [Box(x, y, n * 2 * size, s, s, 2 * size, shades) for n, s in sides.items()]


def heart(shades: Ramp) -> Picture:
    """One of a player's five."""
    picture = blank(12, 12)
    for x, y in marks(".##.##. ####### ####### ####### .#####. ..###.. ...#..."):
        picture.putpixel((x + 2, y + 3), shades[3 if (x, y) == (1, 1) else 2 - (y > 2)])
    return outlined(picture)


def formula_icons() -> list[Picture]:
    """In the order of `Formula`."""
    soil, stone, crystal = faces(SOIL), faces(STONE), faces(CRYSTAL)
    eye = figures.core(2.4)
    models = [
        [box.moved(-3, -4, -12).scaled(2) for box in figures.pick(55, 0)],
        [
            Box(-6, 3, -4, 8, 8, 22, soil),
            cube(3, -6, 7, 7, stone),
            *(box.moved(4, -5, -10) for box in eye),
        ],
        [
            cube(0, 0, 0, 6, MINT),
            cube(6, -7, 6, 5, soil),
            cube(-7, 6, 6, 5, stone),
            cube(0, 0, -13, 5, crystal),
        ],
        [cube(0, 0, -1, 14, stone), cube(7, 7, 12, 3, GLOW)],
        [
            cube(0, 0, -5, 13, soil),
            *(
                Box(x, y, 3 + n * 3, 4 - n * 1.3, 4 - n * 1.3, 3, SUIT)
                for x, y in ((-4, -4), (4, -4), (-4, 4), (4, 4))
                for n in range(3)
            ),
        ],
        [
            cube(0, 0, 0, 7, stone),
            *(
                cube(x, -x, z, 3, YELLOW)
                for x, z in ((7, 8), (-7, 8), (7, -8), (-7, -8))
            ),
            *(
                cube(x, -x, z, 2.5, stone)
                for x, z in ((0, 14), (0, -14), (8, 0), (-8, 0))
            ),
        ],
        [
            *spindle(-3, 3, 2.2, MINT),
            *(cube(n, -n, z, 2, GLOW) for n, z in ((2, 3), (3, 1), (4, 3), (5, 0))),
            cube(7, -7, -5, 5, RED),
        ],
        [
            *spindle(-2, 2, 2.2, crystal),
            Box(6, -6, 7, 2.5, 2.5, 11, MINT),
            *(cube(6 + n, -6 - n, 7, 2.5, MINT) for n in (-2, -1, 1, 2)),
        ],
        [
            *(Box(0, 0, z, 10, 10, 4, crystal) for z in (-9, -3, 3)),
            Box(0, 0, 8, 10, 10, 2, SUIT),
            cube(0, 0, 11, 4, YELLOW),
        ],
        [*spindle(2, 2, 1.8, YELLOW), *spindle(-4, -4, 2.6, RED)],
        [cube(-4, 4, 4, 10, MINT), cube(4, -4, -5, 10, crystal)],
        [
            Box(2, 0, 1, 22, 6, 6, crystal),
            Box(13, 0, 1, 0.5, 4, 4, GLOW),
            cube(-7, 0, 1, 10, SUIT),
        ],
        [
            Box(0, 0, 0, 22, 1.5, 1.5, YELLOW),
            *(box.moved(x) for x in (-11, 0, 11) for box in eye),
        ],
        [
            *(Box(x, 0, 0, 2, 9, 16 + x, CYAN) for x in (-9, -4, 1)),
            cube(8, 0, 0, 8, SUIT),
        ],
    ]
    return [render(model, (40, 40)) for model in models]


def hud_icons() -> list[Picture]:
    """In the order of `view::hud::Icon`."""
    head = [box.moved(z=-14).scaled(0.55) for box in figures.miner()[:5]]
    enemy = [box.turned().scaled(0.65) for box in figures.core(3)]
    return [
        render(spindle(0, 0, 1, MINT), (12, 12)),
        render(enemy, (12, 12)),
        heart((BASE[4],) * 4),
        *(render(figures.dressed(head, colour), (12, 12)) for colour in CREW),
        *(heart(colour) for colour in CREW),
    ]


def rack(shades: Ramp) -> Picture:
    """A full stock of one material, of which the plate shows a part."""
    picture = blank(80, 6)
    pen = ImageDraw.Draw(picture)
    for left in range(0, 80, 4):
        pen.rectangle((left, 0, left + 2, 5), shades[3])
        pen.rectangle((left, 0, left + 2, 1), shades[5])
    return picture


def digit(character: str, top: Colour, bottom: Colour) -> Picture:
    """With an outline."""
    shades = (INK, bottom, top, top)
    return lettering(dots_of(character), 1, 0, 0, shades).crop((0, 0, 8, 9))


def sheets() -> Sheets:
    """Everything here, by asset name."""
    frame = plate(24, 24)
    corners = [(x, y) for y in (0, 8, 16) for x in (0, 8, 16)]
    inks = ((WHITE, STONE[6]), (YELLOW[3], YELLOW[2]))
    name = (MINT[0], MINT[1], MINT[2], MINT[3], WHITE)
    return {
        "logo_kanji": [logo_kanji()],
        "logo_latin": [lettering(dots_of("SAIKAIRO"), 3, 0, 3, name)],
        "label": [label()],
        "digit": [digit(one, *ink) for ink in inks for one in "0123456789"],
        "rack": [rack(shades) for shades in (SOIL, STONE, CRYSTAL)],
        "plate": [plate(104, 30)],
        "panel": [frame.crop((x, y, x + 8, y + 8)) for x, y in corners],
        "formula": formula_icons(),
        "icon": hud_icons(),
    }
