"""The game's canvas, which runs the scripts of `kyotai_art.script`."""

from __future__ import annotations

from kyotai_art.canvas import Canvas
from kyotai_art.script import strokes
from kyotai_art.shapes import Mask, Pixel
from PIL import Image

from .palette import INK, MATERIALS


class Sketch(Canvas[tuple[str, int]]):
    """Each pixel is a material and a tone, so that it can be darkened later."""

    def draw(self, script: str, sway: int = 0, at: Pixel = (0, 0)) -> Sketch:
        """Runs a script. A material is shaded, unless it ends in a tone from 0 to 3."""
        for paint, cells in strokes(script, self, sway, at):
            if paint[-1].isdigit():
                self.fill(cells, (paint[:-1], int(paint[-1])))
            else:
                self._shade(cells, paint)
        return self

    def _shade(self, cells: Mask, material: str) -> None:
        """Lit from the upper left, and casting a shadow on what it covers."""
        depth = 1 + (len(cells) > 60) + (len(cells) > 260)
        for x, y in cells:
            if (x, y + 1) not in cells:
                self.darken((x, y + 1))
            lit = (x, y - 1) not in cells or (x - depth + 1, y - depth) not in cells
            dark = (x + 1, y) not in cells and (x - 1, y) in cells
            dark |= (x + depth - 1, y + depth) not in cells
            self.pixels[x, y] = (material, 2 + lit - dark)

    def darken(self, point: Pixel, by: int = 1) -> None:
        """Lowers a pixel's tone, if there is one."""
        if point in self.pixels:
            material, tone = self.pixels[point]
            self.pixels[point] = (material, min(3, max(0, tone - by)))

    def bent(self, squash: float = 1, lean: float = 0) -> Sketch:
        """A copy squashed towards its feet, and with its top leaning so many pixels right."""
        out, feet = Sketch(self.width, self.height), self.height - 1
        for y in range(self.height):
            source = feet - round((feet - y) / squash)
            shift = round(lean * (feet - y) / feet)
            for x in range(self.width):
                if (x - shift, source) in self.pixels:
                    out.pixels[x, y] = self.pixels[x - shift, source]
        return out

    def outlined(self) -> Sketch:
        """With a dark line round it, inside its frame."""
        inner = range(1, self.width - 1), range(1, self.height - 1)
        self.pixels = {
            (x, y): dot
            for (x, y), dot in self.pixels.items()
            if x in inner[0] and y in inner[1]
        }
        return self.ring(("ink", 0))

    def rgba(self, colour: tuple[str, int]) -> bytes:
        material, tone = colour
        return bytes((*MATERIALS[material][tone], 255))

    def gloomy(self, gloom: float) -> Image.Image:
        """The picture, mixed with so much of the dark."""
        mixed = Canvas[str](self.width, self.height)
        for pixel, (material, tone) in self.pixels.items():
            channels = zip(MATERIALS[material][tone], INK, strict=True)
            rgb = bytes(round(own + (ink - own) * gloom) for own, ink in channels)
            mixed.pixels[pixel] = f"#{rgb.hex()}"
        return mixed.image()


Pictures = dict[str, list[Image.Image]]
"""Frames by file name. One frame alone is a plain sprite."""
