"""Turns the sketches in `rooms/` into Tiled maps, choosing each tile by its neighbours.

A file holds the rooms of one area, parted by blank lines. A room is its name, `;`
comments, what its digits stand for, and the 13 rows of the screen below the gauges.

    .  floor   ~  pit   #  wall   =  a tall wall's face   %  glitch   ^ > v <  belts

The other letters are objects: see `OBJECTS`. A digit's line may add `on=Pane`, `with=Owl`
for an enemy that starts on it, or `ground=%`.
"""

import random
from collections import deque
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from .tiles import AROUND, WALLS

SKETCHES = Path(__file__).resolve().parent / "rooms"
WIDTH, HEIGHT, FIRST_ROW = 20, 15, 2
SIDES = AROUND[::2]

OBJECTS = {
    "@": "Start",
    "E": "Exit secret=false",
    "W": "Exit secret=true",
    "*": "Data",
    "Q": "Crystal",
    "+": "Charger",
    "&": "Healer",
    "$": "SavePoint",
    "?": "Terminal",
    "!": "Prop",
    ":": "Pane",
    "c": "Crate iron=false",
    "i": "Crate iron=true",
    "k": "Cracked",
    "P": "Post",
    "F": "Owl",
    "D": "Rocket",
    "M": "Imp",
    "S": "Bulb",
    "H": "Weight",
    "X": "Thorn way=east",
    "x": "Thorn way=south",
    "T": "Turret",
    "B": "Pepper",
}

BRINK, CLIFF, SHADOW, FACE, LIGHT_FLOOR, INLAY, MONITOR = 48, 64, 68, 72, 79, 80, 84
WIRE, PAD = 88, 103
WIRES = ("ew", "ns", "en", "es", "sw", "nw")
ANIMATED = {"^": 104, ">": 108, "v": 112, "<": 116, "%": 120}

Cell = tuple[int, int]


class Thing(NamedTuple):
    """An object of a map."""

    kind: str
    cell: Cell
    letter: str
    properties: dict[str, str]


class Room:
    """A sketch, split into its ground and the things on it."""

    def __init__(self, sketch: str) -> None:
        self.name, *lines = (t for t in sketch.splitlines() if not t.startswith(";"))
        legend = OBJECTS | {line[0]: line[2:] for line in lines if " " in line}
        rows = [line for line in lines if " " not in line]
        if [len(row) for row in rows] != [WIDTH] * (HEIGHT - FIRST_ROW):
            raise ValueError(f"{self.name} is not {WIDTH} by {HEIGHT - FIRST_ROW}")
        self.ground: dict[Cell, str] = {}
        self.things: list[Thing] = []
        for y, row in enumerate(rows, FIRST_ROW):
            for x, letter in enumerate(row):
                self.ground[x, y] = letter
                if letter in legend:
                    self._place((x, y), letter, legend[letter])

    def _place(self, cell: Cell, letter: str, description: str) -> None:
        kind, *settings = description.split()
        properties = dict(setting.split("=") for setting in settings)
        under = properties.pop("on", None)
        rider = properties.pop("with", None)
        ground = properties.pop("ground", ".")
        if under:
            self.things.append(Thing(under, cell, letter, {}))
        self.things.append(Thing(kind, cell, letter, properties))
        if rider:
            self.things.append(Thing(rider, cell, letter, {}))
        self.ground[cell] = "~" if under or kind in ("Pane", "Bridge") else ground

    def near(self, cell: Cell, step: Cell) -> str:
        """The ground a step away."""
        return self.ground.get((cell[0] + step[0], cell[1] + step[1]), "~")


def _route(room: Room, start: Cell, ends: set[Cell]) -> list[Cell]:
    """The shortest way over inner floor, going straight on where it can."""
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        x, y = path[-1]
        if (x, y) in ends:
            return path
        for dx, dy in SIDES:
            cell = (x + dx, y + dy)
            inner = all(room.near(cell, side) != "~" for side in SIDES)
            if room.ground.get(cell) == "." and inner and cell not in seen:
                seen.add(cell)
                queue.append([*path, cell])
    return []


def _wires(room: Room) -> dict[Cell, int]:
    """Tracks in the floor from each switch to its gate."""
    tiles = {}
    wired = [thing for thing in room.things if "channel" in thing.properties]
    for switch in (thing for thing in wired if thing.kind.endswith("Plate")):
        gates = {
            gate.cell
            for gate in wired
            if gate.kind == "Gate" and gate.properties == switch.properties
        }
        path = _route(room, switch.cell, gates)
        for (before, (x, y)), after in zip(pairwise(path), path[2:], strict=False):
            ends = ("nesw"[SIDES.index((u - x, v - y))] for u, v in (before, after))
            tiles[x, y] = WIRE + WIRES.index("".join(sorted(ends)))
    return tiles


def _wall(room: Room, cell: Cell) -> int:
    walls = [room.near(cell, step) == "#" for step in AROUND]
    for corner in (1, 3, 5, 7):
        walls[corner] &= walls[corner - 1] and walls[(corner + 1) % 8]
    return WALLS.index(sum(wall << bit for bit, wall in enumerate(walls)))


def _floor(room: Room, cell: Cell, dice: random.Random) -> int:
    pits = sum((room.near(cell, side) == "~") << bit for bit, side in enumerate(SIDES))
    if pits:
        return BRINK + pits
    north, west = (room.near(cell, side) in "#=" for side in ((0, -1), (-1, 0)))
    if north or west:
        return SHADOW + north + west * 2 - 1
    if dice.random() < 0.06:
        return INLAY + dice.choice((0, 2))
    return LIGHT_FLOOR if sum(cell) % 2 else BRINK


def _tile(room: Room, cell: Cell, dice: random.Random) -> int | None:
    letter = room.near(cell, (0, 0))
    if letter == "#":
        return _wall(room, cell)
    if letter == ".":
        return _floor(room, cell, dice)
    if letter == "=":
        for end, side in enumerate(((-1, 0), (1, 0)), 1):
            if room.near(cell, side) != "=":
                return FACE + end
        fittings = (FACE + 3, FACE + 4, FACE + 6, MONITOR, MONITOR)
        return dice.choice(fittings) if cell[0] % 2 else FACE
    if letter != "~":
        return ANIMATED[letter]
    if room.near(cell, (0, -1)) == "~":
        return None
    left, right = (room.near(cell, (dx, -1)) == "~" for dx in (-1, 1))
    return CLIFF + left + right * 2


def _add_object(group: Element, room: Room, number: int, thing: Thing) -> None:
    x, y = (str(side * 16) for side in thing.cell)
    place = {"x": x, "y": y, "width": "16", "height": "16"}
    element = SubElement(
        group, "object", {"id": str(number), "type": thing.kind} | place
    )
    properties = SubElement(element, "properties") if thing.properties else element
    for name, value in thing.properties.items():
        kind = "bool" if value in ("true", "false") else "string"
        if name == "to":
            kind = "object"
            value = str(1 + [other.letter for other in room.things].index(value))
        elif value.isdigit():
            kind = "int"
        SubElement(properties, "property", name=name, type=kind, value=value)


def _map(area: str, room: Room) -> str:
    dice = random.Random(room.name)
    marks = _wires(room) | {t.cell: PAD for t in room.things if t.kind == "Landing"}
    tiles = [
        [marks.get((x, y), _tile(room, (x, y), dice)) for x in range(WIDTH)]
        for y in range(HEIGHT)
    ]
    rows = (",".join(str(0 if t is None else t + 1) for t in row) for row in tiles)
    size = {"width": str(WIDTH), "height": str(HEIGHT)}
    root = Element("map", version="1.10", orientation="orthogonal")
    root.attrib |= size | {"tilewidth": "16", "tileheight": "16", "nextlayerid": "3"}
    root.set("nextobjectid", str(len(room.things) + 1))
    SubElement(root, "tileset", firstgid="1", source=f"../{area}.tsx")
    layer = SubElement(root, "layer", {"id": "1", "name": "ground"} | size)
    SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    group = SubElement(root, "objectgroup", id="2", name="objects")
    for number, thing in enumerate(room.things, 1):
        _add_object(group, room, number, thing)
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def files() -> dict[str, str]:
    """Every map, by its path in `assets/`."""
    return {
        f"room/{room.name}.tmx": _map(path.stem, room)
        for path in sorted(SKETCHES.rglob("*.txt"))
        for room in map(Room, path.read_text(encoding="utf-8").split("\n\n"))
    }
