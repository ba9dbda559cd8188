"""Draws the track, cuts it into tiles, and writes its Tiled map."""

import math
import random
from itertools import pairwise

from kyotai_art.files import Files
from PIL import Image

TILE = 16
SIDE = 64
# The corners of the road's middle line, in tiles. All are rounded alike, so they share tiles.
CORNERS = [
    (8, 56),
    (8, 8),
    (28, 8),
    (28, 24),
    (42, 24),
    (42, 8),
    (56, 8),
    (56, 40),
    (30, 40),
]
CORNERS += [(30, 56)]
START = (8, 38)
RADIUS = 6 * TILE
ROAD, KERB, SAND = 30, 36, 44
# Each surface's colour, and that of its specks.
SURFACES = {
    "road": ("#585868", "#646478"),
    "line": ("#f0f0e8", "#f0f0e8"),
    "red": ("#e03848", "#e03848"),
    "dark": ("#282838", "#282838"),
    "sand": ("#e8c878", "#d0a858"),
    "lawn": ("#48b048", "#60c450"),
    "grass": ("#389840", "#48b048"),
}
# Tiled's flags, for a tile that is transposed, then turned upside down, then mirrored.
FLIPS = [
    (0x2000_0000, Image.Transpose.TRANSPOSE),
    (0x4000_0000, Image.Transpose.FLIP_TOP_BOTTOM),
]
FLIPS += [(0x8000_0000, Image.Transpose.FLIP_LEFT_RIGHT)]

Point = tuple[float, float]


def bends() -> list[tuple[Point, Point, Point]]:
    """Where each bend starts, its centre, and where it ends."""
    found = []
    for number, (x, y) in enumerate(CORNERS):
        ways = []
        for other in (CORNERS[number - 1], CORNERS[(number + 1) % len(CORNERS)]):
            length = math.dist((x, y), other)
            ways.append(
                ((other[0] - x) / length * RADIUS, (other[1] - y) / length * RADIUS)
            )
        (ax, ay), (bx, by), x, y = ways[0], ways[1], x * TILE, y * TILE
        found.append(((x + ax, y + ay), (x + ax + bx, y + ay + by), (x + bx, y + by)))
    return found


BENDS = bends()


def from_middle(x: float, y: float) -> tuple[float, bool]:
    """How far a point is from the road's middle, and whether it is on an odd stripe."""
    nearest = [(999.0, False)]
    for (start, (cx, cy), end), (after, _, _) in pairwise(BENDS + BENDS[:1]):
        dx, dy = x - cx, y - cy
        if (
            dx * (start[0] - cx) + dy * (start[1] - cy) >= 0
            and dx * (end[0] - cx) + dy * (end[1] - cy) >= 0
        ):
            turned = math.atan2(abs(dy), abs(dx)) / (math.pi / 2)
            nearest.append(
                (
                    abs(math.hypot(dx, dy) - RADIUS),
                    int(turned * 18 + 0.5) % 2 == 1,
                )
            )
        along, across = (0, 1) if end[1] == after[1] else (1, 0)
        if (
            min(end[along], after[along])
            <= (x, y)[along]
            <= max(end[along], after[along])
        ):
            nearest.append(
                (abs((x, y)[across] - end[across]), 4 <= (x, y)[along] % 16 < 12)
            )
    return min(nearest)


def surface(x: int, y: int) -> str:
    """What a pixel of the map is."""
    away, is_odd = from_middle(x + 0.5, y + 0.5)
    if away < ROAD and y // TILE == START[1] and abs(x - START[0] * TILE) < 40:
        return "line" if (x // 4 + y // 4) % 2 else "dark"
    if away < ROAD:
        return "line" if away < 1 and is_odd else "road"
    if away < KERB:
        return "red" if is_odd else "line"
    if away < SAND:
        return "sand"
    return "lawn" if (x // 32 + y // 32) % 2 else "grass"


def surfaces(left: int, top: int) -> list[str]:
    """What each pixel of a tile is. Far from the road, they are all alike."""
    if from_middle(left + TILE / 2, top + TILE / 2)[0] > SAND + TILE * 0.75:
        return [surface(left, top)] * TILE**2
    return [surface(left + x, top + y) for y in range(TILE) for x in range(TILE)]


def place(plan: Image.Image, known: list[Image.Image]) -> int:
    """Tiled's number for a tile, which is added unless it is a known one flipped."""
    for flags in range(0, 1 << 32, 1 << 29):
        original = plan
        for flag, flip in reversed(FLIPS):
            original = original.transpose(flip) if flags & flag else original
        if original in known:
            return flags | known.index(original) + 1
    known.append(plan)
    return len(known)


def files() -> Files:
    """The tileset and the map."""
    names, rng = list(SURFACES), random.Random(7)
    plans: list[Image.Image] = []
    cells = []
    for top in range(0, SIDE * TILE, TILE):
        for left in range(0, SIDE * TILE, TILE):
            kinds = bytes(map(names.index, surfaces(left, top)))
            cells.append(place(Image.frombytes("L", (TILE, TILE), kinds), plans))

    tileset, classes = Image.new("RGB", (TILE * len(plans), TILE)), ""
    for number, plan in enumerate(plans):
        for at, kind in enumerate(plan.tobytes()):
            color = SURFACES[names[kind]][rng.random() < 0.12]
            x, y = number * TILE + at % TILE, at // TILE
            tileset.paste(color, (x, y, x + 1, y + 1))
        if (
            sum(kind >= names.index("sand") for kind in plan.tobytes())
            > TILE * TILE * 0.75
        ):
            classes += f'  <tile id="{number}" type="Rough"/>\n'
    yield "ground.png", tileset

    trees: list[Point] = []
    while len(trees) < 48:
        tree = (rng.randrange(16, 1008), rng.randrange(16, 1008))
        if 54 < from_middle(*tree)[0] < 90 and all(
            math.dist(tree, it) > 56 for it in trees
        ):
            trees.append(tree)
    objects = [f'type="Tree" x="{x}" y="{y}"><point/>' for x, y in trees]
    start = (START[0] * TILE, START[1] * TILE)
    route = [
        point for first, _, last in BENDS[1:] + BENDS[:1] for point in (first, last)
    ] + [start]
    points = " ".join(f"{x:.0f},{y:.0f}" for x, y in route)
    objects.append(f'type="Route" x="0" y="0"><polygon points="{points}"/>')
    listed = "".join(
        f'  <object id="{at + 1}" {it}</object>\n' for at, it in enumerate(objects)
    )
    rows = ",\n".join(
        ",".join(map(str, cells[at : at + SIDE])) for at in range(0, SIDE**2, SIDE)
    )
    size, tiles = (
        f'width="{SIDE}" height="{SIDE}"',
        f'tilewidth="{TILE}" tileheight="{TILE}"',
    )
    yield (
        "track.tmx",
        f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" {size} {tiles}>
 <tileset firstgid="1" name="ground" {tiles} tilecount="{len(plans)}" columns="{len(plans)}">
  <image source="ground.png" width="{tileset.width}" height="{TILE}"/>
{classes} </tileset>
 <layer id="1" name="ground" {size}>
  <data encoding="csv">
{rows}
</data>
 </layer>
 <objectgroup id="2" name="things">
{listed} </objectgroup>
</map>
""",
    )
