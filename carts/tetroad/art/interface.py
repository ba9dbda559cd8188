"""Frames, the cursor and small signs."""

from .colors import FUR, GOLD, INK, ROSE, SAND, SLATE, TEAMS, WHITE, Ramp
from .style import Pictures, Sketch

KEY = {
    "k": INK,
    "w": WHITE,
    "y": GOLD[1],
    "l": GOLD[2],
    "o": GOLD[0],
    "r": ROSE[1],
    "s": SLATE[1],
}


def _frame(ramp: Ramp, paper: str, shadow: str) -> list[Sketch]:
    """The nine parts of a panel."""
    whole = Sketch(24, 24)
    whole.inked(whole.stencil().pill(1, 1, 22, 22), ramp, 1)
    whole.fill(whole.stencil().pill(4, 4, 19, 19), shadow)
    whole.fill(whole.stencil().pill(4, 5, 19, 19), paper)
    for x in (2, 20):
        for y in (2, 20):
            whole.stamp(x, y, "ly yo", KEY)
    parts = [Sketch(8, 8) for _ in range(9)]
    for number, part in enumerate(parts):
        part.paste(whole, number % 3 * -8, number // 3 * -8)
    return parts


def _sign(width: int, height: int, rows: str) -> Sketch:
    sketch = Sketch(width, height)
    sketch.stamp(1, 1, rows, KEY)
    return sketch.outlined()


def _cursor(inset: int) -> Sketch:
    sketch = Sketch(26, 26)
    low, high = 1 + inset, 23 - inset
    for x, inward in ((low, 4), (high, -4)):
        for y, downward in ((low, 4), (high, -4)):
            for right, down in ((0, 0), (0, 1), (1, 0), (1, 1)):
                i, j = x + right, y + down
                sketch.fill(
                    sketch.stencil().rod((i + inward, j), (i, j), (i, j + downward)),
                    WHITE,
                )
    return sketch.outlined()


def _planks() -> Sketch:
    sketch = Sketch(64, 20)
    sketch.fill(sketch.stencil().slab(0, 0, 63, 19), FUR[0])
    for y, color in ((0, INK), (1, FUR[2]), (2, FUR[1]), (19, INK)):
        sketch.fill(sketch.stencil().slab(0, y, 63, y), color)
    for x, y, length in ((4, 7, 18), (34, 11, 22), (12, 15, 14), (44, 5, 9)):
        sketch.fill(sketch.stencil().slab(x, y, x + length, y), "#3c2430")
    return sketch


def pictures() -> Pictures:
    """Points are full, about to be spent, and spent."""
    coin = ".aaa. abbbc abbbc abbbc abbbc .ccc."
    points = ("lyo", "www", "sss")
    return {
        "frame_wood": _frame(FUR, SAND[2], SAND[1]),
        "frame_kon": _frame(TEAMS[0], SLATE[0], INK),
        "frame_mimi": _frame(TEAMS[1], SLATE[0], INK),
        "frame_idle": _frame(SLATE, SLATE[0], INK),
        "planks": [_planks()],
        "cursor": [_cursor(0), _cursor(1)],
        "point": [
            _sign(7, 8, coin.translate(str.maketrans("abc", each))) for each in points
        ],
        "reach": [_sign(6, 6, ".ww. wwww wwww .ww.")],
        "footprint": [
            _sign(
                10, 9, "..w..w.. w.w..w.w w......w ...ww... ..wwww.. .wwwwww. .ww..ww."
            )
        ],
        "warning": [
            _sign(
                11,
                10,
                "....y.... ...yyy... ...yky... ..yykyy.. ..yykyy.. .yyyyyyy. .yyykyyy. ooooooooo",
            )
        ],
        "arrow": [
            _sign(
                11,
                10,
                "..lllly.. ..lyyyo.. ..lyyyo.. lllyyyyyo .lyyyyyo. ..lyyyo.. ...lyo... ....o....",
            )
        ],
        "cross": [
            _sign(
                10,
                10,
                "ww....ww www..www .wwwwww. ..wwww.. ..wwww.. .wwwwww. www..www ww....ww",
            )
        ],
        "crown": [
            _sign(
                13,
                9,
                "l....l....l ly..lyy..yo lyy.lyy.yyo lyyyyryyyyo lyyyrrryyyo lyyyyryyyyo ooooooooooo",
            )
        ],
    }
