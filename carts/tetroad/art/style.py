"""The game's canvas."""

from typing import Self

from kyotai_art.canvas import Canvas
from kyotai_art.stencil import Stencil

from .colors import INK, Ramp


class Sketch(Canvas[str]):
    """A frame of rounded things."""

    def shaded(self, stencil: Stencil, ramp: Ramp, depth: int = 2) -> None:
        """Paints a rounded thing, lit from the upper left."""
        shine = max(1, depth // 2)
        self.emboss(stencil, ramp, (shine, shine), (shine, depth))

    def inked(self, stencil: Stencil, ramp: Ramp, depth: int = 2) -> None:
        """As `shaded`, inside an outline."""
        self.fill(stencil.swollen(), INK)
        self.shaded(stencil, ramp, depth)

    def outlined(self, color: str = INK) -> Self:
        """Draws a line round all that is painted."""
        return self.ring(color)


Pictures = dict[str, list[Sketch]]
