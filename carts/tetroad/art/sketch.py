"""Painting through stencils, which are one-bit images of the same size as the sketch."""

from __future__ import annotations

from collections.abc import Mapping

from PIL import Image, ImageChops, ImageDraw

from .colors import INK, Ramp

Stencil = Image.Image
Point = tuple[int, int]


def moved(stencil: Stencil, right: int, down: int) -> Stencil:
    """The stencil somewhere else."""
    return stencil.crop((-right, -down, stencil.width - right, stencil.height - down))


def joined(first: Stencil, *others: Stencil) -> Stencil:
    """What any of them covers."""
    for other in others:
        first = ImageChops.logical_or(first, other)
    return first


def within(stencil: Stencil, other: Stencil) -> Stencil:
    """What both cover."""
    return ImageChops.logical_and(stencil, other)


def without(stencil: Stencil, other: Stencil) -> Stencil:
    """What only the first covers."""
    return ImageChops.logical_xor(stencil, within(stencil, other))


def swollen(stencil: Stencil) -> Stencil:
    """A pixel larger on each side."""
    sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
    return joined(stencil, *(moved(stencil, *side) for side in sides))


class Sketch:
    """One frame. Corners that are given to its shapes lie inside them."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGBA", (width, height))

    def _blank(self) -> tuple[Stencil, ImageDraw.ImageDraw]:
        stencil = Image.new("1", self.image.size)
        return stencil, ImageDraw.Draw(stencil)

    def oval(self, x: int, y: int, across: int, down: int) -> Stencil:
        """An ellipse, from its centre and radii."""
        stencil, draw = self._blank()
        draw.ellipse((x - across, y - down, x + across, y + down), fill=1)
        return stencil

    def box(self, left: int, top: int, right: int, bottom: int) -> Stencil:
        """A rectangle."""
        return self.polygon((left, top), (right, top), (right, bottom), (left, bottom))

    def pill(self, left: int, top: int, right: int, bottom: int) -> Stencil:
        """A rectangle without its corner pixels."""
        return swollen(self.box(left + 1, top + 1, right - 1, bottom - 1))

    def polygon(self, *corners: Point) -> Stencil:
        """A filled polygon."""
        stencil, draw = self._blank()
        draw.polygon(corners, fill=1)
        return stencil

    def line(self, *points: Point, radius: int = 0) -> Stencil:
        """A line through the points, with round ends."""
        stencil, draw = self._blank()
        draw.line(points, fill=1, width=2 * radius + 1)
        return joined(stencil, *(self.oval(*at, radius, radius) for at in points))

    def painted(self) -> Stencil:
        """All that is painted so far."""
        return self.image.getchannel("A").convert("1")

    def flat(self, stencil: Stencil, color: str) -> None:
        """Paints one colour."""
        self.image.paste(color, mask=stencil)

    def shaded(self, stencil: Stencil, ramp: Ramp, depth: int = 2) -> None:
        """Paints a rounded thing, lit from the upper left."""
        shine = max(1, depth // 2)
        self.flat(stencil, ramp[1])
        self.flat(without(stencil, moved(stencil, shine, shine)), ramp[2])
        self.flat(without(stencil, moved(stencil, -shine, -depth)), ramp[0])

    def inked(self, stencil: Stencil, ramp: Ramp, depth: int = 2) -> None:
        """As `shaded`, inside an outline."""
        self.flat(swollen(stencil), INK)
        self.shaded(stencil, ramp, depth)

    def dots(self, at: Point, rows: str, key: Mapping[str, str]) -> None:
        """Paints rows of letters, parted by white space. Others than the key's are clear."""
        for y, row in enumerate(rows.split(), at[1]):
            for x, letter in enumerate(row, at[0]):
                if letter in key:
                    self.image.paste(key[letter], (x, y, x + 1, y + 1))

    def add(self, other: Sketch, x: int = 0, y: int = 0) -> None:
        """Lays another sketch on top."""
        self.image.paste(other.image, (x, y), other.image)

    def outlined(self, color: str = INK) -> Sketch:
        """Draws a line round all that is painted."""
        self.flat(without(swollen(self.painted()), self.painted()), color)
        return self


Pictures = dict[str, list[Sketch]]
