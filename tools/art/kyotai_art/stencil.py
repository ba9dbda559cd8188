"""Hard shapes on whole pixels, cut off at the edge of a frame."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import compress, product

from PIL import Image, ImageChops, ImageDraw

from .shapes import Pixel, marks


def lit(grey: Image.Image) -> Iterator[Pixel]:
    """The pixels of an image that are not black."""
    left, top, right, bottom = bounds = grey.getbbox() or (0, 0, 0, 0)
    places = product(range(top, bottom), range(left, right))
    return (
        (x, y) for y, x in compress(places, grey.crop(bounds).convert("L").tobytes())
    )


class Stencil:
    """Which pixels to paint. Adding a shape, or cutting one out, returns the stencil.

    A box is left, top, right and bottom, which all lie inside the shape.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self.bits = Image.new("1", size)
        self._pen = ImageDraw.Draw(self.bits)

    def __iter__(self) -> Iterator[Pixel]:
        return lit(self.bits)

    def oval(self, *box: int, cut: bool = False) -> Stencil:
        """An ellipse that fills a box."""
        self._pen.ellipse(box, fill=not cut)
        return self

    def disc(self, x: int, y: int, across: int, down: int) -> Stencil:
        """An ellipse, from its centre and radii."""
        return self.oval(x - across, y - down, x + across, y + down)

    def slab(self, *box: int, cut: bool = False) -> Stencil:
        """A rectangle, from either pair of opposite corners."""
        (left, right), (top, bottom) = sorted(box[::2]), sorted(box[1::2])
        self._pen.rectangle((left, top, right, bottom), fill=not cut)
        return self

    def pill(self, left: int, top: int, right: int, bottom: int) -> Stencil:
        """A rectangle without its corner pixels."""
        self.slab(left + 1, top, right - 1, bottom)
        return self.slab(left, top + 1, right, bottom - 1)

    def tablet(self, left: int, top: int, right: int, bottom: int) -> Stencil:
        """A rectangle with its corners nipped."""
        self.slab(left + 2, top, right - 2, bottom)
        self.slab(left + 1, top + 1, right - 1, bottom - 1)
        return self.slab(left, top + 2, right, bottom - 2)

    def facet(self, *corners: Pixel, cut: bool = False) -> Stencil:
        """A polygon."""
        self._pen.polygon(corners, fill=not cut)
        return self

    def wire(self, *points: Pixel, width: int = 1) -> Stencil:
        """A line through the points."""
        self._pen.line(points, fill=1, width=width)
        return self

    def rod(self, *points: Pixel, radius: int = 0) -> Stencil:
        """A line through the points, with round ends."""
        for point in points:
            self.disc(*point, radius, radius)
        return self.wire(*points, width=2 * radius + 1)

    def dots(self, x: int, y: int, grid: str) -> Stencil:
        """The marks of a grid whose rows are parted by white space."""
        return self.add(marks(grid), x, y)

    def add(self, pixels: Iterable[Pixel], x: int = 0, y: int = 0) -> Stencil:
        """A mask or another stencil, with its origin at `x` and `y`."""
        self._pen.point([(x + i, y + j) for i, j in pixels], fill=1)
        return self

    def twin(self) -> Stencil:
        """Adds its own mirror image."""
        mirrored = self.bits.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        self.bits.paste(1, mask=mirrored)
        return self

    def moved(self, x: int, y: int) -> Stencil:
        """A copy somewhere else."""
        copy = Stencil(self.bits.size)
        copy.bits.paste(self.bits, (x, y))
        return copy

    def within(self, other: Stencil) -> Stencil:
        """A copy of what both cover."""
        copy = Stencil(self.bits.size)
        copy.bits.paste(ImageChops.logical_and(self.bits, other.bits))
        return copy

    def without(self, other: Stencil) -> Stencil:
        """A copy of what only this one covers."""
        copy = self.moved(0, 0)
        copy.bits.paste(0, mask=other.bits)
        return copy

    def swollen(self) -> Stencil:
        """A copy that is a pixel larger on each side."""
        copy = self.moved(0, 0)
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            copy.bits.paste(1, step, self.bits)
        return copy


def joined(first: Stencil, *others: Stencil) -> Stencil:
    """What any of them covers."""
    copy = first.moved(0, 0)
    for other in others:
        copy.bits.paste(1, mask=other.bits)
    return copy
