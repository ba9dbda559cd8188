"""Draws the pictures."""

from kyotai_art.files import Files
from PIL import Image, ImageDraw

COLOURS = {
    "o": "#140c28",
    "p": "#8a4bc4",
    "k": "#e078c8",
    "y": "#ffe060",
    "b": "#3860b0",
    "s": "#a8c0e0",
    "w": "#ffffff",
    "c": "#55d8e6",
    "r": "#f98c2b",
}
SHIP = """
    .......o ......ow ......ow .....osw .....osc .....obc ..o..obc .oro.osw
    .osooosw .osbbssw oswsbssw oswsbbss osbooobb ooo..ory ......or ........
"""
MOTH_OPEN = """
    ........ .....y.. .oo...y. okkoo.oo okykkooy okkkkpop .okkppop ..ooppok
    ..okkpop .okykpok .okkpoop ..ooo..o ........ ........ ........ ........
"""
MOTH_SHUT = """
    ........ .....y.. ......y. ...oo.oo ..okkooy ..okypop ..okkpop ...oppok
    ...okpop ...okpok ...okoop ....o..o ........ ........ ........ ........
"""


def sheet(*halves: str) -> Image.Image:
    """Frames of 16 by 16, each from the rows of its left half."""
    image = Image.new("RGBA", (16 * len(halves), 16))
    pen = ImageDraw.Draw(image)
    for frame, half in enumerate(halves):
        for y, row in enumerate(half.split()):
            for x, letter in enumerate(row + row[::-1]):
                if letter != ".":
                    pen.point((16 * frame + x, y), COLOURS[letter])
    return image


def sky() -> Image.Image:
    """Dusk over hills, at half size."""
    image = Image.new("RGB", (160, 120))
    pen = ImageDraw.Draw(image)
    tones = ["#141838", "#1c2048", "#282858", "#3c3068", "#583874", "#7c447c"]
    for y in range(120):
        for x in range(160):
            pen.point((x, y), tones[min((y + (x + y) % 2 * 4) // 19, 5)])
    for star in range(40):
        pen.point((star * star * 37 % 157, star * 23 % 83), "#9098d0")
    pen.ellipse((124, 18, 140, 34), "#f8f0c0")
    for x in range(-10, 160, 34):
        pen.ellipse((x - 12, 102 + x % 7, x + 40, 140), "#242048")
    return image


def files() -> Files:
    yield "ship.png", sheet(SHIP)
    yield "moth.16x16.png", sheet(MOTH_OPEN, MOTH_SHUT)
    yield "sky.png", sky().resize((320, 240), Image.Resampling.NEAREST)
