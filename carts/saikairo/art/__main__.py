"""Writes the pictures in `assets/`. Run `python3 -m art` in the cart's folder."""

from pathlib import Path

from . import effects, figures, ground, signs
from .boxes import blank

ASSETS = Path(__file__).resolve().parent.parent / "assets"

for module in (effects, figures, ground, signs):
    for name, frames in module.sheets().items():
        width, height = frames[0].size
        strip = blank(width * len(frames), height)
        for number, frame in enumerate(frames):
            strip.paste(frame, (number * width, 0))
        size = f".{width}x{height}" if len(frames) > 1 else ""
        strip.save(ASSETS / f"{name}{size}.png", optimize=True)
