"""Tetra, the beaver who runs the site: a full portrait, and a small head."""

from kyotai_art.shapes import Pixel
from kyotai_art.stencil import joined

from .colors import AMBER, FUR, GOLD, GRASS, INK, ROSE, SAND, SKY, VIOLET, WHITE
from .style import Pictures, Sketch

TAIL = ("#3c2430", FUR[0], FUR[1])


def _tail(sketch: Sketch, wag: int) -> None:
    paddle = joined(
        sketch.stencil().rod((86 + wag, 80), (83, 98), radius=12),
        sketch.stencil().rod((66, 112), (82, 102), radius=6),
    )
    sketch.inked(paddle, TAIL, 3)
    inside = paddle.moved(2, 2).within(paddle.moved(-2, -2))
    for y in range(44, 130, 7):
        for slope in (-26, 26):
            scale = sketch.stencil().rod((70 + wag, y), (102 + wag, y + slope))
            sketch.fill(scale.within(inside), TAIL[0])


def _body(sketch: Sketch) -> None:
    trunk = joined(
        sketch.stencil().disc(48, 97, 26, 21), sketch.stencil().disc(48, 82, 21, 18)
    )
    sketch.inked(trunk, FUR, 5)
    sketch.shaded(sketch.stencil().disc(47, 98, 15, 17), SAND, 3)
    opening = sketch.stencil().facet((43, 70), (52, 70), (58, 108), (37, 108))
    vest = trunk.within(sketch.stencil().slab(0, 60, 95, 103)).without(opening)
    sketch.inked(vest, GRASS, 3)
    sketch.fill(vest.within(sketch.stencil().slab(0, 93, 95, 97)), GOLD[1])
    sketch.fill(vest.within(sketch.stencil().slab(0, 95, 95, 95)), WHITE)
    for x in (33, 63):
        sketch.inked(sketch.stencil().disc(x, 119, 11, 5), TAIL)
        for toe in (-4, 2):
            sketch.fill(sketch.stencil().rod((x + toe, 121), (x + toe, 124)), INK)


def _arm(sketch: Sketch, shoulder: Pixel, hand: Pixel) -> None:
    sketch.inked(sketch.stencil().rod(shoulder, hand, radius=5), FUR, 3)
    sketch.inked(sketch.stencil().disc(*hand, 5, 5), (SAND[1], SAND[2], WHITE))


def _sign(sketch: Sketch, x: int, y: int) -> None:
    """Her staff, which has a T piece for a head."""
    sketch.inked(sketch.stencil().slab(x - 1, y, x + 1, y + 58), SAND, 1)
    for column, row in ((-1, 0), (0, 0), (1, 0), (0, 1)):
        left, top = x - 3 + column * 8, y - 8 + row * 8
        sketch.inked(sketch.stencil().slab(left, top, left + 6, top + 6), VIOLET, 1)


def _eye(sketch: Sketch, x: int, y: int, eyes: str) -> None:
    if eyes in ("open", "sad"):
        sketch.fill(sketch.stencil().disc(x, y, 4, 6), INK)
        sketch.fill(sketch.stencil().disc(x, y + 3, 2, 2), AMBER[0])
        sketch.fill(sketch.stencil().disc(x, y + 1, 2, 2), INK)
        sketch.fill(sketch.stencil().pill(x - 3, y - 4, x, y - 1), WHITE)
        sketch.fill(sketch.stencil().slab(x + 2, y + 2, x + 2, y + 3), WHITE)
        out = 1 if x > 48 else -1
        sketch.fill(
            sketch.stencil().rod((x + 4 * out, y - 3), (x + 6 * out, y - 5)), INK
        )
        if eyes == "sad":
            lid = (x - 6 * out, y - 7), (x + 7 * out, y - 7), (x + 7 * out, y - 1)
            sketch.fill(sketch.stencil().facet(*lid), FUR[1])
            sketch.fill(
                sketch.stencil().rod((x - 4 * out, y - 6), (x + 5 * out, y - 2)), INK
            )
            sketch.shaded(sketch.stencil().disc(x + 5 * out, y + 7, 2, 3), SKY, 1)
    else:
        arch = sketch.stencil().disc(x, y + 1, 5, 4)
        curve = arch.without(arch.moved(0, 2 if eyes == "glad" else -2))
        sketch.fill(curve, INK)


def _head(eyes: str, mouth: int) -> Sketch:
    sketch = Sketch(104, 128)
    for x in (20, 76):
        sketch.inked(sketch.stencil().disc(x, 36, 7, 7), FUR)
        sketch.fill(sketch.stencil().disc(x, 37, 3, 3), ROSE[2])
    tufts = (
        sketch.stencil().facet(
            (48 + 24 * side, 50), (48 + 35 * side, y), (48 + 22 * side, 70)
        )
        for side in (-1, 1)
        for y in (57, 64)
    )
    skull = joined(
        sketch.stencil().disc(48, 48, 27, 24),
        sketch.stencil().disc(48, 59, 30, 17),
        *tufts,
    )
    sketch.inked(skull, FUR, 4)
    sketch.fill(skull.within(sketch.stencil().disc(48, 33, 30, 7)), FUR[0])
    for x in (27, 69):
        sketch.fill(sketch.stencil().disc(x, 59, 4, 2), ROSE[2])
    for x in (35, 61):
        _eye(sketch, x, 49, eyes)
    sketch.shaded(sketch.stencil().disc(48, 67, 11, 8), SAND)
    if mouth:
        hole = sketch.stencil().disc(48, 66, 8, mouth)
        sketch.fill(hole, INK)
        sketch.fill(
            hole.moved(0, -1).within(sketch.stencil().disc(48, 75, 5, 4)), ROSE[1]
        )
    sketch.inked(sketch.stencil().slab(44, 62, 52, 69), (SKY[2], WHITE, WHITE), 1)
    sketch.fill(sketch.stencil().rod((48, 62), (48, 69)), INK)
    lips = joined(
        sketch.stencil().disc(42, 59, 7, 5), sketch.stencil().disc(54, 59, 7, 5)
    )
    sketch.fill(lips.moved(0, 1), INK)
    sketch.shaded(lips, (SAND[1], SAND[2], SAND[2]), 1)
    sketch.fill(sketch.stencil().rod((48, 57), (48, 63)), INK)
    sketch.fill(
        joined(
            sketch.stencil().disc(48, 54, 5, 2), sketch.stencil().disc(48, 56, 2, 2)
        ),
        INK,
    )
    sketch.fill(sketch.stencil().slab(45, 53, 47, 53), SKY[2])
    for x, y in ((40, 59), (43, 61), (56, 59), (53, 61)):
        sketch.fill(sketch.stencil().slab(x, y, x, y), FUR[2])
    _helmet(sketch)
    return sketch


def _helmet(sketch: Sketch) -> None:
    sketch.inked(
        sketch.stencil()
        .disc(48, 33, 25, 23)
        .within(sketch.stencil().slab(0, 0, 95, 32)),
        GOLD,
        4,
    )
    ridge = sketch.stencil().pill(43, 8, 53, 30)
    sketch.fill(ridge.moved(1, 0), GOLD[0])
    sketch.fill(ridge.moved(0, -1).without(sketch.stencil().slab(0, 8, 95, 40)), INK)
    sketch.fill(
        joined(
            sketch.stencil().slab(42, 8, 42, 9), sketch.stencil().slab(54, 8, 54, 9)
        ),
        INK,
    )
    sketch.shaded(ridge, GOLD)
    sketch.fill(sketch.stencil().rod((30, 23), (32, 19), (36, 16), radius=1), WHITE)
    sketch.fill(
        joined(
            sketch.stencil().slab(42, 18, 54, 21), sketch.stencil().slab(46, 22, 50, 25)
        ),
        GRASS[0],
    )
    sketch.inked(
        joined(
            sketch.stencil().disc(48, 32, 30, 3), sketch.stencil().disc(48, 33, 19, 4)
        ),
        GOLD,
    )


def portrait(eyes: str, mouth: int, hand: Pixel, bob: int = 0) -> Sketch:
    """She holds her staff in one hand. `hand` is the other."""
    sketch = Sketch(104, 128)
    _tail(sketch, bob * 2)
    _body(sketch)
    lift = 8 if eyes == "glad" else 0
    _sign(sketch, 12, 22 - lift + bob + (24 if eyes == "sad" else 0))
    _arm(sketch, (28, 84), (14, 76 - lift + bob + (14 if eyes == "sad" else 0)))
    sketch.paste(_head(eyes, mouth), 0, bob)
    _arm(sketch, (69, 84), hand)
    return sketch


def _small(chomp: int) -> Sketch:
    sketch = Sketch(28, 28)
    for x in (4, 22):
        sketch.inked(sketch.stencil().disc(x, 10, 2, 2), FUR, 1)
    sketch.inked(sketch.stencil().disc(13, 16, 10, 7), FUR)
    sketch.inked(
        sketch.stencil().disc(13, 9, 8, 7).within(sketch.stencil().slab(0, 0, 27, 8)),
        GOLD,
        1,
    )
    sketch.inked(sketch.stencil().slab(3, 9, 23, 9), (GOLD[1], GOLD[1], GOLD[1]))
    key = {
        "k": INK,
        "w": WHITE,
        "s": SAND[2],
        "r": ROSE[1],
        "p": ROSE[2],
        "g": GRASS[0],
    }
    sketch.stamp(12, 4, "ggg .g.", key)
    eyes = (
        "kk.......kk ..k.....k.. kk.......kk"
        if chomp
        else "wk.......wk " + "kk.......kk " * 2
    )
    sketch.stamp(8, 12, eyes, key)
    sketch.stamp(5, 15, ".......kkk pp..sssskssss..pp ....sssskssss .....kkkkkkk", key)
    jaw = (
        "kwwkwwk kwwkwwk .kkkkk"
        if chomp < 2
        else "kwwkwwk kwwkwwk kkkkkkk kkrrrkk krrrrrk .kkkkk"
    )
    sketch.stamp(10, 19, jaw, key)
    return sketch


def pictures() -> Pictures:
    """The portrait's frames: two at rest, a blink, talking, two cheering, and sorry."""
    rest = (66, 98)
    return {
        "tetra": [
            portrait("open", 0, rest),
            portrait("open", 0, (66, 99), 1),
            portrait("shut", 0, rest),
            portrait("open", 8, (84, 76)),
            portrait("glad", 9, (86, 66)),
            portrait("glad", 9, (90, 69), 1),
            portrait("sad", 0, (58, 88), 2),
        ],
        "tetra_small": [_small(chomp) for chomp in range(3)],
    }
