"""Writes the pictures in `assets/`. Run `python3 -m art` in the cart's folder."""

from pathlib import Path

from PIL import Image

from . import beaver, interface, pawns, river, roads, title

ASSETS = Path(__file__).resolve().parent.parent / "assets"

for module in (beaver, interface, pawns, river, roads, title):
    for name, frames in module.pictures().items():
        width, height = frames[0].image.size
        strip = Image.new("RGBA", (width * len(frames), height))
        for number, frame in enumerate(frames):
            strip.paste(frame.image, (number * width, 0))
        suffix = f".{width}x{height}.png" if len(frames) > 1 else ".png"
        strip.save(ASSETS / (name + suffix), optimize=True)
