"""Smooth shapes that lie between pixels, and shading that makes them bulge."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from .shapes import Mask, Pixel, pairs
from .stencil import lit

FINE = 8
"""Stencils are cut this much finer than pixels, so that curves land evenly."""

Size = tuple[int, int]


class FineStencil:
    """A union of shapes. Each method adds one and returns the stencil.

    Shapes land `drop` pixels lower than they say.
    """

    def __init__(self, size: Size, drop: float = 0) -> None:
        self._sheet = Image.new("L", (size[0] * FINE, size[1] * FINE))
        self._knife = ImageDraw.Draw(self._sheet)
        self._drop = drop

    def _fine(self, *numbers: float) -> list[tuple[float, float]]:
        return [(x * FINE, (y + self._drop) * FINE) for x, y in pairs(numbers)]

    def _corners(self, x: float, y: float, right: float, bottom: float) -> list[float]:
        (x, y), (right, bottom) = self._fine(x, y, right, bottom)
        return [x, y, right - 1, bottom - 1]

    def oval(self, x: float, y: float, across: float, down: float = 0) -> FineStencil:
        """An ellipse by its centre and radii, or a circle."""
        down = down or across
        self._knife.ellipse(
            self._corners(x - across, y - down, x + across, y + down), 255
        )
        return self

    def slab(
        self, x: float, y: float, width: float, height: float, bend: int = 0
    ) -> FineStencil:
        """A rectangle, with corners of radius `bend`."""
        corners = self._corners(x, y, x + width, y + height)
        self._knife.rounded_rectangle(corners, bend * FINE, 255)
        return self

    def shape(self, *corners: float) -> FineStencil:
        """A polygon."""
        self._knife.polygon(self._fine(*corners), 255)
        return self

    def line(self, width: float, *points: float) -> FineStencil:
        """A path with round ends and joints."""
        for ends in pairwise(self._fine(*points)):
            self._knife.line(ends, 255, round(width * FINE))
        for x, y in pairs(points):
            self.oval(x, y, width / 2)
        return self

    def __iter__(self) -> Iterator[Pixel]:
        return lit(self._covered())

    def relief(self, depth: float) -> list[Mask]:
        """Masks for dark, middle and light in turn, of a bulge lit from the upper left."""
        covered = self._covered()
        height = covered.filter(ImageFilter.GaussianBlur(depth))
        slope = ImageChops.subtract(
            _nudged(height, -1, -1), _nudged(height, 1, 1), 2, 128
        )
        steep = round(72 / (depth + 0.6))
        return [
            set(lit(ImageChops.darker(covered, _at_least(slope, level))))
            for level in (0, 128 - steep * 2 // 3, 128 + steep)
        ]

    def _covered(self) -> Image.Image:
        """The pixels that are at least half covered."""
        return _at_least(self._sheet.reduce(FINE), 128)


def _at_least(grey: Image.Image, level: int) -> Image.Image:
    """A mask of the pixels of that level or more."""
    return grey.point([0] * level + [255] * (256 - level))


def _nudged(grey: Image.Image, x: int, y: int) -> Image.Image:
    """Moved. The edge that this uncovers stays as it was."""
    moved = grey.copy()
    moved.paste(grey, (x, y))
    return moved
