"""A small language for pixel art.

A script is strokes parted by `;` or new lines, each `MATERIAL SHAPE NUMBERS`:

    e x y rx ry      an ellipse            r x y w h   a rectangle
    p x y x y ...    a polygon             d x y ...   dots
    l w x y x y ...  a line, w wide        o x y rx ry a ring

Letters after the shape: `m` adds its mirror image, `c` keeps it within what is drawn, and `s`
makes it sway from frame to frame. What a material means is up to the cart.
"""

import itertools
import math
import re
from collections.abc import Iterator

from .canvas import Canvas, Paint
from .shapes import Mask, Pixel, Point, oval, pairs, poly, shift


def strokes(
    script: str, canvas: Canvas[Paint], sway: int = 0, at: Pixel = (0, 0)
) -> Iterator[tuple[str, Mask]]:
    """Each stroke's material and mask, to be painted before the next is taken."""
    for stroke in filter(str.strip, re.split("[;\n]", script)):
        material, word, *numbers = stroke.split()
        shape, flags = word[0], word[1:]
        mask = _shape(shape, [float(number) for number in numbers])
        if "m" in flags:
            mask |= {(canvas.width - 1 - x, y) for x, y in mask}
        mask = shift(mask, at[0], at[1] + (sway if "s" in flags else 0))
        yield material, mask & canvas.pixels.keys() if "c" in flags else mask


def _shape(shape: str, numbers: list[float]) -> Mask:
    match shape, numbers:
        case "e", [x, y, rx, ry]:
            return oval(x, y, rx, ry) if min(rx, ry) > 0 else set()
        case "o", [x, y, rx, ry]:
            return _shape("e", numbers) - _shape("e", [x, y, rx - 1.1, ry - 1.1])
        case "r", [x, y, w, h]:
            return poly((x, y), (x + w, y), (x + w, y + h), (x, y + h))
        case "p", _:
            return poly(*pairs(numbers))
        case "d", _:
            return {(math.floor(x), math.floor(y)) for x, y in pairs(numbers)}
        case "l", [width, *points]:
            return _line(width, pairs(points))
    raise ValueError(f"`{shape}` with {len(numbers)} numbers is no shape")


def _line(width: float, points: list[Point]) -> Mask:
    cells: Mask = set()
    for (x0, y0), (x1, y1) in itertools.pairwise(points):
        steps = max(1, round(max(abs(x1 - x0), abs(y1 - y0))))
        for step in range(steps + 1):
            x, y = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
            if width <= 1:
                cells.add((math.floor(x + 0.01), math.floor(y + 0.01)))
            else:
                cells |= oval(x, y, width / 2 + 0.1)
    return cells
