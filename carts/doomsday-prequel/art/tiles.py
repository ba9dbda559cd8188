"""The dungeons' tiles, in the order that src/view/world.rs names them."""

import random
from dataclasses import dataclass

from kyotai_art.dither import dither

from .style import Pictures, Sketch

SIDE = 24
REMEMBERED_GLOOM = 0.52


@dataclass(frozen=True)
class Theme:
    """Materials, with scripts for two ornaments of the floor and one of the wall."""

    floor: str
    path: str
    wall: str
    top: str
    litter: tuple[str, str]
    hanging: str


THEMES = {
    "forest": Theme(
        "ruin",
        "wood",
        "ruin",
        "fern",
        (
            "fern2 e 8 15 6 3.4; fern2 e 13 18 5 2.6; leaf2 d 5 14 8 13 9 16 13 17 15 18",
            "fern2 e 16 9 4 2; leaf2 l 1 15 9 14 6; leaf2 l 1 17 9 18 6; bone3 d 14 5; gold2 d 18 5",
        ),
        "fern2 l 2 7 0 6 8 8 15; fern2 l 1 16 0 17 10; leaf e 5 6 2 1.4; leaf e 9 12 2 1.4; leaf e 18 8 2 1.4",
    ),
    "mine": Theme(
        "tan",
        "wood",
        "red",
        "bark",
        (
            "bark0 l 1 4 16 9 13 13 16 19 12; fire1 l 1 7 14 9 13 13 16; fire3 d 10 14",
            "wood e 15 9 3 2; wood e 9 17 2 1.5; wood e 19 12 1.5 1.2",
        ),
        "wood r 9 3 6 21; night r 9 8 6 8; gold3 r 10 10 4 4; fire2 d 10 13 13 13",
    ),
    "spire": Theme(
        "blue",
        "blue",
        "white",
        "steel",
        (
            "blue2 l 1 5 18 12 11; blue2 l 1 10 18 17 11; snow2 d 12 11",
            "snow1 e 15 16 5 2.4; snow2 e 14 15 3.4 1.6",
        ),
        "navy1 r 8 10 8 10; navy1 e 12 10 4 4; snow2 d 10 10 13 14; snow p 1 3 6 3 3 12; snow p 18 3 23 3 21 10",
    ),
    "phantom": Theme(
        "steel",
        "stone",
        "violet",
        "plum",
        (
            "violet2 o 12 12 6 6; violet3 d 12 6 6 12 17 12",
            "plum0 l 1 5 8 10 12 9 18; pink1 d 16 7 15 8 17 8 16 9",
        ),
        "ink0 e 12 13 7 4; pink2 e 12 13 3 3; ink0 r 11 11 2 4",
    ),
    "zero": Theme(
        "stone",
        "steel",
        "white",
        "navy",
        ("navy2 l 1 0 12 8 12 12 8 22 8; ice2 d 8 12 12 8", "ice0 o 12 12 6 6"),
        "ink1 r 4 6 16 14; ice2 o 12 13 4.4 5.4",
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
    m = theme.path
    tile = _speckle(_flat(f"{m}1"), variant, 6, 1)
    for x, y in (
        ((5, 5), (17, 9), (8, 17), (19, 20))
        if variant
        else ((7, 7), (18, 4), (15, 16), (4, 19))
    ):
        tile.draw(f"{m}0 e {x} {y + 1} 3 2; {m}2 e {x} {y} 3 2")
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
            tone = 2 if row < 2 and (x // 6 + row + variant) % 5 else 1
            y = 3 + 7 * row
            tile.draw(
                f"{m}{tone} r {x} {y} 11 6; {m}{tone + 1} l 1 {x} {y} {x + 4 + variant * 3} {y}"
            )
    _speckle(tile, variant + 7, 7, 1)
    tile.draw(f"{theme.top}3 r 0 0 24 1; {theme.top}2 r 0 1 24 2; ink0 r 0 23 24 1")
    for x in range(3 * variant, SIDE, 7):
        tile.draw(f"{theme.top}2 r {x} 3 3 1")
    return tile.draw(theme.hanging) if variant == 2 else tile


def _top(theme: Theme, rims: int) -> Sketch:
    m, tile = theme.top, _flat(f"{theme.top}1")
    for x, y in ((6, 5), (18, 9), (9, 16), (20, 21)):
        tile.draw(
            f"{m}0 e {x} {y + 1} 3.6 2.2; {m}2 e {x} {y} 3.6 2.2; {m}1 e {x + 1} {y + 1} 3 1.6"
        )
    edges = (
        f"{m}2 r 0 0 24 4; {m}3 r 0 1 24 1; ink0 r 0 0 24 1",
        f"{m}2 r 20 0 4 24; {m}3 r 22 0 1 24; ink0 r 23 0 1 24",
        f"{m}2 r 0 22 24 2",
        f"{m}2 r 0 0 4 24; {m}3 r 1 0 1 24; ink0 r 0 0 1 24",
    )
    return tile.draw(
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
        _flat("ink0").draw(
            "ink3 l 1 3 6 6 5 9 6; ink3 l 1 15 18 18 17 21 18; ink3 d 18 4 6 17"
        ),
        *(_top(theme, rims) for rims in range(16)),
    ]


def pictures() -> Pictures:
    """Each theme in the light, and then as it is remembered."""
    return {
        f"tiles/{name}": [
            tile.gloomy(gloom)
            for gloom in (0, REMEMBERED_GLOOM)
            for tile in _tileset(theme)
        ]
        for name, theme in THEMES.items()
    }
