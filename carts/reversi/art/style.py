"""The game's canvas."""

from __future__ import annotations

from kyotai_art.canvas import Canvas
from kyotai_art.curves import FineStencil
from kyotai_art.shapes import box, grow

from .inks import INK, Tones


class Cel(Canvas[str]):
    """A picture. Whatever is added to it lands `drop` pixels lower than it says."""

    drop = 0

    def cut(self) -> FineStencil:
        """An empty stencil of this size."""
        return FineStencil((self.width, self.height), self.drop)

    def flat(
        self, stencil: FineStencil, colour: str, within: FineStencil | None = None
    ) -> None:
        """One colour, kept inside `within` if that is given."""
        self.fill(set(stencil) & set(within) if within else stencil, colour)

    def block(self, x: int, y: int, width: int, height: int, colour: str) -> None:
        """A rectangle of whole pixels."""
        self.fill(box(x, y + self.drop, width, height), colour)

    def solid(
        self,
        stencil: FineStencil,
        tones: Tones,
        depth: float = 2,
        edge: str | None = INK,
    ) -> None:
        """An outlined shape that bulges `depth` pixels in, lit from the upper left."""
        masks = stencil.relief(depth)
        if edge:
            self.fill(grow(masks[0]), edge)
        for mask, tone in zip(masks, tones, strict=True):
            self.fill(mask, tone)

    def dots(self, x: int, y: int, rows: str, **colours: str) -> None:
        """Pixels from rows of letters. `k` is ink, and a full stop is left alone."""
        self.stamp(x, y + self.drop, rows, {"k": INK} | colours)

    def add(self, other: Cel, x: int, y: int) -> None:
        """Another picture on top."""
        self.paste(other, x, y + self.drop)
