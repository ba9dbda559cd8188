"""A frame to paint on, with cel shading and automatic outlines."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from .palette import FUR, KEY, Colour, Ramp
from .shapes import Mask, Pixel, Point, polar, rim, shift


class Canvas:
    """Opaque pixels by position. What lies outside the frame is cut on saving."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.pixels: dict[Pixel, Colour] = {}
        self._lines: dict[Pixel, Colour] = {}

    def mask(self) -> Mask:
        """Everything painted so far."""
        return set(self.pixels)

    def fill(self, mask: Mask, colour: Colour) -> None:
        """Paints one flat colour."""
        self.pixels.update(dict.fromkeys(mask, colour))

    def tint(self, mask: Mask, colour: Colour) -> None:
        """Paints one flat colour, only over what is already there."""
        self.fill(mask & self.pixels.keys(), colour)

    def erase(self, mask: Mask) -> None:
        """Makes pixels clear again."""
        for pixel in mask:
            self.pixels.pop(pixel, None)

    def paint(
        self, mask: Mask, ramp: Ramp, depth: int = 2, seam: Colour | None = None
    ) -> None:
        """Paints three tones, lit from the upper left.

        The shadow is `depth` pixels deep. `seam` parts the shape from what it covers.
        """
        if seam is not None:
            self.tint(rim(mask), seam)
        glint = max(1, depth * 2 // 3)
        self.fill(mask, ramp.base)
        self.fill(mask - shift(mask, (glint + 1) // 2, glint), ramp.light)
        self.fill(mask - shift(mask, -(depth // 2), -depth), ramp.shade)
        self._lines.update(dict.fromkeys(mask, ramp.line))

    def part(self, mask: Mask, ramp: Ramp, depth: int = 2) -> None:
        """Paints a shape with its own outline over what it covers."""
        self.paint(mask, ramp, depth, ramp.line)

    def stamp(
        self, x: float, y: float, grid: str, key: Mapping[str, Colour] = KEY
    ) -> None:
        """Places a grid of palette letters whose rows are parted by white space."""
        for j, row in enumerate(grid.split()):
            for i, letter in enumerate(row):
                if letter != ".":
                    self.pixels[round(x) + i, round(y) + j] = key[letter]

    def blit(self, other: Canvas, x: int = 0, y: int = 0) -> None:
        """Draws `other` on top."""
        for (i, j), colour in other.pixels.items():
            self.pixels[x + i, y + j] = colour

    def outline(self, colour: Colour | None = None) -> Canvas:
        """Rings the silhouette in `colour`, or in each material's line colour."""
        for x, y in rim(self.mask()):
            near = ((x, y + 1), (x - 1, y), (x + 1, y), (x, y - 1))
            line = next((self._lines[p] for p in near if p in self._lines), FUR.line)
            self.pixels[x, y] = line if colour is None else colour
        return self

    def crop(self, x: int, y: int, width: int, height: int) -> Canvas:
        """A copy of one rectangle."""
        out = Canvas(width, height)
        out.pixels = {
            (i - x, j - y): colour
            for (i, j), colour in self.pixels.items()
            if 0 <= i - x < width and 0 <= j - y < height
        }
        return out

    def turned(self, degrees: float, pivot: Point) -> Canvas:
        """A copy rotated clockwise, each pixel the commonest of five samples."""
        out = Canvas(self.width, self.height)
        cos, sin = polar((0, 0), 1, degrees)
        samples = ((0.5, 0.5), (0.2, 0.4), (0.6, 0.2), (0.8, 0.6), (0.4, 0.8))
        for y in range(self.height):
            for x in range(self.width):
                votes: Counter[Colour | None] = Counter()
                for i, j in samples:
                    dx, dy = x + i - pivot[0], y + j - pivot[1]
                    u = pivot[0] + dx * cos + dy * sin
                    v = pivot[1] + dy * cos - dx * sin
                    votes[self.pixels.get((int(u // 1), int(v // 1)))] += 1
                colour = votes.most_common(1)[0][0]
                if colour is not None:
                    out.pixels[x, y] = colour
        return out


class Band(Canvas):
    """A canvas whose left and right edges join, for pictures that repeat."""

    def _wrap(self, mask: Mask) -> Mask:
        return {(x % self.width, y) for x, y in mask}

    def fill(self, mask: Mask, colour: Colour) -> None:
        super().fill(self._wrap(mask), colour)

    def tint(self, mask: Mask, colour: Colour) -> None:
        super().tint(self._wrap(mask), colour)


Sheets = dict[str, list[Canvas]]
"""Frames by file name. A single frame is saved as a plain sprite."""


def drawn(width: int, height: int, x: int, y: int, grid: str) -> Canvas:
    """A new frame holding one pixel grid."""
    canvas = Canvas(width, height)
    canvas.stamp(x, y, grid)
    return canvas
