"""Stencils, and pictures that are painted through them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from .inks import INK, Tones

FINE = 8
"""Stencils are cut this much finer than pixels, so that curves land evenly."""

Size = tuple[int, int]


def pairs(numbers: Sequence[float]) -> list[tuple[float, float]]:
    """Points from x, y, x, y and so on."""
    return list(zip(numbers[::2], numbers[1::2], strict=True))


class Stencil:
    """A union of shapes. Each method adds one and returns the stencil."""

    def __init__(self, size: Size, drop: float) -> None:
        self._sheet = Image.new("L", (size[0] * FINE, size[1] * FINE))
        self._knife = ImageDraw.Draw(self._sheet)
        self._drop = drop

    def _fine(self, *numbers: float) -> list[tuple[float, float]]:
        return [(x * FINE, (y + self._drop) * FINE) for x, y in pairs(numbers)]

    def _corners(self, x: float, y: float, right: float, bottom: float) -> list[float]:
        (x, y), (right, bottom) = self._fine(x, y, right, bottom)
        return [x, y, right - 1, bottom - 1]

    def oval(self, x: float, y: float, across: float, down: float = 0) -> Stencil:
        """An ellipse by its centre and radii, or a circle."""
        down = down or across
        self._knife.ellipse(
            self._corners(x - across, y - down, x + across, y + down), 255
        )
        return self

    def slab(
        self, x: float, y: float, width: float, height: float, bend: int = 0
    ) -> Stencil:
        """A rectangle, with corners of radius `bend`."""
        corners = self._corners(x, y, x + width, y + height)
        self._knife.rounded_rectangle(corners, bend * FINE, 255)
        return self

    def shape(self, *corners: float) -> Stencil:
        """A polygon."""
        self._knife.polygon(self._fine(*corners), 255)
        return self

    def line(self, width: float, *points: float) -> Stencil:
        """A path with round ends and joints."""
        for ends in pairwise(self._fine(*points)):
            self._knife.line(ends, 255, round(width * FINE))
        for x, y in pairs(points):
            self.oval(x, y, width / 2)
        return self

    def mask(self) -> Image.Image:
        """The pixels that are at least half covered."""
        return at_least(self._sheet.reduce(FINE), 128)


def at_least(grey: Image.Image, level: int) -> Image.Image:
    """A mask of the pixels of that level or more."""
    return grey.point([0] * level + [255] * (256 - level))


def nudged(grey: Image.Image, x: int, y: int) -> Image.Image:
    """Moved. The edge that this uncovers stays as it was."""
    moved = grey.copy()
    moved.paste(grey, (x, y))
    return moved


def spread(mask: Image.Image) -> Image.Image:
    """With the four neighbours of each pixel."""
    wider = mask
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        wider = ImageChops.lighter(wider, nudged(mask, x, y))
    return wider


class Cel:
    """A picture. Whatever is added to it lands `drop` pixels lower than it says."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGBA", (width, height))
        self.drop = 0

    def cut(self) -> Stencil:
        """An empty stencil of this size."""
        return Stencil(self.image.size, self.drop)

    def flat(
        self, stencil: Stencil, colour: str, within: Stencil | None = None
    ) -> None:
        """One colour, kept inside `within` if that is given."""
        mask = stencil.mask()
        if within:
            mask = ImageChops.darker(mask, within.mask())
        self.image.paste(colour, mask=mask)

    def block(self, x: int, y: int, width: int, height: int, colour: str) -> None:
        """A rectangle of whole pixels."""
        y += self.drop
        self.image.paste(colour, (x, y, x + width, y + height))

    def solid(
        self, stencil: Stencil, tones: Tones, depth: float = 2, edge: str | None = INK
    ) -> None:
        """An outlined shape that bulges `depth` pixels in, lit from the upper left."""
        mask = stencil.mask()
        if edge:
            self.image.paste(edge, mask=spread(mask))
        height = mask.filter(ImageFilter.GaussianBlur(depth))
        slope = ImageChops.subtract(
            nudged(height, -1, -1), nudged(height, 1, 1), 2, 128
        )
        steep = round(72 / (depth + 0.6))
        for tone, level in zip(
            tones, (0, 128 - steep * 2 // 3, 128 + steep), strict=True
        ):
            self.image.paste(tone, mask=ImageChops.darker(mask, at_least(slope, level)))

    def dots(self, x: int, y: int, rows: str, **colours: str) -> None:
        """Pixels from rows of letters. `k` is ink, and a full stop is left alone."""
        colours = {"k": INK} | colours
        for down, row in enumerate(rows.split()):
            for across, letter in enumerate(row):
                if letter != ".":
                    self.block(x + across, y + down, 1, 1, colours[letter])

    def add(self, other: Cel, x: int, y: int) -> None:
        """Another picture on top."""
        self.image.paste(other.image, (x, y + self.drop), other.image)
