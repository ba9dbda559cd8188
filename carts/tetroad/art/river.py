"""The river, its banks, and what splashes in it."""

import math
from random import Random

from kyotai_art.files import File, sheet
from kyotai_art.stencil import joined
from PIL import Image

from .colors import (
    FUR,
    GOLD,
    GRASS,
    INK,
    PINE,
    ROSE,
    SAND,
    SKY,
    SLATE,
    SNOW,
    TEAMS,
    WATER,
    WHITE,
    Ramp,
)
from .style import Pictures, Sketch


def water(phase: int) -> Sketch:
    """A tile whose ripples swell and shrink. It is quiet, so that the roads stand out."""
    sketch = Sketch(64, 64)
    sketch.fill(sketch.stencil().slab(0, 0, 63, 63), WATER[1])
    dice = Random(4)
    for number in range(16):
        x = number % 4 * 16 + dice.randrange(10) + number // 4 % 2 * 8
        y = number // 4 * 16 + dice.randrange(12)
        half = (1, 2, 3, 4, 3, 2)[(phase + dice.randrange(6)) % 6]
        for left in (x, x - 64):
            ends = (
                (left - half - 1, y),
                (left - half, y + 1),
                (left + half, y + 1),
                (left + half + 1, y),
            )
            sketch.fill(
                sketch.stencil().rod(*ends), WATER[2] if number % 3 else WATER[0]
            )
    return sketch


def water_sheet() -> File:
    """Indexed from dark to light, so that each river can give it colours of its own."""
    name, picture = sheet("water", [water(phase) for phase in range(6)])
    assert isinstance(picture, Image.Image)
    ramp = bytes.fromhex("".join(color[1:] for color in WATER))
    reds = list(ramp[::3])
    places = [reds.index(red) if red in reds else 0 for red in range(256)]
    indexed = picture.getchannel("R").point(places)
    indexed.putpalette(ramp)
    return name, indexed


ROCKS = (
    ((3, 15), (4, 8), (9, 3), (14, 4), (18, 10), (18, 16), (11, 18)),
    ((3, 16), (3, 10), (6, 5), (12, 5), (15, 3), (18, 8), (18, 16), (10, 18)),
    ((3, 15), (5, 6), (8, 2), (12, 4), (13, 7), (17, 8), (18, 16), (12, 18), (6, 18)),
)


def _rock(kind: int, phase: int) -> Sketch:
    """A mossy boulder in a ring of foam."""
    sketch = Sketch(22, 22)
    sketch.fill(
        sketch.stencil().oval(phase, 11, 21 - phase, 21 - phase), SKY[1 + phase]
    )
    body = sketch.stencil().facet(*ROCKS[kind])
    sketch.fill(body.swollen(), INK)
    sketch.fill(body, SLATE[1])
    sketch.fill(body.within(body.moved(-2, -3)), SLATE[2])
    top = body.within(body.moved(-4, -7))
    sketch.fill(top, SNOW[0])
    sketch.fill(top.without(body.moved(1, 1)), SNOW[1])
    key = {"d": GRASS[0], "l": GRASS[1], "k": SLATE[0]}
    sketch.stamp(11 - 3 * kind, 6 + 2 * kind, ".ll. lldd .d..", key)
    sketch.stamp(9 + kind, 12, "..k .k. .k. k..", key)
    return sketch


def tree(sketch: Sketch, x: int, y: int, size: int, ramp: Ramp = PINE) -> None:
    """A round tree whose crown is centred on a point."""
    sketch.inked(sketch.stencil().slab(x - 1, y, x + 2, y + size + 4), FUR, 1)
    lobe = size * 3 // 5
    spots = ((0, -5), (-5, -1), (5, -1), (-3, 4), (4, 4))
    lobes = [
        sketch.stencil().disc(x + i * size // 10, y + j * size // 10, lobe, lobe)
        for i, j in spots
    ]
    sketch.fill(
        joined(
            *(
                each.moved(i, j)
                for each in lobes
                for i, j in ((1, 0), (-1, 0), (0, 1), (0, -1))
            )
        ),
        INK,
    )
    for each in reversed(lobes):
        sketch.shaded(each, ramp, 3)


def _bank(seed: int) -> Sketch:
    """A left bank, whose shore is 6 pixels from its right edge."""
    sketch, dice = Sketch(96, 192), Random(seed)

    def shore(x: int, swing: float) -> list[tuple[int, int]]:
        edge = [
            (round(x + swing * (math.sin(y / 9 + seed) + math.sin(y / 4) / 2)), y)
            for y in range(192)
        ]
        return [(0, 0), *edge, (0, 191)]

    for x, swing, color in (
        (92, 1.4, SKY[0]),
        (90, 1.2, SKY[2]),
        (89, 1, SAND[0]),
        (87, 1, SAND[1]),
        (82, 2, GRASS[0]),
        (81, 2, GRASS[1]),
    ):
        sketch.fill(sketch.stencil().facet(*shore(x, swing)), color)
    key = {"d": GRASS[0], "l": GRASS[2], "w": WHITE, "y": GOLD[1], "r": ROSE[2]}
    plants = (
        "d.d .d.",
        "l.l.l .l.l.",
        "d.d.d .d.d.",
        "l.l .l.",
        ".w. wyw .w.",
        ".r. ryr .r.",
    )
    for _ in range(130):
        sketch.stamp(dice.randrange(76), dice.randrange(190), dice.choice(plants), key)
    for y in range(20, 192, 47):
        sketch.inked(sketch.stencil().disc(84, y + dice.randrange(20), 2, 1), SNOW, 1)
    for y in range(0, 200, 17):
        for x in (4, 28, 52):
            if x == 52 or dice.random() < 0.75:
                ramp = GRASS if dice.random() < 0.3 else PINE
                tree(
                    sketch,
                    x + dice.randrange(-4, 4),
                    y + dice.randrange(6),
                    dice.randrange(9, 12),
                    ramp,
                )
    return sketch


def _flag(ramp: Ramp, phase: int) -> Sketch:
    sketch = Sketch(18, 26)
    sketch.fill(sketch.stencil().slab(2, 2, 2, 24), SAND[2])
    sketch.stamp(1, 1, "yyy yyy", {"y": GOLD[1]})
    for x in range(12):
        top = 4 + round(math.sin(x / 2 - phase * math.pi / 2) * min(1, x / 4))
        for y in range(9):
            color = WHITE if (x // 3 + y // 3) % 2 else ramp[1]
            sketch.fill(sketch.stencil().slab(3 + x, top + y, 3 + x, top + y), color)
    return sketch.outlined()


def _goal(ramp: Ramp, *, lit: bool) -> Sketch:
    """Chequers on a goal column: the flag's for the mover, and else faint."""
    sketch = Sketch(18, 18)
    for y in range(18):
        for x in range(18):
            if (x // 9 + y // 9) % 2 == 0 and (lit or (x + y) % 2):
                color = ramp[2] if lit else ramp[1]
                sketch.fill(sketch.stencil().slab(x, y, x, y), color)
    return sketch


def _buoys() -> Sketch:
    sketch = Sketch(18, 7)
    sketch.fill(sketch.stencil().rod((0, 2), (4, 3), (13, 3), (17, 2)), SAND[1])
    sketch.inked(sketch.stencil().disc(9, 3, 3, 2), ROSE, 1)
    sketch.fill(sketch.stencil().slab(9, 1, 9, 5), WHITE)
    return sketch


def _wave(phase: int) -> Sketch:
    """The head of a flood, rushing down."""
    sketch, dice = Sketch(30, 44), Random(phase)
    sketch.fill(sketch.stencil().facet((9, 0), (20, 0), (25, 32), (4, 32)), SKY[0])
    for x in range(9, 22, 3):
        sketch.fill(
            sketch.stencil().rod((x, dice.randrange(14)), (x + (x - 15) // 3, 30)),
            SKY[1 + x % 2],
        )
    for y in (24, 30, 35):
        for x in (7, 14, 22):
            size = dice.randrange(3, 7)
            foam = sketch.stencil().disc(
                x + dice.randrange(-1, 2), y + (3 if x == 14 else 0), size, size - 1
            )
            sketch.shaded(foam, (SKY[1], WHITE, WHITE))
    return sketch


def _ripple(phase: int) -> Sketch:
    sketch = Sketch(34, 26)
    size = 8 + 2 * phase
    ring = (
        sketch.stencil()
        .disc(17, 13, size, size * 3 // 4)
        .without(
            sketch.stencil().disc(17, 13, size - 2 + phase // 2 % 2, size * 3 // 4 - 1)
        )
    )
    sketch.fill(ring, (WHITE, SKY[2], SKY[1], SKY[0], WATER[2])[phase])
    return sketch


def _speck(ramp: Ramp, size: int, square: bool) -> Sketch:
    sketch = Sketch(9, 9)
    shape = (
        sketch.stencil().slab(4 - size, 4 - size, 3 + size, 4 + size // 2)
        if square
        else sketch.stencil().disc(4, 4, size, size)
    )
    sketch.shaded(shape, ramp, 1)
    return sketch.outlined() if square else sketch


def pictures() -> Pictures:
    """Everything."""
    return {
        "rock": [_rock(kind, phase) for kind in range(3) for phase in range(2)],
        "bank": [_bank(seed) for seed in (1, 5)],
        "flag": [_flag(ramp, phase) for ramp in TEAMS for phase in range(4)],
        "goal": [_goal(ramp, lit=lit) for lit in (False, True) for ramp in TEAMS],
        "buoys": [_buoys()],
        "wave": [_wave(phase) for phase in range(3)],
        "ripple": [_ripple(phase) for phase in range(5)],
        "spray": [
            _speck((SKY[1], SKY[2], WHITE), size, False) for size in (3, 2, 2, 1)
        ],
        "chip_kon": [_speck(TEAMS[0], size, True) for size in (3, 3, 2, 1)],
        "chip_mimi": [_speck(TEAMS[1], size, True) for size in (3, 3, 2, 1)],
    }
