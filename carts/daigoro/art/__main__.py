"""Writes the pictures, maps and voices in `assets/`. Run `python3 -m art` in the cartridge's folder."""

import wave
from pathlib import Path

from PIL import Image

from . import (
    backdrops,
    boss,
    dog,
    effects,
    enemies,
    eritan,
    hud,
    maps,
    objects,
    portraits,
    props,
    tiles,
    title,
    voices,
)
from .canvas import Canvas

ASSETS = Path(__file__).resolve().parent.parent / "assets"
MODULES = (
    backdrops,
    boss,
    dog,
    effects,
    enemies,
    eritan,
    hud,
    objects,
    portraits,
    props,
    tiles,
    title,
)


def columns(name: str, count: int) -> int:
    """How many frames go in one row of a sheet."""
    if name.endswith("_tiles"):
        return 8
    return 3 if name == "panel" else count


def save(name: str, frames: list[Canvas]) -> None:
    """Writes `name.png` for one frame, or `name.WxH.png` for several."""
    width, height = frames[0].width, frames[0].height
    across = columns(name, len(frames))
    image = Image.new("RGBA", (width * across, height * len(frames) // across))
    for index, frame in enumerate(frames):
        row, column = divmod(index, across)
        for (x, y), rgb in frame.crop(0, 0, width, height).pixels.items():
            rgba = (rgb >> 16, rgb >> 8 & 255, rgb & 255, 255)
            image.putpixel((column * width + x, row * height + y), rgba)
    size = f".{width}x{height}" if len(frames) > 1 else ""
    image.save(ASSETS / f"{name}{size}.png", optimize=True)


def main() -> None:
    """Draws and saves everything."""
    ASSETS.mkdir(exist_ok=True)
    for module in MODULES:
        for name, frames in module.sheets().items():
            save(name, frames)
    for name, text in maps.files().items():
        (ASSETS / name).write_text(text, encoding="utf-8", newline="\n")
    for name, samples in voices.clips().items():
        with wave.open(str(ASSETS / f"{name}.wav"), "wb") as clip:
            clip.setparams((1, 2, voices.RATE, 0, "NONE", ""))
            clip.writeframes(samples)


if __name__ == "__main__":
    main()
