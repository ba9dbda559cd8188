"""Shapes as sets of pixels, so that `|`, `&` and `-` combine them."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise, product

Pixel = tuple[int, int]
Point = tuple[float, float]
Mask = set[Pixel]


def _where(
    points: Sequence[Point], reach: float, inside: Callable[[float, float], bool]
) -> Mask:
    """The pixels near `points` whose centres pass `inside`."""
    xs, ys = [p[0] for p in points], [p[1] for p in points]
    return {
        (x, y)
        for y in range(math.floor(min(ys) - reach), math.ceil(max(ys) + reach))
        for x in range(math.floor(min(xs) - reach), math.ceil(max(xs) + reach))
        if inside(x + 0.5, y + 0.5)
    }


def polar(origin: Point, length: float, degrees: float) -> Point:
    """The point `length` from `origin`; 0 degrees is right and 90 is down."""
    angle = math.radians(degrees)
    return origin[0] + length * math.cos(angle), origin[1] + length * math.sin(angle)


def wave(phase: float) -> float:
    """A sine whose period is 1."""
    return math.sin(phase * math.tau)


def _squares(middle: float, radius: float) -> list[tuple[int, float]]:
    """Each pixel along an axis, with the square of its distance in radii."""
    places = range(math.floor(middle - abs(radius)), math.ceil(middle + abs(radius)))
    return [(place, ((place + 0.5 - middle) / radius) ** 2) for place in places]


def oval(x: float, y: float, rx: float, ry: float = 0, tilt: float = 0) -> Mask:
    """An ellipse tilted clockwise in degrees; a disc when `ry` is left out."""
    ry = ry or rx
    if not tilt:
        across, down = _squares(x, rx), _squares(y, ry)
        return {(i, j) for j, v in down for i, u in across if u + v <= 1}
    cos, sin = polar((0, 0), 1, tilt)

    def inside(px: float, py: float) -> bool:
        u, v = (px - x) * cos + (py - y) * sin, (py - y) * cos - (px - x) * sin
        return (u / rx) ** 2 + (v / ry) ** 2 <= 1

    return _where([(x, y)], max(rx, ry), inside)


def box(x: int, y: int, w: int, h: int, radius: float = 0) -> Mask:
    """A rectangle with corners rounded to `radius`."""

    def inside(px: float, py: float) -> bool:
        dx = max(x + radius - px, px - (x + w - radius), 0)
        dy = max(y + radius - py, py - (y + h - radius), 0)
        return math.hypot(dx, dy) <= radius

    if not radius:
        return set(product(range(x, x + w), range(y, y + h)))
    return _where([(x, y), (x + w, y + h)], 0, inside)


def limb(a: Point, b: Point, ra: float, rb: float = 0) -> Mask:
    """A capsule that tapers from radius `ra` to `rb`."""
    rb = rb or ra
    dx, dy = b[0] - a[0], b[1] - a[1]
    length = dx * dx + dy * dy or 1

    def inside(px: float, py: float) -> bool:
        t = min(1, max(0, ((px - a[0]) * dx + (py - a[1]) * dy) / length))
        return math.hypot(px - a[0] - t * dx, py - a[1] - t * dy) <= ra + t * (rb - ra)

    return _where([a, b], max(ra, rb), inside)


def stroke(points: Sequence[Point], radius: float) -> Mask:
    """A round-ended line through `points`."""
    return {p for a, b in pairwise(points) for p in limb(a, b, radius)}


def smooth(points: Sequence[Point]) -> list[Point]:
    """`points` with their corners cut into a curve; the two ends stay put."""
    curve = list(points)
    for _ in range(3):
        cuts = [
            (a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t)
            for a, b in pairwise(curve)
            for t in (0.25, 0.75)
        ]
        curve = [curve[0], *cuts, curve[-1]]
    return curve


def arc(centre: Point, radius: float, start: int, end: int) -> list[Point]:
    """Points clockwise round a circle, between two angles in degrees."""
    return [polar(centre, radius, a) for a in range(start, end + 1, 10)]


def poly(*points: Point) -> Mask:
    """A filled polygon."""
    sides = list(pairwise([*points, points[0]]))

    ys = [y for _, y in points]
    mask: Mask = set()
    for y in range(math.floor(min(ys)), math.ceil(max(ys))):
        middle = y + 0.5
        crossings = sorted(
            math.ceil(ax + (middle - ay) * (bx - ax) / (by - ay) - 0.5)
            for (ax, ay), (bx, by) in sides
            if (ay > middle) != (by > middle)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            mask.update(product(range(left, right), [y]))
    return mask


def star(x: float, y: float, radius: float, turn: float = 0) -> Mask:
    """A plump five-pointed star."""
    tips = [polar((x, y), radius, turn - 90 + i * 72) for i in range(5)]
    return {p for t in tips for p in limb((x, y), t, radius * 0.54, radius * 0.1 + 0.4)}


def heart(x: float, y: float, r: float) -> Mask:
    """A heart about `2 * r` wide."""
    mask = poly((x - r * 0.92, y - r * 0.05), (x + r * 0.92, y - r * 0.05), (x, y + r))
    for side in (-1, 1):
        mask |= oval(x + side * r * 0.5, y - r * 0.33, r * 0.53)
    return mask


def fluff(
    x: float, y: float, rx: float, ry: float, bump: float, turn: float = 0
) -> Mask:
    """An ellipse with a scalloped rim, like a cloud or a bush."""
    mask = oval(x, y, rx - bump / 2, ry - bump / 2)
    count = max(5, round(math.pi * (rx + ry - 2 * bump) / (bump * 1.6)))
    for i in range(count):
        u, v = polar((0, 0), 1, turn + 360 * i / count)
        mask |= oval(x + u * (rx - bump), y + v * (ry - bump), bump)
    return mask


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    """`mask` moved."""
    return {(x + dx, y + dy) for x, y in mask}


def rim(mask: Mask) -> Mask:
    """The pixels just outside `mask`."""
    return {
        p
        for x, y in mask
        for p in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        if p not in mask
    }


def grow(mask: Mask, steps: int = 1) -> Mask:
    """`mask` fattened by `steps` pixels."""
    for _ in range(steps):
        mask = mask | rim(mask)
    return mask


def border(mask: Mask) -> Mask:
    """The outermost pixels of `mask`."""
    return mask & rim(rim(mask))


def chequer(mask: Mask) -> Mask:
    """Every other pixel of `mask`."""
    return {(x, y) for x, y in mask if (x + y) % 2 == 0}


def diamond(x: float, y: float, rx: float, ry: float) -> Mask:
    """A rhombus about a point."""
    return poly((x - rx, y), (x, y - ry), (x + rx, y), (x, y + ry))


def ring(x: float, y: float, rx: float, ry: float, width: float = 1) -> Mask:
    """The rim of an ellipse."""
    return oval(x, y, rx, ry) - oval(x, y, rx - width, ry - width)


def trace(*points: Point) -> Mask:
    """A line one pixel wide through `points`."""
    mask: Mask = set()
    for (ax, ay), (bx, by) in pairwise(points):
        steps = max(1, round(max(abs(bx - ax), abs(by - ay))))
        mask |= {
            (round(ax + (bx - ax) * i / steps), round(ay + (by - ay) * i / steps))
            for i in range(steps + 1)
        }
    return mask


def marks(grid: str) -> dict[Pixel, str]:
    """The letters of a grid whose rows are parted by white space. A dot is clear."""
    return {
        (x, y): letter
        for y, row in enumerate(grid.split())
        for x, letter in enumerate(row)
        if letter != "."
    }


def pairs(numbers: Sequence[float]) -> list[Point]:
    """Points from x, y, x, y and so on."""
    return list(zip(numbers[::2], numbers[1::2], strict=True))
