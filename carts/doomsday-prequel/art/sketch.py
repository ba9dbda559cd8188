"""A small language for pixel art.

A script is strokes parted by `;` or new lines, each `MATERIAL SHAPE NUMBERS`:

    e x y rx ry      an ellipse            r x y w h   a rectangle
    p x y x y ...    a polygon             d x y ...   dots
    l w x y x y ...  a line, w wide        o x y rx ry a ring

A material is shaded, unless it ends in a tone from 0 to 3. Letters after the shape: `m` adds its
mirror image, `c` keeps it within what is drawn, and `s` makes it sway from frame to frame.
"""

from __future__ import annotations

import itertools
import math
import re

from PIL import Image

from .palette import INK, MATERIALS, Rgb

Point = tuple[int, int]
BAYER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)


def dither(x: int, y: int) -> float:
    """A threshold between 0 and 1."""
    return (BAYER[y % 4 * 4 + x % 4] + 0.5) / 16


def _in_polygon(x: float, y: float, corners: list[tuple[float, float]]) -> bool:
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1], strict=True)
    )
    return crossings % 2 == 1


def _line(width: float, points: list[tuple[float, float]]) -> set[Point]:
    cells: set[Point] = set()
    for (x0, y0), (x1, y1) in itertools.pairwise(points):
        steps = max(1, round(max(abs(x1 - x0), abs(y1 - y0))))
        for step in range(steps + 1):
            x, y = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
            if width <= 1:
                cells.add((math.floor(x + 0.01), math.floor(y + 0.01)))
            else:
                cells |= _cells("e", [x, y, width / 2 + 0.1, width / 2 + 0.1])
    return cells


def _cells(shape: str, n: list[float]) -> set[Point]:
    if shape == "l":
        return _line(n[0], list(zip(n[1::2], n[2::2], strict=True)))
    if shape == "o":
        return _cells("e", n) - _cells("e", [n[0], n[1], n[2] - 1.1, n[3] - 1.1])
    points = list(zip(n[::2], n[1::2], strict=True))
    if shape == "d":
        return {(math.floor(x), math.floor(y)) for x, y in points}
    if shape == "r":
        x, y, w, h = n
        points = [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]
    elif shape == "e":
        points = [(n[0] - n[2], n[1] - n[3]), (n[0] + n[2], n[1] + n[3])]
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return {
        (x, y)
        for y in range(math.floor(min(ys)), math.ceil(max(ys)))
        for x in range(math.floor(min(xs)), math.ceil(max(xs)))
        if (
            ((x + 0.5 - n[0]) / n[2]) ** 2 + ((y + 0.5 - n[1]) / n[3]) ** 2 <= 1
            if shape == "e"
            else _in_polygon(x + 0.5, y + 0.5, points)
        )
    }


class Sketch:
    """Each pixel is a material and a tone, so that it can be darkened later."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.dots: dict[Point, tuple[str, int]] = {}

    def draw(self, script: str, sway: int = 0, at: Point = (0, 0)) -> Sketch:
        """Runs a script, with its origin at `at`."""
        for stroke in filter(str.strip, re.split("[;\n]", script)):
            paint, word, *numbers = stroke.split()
            shape, flags = word[0], word[1:]
            cells = _cells(shape, [float(number) for number in numbers])
            if "m" in flags:
                cells |= {(self.width - 1 - x, y) for x, y in cells}
            lift = sway if "s" in flags else 0
            cells = {(x + at[0], y + at[1] + lift) for x, y in cells}
            if "c" in flags:
                cells &= self.dots.keys()
            if paint[-1].isdigit():
                self.dots.update(dict.fromkeys(cells, (paint[:-1], int(paint[-1]))))
            else:
                self._shade(cells, paint)
        return self

    def _shade(self, cells: set[Point], material: str) -> None:
        """Lit from the upper left, and casting a shadow on what it covers."""
        depth = 1 + (len(cells) > 60) + (len(cells) > 260)
        for x, y in cells:
            if (x, y + 1) not in cells:
                self.darken((x, y + 1))
            lit = (x, y - 1) not in cells or (x - depth + 1, y - depth) not in cells
            dark = (x + 1, y) not in cells and (x - 1, y) in cells
            dark |= (x + depth - 1, y + depth) not in cells
            self.dots[x, y] = (material, 2 + lit - dark)

    def darken(self, point: Point, by: int = 1) -> None:
        """Lowers a pixel's tone, if there is one."""
        if point in self.dots:
            material, tone = self.dots[point]
            self.dots[point] = (material, min(3, max(0, tone - by)))

    def paste(self, other: Sketch, at: Point) -> Sketch:
        """Draws another sketch on top."""
        for (x, y), dot in other.dots.items():
            self.dots[x + at[0], y + at[1]] = dot
        return self

    def bent(self, squash: float = 1, lean: float = 0) -> Sketch:
        """A copy squashed towards its feet, and with its top leaning so many pixels right."""
        out, feet = Sketch(self.width, self.height), self.height - 1
        for y in range(self.height):
            source = feet - round((feet - y) / squash)
            shift = round(lean * (feet - y) / feet)
            for x in range(self.width):
                if (x - shift, source) in self.dots:
                    out.dots[x, y] = self.dots[x - shift, source]
        return out

    def outlined(self) -> Sketch:
        """With a dark line round it, inside its frame."""
        inner = range(1, self.width - 1), range(1, self.height - 1)
        self.dots = {
            (x, y): dot
            for (x, y), dot in self.dots.items()
            if x in inner[0] and y in inner[1]
        }
        for x, y in list(self.dots):
            for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                self.dots.setdefault(near, ("ink", 0))
        return self

    def image(self, gloom: float = 0) -> Image.Image:
        """The picture, mixed with so much of the dark."""
        image = Image.new("RGBA", (self.width, self.height))
        for (x, y), (material, tone) in self.dots.items():
            if 0 <= x < self.width and 0 <= y < self.height:
                image.putpixel(
                    (x, y), (*_gloomy(MATERIALS[material][tone], gloom), 255)
                )
        return image


def _gloomy(colour: Rgb, gloom: float) -> list[int]:
    return [
        round(own + (ink - own) * gloom) for own, ink in zip(colour, INK, strict=True)
    ]


Pictures = dict[str, list[Image.Image]]
"""Frames by file name. One frame alone is a plain sprite."""
