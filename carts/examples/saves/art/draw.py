"""Draws the pictures."""

from kyotai_art.files import Files
from PIL import Image, ImageDraw

OUTLINE = "#302030"


def plant(growth: int) -> Image.Image:
    """A pot, and what has grown in it."""
    image = Image.new("RGBA", (24, 40))
    pen = ImageDraw.Draw(image)
    top = [28, 23, 16, 9, 8][growth]
    pen.rectangle((11, top, 12, 28), "#1c6040")
    for leaf, y in enumerate(range(22, top - 2, -5)):
        x = 12 if leaf % 2 else 4
        pen.ellipse((x, y, x + 7, y + 4), "#5cc850", "#1c6040")
    if growth == 3:
        pen.ellipse((9, 4, 14, 11), "#ff8ca0", "#a03860")
    if growth == 4:
        for x, y in [(8, 0), (3, 4), (13, 4), (5, 9), (11, 9)]:
            pen.ellipse((x, y, x + 7, y + 6), "#ff8ca0", "#a03860")
        pen.ellipse((9, 5, 14, 10), "#ffe060", "#c88020")
    pen.polygon([(5, 31), (18, 31), (16, 39), (7, 39)], "#c86038", OUTLINE)
    pen.line((7, 33, 8, 38), "#e88858")
    pen.rectangle((3, 28, 20, 31), "#e88858", OUTLINE)
    return image


def window() -> Image.Image:
    """The room and its view, at half size."""
    image = Image.new("RGB", (160, 120), "#98d8f8")
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 48, 159, 90), "#b8e8f8")
    pen.ellipse((112, 18, 130, 36), "#fff4b0")
    for x, y, size in [(28, 27, 9), (34, 22, 14), (44, 26, 10)]:
        pen.ellipse((x, y, x + size, y + size), "#ffffff")
    for x, y in [(-20, 70), (60, 76)]:
        pen.ellipse((x, y, x + 130, y + 70), "#a0d8b8")
    for wall in [
        (0, 0, 159, 10),
        (0, 0, 12, 119),
        (147, 0, 159, 119),
        (0, 91, 159, 119),
    ]:
        pen.rectangle(wall, "#484068")
    pen.rectangle((12, 10, 147, 92), None, "#f0e0c0", 3)
    pen.rectangle((79, 10, 80, 92), "#f0e0c0")
    pen.rectangle((6, 91, 153, 94), "#b88050", OUTLINE)
    return image


def files() -> Files:
    sheet = Image.new("RGBA", (24 * 5, 40))
    for growth in range(5):
        sheet.paste(plant(growth), (24 * growth, 0))
    yield "plant.24x40.png", sheet
    yield "window.png", window().resize((320, 240), Image.Resampling.NEAREST)
