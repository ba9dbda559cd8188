"""Draws the pictures."""

from kyotai_art.files import Files
from PIL import Image, ImageDraw

OUTLINE = "#201828"


def rover(lift: int) -> Image.Image:
    """With its body this far up on its springs."""
    image = Image.new("RGBA", (28, 20))
    pen = ImageDraw.Draw(image)
    top = 2 - lift
    pen.rounded_rectangle((7, top, 20, top + 9), 3, "#a8e8f8", OUTLINE)
    pen.line((10, top + 2, 12, top + 2), "#ffffff")
    pen.rounded_rectangle((1, top + 6, 26, top + 13), 2, "#e8384f", OUTLINE)
    pen.line((3, top + 7, 24, top + 7), "#ff8c8c")
    pen.line((2, top + 12, 25, top + 12), "#a02040")
    for x in (1, 25):
        pen.rectangle((x, top + 8, x + 1, top + 9), "#ffe060")
    for x in (4, 17):
        pen.ellipse((x, 13, x + 6, 19), "#484058", OUTLINE)
        pen.rectangle((x + 2, 15, x + 4, 17), "#c0c8d8")
    return image


def hill() -> Image.Image:
    """A road into a cave, at half size."""
    image = Image.new("RGB", (160, 120), "#8cd0f8")
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 58, 159, 100), "#b0e0f8")
    for x, y, size in [(12, 24, 9), (18, 19, 14), (28, 23, 10)]:
        pen.ellipse((x, y, x + size, y + size), "#ffffff")
    pen.ellipse((-40, 72, 70, 140), "#88c8a0")
    ridge = [(66, 100), (72, 58), (88, 30), (112, 16), (136, 20), (159, 8), (159, 100)]
    pen.polygon(ridge, "#887898", "#584868")
    pen.line(ridge[2:6], "#5cc850", 3)
    for x, y in [(94, 38), (118, 30), (142, 36), (78, 56)]:
        pen.rounded_rectangle((x, y, x + 8, y + 3), 1, "#a898b0")
    pen.rounded_rectangle((82, 48, 190, 130), 16, "#282040", "#584868", 2)
    for x in range(102, 160, 17):
        pen.polygon([(x - 2, 50), (x + 3, 50), (x + 1, 56 + x % 5)], "#584868")
    pen.rectangle((0, 100, 159, 119), "#484058")
    pen.rectangle((0, 100, 159, 102), "#b89868")
    return image


def files() -> Files:
    sheet = Image.new("RGBA", (56, 20))
    for lift in range(2):
        sheet.paste(rover(lift), (28 * lift, 0))
    yield "rover.28x20.png", sheet
    yield "hill.png", hill().resize((320, 240), Image.Resampling.NEAREST)
