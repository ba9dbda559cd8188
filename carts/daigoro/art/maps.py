"""Turns the sketches in `stages/` into Tiled maps, choosing each ground tile by its neighbours.

A sketch is strips, laid left to right and parted by `;` comment lines. A strip's last
line is row 12 of the map's 15; ground and liquid go on down from it, and liquid
lies under a biscuit there.

    #  ground   %  stone   =  ledge   ^ v  spikes   ~  liquid   . or space  air

The other letters are objects: see `OBJECTS`. A digit is the stage's hint of that number, and
T, U, V and W are its props.
"""

import random
from pathlib import Path

SKETCHES = Path(__file__).resolve().parent / "stages"
ROWS = 15
FLOOR_ROW = 12
STAGES = ("meadow", "candy", "castle", "coast", "volcano", "deep")
TILESETS = {**{name: name for name in STAGES}, "roof": "castle", "lair": "deep"}

Properties = dict[str, int | float]
OBJECTS: dict[str, tuple[str, Properties]] = {
    "D": ("Start", {}),
    "F": ("Flag", {}),
    "G": ("Goal", {}),
    "o": ("Bone", {}),
    "O": ("Ball", {}),
    "r": ("Hoop", {}),
    "x": ("Pad", {"blue": 0}),
    "y": ("Pad", {"blue": 1}),
    "u": ("Vent", {}),
    "*": ("Block", {}),
    "c": ("Biscuit", {}),
    "s": ("Spring", {}),
    "-": ("Platform", {"across": 64, "down": 0}),
    "|": ("Platform", {"across": 0, "down": -56}),
    "e": ("Egg", {}),
    "k": ("Spiky", {}),
    "b": ("Bird", {"speed": 0.0}),
    "B": ("Bird", {"speed": 1.25}),
    "h": ("Hopper", {}),
    "f": ("Flame", {"head_start": 0}),
    "g": ("Flame", {"head_start": 55}),
    "t": ("Bot", {}),
    "l": ("Lock", {}),
    "C": ("Crab", {}),
    "j": ("Jelly", {}),
    "p": ("Puffer", {}),
    "w": ("Boss", {}),
    **{str(n): ("Hint", {"number": n}) for n in range(10)},
    **{letter: ("Prop", {"number": n}) for n, letter in enumerate("TUVW")},
}
FLAMES = "fg"

CLASSES = {
    **dict.fromkeys([*range(24), 30, 31], "Solid"),
    **dict.fromkeys([24, 25, 26], "Ledge"),
    27: "Spikes",
    28: "HangingSpikes",
    29: "Liquid",
    32: "Liquid",
}
SURFACE_FRAMES = range(32, 36)
GROUND_BY_OPEN_SIDES = {
    "nw": 0, "n": 1, "ne": 2, "nwe": 3, "nsw": 4, "ns": 5, "nse": 6, "nswe": 7,
    "w": 8, "e": 10, "we": 11, "sw": 16, "s": 17, "se": 18, "swe": 19,
}  # fmt: skip
INNER_CORNERS = {(-1, -1): 12, (1, -1): 13, (-1, 1): 20, (1, 1): 21}
DECORATIONS = [[36, 37, 38], [40, 41], [40, 41], *([n] for n in range(44, 54))]


def _columns(sketch: str) -> list[str]:
    """The stage as columns of `ROWS` letters."""
    strips: list[list[str]] = []
    for line in sketch.splitlines():
        if line.startswith(";"):
            strips.append([])
        else:
            strips[-1].append(line)
    columns = []
    for lines in filter(None, strips):
        for x, foot in enumerate(lines[-1]):
            letters = "".join(line[x : x + 1] or " " for line in lines)
            column = letters.rjust(FLOOR_ROW + 1).replace(".", " ")
            if foot == "~":
                columns.append(column[:-1] + " ~~")
            elif foot == "c":
                columns.append(column + "~~")
            elif foot in FLAMES:
                columns.append(column[:-1] + " ~" + foot)
            else:
                columns.append(column + ("##" if foot in "#^" else "  "))
    return columns


def _tile(columns: list[str], x: int, y: int, dice: random.Random) -> int | None:
    def near(dx: int, dy: int) -> str:
        column = columns[min(max(x + dx, 0), len(columns) - 1)]
        return column[min(max(y + dy, 0), ROWS - 1)]

    letter = near(0, 0)
    if letter == "=":
        return 24 if near(-1, 0) != "=" else 26 if near(1, 0) != "=" else 25
    if letter == "~" or letter in FLAMES:
        return 29 if y == ROWS - 1 else 32
    if letter != "#":
        return {"%": 23, "^": 27, "v": 28}.get(letter)
    sides = zip("nswe", ((0, -1), (0, 1), (-1, 0), (1, 0)), strict=True)
    open_sides = "".join(side for side, way in sides if near(*way) != "#")
    if open_sides == "n":
        return dice.choice([1, 1, 1, 1, 22, 31])
    if open_sides:
        return GROUND_BY_OPEN_SIDES[open_sides]
    corners = (tile for way, tile in INNER_CORNERS.items() if near(*way) != "#")
    return next(corners, dice.choice([9] * 12 + [14, 15, 30]))


def _decorate(
    columns: list[str], tiles: list[list[int | None]], dice: random.Random
) -> None:
    """Scatters flowers and fences on bare ground."""
    for y in range(ROWS - 1):
        x = 0
        while x < len(columns):
            pieces = dice.choice(DECORATIONS)
            under = [column[y : y + 2] for column in columns[x : x + len(pieces)]]
            if under == [" #"] * len(pieces) and dice.random() < 0.45:
                tiles[y][x : x + len(pieces)] = pieces
                x += len(pieces)
            x += 1


def _tileset(name: str) -> str:
    frames = "".join(f'<frame tileid="{n}" duration="150"/>' for n in SURFACE_FRAMES)
    lines = [
        f' <tileset firstgid="1" name="{name}" tilewidth="16" tileheight="16"'
        + ' tilecount="56" columns="8">',
        f'  <image source="{name}_tiles.16x16.png" width="128" height="112"/>',
    ]
    for tile, kind in sorted(CLASSES.items()):
        inside = f"<animation>{frames}</animation>" * (tile == SURFACE_FRAMES.start)
        lines.append(f'  <tile id="{tile}" type="{kind}">{inside}</tile>')
    return "\n".join([*lines, " </tileset>"])


def _objects(columns: list[str]) -> list[str]:
    """From left to right, which is the order that the game wakes them in."""
    lines: list[str] = []
    for x, column in enumerate(columns):
        for y, letter in enumerate(column):
            if letter in OBJECTS:
                kind, properties = OBJECTS[letter]
                inside = "".join(
                    f'<property name="{name}" type="{type(value).__name__}" value="{value}"/>'
                    for name, value in properties.items()
                )
                lines.append(
                    f'  <object id="{len(lines) + 1}" type="{kind}" x="{x * 16}" y="{y * 16}"'
                    ' width="16" height="16"'
                    + (
                        f"><properties>{inside}</properties></object>"
                        if inside
                        else "/>"
                    )
                )
    return lines


def _map(name: str) -> str:
    columns = _columns((SKETCHES / f"{name}.txt").read_text(encoding="utf-8"))
    dice = random.Random(name)
    width = len(columns)
    tiles = [[_tile(columns, x, y, dice) for x in range(width)] for y in range(ROWS)]
    _decorate(columns, tiles, dice)
    rows = (",".join(str(0 if t is None else t + 1) for t in row) for row in tiles)
    objects = _objects(columns)
    size = f'width="{width}" height="{ROWS}"'
    return "\n".join(
        [
            '<?xml version="1.0" encoding="UTF-8"?>',
            f'<map version="1.10" orientation="orthogonal" renderorder="right-down" {size}'
            + f' tilewidth="16" tileheight="16" nextlayerid="3" nextobjectid="{len(objects) + 1}">',
            _tileset(TILESETS[name]),
            f' <layer id="1" name="ground" {size}>',
            '  <data encoding="csv">',
            ",\n".join(rows),
            "</data>",
            " </layer>",
            ' <objectgroup id="2" name="objects">',
            *objects,
            " </objectgroup>",
            "</map>\n",
        ]
    )


def files() -> dict[str, str]:
    """Every map, by file name."""
    return {f"{name}.tmx": _map(name) for name in TILESETS}
