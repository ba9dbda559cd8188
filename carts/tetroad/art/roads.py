"""The roads' cells. Frames 0 to 15 have a bit for each side that joins the same piece."""

from kyotai_art.stencil import Stencil, joined

from .colors import INK, TEAMS, WHITE, Ramp
from .style import Pictures, Sketch

CELL = 18
UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
WAYS = ((UP, 0, -1), (RIGHT, 1, 0), (DOWN, 0, 1), (LEFT, -1, 0))


def _slab(sketch: Sketch, joins: int) -> Stencil:
    """The cell in the middle of three by three, with the neighbours that it joins."""
    middle = sketch.stencil().pill(CELL + 1, CELL + 1, 2 * CELL - 2, 2 * CELL - 2)
    arms = (
        middle.moved(x * reach, y * reach)
        for bit, x, y in WAYS
        for reach in (CELL // 2, CELL)
        if joins & bit
    )
    return joined(middle, *arms)


def _middle(sketch: Sketch) -> Sketch:
    cell = Sketch(CELL, CELL)
    cell.paste(sketch, -CELL, -CELL)
    return cell


def road(ramp: Ramp, joins: int) -> Sketch:
    """A floating slab, with a road's dashes along it."""
    sketch = Sketch(3 * CELL, 3 * CELL)
    slab = _slab(sketch, joins)
    deck = slab.within(slab.moved(0, -3))
    sketch.fill(slab.swollen(), INK)
    sketch.fill(slab, ramp[0])
    sketch.fill(deck, ramp[1])
    sketch.fill(deck.without(deck.moved(0, 1).within(deck.moved(1, 0))), ramp[2])
    x, y = CELL + 8, CELL + 7
    for bit, across, down in WAYS:
        if joins & bit:
            for step in range(6, 10):
                left, top = x + across * step, y + down * step
                sketch.fill(
                    sketch.stencil().slab(left, top, left + 1, top + 1), ramp[2]
                )
    # The two roads differ in their studs too, for those who cannot tell the colours apart.
    stud = "2222 2..0 2..0 2000" if ramp == TEAMS[0] else ".00. 0..2 0..2 .22."
    sketch.stamp(x - 1, y - 1, stud, {"0": ramp[0], "2": ramp[2]})
    return _middle(sketch)


def _rim(joins: int) -> Sketch:
    sketch = Sketch(3 * CELL, 3 * CELL)
    slab = _slab(sketch, joins)
    core = slab
    for _, x, y in WAYS:
        core = core.within(slab.moved(x, y))
    sketch.fill(slab.swollen().without(core), WHITE)
    return _middle(sketch)


def _mini(ramp: Ramp) -> Sketch:
    sketch = Sketch(5, 5)
    sketch.shaded(sketch.stencil().slab(0, 0, 4, 4), ramp, 1)
    return sketch


def pictures() -> Pictures:
    """Both colours of road, a white rim to tint, and cells for the previews."""
    return {
        "road": [road(ramp, joins) for ramp in TEAMS for joins in range(16)],
        "rim": [_rim(joins) for joins in range(16)],
        "mini": [_mini(ramp) for ramp in TEAMS],
    }
