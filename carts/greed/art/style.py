"""The game's canvas."""

from kyotai_art.canvas import Canvas
from kyotai_art.stencil import Stencil

from .palette import INK, Tones


class Sketch(Canvas[str]):
    """A picture of bevelled things."""

    def bevel(self, stencil: Stencil, tones: Tones, shade: int = 2) -> None:
        """Lit along its top, and in shadow for `shade` pixels at its bottom."""
        self.emboss(
            stencil, tones[::-1], (shade // 2, (shade + 1) // 2), (shade // 2, shade)
        )

    def solid(self, stencil: Stencil, tones: Tones, shade: int = 2) -> None:
        """Bevelled, inside a line of ink."""
        self.fill(stencil.swollen(), INK)
        self.bevel(stencil, tones, shade)


Pictures = dict[str, list[Sketch]]
