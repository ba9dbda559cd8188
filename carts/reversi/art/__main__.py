"""Writes the pictures in `assets/`. Run `python3 -m art` in the cartridge's folder."""

from pathlib import Path

from . import board, cast, garden, lettering, trimmings
from .stencil import Cel

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def main() -> None:
    """Draws and saves everything. A sheet is one row of frames."""
    for module in (board, cast, lettering, trimmings):
        for name, frames in module.pictures().items():
            width, height = frames[0].image.size
            sheet = Cel(width * len(frames), height)
            for place, frame in enumerate(frames):
                sheet.add(frame, place * width, 0)
            size = f".{width}x{height}" if len(frames) > 1 else ""
            sheet.image.save(ASSETS / f"{name}{size}.png", optimize=True)
    # Its colours all differ in winter, so no two inks can be taken for one.
    garden.garden("winter").save(ASSETS / "garden.png")
    for season in garden.SEASONS:
        garden.swatches(season).save(ASSETS / f"{season}.palette.png")


if __name__ == "__main__":
    main()
