"""Writes the pictures in `assets/`. Run `python3 -m art` in the cart's folder."""

from pathlib import Path

from PIL import Image

from . import effects, figures, icons, monsters, scenes, tiles

CART = Path(__file__).resolve().parent.parent
FRAMES_ACROSS = {40: 5, 72: 12, 9: 3}


def main() -> None:
    """Saves a single frame as `name.png`, and several as `name.WxH.png`."""
    for module in (effects, figures, icons, monsters, scenes, tiles):
        for name, frames in module.pictures().items():
            width, height = frames[0].size
            across = FRAMES_ACROSS.get(len(frames), len(frames))
            sheet = Image.new("RGBA", (width * across, height * len(frames) // across))
            for place, frame in enumerate(frames):
                sheet.paste(frame, (place % across * width, place // across * height))
            size = f".{width}x{height}" if len(frames) > 1 else ""
            path = CART / "assets" / f"{name}{size}.png"
            path.parent.mkdir(exist_ok=True)
            sheet.save(path, optimize=True)
    for name, script in icons.EXAMPLES.items():
        icons.icon(script).save(CART / "examples" / "user-folder" / f"{name}.png")


if __name__ == "__main__":
    main()
