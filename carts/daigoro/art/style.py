"""The game's canvases."""

from collections.abc import Iterable

from kyotai_art.shading import Colour, ShadedCanvas
from kyotai_art.shapes import Mask, Pixel

from .palette import FUR, KEY


class Picture(ShadedCanvas):
    """A frame whose grids use this game's letters."""

    key = KEY
    ink = FUR.line


class Band(Picture):
    """A canvas whose left and right edges join, for pictures that repeat."""

    def _wrap(self, mask: Iterable[Pixel]) -> Mask:
        return {(x % self.width, y) for x, y in mask}

    def fill(self, mask: Iterable[Pixel], colour: Colour) -> None:
        super().fill(self._wrap(mask), colour)

    def tint(self, mask: Mask, colour: Colour) -> None:
        super().tint(self._wrap(mask), colour)


Sheets = dict[str, list[Picture]]
"""Frames by file name. A single frame is saved as a plain sprite."""


def drawn(width: int, height: int, x: int, y: int, grid: str) -> Picture:
    """A new frame holding one pixel grid."""
    canvas = Picture(width, height)
    canvas.stamp(x, y, grid)
    return canvas
