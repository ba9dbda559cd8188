"""Drawing on Pillow images: one-bit stencils, bevelled fills and ordered dither."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PIL import Image, ImageChops, ImageDraw

from .palette import INK, Tones

XY = tuple[int, int]
BAYER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)


class Stencil:
    """Which pixels of a picture to paint. Adding a shape returns the stencil."""

    def __init__(self, size: XY) -> None:
        self.bits = Image.new("1", size)
        self.pen = ImageDraw.Draw(self.bits)

    def oval(self, *box: int, cut: bool = False) -> Stencil:
        self.pen.ellipse(box, fill=not cut)
        return self

    def slab(self, *box: int, cut: bool = False) -> Stencil:
        self.pen.rectangle(box, fill=not cut)
        return self

    def tablet(self, left: int, top: int, right: int, bottom: int) -> Stencil:
        """A rectangle with its corners nipped."""
        self.slab(left + 2, top, right - 2, bottom)
        self.slab(left + 1, top + 1, right - 1, bottom - 1)
        return self.slab(left, top + 2, right, bottom - 2)

    def facet(self, *corners: XY, cut: bool = False) -> Stencil:
        self.pen.polygon(corners, fill=not cut)
        return self

    def wire(self, *points: XY, width: int = 1) -> Stencil:
        self.pen.line(points, fill=1, width=width)
        return self

    def dots(self, x: int, y: int, rows: str) -> Stencil:
        """The `#`s of rows that are parted by spaces."""
        for down, row in enumerate(rows.split()):
            for across, mark in enumerate(row):
                if mark == "#":
                    self.pen.point((x + across, y + down), fill=1)
        return self

    def twin(self) -> Stencil:
        """Adds its own mirror image."""
        mirrored = self.bits.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        self.bits.paste(1, mask=mirrored)
        return self

    def moved(self, x: int, y: int) -> Stencil:
        copy = Stencil(self.bits.size)
        copy.bits.paste(self.bits, (x, y))
        return copy

    def within(self, other: Stencil) -> Stencil:
        self.bits.paste(ImageChops.logical_and(self.bits, other.bits))
        return self

    def without(self, other: Stencil) -> Stencil:
        copy = self.moved(0, 0)
        copy.bits.paste(0, mask=other.bits)
        return copy

    def swollen(self) -> Stencil:
        copy = self.moved(0, 0)
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            copy.bits.paste(1, step, self.bits)
        return copy


class Sketch:
    """A picture that starts clear."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGBA", (width, height))

    def stencil(self) -> Stencil:
        return Stencil(self.image.size)

    def flat(self, stencil: Stencil, colour: str) -> None:
        self.image.paste(colour, mask=stencil.bits)

    def bevel(self, stencil: Stencil, tones: Tones, shade: int = 2) -> None:
        """Lit along its top, and in shadow for `shade` pixels at its bottom."""
        self.flat(stencil, tones[1])
        self.flat(
            stencil.without(stencil.moved(shade // 2, (shade + 1) // 2)), tones[0]
        )
        self.flat(stencil.without(stencil.moved(-(shade // 2), -shade)), tones[2])

    def solid(self, stencil: Stencil, tones: Tones, shade: int = 2) -> None:
        """Bevelled, inside a line of ink."""
        self.flat(stencil.swollen(), INK)
        self.bevel(stencil, tones, shade)

    def wash(
        self,
        stencil: Stencil,
        colours: Sequence[str],
        depth: Callable[[int, int], float],
    ) -> None:
        """Bands of colour, dithered where they meet. `depth` runs from 0 to 1."""
        pen = ImageDraw.Draw(self.image)
        left, top, right, bottom = stencil.bits.getbbox() or (0, 0, 0, 0)
        last = len(colours) - 1
        for y in range(top, bottom):
            for x in range(left, right):
                if stencil.bits.getpixel((x, y)):
                    grain = (BAYER[y % 4 * 4 + x % 4] - 7.5) / 28
                    band = round(depth(x, y) * last + grain)
                    pen.point((x, y), colours[max(0, min(last, band))])

    def put(self, other: Sketch, x: int, y: int) -> None:
        self.image.paste(other.image, (x, y), other.image)


Pictures = dict[str, list[Sketch]]
