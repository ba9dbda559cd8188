"""Cel shading, with outlines in each material's own colour."""

from typing import NamedTuple, Self

from .canvas import Canvas
from .shapes import Mask, Pixel, rim, shift

Colour = int
"""0xRRGGBB."""


class Ramp(NamedTuple):
    """An outline colour and three tones."""

    line: Colour
    shade: Colour
    base: Colour
    light: Colour


class ShadedCanvas(Canvas[Colour]):
    """A canvas that is painted with ramps."""

    ink: Colour = 0
    """The outline of what no ramp painted, for a subclass to set."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self._lines: dict[Pixel, Colour] = {}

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

    def outline(self, colour: Colour | None = None) -> Self:
        """Rings the silhouette in `colour`, or in each material's line colour."""
        for x, y in rim(self.mask()):
            near = ((x, y + 1), (x - 1, y), (x + 1, y), (x, y - 1))
            line = next((self._lines[p] for p in near if p in self._lines), self.ink)
            self.pixels[x, y] = line if colour is None else colour
        return self
