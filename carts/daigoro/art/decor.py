"""Twenty non-solid tiles for each stage. All stand on the tile's bottom edge.

In order: a fence (left, middle, right), a sign, a bush (left, right), the top and foot
of a tall thing, and twelve single tiles. Their outlines are softer than the ground's.
"""

from kyotai_art.shading import Ramp
from kyotai_art.shapes import (
    arc,
    box,
    fluff,
    heart,
    limb,
    oval,
    polar,
    poly,
    star,
    stroke,
)

from .palette import (
    BLUE,
    CREAM,
    FUR,
    GOLD,
    GREEN,
    INK,
    MINT,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    WOOD,
)
from .style import Picture, drawn

PETAL = Ramp(STEEL.base, STEEL.light, WHITE, WHITE)


def _soft(ramp: Ramp) -> Ramp:
    return ramp._replace(line=ramp.shade)


def _cut(canvas: Picture) -> list[Picture]:
    return [
        canvas.crop(x, y, 16, 16)
        for y in range(0, canvas.height, 16)
        for x in range(0, canvas.width, 16)
    ]


def _fence(ramp: Ramp, knob: Ramp) -> list[Picture]:
    canvas = Picture(48, 16)
    canvas.paint(box(3, 7, 42, 2) | box(3, 12, 42, 2), ramp, 1)
    for x in range(8, 48, 16):
        canvas.part(box(x - 2, 4, 4, 14), ramp, 2)
        canvas.paint(oval(x, 3.5, 2.5), knob, 1)
    return _cut(canvas.outline())


def _sign(ramp: Ramp) -> Picture:
    canvas = Picture(16, 16)
    canvas.paint(box(7, 9, 2, 8), ramp, 1)
    canvas.part(box(1, 2, 14, 9, 2), ramp, 1)
    canvas.stamp(4, 4, "....w... ....ww.. wwwwwwww ....ww.. ....w...")
    return canvas.outline()


def _bush(ramp: Ramp, berry: str) -> list[Picture]:
    canvas = Picture(32, 16)
    for x, y, r in ((16, 11, 10), (8, 15, 7), (24, 15, 7)):
        canvas.paint(fluff(x, y, r, r, 3), _soft(ramp), 3, ramp.shade)
    for x, y in ((12, 5), (19, 6), (6, 12), (24, 12)):
        canvas.stamp(x, y, f"w{berry} {berry}{berry}")
    return _cut(canvas.outline())


def _tuft(ramp: Ramp, *blades: tuple[int, int, int]) -> Picture:
    canvas = Picture(16, 16)
    for x, lean, height in blades:
        canvas.paint(limb((x, 16), (x + lean, 16 - height), 1.3, 0.6), _soft(ramp), 1)
    return canvas.outline()


def _flower(ramp: Ramp, y: int = 6, height: int = 16, size: float = 2.8) -> Picture:
    canvas = Picture(16, height)
    canvas.fill(box(7, y, 2, height - y), GREEN.shade)
    for foot in range(height - 2, y + 6, -9):
        canvas.paint(
            oval(4.5, foot - 1, 3, 1.5, 30) | oval(11.5, foot - 2, 3, 1.5, -30),
            GREEN,
            1,
        )
    bloom = Picture(16, 16)
    for i in range(6):
        bloom.paint(
            oval(*polar((8, y), size, i * 60 + 30), size * 0.62), _soft(ramp), 1
        )
    bloom.paint(oval(8, y, size * 0.68), WOOD if ramp == GOLD else GOLD, 1)
    canvas.blit(bloom.outline())
    return canvas


def _mushroom(ramp: Ramp, r: float) -> Picture:
    canvas = Picture(16, 16)
    y = 16 - r
    canvas.paint(limb((8, y), (8, 16), r / 3), CREAM._replace(line=WOOD.base), 2)
    canvas.paint(oval(8, y, r, r * 0.9) & box(0, 0, 16, round(y + 1)), _soft(ramp), 2)
    canvas.tint(
        oval(8 - r / 2.5, y - r / 2.5, r / 4) | oval(8 + r / 2.5, y - r / 3, r / 5),
        WHITE,
    )
    return canvas.outline()


def _lumps(ramp: Ramp, *lumps: tuple[float, float, float]) -> Picture:
    canvas = Picture(16, 16)
    for x, rx, ry in lumps:
        canvas.part(oval(x, 15, rx, ry), _soft(ramp), 3)
        canvas.tint(oval(x - rx / 3, 15 - ry / 2, 1), WHITE)
    return canvas.outline()


def _lolly(ramp: Ramp, r: float, height: int = 16) -> Picture:
    canvas = Picture(16, height)
    canvas.paint(box(7, 8, 2, height), CREAM._replace(line=PINK.shade), 1)
    canvas.paint(oval(8, r + 1, r), _soft(ramp), 2)
    canvas.tint(
        stroke([polar((8, r + 1), i / 6, i * 18) for i in range(int(r * 5))], 0.65),
        WHITE,
    )
    return canvas.outline()


def _cane(ramp: Ramp) -> Picture:
    canvas = Picture(16, 16)
    canvas.paint(stroke([*arc((8, 6), 3.2, 170, 360), (11, 17)], 1.6), _soft(ramp), 1)
    canvas.tint({(x, y) for x, y in canvas.mask() if (x + y) % 5 < 2}, WHITE)
    return canvas.outline()


def _wand(ramp: Ramp, starry: bool) -> Picture:
    canvas = Picture(16, 16)
    canvas.fill(box(7, 8, 1, 8), CREAM.base)
    canvas.paint(star(7.5, 6, 4) if starry else heart(7.5, 5, 4), _soft(ramp), 1)
    return canvas.outline(ramp.shade)


def _cupcake(ramp: Ramp) -> Picture:
    canvas = Picture(16, 16)
    canvas.paint(poly((3, 10), (13, 10), (11, 17), (5, 17)), _soft(WOOD), 1)
    canvas.tint({(x, y) for x in range(4, 13, 2) for y in range(16)}, WOOD.light)
    canvas.paint(oval(8, 9.5, 6, 2.2) | oval(8, 7, 4, 2.5), _soft(ramp), 1)
    canvas.paint(oval(8, 3.5, 1.8), _soft(RED), 1)
    return canvas.outline()


def _lamp(ramp: Ramp, height: int) -> Picture:
    canvas = Picture(16, height)
    canvas.paint(
        box(7, 8, 2, height) | box(5, height - 2, 6, 3) | box(5, 9, 6, 2), STEEL, 1
    )
    canvas.paint(oval(8, 5.5, 4.2), _soft(ramp), 2)
    canvas.tint(oval(7, 4.5, 1.5), WHITE)
    return canvas.outline()


def _machine(width: int, height: int, face: str) -> Picture:
    canvas = Picture(16, 16)
    x, y = 8 - width // 2, 16 - height
    canvas.paint(box(x, y, width, height + 1, 1.8), VIOLET, 1)
    canvas.fill(box(x + 1, y + 2, width - 2, height - 4), INK)
    canvas.stamp(x + 2, y + 3, face)
    return canvas.outline()


def _cable(ramp: Ramp, r: int) -> Picture:
    canvas = Picture(16, 16)
    canvas.paint(stroke(arc((8, 14), r, 150, 390), 1.1), ramp._replace(line=INK), 1)
    canvas.paint(box(6 - r, 13, 4, 4) | box(6 + r, 13, 4, 4), STEEL, 1)
    return canvas.outline()


def meadow() -> list[Picture]:
    """Grass, flowers, mushrooms and stones."""
    return [
        *_fence(CREAM._replace(line=WOOD.base), CREAM._replace(line=WOOD.base)),
        _sign(WOOD),
        *_bush(GREEN, "p"),
        *_cut(_flower(GOLD, 8, 32, 4.2)),
        _tuft(GREEN, (5, -2, 4), (8, 0, 6), (11, 2, 4)),
        _tuft(GREEN, (4, -2, 7), (7, -1, 11), (10, 2, 9), (12, 2, 4)),
        _tuft(GREEN, (4, -1, 3), (12, 1, 4)),
        _flower(PINK),
        _flower(PETAL),
        _flower(BLUE, 9, size=2.2),
        _mushroom(RED, 6.5),
        _mushroom(FUR, 4.5),
        _lumps(STEEL, (8, 6.5, 6.5)),
        _lumps(STEEL, (5, 3.5, 3.5), (11, 2.5, 2)),
        drawn(
            16,
            16,
            1,
            9,
            ".w........p.. wyw......pyp. .w....w...p.. .G...wyw..G.. .Gg...w..gG.. .G...gG...G.. .G....G...G..",
        ),
        drawn(
            16,
            16,
            2,
            10,
            "..c.c..c.c.. ...cccccc... .RRRRRRRRRR. .RrprrrrrrR. RrprrwwrrrRR RRRRRRRRRRRR",
        ),
    ]


def candy() -> list[Picture]:
    """Sweets."""
    return [
        *_fence(CREAM._replace(line=PINK.shade), _soft(PINK)),
        _sign(VIOLET),
        *_bush(MINT, "p"),
        *_cut(_lolly(PINK, 7, 32)),
        _lumps(MINT, (8, 4, 7)),
        _lumps(VIOLET, (6, 4, 7), (12, 2.5, 4)),
        _lumps(GOLD, (4, 2.5, 3), (11, 3, 4)),
        _lolly(BLUE, 4.5),
        _lolly(FUR, 4.5),
        _cane(RED),
        _cupcake(PINK),
        _cupcake(MINT),
        _mushroom(BLUE, 6),
        _cane(GREEN),
        _wand(VIOLET, starry=True),
        _wand(MINT, starry=False),
    ]


def castle() -> list[Picture]:
    """Lamps, cables and small machines."""
    return [
        *_fence(VIOLET, GOLD._replace(line=INK)),
        _sign(BLUE),
        *_bush(BLUE, "y"),
        *_cut(_lamp(GOLD, 32)),
        _tuft(MINT, (5, -2, 4), (8, 0, 6), (11, 2, 4)),
        _cable(PINK, 5),
        _cable(MINT, 4),
        _lamp(MINT, 16),
        _lamp(PINK, 16),
        _flower(VIOLET),
        _machine(
            12,
            15,
            "m.p.BBBB ........ VVVVVVVV ........ m.m.BBBB ........ VVVVVVVV ........ y.m.BBBB",
        ),
        _machine(14, 12, ".......... ..m....m.. ..m....m.. .p..mm..p."),
        _machine(12, 7, "m.m.y..p"),
        _machine(14, 11, "m......... .m........ m..mmm...."),
        _mushroom(MINT, 6),
        _mushroom(PINK, 4.5),
    ]


def _shore(wood: Ramp, plant: Ramp, rock: Ramp, *bright: Ramp) -> list[Picture]:
    """Weed, stones and shells, in one place's colours."""
    return [
        *_fence(_soft(wood), _soft(wood)),
        _sign(wood),
        *_bush(plant, "q"),
        *_cut(_flower(bright[0], 8, 32, 4.2)),
        _tuft(plant, (5, -2, 4), (8, 0, 6), (11, 2, 4)),
        _tuft(plant, (4, -2, 7), (7, -1, 11), (10, 2, 9), (12, 2, 4)),
        _lumps(rock, (8, 6.5, 6.5)),
        _lumps(rock, (5, 3.5, 3.5), (11, 2.5, 2)),
        *(_shell(ramp) for ramp in bright),
        *(_starfish(ramp) for ramp in bright),
        *(_tuft(ramp, (5, -3, 6), (8, 0, 9), (10, 3, 7)) for ramp in bright),
        *(_lumps(ramp, (6, 3, 4), (11, 2, 2.5)) for ramp in bright),
    ]


def _shell(ramp: Ramp) -> Picture:
    canvas = Picture(16, 16)
    for angle in (-150, -30, -120, -60, -90):
        rib = limb((8, 15), polar((8, 15), 5.5, angle), 1, 1.9)
        canvas.paint(rib, _soft(ramp), 1, ramp.shade)
    return canvas.outline()


def _starfish(ramp: Ramp) -> Picture:
    canvas = Picture(16, 16)
    canvas.paint(star(8, 12, 4.4, 14), _soft(ramp), 1)
    return canvas.outline()


def coast() -> list[Picture]:
    """What the tide has left."""
    return _shore(WOOD, GREEN, STEEL, PINK, CREAM)


def volcano() -> list[Picture]:
    """What the fire has left."""
    return _shore(STEEL, VIOLET, STEEL, PINK, MINT)


def deep() -> list[Picture]:
    """The sea bed."""
    return _shore(STEEL, MINT, BLUE, PINK, FUR)
