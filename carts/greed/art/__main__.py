"""Writes the pictures in `assets/`. Run `python3 -m art` in the cart's folder."""

from pathlib import Path

from . import cards, cast, logo, room, trinkets
from .sketch import Sketch

ASSETS = Path(__file__).resolve().parent.parent / "assets"

for module in (cards, cast, logo, room, trinkets):
    for name, frames in module.pictures().items():
        width, height = frames[0].image.size
        strip = Sketch(width * len(frames), height)
        for number, frame in enumerate(frames):
            strip.put(frame, number * width, 0)
        size = f".{width}x{height}" if len(frames) > 1 else ""
        strip.image.save(ASSETS / f"{name}{size}.png", optimize=True)
