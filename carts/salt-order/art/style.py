"""The game's canvas."""

from typing import Self

from kyotai_art.shading import ShadedCanvas

from .palette import INK, KEY


class Picture(ShadedCanvas):
    """A frame whose grids use this game's letters."""

    key = KEY
    ink = INK

    def put(self, x: float, y: float, grid: str, mirror: bool = False) -> Self:
        """Places a grid, facing the other way if `mirror`."""
        rows = (row[::-1] if mirror else row for row in grid.split())
        self.stamp(x, y, " ".join(rows))
        return self

    def inked(self) -> Self:
        """Rings the silhouette in the darkest colour."""
        self.outline(INK)
        return self


Sheets = dict[str, list[list[Picture]]]
"""Rows of frames, by file name."""
