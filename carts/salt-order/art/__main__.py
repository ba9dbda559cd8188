"""Writes the PNGs, tilesets and maps in `assets/`. Run `python3 -m art` in the cart's folder."""

from pathlib import Path

from PIL import Image

from . import (
    backdrops,
    boss,
    devices,
    effects,
    enemies,
    gimmick,
    hud,
    lettering,
    maps,
    pickups,
    portraits,
    props,
    scenes,
    tiles,
    tsx,
)
from .brushes import Picture
from .palette import AREAS

ASSETS = Path(__file__).resolve().parent.parent / "assets"
MODULES = (
    backdrops,
    boss,
    devices,
    effects,
    enemies,
    gimmick,
    hud,
    lettering,
    pickups,
    portraits,
    props,
    scenes,
    tiles,
)


def save(name: str, rows: list[list[Picture]]) -> None:
    """Writes rows of frames as one PNG, with the frame size in the name of a sheet."""
    width, height = rows[0][0].width, rows[0][0].height
    image = Image.new("RGBA", (width * len(rows[0]), height * len(rows)))
    for j, row in enumerate(rows):
        for i, frame in enumerate(row):
            image.paste(frame.image(), (i * width, j * height))
    size = "" if image.size == (width, height) else f".{width}x{height}"
    image.save(ASSETS / f"{name}{size}.png", optimize=True)


def main() -> None:
    """Draws and saves everything."""
    for module in MODULES:
        for name, rows in module.sheets().items():
            save(name, rows)
    for area in AREAS:
        (ASSETS / f"{area.name}.tsx").write_bytes(tsx.tileset(area.name).encode())
    for path, text in maps.files().items():
        (ASSETS / path).write_bytes(text.encode())


if __name__ == "__main__":
    main()
