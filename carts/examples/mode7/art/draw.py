"""Draws the kart, the tree and the sky."""

import math

from kyotai_art.files import Files, keyed
from PIL import Image, ImageColor, ImageDraw

# Clear, the outline, and then three tones each of paint, tyre, trim and visor.
KART_COLORS = [
    "#000000",
    "#181428",
    "#a01838",
    "#e83848",
    "#ff9080",
    "#202030",
    "#383848",
]
KART_COLORS += [
    "#585870",
    "#9098b8",
    "#d8e0f0",
    "#ffffff",
    "#c08018",
    "#f8c030",
    "#fff090",
]
BLUE_PAINT = ["#1c3c9c", "#3478f0", "#88d0ff"]
PAINT, TYRE, TRIM, GOLD = 2, 5, 8, 11
VIEWS = 16
PITCH = math.radians(20)

Triple = tuple[float, float, float]
# Rounded boxes: the middle (right, ahead, up), the radii, how square it is, and its first tone.
PARTS: list[tuple[Triple, Triple, int, int]] = [
    ((0, 0, 4.5), (8, 11, 2.5), 4, PAINT),
    ((0, 10, 4.5), (4.5, 4.5, 2), 2, PAINT),
    ((0, -9, 6), (4, 2.5, 2.5), 4, TRIM),
    ((0, -11, 11), (9, 1.6, 0.9), 4, PAINT),
    ((0, -1, 9), (5, 3.5, 4), 2, TRIM),
    ((0, 0, 16), (5, 5, 4.8), 2, PAINT),
    ((0, 0, 16.3), (1.3, 5.3, 5), 2, TRIM),
    ((0, 2.6, 15.5), (3.8, 3.2, 1.9), 2, TYRE),
]
for side in (-1, 1):
    PARTS += [
        ((side * 11, -7, 4), (3, 4.2, 4.2), 4, TYRE),
        ((side * 10, 8, 3), (2.2, 3.2, 3.2), 4, TYRE),
    ]
    PARTS += [((side * 3, -12, 5), (1.5, 1.5, 1.5), 2, GOLD)]


def could_meet(
    middle: Triple, radii: Triple, across: float, up: float, turn: float
) -> bool:
    """Whether a point of the picture is within the bounds of a part."""
    cos, sin = math.cos(turn), math.sin(turn)
    wide = radii[0] * abs(cos) + radii[1] * abs(sin)
    if abs(middle[0] * cos + middle[1] * sin - across) > wide + 0.01:
        return False
    deep = radii[0] * abs(sin) + radii[1] * abs(cos)
    height = (middle[1] * cos - middle[0] * sin) * math.sin(PITCH) + middle[
        2
    ] * math.cos(PITCH)
    return (
        abs(height - up) <= deep * math.sin(PITCH) + radii[2] * math.cos(PITCH) + 0.01
    )


def tone_at(across: float, up: float, turn: float) -> int:
    """What a ray through this point of the picture meets first, lit from above."""
    parts = [
        (middle, radii, power, first)
        for middle, radii, power, first in PARTS
        if could_meet(middle, radii, across, up, turn)
    ]
    for step in range(-40, 40) if parts else ():
        ahead = step / 2 * math.cos(PITCH) + up * math.sin(PITCH)
        point = (
            across * math.cos(turn) - ahead * math.sin(turn),
            across * math.sin(turn) + ahead * math.cos(turn),
            up * math.cos(PITCH) - step / 2 * math.sin(PITCH),
        )
        for middle, radii, power, first in parts:
            if (
                abs(point[1] - middle[1]) > radii[1]
                or abs(point[0] - middle[0]) > radii[0]
            ):
                continue
            shares = [(point[axis] - middle[axis]) / radii[axis] for axis in range(3)]
            if sum(abs(share) ** power for share in shares) <= 1:
                return first + (shares[2] > -0.15) + (shares[2] > 0.72)
    return 0


def karts() -> Image.Image:
    """From behind, and then turning to the right."""
    sheet = Image.new("P", (40 * VIEWS, 30))
    sheet.putpalette(
        [part for color in KART_COLORS for part in ImageColor.getrgb(color)]
    )
    for view in range(VIEWS):
        turn = view * math.tau / VIEWS
        tones = {
            (x, y): tone_at(x - 19.5, 23.5 - y, turn)
            for x in range(40)
            for y in range(30)
        }
        for (x, y), tone in tones.items():
            around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
            sheet.putpixel(
                (view * 40 + x, y), tone or int(any(tones.get(it) for it in around))
            )
    return sheet


def tree() -> Image.Image:
    """Its foot is at (16, 46)."""
    image = Image.new("RGBA", (32, 48))
    pen = ImageDraw.Draw(image)
    pen.ellipse((5, 43, 26, 47), "#2c7838")
    pen.rectangle((13, 28, 18, 45), "#8c5430", "#3c2420")
    pen.line((14, 34, 14, 44), "#b87848")
    clumps = [
        (1, 15, 17),
        (14, 15, 17),
        (3, 6, 16),
        (13, 6, 16),
        (8, 1, 15),
        (8, 14, 16),
    ]
    for x, y, size in clumps:
        pen.ellipse((x - 1, y - 1, x + size, y + size + 1), "#143c30")
    for x, y, size in clumps:
        pen.ellipse((x, y, x + size - 1, y + size), "#1c7040")
        pen.ellipse((x + 1, y, x + size - 4, y + size - 5), "#30a048")
        pen.ellipse((x + 3, y + 2, x + 8, y + 5), "#88d858")
    return image


def sky() -> Image.Image:
    """A quarter of the way round, so its ends meet."""
    image = Image.new("RGB", (320, 32))
    pen = ImageDraw.Draw(image)
    for top, color in [
        (0, "#4890f0"),
        (7, "#60a8f8"),
        (13, "#80c0f8"),
        (19, "#a8d8f8"),
    ]:
        pen.rectangle((0, top, 319, 31), color)
    for x, y in [(20, 7), (110, 4), (178, 9), (262, 5)]:
        for left, top, width in [(0, 3, 34), (6, 0, 14), (16, 1, 12)]:
            pen.ellipse((x + left, y + top, x + left + width, y + 7), "#ffffff")
    for x, height in [(60, 19), (88, 13), (150, 15), (228, 22), (256, 14), (296, 11)]:
        top = 31 - height
        pen.polygon(
            [(x - height * 1.6, 31), (x, top), (x + height * 1.6, 31)], "#7888d0"
        )
        pen.polygon([(x + 4, 31), (x, top), (x + height * 1.6, 31)], "#6070b8")
        pen.polygon(
            [(x - 6, top + 4), (x, top), (x + 6, top + 4), (x, top + 6)], "#f0f8ff"
        )
    for x in range(320):
        swell = math.sin(x * math.tau / 80) * 1.6 + math.sin(x * math.tau / 32)
        pen.line((x, 28 + round(swell), x, 31), "#70b898")
    return image


def files() -> Files:
    yield "kart.40x30.png", keyed(karts())
    blue = Image.new("RGB", (len(KART_COLORS), 1))
    for at, shade in enumerate(KART_COLORS[:PAINT] + BLUE_PAINT + KART_COLORS[TYRE:]):
        blue.paste(shade, (at, 0, at + 1, 1))
    yield "blue.palette.png", blue
    yield "tree.png", tree()
    yield "sky.png", sky()
