"""The four tilesets. They share one numbering, so a room can take any area's look."""

from functools import cache

from kyotai_art.shapes import Mask, border, box, chequer, diamond, ring, trace

from .palette import (
    AREAS,
    CRIMSON,
    INK,
    IRON,
    NAVY,
    NIGHT,
    ORANGE,
    PINK,
    RED,
    SILVER,
    SLATE,
    WHITE,
    YELLOW,
    Area,
)
from .style import Picture, Sheets

COLUMNS = 8
CELL = box(0, 0, 16, 16)
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""Neighbours clockwise from north: bit 0 to bit 7 of a wall's mask."""

WALLS = [
    mask
    for mask in range(256)
    if all(
        mask >> (corner - 1) & 1 and mask >> ((corner + 1) % 8) & 1
        for corner in (1, 3, 5, 7)
        if mask >> corner & 1
    )
]
"""The 47 masks in which a corner is set only between two set sides, in tile order."""

FACE_HEIGHT = 8


def _masonry(area: Area, top: int) -> Picture:
    """The upright side of a wall, from row `top` down."""
    art, wall = Picture(16, 16), area.wall
    mid = {"port": IRON, "core": NAVY}.get(area.name, wall.shade)
    art.fill(box(0, top, 16, 16 - top), mid)
    if area.name == "archive":
        joints = box(0, 3, 16, 1) | box(0, 11, 16, 1) | box(0, 7, 16, 1)
        joints |= {(3 + y // 4 % 2 * 8, y) for y in range(16)}
        art.tint(joints, wall.line)
    elif area.name == "forge":
        art.tint({(x, y) for x, y in CELL if x % 4 == 3}, wall.line)
        art.tint({(x, y) for x, y in CELL if x % 4 == 0 and y % 8 < 5}, wall.base)
    else:
        art.tint(box(15, 0, 1, 16), wall.line)
        art.tint(box(0, 0, 1, 16), wall.shade if area.name == "port" else wall.base)
    art.tint(box(0, 15, 16, 1), wall.line)
    return art


def wall(area: Area, mask: int) -> Picture:
    """A wall among the neighbours in `mask`. With none to the south it shows its side."""
    solid = set(CELL)
    for bit, (dx, dy) in enumerate(AROUND):
        if mask >> bit & 1:
            solid |= box(dx * 16, dy * 16, 16, 16)
    top = {(x, y) for x, y in solid if (x, y + FACE_HEIGHT) in solid}
    art, ramp = _masonry(area, 0), area.wall
    art.tint(box(0, 8, 16, 1), ramp.line)
    if area.name in ("port", "core"):
        art.tint(box(2, 11, 12, 2), ramp.line)
        art.tint(box(3, 11, 10, 1), area.neon.base)
        art.tint(box(3, 12, 10, 1), area.neon.shade)
    inner = top
    for _ in range(3):
        inner = inner - border(inner)
    art.fill(top, ramp.base)
    art.fill(inner, ramp.shade)
    art.fill({(x, y) for x, y in inner if x % 8 == 4 and y % 8 == 4}, ramp.base)
    art.fill({(x, y) for x, y in inner if (x, y - 1) not in inner}, ramp.line)
    lit = border(top - border(solid))
    art.fill(lit, PINK if area.name == "core" else ramp.light)
    if area.name == "forge":
        art.fill({(x, 4) for x in (3, 11)} & top - inner, ramp.line)
    art.fill({(x, y) for x, y in border(solid) if y < 15 or x in (0, 15)}, INK)
    return art


def face(area: Area, kind: int, tick: int = 0) -> Picture:
    """The lower half of a tall wall: plain, its two ends, or with a fitting."""
    art, ramp, neon = _masonry(area, 0), area.wall, area.neon
    art.fill(box(0, 12, 16, 3), ramp.line)
    art.fill(box(0, 12, 16, 1), ramp.base)
    if area.name == "forge":
        art.fill({(x, y) for x, y in box(0, 13, 16, 2) if (x + y) % 8 < 4}, ORANGE)
    art.fill(box(0, 15, 16, 1), INK)
    if kind in (1, 2):
        art.fill(box(15 * (kind - 1), 0, 1, 16), INK)
    elif kind == 3:
        art.part(box(4, 0, 8, 15), ramp._replace(line=INK), 2)
        art.fill(box(7, 2, 2, 10), neon.shade)
        art.fill(box(7, 3, 1, 7), neon.light)
    elif kind == 4:
        art.part(box(2, 2, 12, 8, 1), ramp, 1)
        art.fill({(x, y) for x, y in box(4, 3, 8, 6) if y % 2}, INK)
    elif kind == 5:
        for y in (2, 7):
            art.part(box(0, y, 16, 3), area.floor._replace(line=INK), 1)
            art.part(box(6, y - 1, 3, 5), ramp, 1)
    elif kind == 6:
        art.part(diamond(8, 6, 5, 5), neon._replace(line=INK), 2)
    elif kind == 7:
        art.part(box(1, 1, 14, 10, 1), ramp._replace(line=INK), 1)
        art.fill(box(2, 2, 12, 8), INK)
        for i in range(5):
            height = 1 + (i * i * 3 + tick * (i + 2)) % 6
            art.fill(box(3 + i * 2, 9 - height, 1, height), neon.shade)
            art.fill({(3 + i * 2, 9 - height)}, neon.light)
    return art


def floor(area: Area, light: bool = False) -> Picture:
    """One square of the chequer."""
    art, ramp = Picture(16, 16), area.floor
    own, other = (ramp.base, ramp.shade) if light else (ramp.shade, ramp.base)
    art.fill(CELL, own)
    if area.name == "port":
        art.fill(border(box(3, 3, 9, 9, 2)), other)
    elif area.name == "forge":
        for x, y in ((3, 3), (9, 9)):
            art.fill(trace((x, y + 2), (x + 2, y)), other)
            art.fill(trace((x, 12 - y), (x + 2, 14 - y)), other)
    elif area.name == "core":
        art.fill(border(diamond(7.5, 7.5, 6, 6)) | {(7, 7)}, other)
    else:
        key = ((3, 11), (3, 3), (11, 3), (11, 11), (6, 11), (6, 6), (8, 6), (8, 8))
        art.fill(trace(*key), other)
    art.fill(box(0, 0, 15, 1) | box(0, 0, 1, 15), ramp.base)
    art.fill(box(0, 15, 16, 1) | box(15, 0, 1, 16), ramp.shade)
    art.fill(
        trace((13, 15), (15, 15), (15, 13)) | chequer(box(0, 15, 16, 1)), ramp.line
    )
    art.fill(chequer(box(15, 0, 1, 16)), ramp.line)
    art.fill({(0, 0), (1, 0), (0, 1)} if light else set(), ramp.light)
    return art


def brink(area: Area, pits: int) -> Picture:
    """Floor with a lit lip towards pits: 1 north, 2 east, 4 south, 8 west."""
    art = floor(area)
    sides = ((0, 0, 16, 1), (15, 0, 1, 16), (0, 15, 16, 1), (0, 0, 1, 16))
    lips = ((0, 1, 16, 1), (14, 0, 1, 16), (0, 14, 16, 1), (1, 0, 1, 16))
    for strips, colour in ((lips, area.floor.light), (sides, area.neon.base)):
        for bit, strip in enumerate(strips):
            if pits >> bit & 1:
                art.fill(box(*strip), colour)
    return art


def cliff(area: Area, ends: int) -> Picture:
    """The side of the floor, in the pit below it: 1 ends on the left, 2 on the right."""
    art = Picture(16, 16)
    art.fill(box(0, 0, 16, 7), area.floor.line)
    art.fill(box(1, 1, 6, 3) | box(9, 1, 6, 3), area.floor.shade)
    art.fill(box(0, 6, 16, 1) | box(2, 7, 5, 2) | box(10, 7, 3, 4), NIGHT)
    art.fill(box(0, 7, 16, 1) - art.mask() | box(2, 9, 5, 1) | box(10, 11, 3, 1), INK)
    art.fill({(4, 7), (11, 9)}, area.neon.shade)
    for bit, x in enumerate((0, 15)):
        if ends >> bit & 1:
            art.fill(box(x, 0, 1, 8), INK)
    return art


def _marked(area: Area, mask: Mask, colour: int) -> Picture:
    art = floor(area)
    art.fill(mask, colour)
    return art


def _inlays(area: Area) -> list[Picture]:
    ramp = area.floor
    grate = _marked(area, box(2, 2, 12, 12, 1), ramp.line)
    grate.fill({(x, y) for x, y in box(3, 3, 10, 10) if y % 3 == 1}, ramp.base)
    grate.fill(box(3, 13, 10, 1), ramp.light)
    seal = _marked(area, ring(8, 8, 6, 6) | diamond(8, 8, 3, 3), ramp.light)
    worn = _marked(area, trace((2, 4), (5, 5), (6, 8), (9, 9), (10, 12)), ramp.line)
    worn.fill({(11, 3), (12, 3), (3, 11), (6, 5), (10, 9)}, ramp.light)
    stripes = {(x, y) for x, y in box(0, 5, 16, 6) if (x + y) % 8 < 4}
    warning = _marked(area, box(0, 4, 16, 8), ramp.line)
    warning.fill(stripes, ramp.light)
    return [grate, seal, worn, warning]


def _wires(area: Area, colour: int) -> list[Picture]:
    """Across, down, the four bends clockwise from north-east, a cross and a pad."""
    north, east = box(7, 0, 2, 9), box(7, 7, 9, 2)
    south, west = box(7, 7, 2, 9), box(0, 7, 9, 2)
    result = []
    for mask in (
        east | west,
        north | south,
        north | east,
        east | south,
        south | west,
        west | north,
        north | south | east | west,
        ring(8, 8, 8, 8, 2) | box(6, 6, 4, 4, 1),
    ):
        art = _marked(area, {(x + 1, y + 1) for x, y in mask}, area.floor.line)
        art.fill(mask, colour)
        result.append(art)
    return result


def conveyor(direction: int, tick: int) -> Picture:
    """A belt that runs north, east, south or west, two pixels a frame."""
    art = Picture(16, 16)
    for along in range(16):
        for across in range(16):
            phase = (along - tick * 2) % 8
            colour = NIGHT if phase == 7 else SLATE
            if 4 <= across < 12 and (phase + int(abs(across - 7.5))) % 8 in (4, 5):
                colour = YELLOW if 6 <= across < 10 else ORANGE
            colour = {0: SILVER, 1: IRON, 2: NIGHT, 14: IRON, 15: INK}.get(
                across, colour
            )
            far = 15 - along if direction in (0, 3) else along
            art.pixels[(far, across) if direction % 2 else (across, far)] = colour
    return art


def glitch(tick: int) -> Picture:
    """Corrupted floor, which hurts."""
    art = Picture(16, 16)
    art.fill(CELL, CRIMSON)
    for i in range(8):
        x = (i * i * 5 + tick * (4 if i % 2 else -4)) % 16
        art.fill(box(x, i * 2, 5, 2), (INK, RED)[i % 2])
        art.fill(box(x + 8, i * 2, 2, 1), WHITE if (i + tick) % 4 == 0 else PINK)
    return art.wrapped()


@cache
def tiles(area: Area) -> list[tuple[str, Picture]]:
    """Every tile of an area in order, with its class."""
    north, west = box(0, 0, 16, 4), box(0, 0, 3, 16)
    shadows = (north, west, north | west, north & west)
    groups = (
        ("wall", [wall(area, mask) for mask in WALLS]),
        ("pit", [Picture(16, 16)]),
        ("floor", [brink(area, pits) for pits in range(16)]),
        ("pit", [cliff(area, ends) for ends in range(4)]),
        ("floor", [_marked(area, mask, area.floor.line) for mask in shadows]),
        ("wall", [face(area, kind) for kind in range(7)]),
        ("floor", [floor(area, light=True), *_inlays(area)]),
        ("wall", [face(area, 7, tick) for tick in range(4)]),
        ("floor", _wires(area, area.floor.light) + _wires(area, area.neon.light)),
        *(
            (f"belt {name}", [conveyor(direction, tick) for tick in range(4)])
            for direction, name in enumerate(("north", "east", "south", "west"))
        ),
        ("glitch", [glitch(tick) for tick in range(4)]),
        ("floor", [_arrow(area, direction) for direction in range(4)]),
    )
    return [(kind, art) for kind, group in groups for art in group]


def _arrow(area: Area, direction: int) -> Picture:
    mask = diamond(8, 8, 6, 6) & box(0, 0, 16, 8) | box(6, 8, 4, 5)
    for _ in range(direction):
        mask = {(15 - y, x) for x, y in mask}
    return _marked(area, mask, area.floor.light)


def sheets() -> Sheets:
    """A tileset for each area."""
    result: Sheets = {}
    for area in AREAS:
        pictures = [art for _, art in tiles(area)]
        result[f"{area.name}_tiles"] = [
            pictures[i : i + COLUMNS] for i in range(0, len(pictures), COLUMNS)
        ]
    return result
