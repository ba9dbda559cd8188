"""The dungeons' tiles, in the order that src/view/world.rs names them."""

import math
import random
from dataclasses import dataclass

from kyotai_art.dither import dither
from PIL import Image

from .style import Pictures, Sketch

SIDE = 24
REMEMBERED_GLOOM = 0.36
UNKNOWN_GLOOM = REMEMBERED_GLOOM
UNKNOWN = 19


@dataclass(frozen=True)
class Theme:
    """All that can be walked on is of one light material, and the rock is of a dark one."""

    floor: str
    wall: str
    lump: str
    """One piece of the rock, about the middle of a tile."""
    gem: str
    """What is here and there in unexplored rock."""
    litter: tuple[str, str]
    hanging: str
    flame: str
    prop: str
    """It stands against a wall, where nobody can walk."""


THEMES = {
    "forest": Theme(
        "flag",
        "ruin",
        "ink3 e 12 14 7.6 6; fern1 e 12 12 7.4 6; fern2 e 11 10 5.6 3.8; fern1 e 13 13 4 2.4; fern3 d 8 9 9 8 12 8",
        "rose2 d 11 10 13 10 12 9 12 11; gold2 d 12 10; pink2 d 6 15 17 16",
        (
            "leaf2 e 9 15 5 2.6; leaf2 e 13 18 4 2; leaf3 d 6 14 9 13 13 17",
            "leaf1 l 1 15 10 14 6; leaf2 l 1 17 10 18 6; leaf2 l 1 16 10 16 7; bone3 d 14 5; gold2 d 18 5",
        ),
        "fern2 l 2 7 0 6 8 8 15; fern2 l 1 16 0 17 10; leaf e 5 6 2 1.4; leaf e 9 12 2 1.4; leaf e 18 8 2 1.4",
        "fire",
        "bone r 7 14 4 10; rose e 9 12 7 4.4; bone3 d 6 11 10 9 12 12; bone r 17 19 2 5; rose e 18 18 4 2.6",
    ),
    "mine": Theme(
        "tan",
        "stone",
        "ink0 p 4 11 9 6 17 7 21 13 17 20 7 19; stone0 p 5 11 9 6 17 7 20 13 16 18 8 17; stone1 p 5 11 9 6 17 7 14 12; stone2 l 1 6 10 9 6 13 6",
        "fire0 l 2 6 15 11 12 13 14 18 9; fire2 l 1 8 14 11 12 13 14; fire3 d 11 12",
        (
            "tan0 l 1 4 16 9 13 13 16 19 12; fire2 l 1 7 14 9 13 13 16; fire3 d 10 14",
            "tan e 15 9 3 2; tan e 9 17 2 1.5; tan e 19 12 1.5 1.2",
        ),
        "wood r 9 3 6 21; night r 9 8 6 8; gold3 r 10 10 4 4; fire2 d 10 13 13 13",
        "fire",
        "wood r 2 10 12 14; wood0 l 1 2 10 13 23; wood0 l 1 13 10 2 23; tan e 18 18 4.6 6; steel1 l 1 14 16 22 16; steel1 l 1 14 20 22 20",
    ),
    "spire": Theme(
        "rime",
        "blue",
        "ink3 p 5 14 12 3 20 14 12 21; navy1 p 6 13 12 3 18 13 12 19; navy2 p 6 13 12 3 12 16; navy3 l 1 9 8 12 3",
        "ice2 l 1 12 8 12 16; ice2 l 1 8 12 16 12; ice3 e 12.5 12.5 1.5 1.5",
        (
            "rime2 l 1 5 18 12 11; rime2 l 1 10 18 17 11; snow2 d 12 11",
            "rime2 e 15 16 5 2.4; snow2 e 14 15 3.4 1.6",
        ),
        "navy1 r 8 10 8 10; navy1 e 12 10 4 4; snow2 d 10 10 13 14; snow p 1 3 6 3 3 12; snow p 18 3 23 3 21 10",
        "ice",
        "snow p 8 24 8 11 12 5 16 11 16 24; ice p 2 24 3 15 8 24; ice p 16 24 21 14 22 24",
    ),
    "phantom": Theme(
        "steel",
        "violet",
        "plum1 e 12 13 7.6 6.4; plum2 e 12 12 6.6 5.4; plum1 l 1 8 13 10 10 14 10 15 13 12 14; plum3 l 1 7 9 10 7 13 7",
        "ink0 e 12 12 6 3.4; pink1 e 12 12 2.6 2.6; ink0 r 11 11 2 3",
        (
            "steel2 o 12 12 6 6; violet3 d 12 6 6 12 17 12",
            "steel0 l 1 5 8 10 12 9 18; pink1 d 16 7 15 8 17 8 16 9",
        ),
        "ink0 e 12 13 7 4; pink2 e 12 13 3 3; ink0 r 11 11 2 4",
        "pink",
        "white r 5 20 14 4; white r 8 13 8 7; white e 12 9 5 5; ink0 r 9 8 2 2; ink0 r 13 8 2 2",
    ),
    "zero": Theme(
        "steel",
        "white",
        "ink3 r 6 6 12 12; navy1 r 7 7 10 10; navy2 l 1 7 7 16 7; navy2 d 8 15 15 15",
        "ice0 l 1 0 12 8 12 12 8 16 8; ice2 r 16 7 2 2; ice2 d 8 12",
        ("steel2 l 1 0 12 8 12 12 8 22 8; ice2 d 8 12 12 8", "steel2 o 12 12 6 6"),
        "ink1 r 4 6 16 14; ice2 o 12 13 4.4 5.4",
        "ice",
        "steel r 4 8 16 16; navy1 r 6 10 12 7; lime2 l 1 7 14 10 12 13 15 16 11; rose2 d 7 20; gold2 d 11 20",
    ),
}


def _flat(paint: str) -> Sketch:
    return Sketch(SIDE, SIDE).draw(f"{paint} r 0 0 24 24")


def _speckle(tile: Sketch, seed: int, count: int, by: int) -> Sketch:
    dice = random.Random(seed)
    for _ in range(count):
        x, y = dice.randrange(1, 21), dice.randrange(2, 22)
        for step in range(dice.randint(1, 2)):
            tile.darken((x + step, y), by)
    return tile


def _floor(theme: Theme, variant: int) -> Sketch:
    m = theme.floor
    tile = _flat(f"{m}1").draw(
        f"{m}0 l 1 2 23 21 23; {m}0 l 1 23 2 23 21; {m}2 l 1 1 0 6 0; {m}2 l 1 0 1 0 4"
    )
    if variant == 1:
        tile.draw(f"{m}0 l 1 23 14 19 15 17 19; {m}2 d 18 14 16 18")
    _speckle(tile, variant, 3, -1)
    return tile.draw(theme.litter[variant - 2]) if variant > 1 else tile


def _path(theme: Theme, variant: int) -> Sketch:
    """Small flags of the floor's own stone."""
    m = theme.floor
    tile = _speckle(_flat(f"{m}1"), variant, 2, 1)
    for x, y in ((0, 0), (12, 0), (-6, 12), (6, 12), (18, 12)):
        tile.draw(
            f"{m}0 l 1 {x + 1} {y + 11} {x + 11} {y + 11} {x + 11} {y + 2}; {m}2 l 1 {x + 1} {y} {x + 3 + 3 * variant} {y}"
        )
    return tile


def _shaded(tile: Sketch) -> Sketch:
    for x, y in list(tile.pixels):
        if y < 3 or y < 7 and dither(x, y) > (y - 2) / 5:
            tile.darken((x, y))
    return tile


def _face(theme: Theme, variant: int) -> Sketch:
    m, tile = theme.wall, _flat(f"{theme.wall}0")
    for row in range(3):
        for x in range(-6 * (row % 2), SIDE, 12):
            tone = 2 if row == 0 and (x // 6 + variant) % 3 else 1
            y = 3 + 7 * row
            tile.draw(
                f"{m}{tone} r {x} {y} 11 6; {m}{tone + 1} l 1 {x} {y} {x + 4 + variant * 3} {y}"
            )
    _speckle(tile, variant + 7, 7, 1)
    tile.draw(f"{m}3 r 0 0 24 1; {m}2 r 0 1 24 1; ink0 r 0 2 24 1; ink0 r 0 23 24 1")
    return tile.draw(theme.hanging) if variant == 2 else tile


def _glowing(tile: Sketch, middle: int, radius: int) -> Sketch:
    """Lit from a point half way across, and so far down."""
    for x, y in list(tile.pixels):
        if math.hypot(x - 11.5, y - middle) < radius - 5 * dither(x, y):
            tile.darken((x, y), -1)
    return tile


def _torch(theme: Theme, flicker: int) -> Sketch:
    m = theme.flame
    return _glowing(_face(theme, 0), 13, 13 + flicker).draw(
        "ink0 r 10 14 4 8; wood2 r 11 15 2 6; ink0 r 8 14 8 2;"
        f"{m}1 e 12 11 4 3.6; {m}1 p 8 11 {11 + 2 * flicker} 2 16 11;"
        f"{m}2 e 12 11 2.8 3; {m}3 e 12 12 1.6 {2 + flicker}"
    )


def _furnished(theme: Theme) -> Sketch:
    tile = _face(theme, 1)
    tile.pixels |= Sketch(SIDE, SIDE).draw(theme.prop).ring(("ink", 0)).pixels
    return tile


def _rock(theme: Theme) -> Sketch:
    """Lumps that run on from one tile to the next."""
    tile = _flat("ink3")
    spots = ((6, 0), (18, 2), (0, 12), (12, 13))
    wraps = (-SIDE, 0, SIDE)
    places = sorted((y + j, x + i) for x, y in spots for i in wraps for j in wraps)
    for y, x in places:
        if -10 < x < SIDE + 10 and -10 < y < SIDE + 10:
            tile.draw(theme.lump, at=(x - 12, y - 12))
    return tile


def _top(theme: Theme, rims: int) -> Sketch:
    """Rock, with a kerb on each side that faces a floor."""
    m = theme.wall
    edges = (
        f"ink0 r 0 0 24 6; {m}1 r 0 1 24 4; {m}2 r 0 1 24 2; {m}0 d 5 2 5 3 5 4 17 2 17 3 17 4",
        f"ink0 r 18 0 6 24; {m}1 r 19 0 4 24; {m}2 r 21 0 2 24; {m}0 l 1 19 5 21 5; {m}0 l 1 19 17 21 17",
        "ink0 r 0 23 24 1",
        f"ink0 r 0 0 6 24; {m}1 r 1 0 4 24; {m}2 r 1 0 2 24; {m}0 l 1 2 5 4 5; {m}0 l 1 2 17 4 17",
    )
    return _rock(theme).draw(
        ";".join(edge for side, edge in enumerate(edges) if rims >> side & 1)
    )


def _pool(theme: Theme, ripple: int) -> Sketch:
    tile = _top(theme, 0).draw(
        "steel r 0 0 24 22; navy1 r 2 2 20 18; blue1 r 2 5 20 15; blue2 l 1 4 17 8 17"
    )
    if ripple:
        tile.draw(
            f"navy1 e 12 12 4 1.6; navy1 p 15 12 19 9 19 15; ice2 o 11 12 {3 + 3 * ripple} {2 + 2 * ripple}"
        )
    return tile


def _tileset(theme: Theme) -> list[Sketch]:
    vein = "gold p 4 12 8 7 11 12 7 16; gold p 13 16 17 11 20 17 16 20; snow p 14 8 16 5 19 8"
    glints = (
        "snow3 l 1 8 5 8 11; snow3 l 1 5 8 11 8",
        "snow3 l 1 17 10 17 16; snow3 l 1 14 13 20 13",
    )
    stairs = "white r 1 1 22 22; ink0 r 3 3 18 18; white3 r 3 3 18 3; white2 r 4 7 16 3; white1 r 5 11 14 3; white0 r 6 15 12 2; stone1 r 7 18 10 2"
    sigil = "{0} o 12 12 10 10; {0} l 1 12 3 19 16 4 16 12 3; {0} e 12 12 2 2"
    return [
        *(_floor(theme, variant) for variant in range(4)),
        *(_path(theme, variant) for variant in range(2)),
        _shaded(_floor(theme, 0)),
        _shaded(_path(theme, 0)),
        *(_face(theme, variant) for variant in range(3)),
        *(_face(theme, 0).draw(f"{vein}; {glint}") for glint in glints),
        _floor(theme, 0).draw(stairs),
        *(_floor(theme, 0).draw(sigil.format(paint)) for paint in ("ice2", "ice3")),
        *(_pool(theme, ripple) for ripple in (1, 2, 0)),
        _rock(theme),
        *(_top(theme, rims) for rims in range(16)),
        *(_torch(theme, flicker) for flicker in range(2)),
        *(_glowing(_floor(theme, 0), 4, 14 + flicker) for flicker in range(2)),
        _furnished(theme),
    ]


def _sheet(theme: Theme) -> list[Image.Image]:
    """In the light, and then as remembered. Unexplored rock has a plain drawing and a rarer one."""
    tiles = _tileset(theme)
    lit = [tile.gloomy(0) for tile in tiles]
    remembered = [tile.gloomy(REMEMBERED_GLOOM) for tile in tiles]
    lit[UNKNOWN] = _rock(theme).gloomy(UNKNOWN_GLOOM)
    remembered[UNKNOWN] = _rock(theme).draw(theme.gem).gloomy(UNKNOWN_GLOOM)
    return lit + remembered


def pictures() -> Pictures:
    """A sheet for each theme."""
    return {f"tiles/{name}": _sheet(theme) for name, theme in THEMES.items()}
