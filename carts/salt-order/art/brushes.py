"""Daigoro's shapes and canvas, fitted with this game's palette and hard-edged shapes."""

from itertools import pairwise
from typing import Self

from PIL import Image

from carts.daigoro.art.canvas import Canvas
from carts.daigoro.art.shapes import (
    Mask,
    Point,
    arc,
    box,
    fluff,
    grow,
    heart,
    limb,
    oval,
    polar,
    poly,
    rim,
    shift,
    smooth,
    stroke,
    wave,
)

from .palette import INK, KEY

__all__ = [
    "Mask",
    "Picture",
    "Point",
    "Sheets",
    "arc",
    "border",
    "box",
    "chequer",
    "diamond",
    "fluff",
    "grow",
    "heart",
    "limb",
    "oval",
    "polar",
    "poly",
    "rim",
    "ring",
    "shift",
    "smooth",
    "stroke",
    "trace",
    "wave",
]


class Picture(Canvas):
    """A frame whose grids use this game's letters."""

    def put(self, x: float, y: float, grid: str, mirror: bool = False) -> Self:
        """Places a grid, facing the other way if `mirror`."""
        rows = (row[::-1] if mirror else row for row in grid.split())
        self.stamp(x, y, " ".join(rows), KEY)
        return self

    def inked(self) -> Self:
        """Rings the silhouette in the darkest colour."""
        self.outline(INK)
        return self

    def recolour(self, swaps: dict[int, int]) -> Self:
        """Replaces some colours by others."""
        self.pixels = {p: swaps.get(c, c) for p, c in self.pixels.items()}
        return self

    def wrapped(self) -> Self:
        """Brings what crosses the left or right edge in at the other."""
        self.pixels = {(x % self.width, y): c for (x, y), c in self.pixels.items()}
        return self

    def fade(self, top: int, bottom: int, colours: tuple[int, ...]) -> None:
        """Fills rows with equal bands of colour, dithered where they meet."""
        band = (bottom - top) / len(colours)
        for y in range(top, bottom):
            for x in range(self.width):
                jitter = (-3, 1, 3, -1)[x % 2 + y % 2 * 2] * min(2, band / 8)
                index = int(max(0, y - top + jitter) / band)
                self.pixels[x, y] = colours[min(index, len(colours) - 1)]

    def image(self) -> Image.Image:
        """The part inside the frame, as RGBA."""
        data = b"".join(
            self.pixels[x, y].to_bytes(3, "big") + b"\xff"
            if (x, y) in self.pixels
            else bytes(4)
            for y in range(self.height)
            for x in range(self.width)
        )
        return Image.frombytes("RGBA", (self.width, self.height), data)


Sheets = dict[str, list[list[Picture]]]
"""Rows of frames, by file name."""


def border(mask: Mask) -> Mask:
    """The outermost pixels of `mask`."""
    return mask & rim(rim(mask))


def chequer(mask: Mask) -> Mask:
    """Every other pixel of `mask`."""
    return {(x, y) for x, y in mask if (x + y) % 2 == 0}


def diamond(x: float, y: float, rx: float, ry: float) -> Mask:
    """A rhombus about a point."""
    return poly((x - rx, y), (x, y - ry), (x + rx, y), (x, y + ry))


def ring(x: float, y: float, rx: float, ry: float, width: float = 1) -> Mask:
    """The rim of an ellipse."""
    return oval(x, y, rx, ry) - oval(x, y, rx - width, ry - width)


def trace(*points: Point) -> Mask:
    """A line one pixel wide through `points`."""
    mask: Mask = set()
    for (ax, ay), (bx, by) in pairwise(points):
        steps = max(1, round(max(abs(bx - ax), abs(by - ay))))
        mask |= {
            (round(ax + (bx - ax) * i / steps), round(ay + (by - ay) * i / steps))
            for i in range(steps + 1)
        }
    return mask
