"""Draws models made of boxes, in an isometric projection."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from PIL import Image

Shades = tuple[tuple[int, int, int, int], ...]
"""RGBA for the right face, the left, the top, and a lit edge."""

RIGHT, LEFT, TOP, EDGE = range(4)


@dataclass(frozen=True)
class Box:
    """Its middle and its size. A model faces along x, with z up."""

    x: float
    y: float
    z: float
    long: float
    wide: float
    high: float
    shades: Shades

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Box":
        """The same box somewhere else."""
        return replace(self, x=self.x + x, y=self.y + y, z=self.z + z)

    def turned(self) -> "Box":
        """A quarter turn about the model's middle."""
        return replace(self, x=-self.y, y=self.x, long=self.wide, wide=self.long)

    def scaled(self, by: float) -> "Box":
        """Larger, about the model's middle."""
        x, y, z = self.x * by, self.y * by, self.z * by
        return Box(x, y, z, self.long * by, self.wide * by, self.high * by, self.shades)

    def seen(self, across: float, down: float) -> tuple[float, int] | None:
        """How near the box is at a point of the picture, and which face shows."""
        middles = (self.x - across / 2, self.y + across / 2, self.z + down)
        spans = list(zip(middles, (self.long, self.wide, self.high), strict=True))
        near, face = min((m + size / 2, face) for face, (m, size) in enumerate(spans))
        far = max(m - size / 2 for m, size in spans)
        return (near, face) if near > far else None


def cube(x: float, y: float, z: float, side: float, shades: Shades) -> Box:
    """A box with equal sides."""
    return Box(x, y, z, side, side, side, shades)


def _reach(middle: float, spread: float, limit: int) -> range:
    return range(
        max(0, math.floor(middle - spread) - 1),
        min(limit, math.ceil(middle + spread) + 1),
    )


def project(model: Iterable[Box], size: tuple[int, int], drop: int = 0) -> Image.Image:
    """The model, with its origin `drop` pixels under the middle of the picture."""
    boxes, (width, height) = list(model), size
    left, top = width // 2 - 0.5, height // 2 + drop - 0.5
    nearest: dict[tuple[int, int], tuple[float, int, int]] = {}
    for number, box in enumerate(boxes):
        for x in _reach(left + box.x - box.y, (box.long + box.wide) / 2, width):
            middle = top + box.x - (x - left) / 2 - box.z
            for y in _reach(middle, (box.long + box.high) / 2, height):
                if seen := box.seen(x - left, y - top):
                    hit = (*seen, number)
                    nearest[x, y] = max(hit, nearest.get((x, y), hit))
    shown = {pixel: (number, face) for pixel, (_, face, number) in nearest.items()}
    picture = Image.new("RGBA", size)
    for (x, y), (number, face) in shown.items():
        is_rim = face == TOP and shown.get((x, y + 1)) == (number, LEFT)
        picture.putpixel((x, y), boxes[number].shades[EDGE if is_rim else face])
    return picture
