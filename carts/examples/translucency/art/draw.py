"""Draws the pictures, as ordinary PNG files with alpha."""

import math
import random

from kyotai_art.files import Files
from PIL import Image, ImageDraw, ImageFilter


def blurred(
    size: tuple[int, int],
    color: str,
    blobs: list[tuple[int, int, int, int]],
    blur: int,
    most: int,
) -> Image.Image:
    """Ellipses of one colour, whose alpha fades out from `most`."""
    alpha = Image.new("L", size)
    for blob in blobs:
        ImageDraw.Draw(alpha).ellipse(blob, most)
    image = Image.new("RGBA", size, color)
    image.putalpha(alpha.filter(ImageFilter.GaussianBlur(blur)))
    return image


def bubble() -> Image.Image:
    """Nearly clear in the middle, with a coloured rim and a glint."""
    image = Image.new("RGBA", (40, 40))
    rim = [(150, 240, 255), (200, 190, 255), (255, 190, 230), (255, 245, 190)]
    for y in range(40):
        for x in range(40):
            out = math.hypot(x - 19.5, y - 19.5) / 19
            glint = max(0.0, 1.3 - math.hypot(x - 12, y - 11) / 4)
            alpha = (0.1 + 0.8 * out**6) * min(1.0, max(0.0, (1.03 - out) * 19)) + glint
            color = rim[
                int(math.atan2(y - 19.5, x - 19.5) / math.tau * 8 + out * 3 + 8) % 4
            ]
            shown = (255, 255, 255) if glint > 0.1 else color
            image.putpixel((x, y), (*shown, round(min(1.0, alpha) * 255)))
    return image


def ghost() -> Image.Image:
    """Solid at the head, and fading to its hem."""
    image = Image.new("RGBA", (40, 52))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((2, 0, 37, 70), 18, "#c8d0f8", "#484080")
    pen.rounded_rectangle((4, 2, 31, 70), 14, "#ffffff")
    for x in (11, 24):
        pen.ellipse((x, 14, x + 4, 21), "#282040")
        pen.point((x + 1, 16), "#ffffff")
        pen.ellipse((x * 1.5 - 10, 23, x * 1.5 - 5, 25), "#ffa8c0")
    pen.chord((16, 20, 23, 28), 0, 180, "#282040")
    alpha = image.getchannel("A")
    for y in range(26, 52):
        for x in range(2, 38):
            alpha.putpixel(
                (x, y), max(0, min(255, round((50 - y + math.sin(x / 1.9) * 2) * 11)))
            )
    image.putalpha(alpha)
    return image


def garden() -> Image.Image:
    """All solid: a wall, a lamp and a tiled yard at dusk."""
    image, rng = Image.new("RGB", (320, 240)), random.Random(2)
    pen = ImageDraw.Draw(image)
    for top, color in [
        (0, "#282860"),
        (36, "#403078"),
        (66, "#684088"),
        (92, "#a05888"),
    ]:
        pen.rectangle((0, top, 319, 239), color)
    for _ in range(40):
        pen.point((rng.randrange(320), rng.randrange(70)), "#f8f0d0")
    pen.ellipse((56, 20, 92, 56), "#f8f0d0")
    pen.rectangle((0, 112, 319, 159), "#382848")
    for row, y in enumerate(range(114, 158, 9)):
        for x in range(-12 * (row % 2), 320, 24):
            pen.rectangle((x, y, x + 22, y + 7), rng.choice(["#684058", "#784860"]))
    for row, (top, bottom) in enumerate(
        [(160, 171), (172, 188), (189, 210), (211, 239)]
    ):
        for column in range(-8, 8):
            spread = [(y - 60) / 4 for y in (top, bottom + 1)]
            corners = [(column, 0), (column + 1, 0), (column + 1, 1), (column, 1)]
            points = [
                (160 + at * spread[end], (top, bottom)[end]) for at, end in corners
            ]
            pen.polygon(points, "#9890b8" if (row + column) % 2 else "#7870a0")
    pen.rectangle((254, 90, 257, 176), "#181428")
    pen.rectangle((250, 172, 261, 178), "#181428")
    pen.polygon([(246, 72), (265, 72), (261, 91), (250, 91)], "#ffd878", "#181428")
    pen.polygon([(243, 72), (255, 63), (256, 63), (268, 72)], "#181428")
    return image


def files() -> Files:
    yield "garden.png", garden()
    yield "ghost.png", ghost()
    yield "bubble.png", bubble()
    yield "shadow.png", blurred((56, 24), "#100820", [(8, 7, 47, 16)], 3, 190)
    yield "glow.png", blurred((96, 96), "#ffb848", [(26, 26, 69, 69)], 11, 255)
    puffs = [(10, 16, 100, 28), (28, 8, 62, 26), (54, 11, 84, 26)]
    yield "cloud.png", blurred((112, 40), "#e0b8e0", puffs, 4, 200)
