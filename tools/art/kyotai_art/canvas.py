"""A frame to paint on."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, Self, TypeVar

from PIL import Image, ImageColor

from .dither import bayer
from .shapes import Mask, Pixel, Point, marks, polar, rim
from .stencil import Stencil

Paint = TypeVar("Paint")


class Canvas(Generic[Paint]):
    """Paint by position. What lies outside the frame is kept until `image` cuts it.

    Paint is `0xRRGGBB` or `"#rrggbb"`, or whatever a subclass's `rgba` understands.
    """

    key: Mapping[str, Paint]
    """The letters of a grid, for a subclass to set."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.pixels: dict[Pixel, Paint] = {}

    def mask(self) -> Mask:
        """Everything painted so far."""
        return set(self.pixels)

    def stencil(self) -> Stencil:
        """An empty stencil of this size."""
        return Stencil((self.width, self.height))

    def fill(self, mask: Iterable[Pixel], colour: Paint) -> None:
        """Paints one flat colour, through a mask or a stencil."""
        self.pixels.update(dict.fromkeys(mask, colour))

    def tint(self, mask: Mask, colour: Paint) -> None:
        """Paints one flat colour, only over what is already there."""
        self.fill(mask & self.pixels.keys(), colour)

    def erase(self, mask: Mask) -> None:
        """Makes pixels clear again."""
        for pixel in mask:
            self.pixels.pop(pixel, None)

    def stamp(
        self, x: float, y: float, grid: str, key: Mapping[str, Paint] | None = None
    ) -> None:
        """Places a grid of letters whose rows are parted by white space. A dot is clear."""
        for (i, j), letter in marks(grid).items():
            self.pixels[round(x) + i, round(y) + j] = (key or self.key)[letter]

    def emboss(
        self, stencil: Stencil, tones: Sequence[Paint], shine: Pixel, shadow: Pixel
    ) -> None:
        """Paints dark, middle and light tones. The edges are `shine` and `shadow` deep."""
        dark, middle, light = tones
        self.fill(stencil, middle)
        self.fill(stencil.without(stencil.moved(*shine)), light)
        self.fill(stencil.without(stencil.moved(-shadow[0], -shadow[1])), dark)

    def wash(
        self,
        mask: Iterable[Pixel],
        colours: Sequence[Paint],
        depth: Callable[[int, int], float],
    ) -> None:
        """Bands of colour, dithered where they meet. `depth` runs from 0 to 1."""
        last = len(colours) - 1
        for x, y in mask:
            band = round(depth(x, y) * last + (bayer(x, y) - 7.5) / 28)
            self.pixels[x, y] = colours[max(0, min(last, band))]

    def recolour(self, swaps: Mapping[Paint, Paint]) -> Self:
        """Replaces some colours by others."""
        self.pixels = {p: swaps.get(c, c) for p, c in self.pixels.items()}
        return self

    def wrapped(self) -> Self:
        """Brings what crosses the left or right edge in at the other."""
        self.pixels = {(x % self.width, y): c for (x, y), c in self.pixels.items()}
        return self

    def fade(self, top: int, bottom: int, colours: Sequence[Paint]) -> None:
        """Fills rows with equal bands of colour, dithered where they meet."""
        band = (bottom - top) / len(colours)
        for y in range(top, bottom):
            for x in range(self.width):
                jitter = (-3, 1, 3, -1)[x % 2 + y % 2 * 2] * min(2, band / 8)
                index = int(max(0, y - top + jitter) / band)
                self.pixels[x, y] = colours[min(index, len(colours) - 1)]

    def ring(self, colour: Paint) -> Self:
        """Draws a line round all that is painted."""
        self.fill(rim(self.mask()), colour)
        return self

    def blit(self, other: "Canvas[Paint]", x: int = 0, y: int = 0) -> Self:
        """Draws `other` on top, with what lies outside its frame."""
        for (i, j), colour in other.pixels.items():
            self.pixels[x + i, y + j] = colour
        return self

    def paste(self, other: "Canvas[Paint]", x: int = 0, y: int = 0) -> Self:
        """Draws on top what lies inside the frame of `other`."""
        return self.blit(other.crop(0, 0, other.width, other.height), x, y)

    def crop(self, x: int, y: int, width: int, height: int) -> Self:
        """A copy of one rectangle."""
        out = type(self)(width, height)
        out.pixels = {
            (i - x, j - y): colour
            for (i, j), colour in self.pixels.items()
            if 0 <= i - x < width and 0 <= j - y < height
        }
        return out

    def turned(self, degrees: float, pivot: Point) -> Self:
        """A copy rotated clockwise, each pixel the commonest of five samples."""
        out = type(self)(self.width, self.height)
        cos, sin = polar((0, 0), 1, degrees)
        samples = ((0.5, 0.5), (0.2, 0.4), (0.6, 0.2), (0.8, 0.6), (0.4, 0.8))
        for y in range(self.height):
            for x in range(self.width):
                votes: Counter[Paint | None] = Counter()
                for i, j in samples:
                    dx, dy = x + i - pivot[0], y + j - pivot[1]
                    u = pivot[0] + dx * cos + dy * sin
                    v = pivot[1] + dy * cos - dx * sin
                    votes[self.pixels.get((int(u // 1), int(v // 1)))] += 1
                colour = votes.most_common(1)[0][0]
                if colour is not None:
                    out.pixels[x, y] = colour
        return out

    def rgba(self, colour: Paint) -> bytes:
        """The four bytes of a pixel."""
        if isinstance(colour, int):
            return colour.to_bytes(3, "big") + b"\xff"
        return bytes((*ImageColor.getrgb(str(colour)), 255)[:4])

    def image(self) -> Image.Image:
        """The part inside the frame."""
        colours = {colour: self.rgba(colour) for colour in set(self.pixels.values())}
        data = [bytes(4)] * (self.width * self.height)
        for (x, y), colour in self.pixels.items():
            if 0 <= x < self.width and 0 <= y < self.height:
                data[y * self.width + x] = colours[colour]
        return Image.frombytes("RGBA", (self.width, self.height), b"".join(data))
