"""Draws the shell's pictures."""

from math import cos, pi, sin

from kyotai_art.dither import bayer
from kyotai_art.files import Files
from PIL import Image, ImageDraw, ImageFilter

INK = "#120c2c"

LETTERS = {
    "K": "##..## ##.##. ####.. ####.. ##.##. ##..## ##..##",
    "Y": "##..## ##..## ##..## .####. ..##.. ..##.. ..##..",
    "O": ".####. ##..## ##..## ##..## ##..## ##..## .####.",
    "T": "###### ###### ..##.. ..##.. ..##.. ..##.. ..##..",
    "A": ".####. ##..## ##..## ###### ##..## ##..## ##..##",
    "I": "#### .##. .##. .##. .##. .##. ####",
}
# The first kanji of the name, which the system font lacks.
KYO = """
    .#....#.... .####.##### #.#..#..#.. ........... .########## .#.........
    .#.#######. .#....#.... .#..#####.. .#....#.... .#.#######. .##########
"""


def sheet(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """A clear picture and a pen for it."""
    image = Image.new("RGBA", (width, height))
    return image, ImageDraw.Draw(image)


def dithered(colours: list[str], share: float, x: int, y: int) -> str:
    """The colour at `share`, from 0 to 1, along a ramp."""
    place = max(0.0, min(1.0, share)) * (len(colours) - 1)
    return colours[min(len(colours) - 1, int(place + bayer(x, y) / 16))]


def logo() -> Image.Image:
    """The name in slanted sunset letters."""
    image, pen = sheet(102, 19)
    bands = [
        "#fff8d0",
        "#ffe478",
        "#ffd44c",
        "#ffa840",
        "#ff7c58",
        "#ff5c8c",
        "#d8409c",
    ]
    left = 2
    for letter in "KYOTAI":
        rows = LETTERS[letter].split()
        for y in range(14):
            for x in range(len(rows[0]) * 2):
                if rows[y // 2][x // 2] == "#":
                    pen.point((left + x + (13 - y) // 4, 2 + y), bands[y // 2])
        left += len(rows[0]) * 2 + 2
    rim = image.getchannel("A").filter(ImageFilter.MaxFilter(3))
    backing, _ = sheet(*image.size)
    backing.paste("#5c2c8c", (1, 1), rim)
    backing.paste(INK, (0, 0), rim)
    backing.alpha_composite(image)
    for y, row in enumerate(KYO.split()):
        dots = [(91 + x, 3 + y) for x, mark in enumerate(row) if mark == "#"]
        ImageDraw.Draw(backing).point(dots, "#8c84e0")
    return backing


def wall() -> Image.Image:
    """A tiled wall, lit from the left, between two neon strips."""
    image, pen = sheet(320, 240)
    tones = ["#161038", "#1c1648", "#261c5c", "#322470", "#402c84"]
    for y in range(240):
        for x in range(320):
            light = 1.1 - (((x - 96) / 250) ** 2 + ((y - 100) / 170) ** 2) ** 0.5
            joint = y % 16 == 7 or (x + (y + 8) // 16 % 2 * 16) % 32 == 0
            pen.point((x, y), dithered(tones, light - 0.3 * joint, x, y))
    pen.rectangle((0, 0, 319, 22), INK)
    for y, colour in enumerate(["#8c2c7c", "#ff7cac", "#8c2c7c"], 22):
        pen.line((0, y, 319, y), colour)
    return image


def shelf() -> Image.Image:
    """The edge of a wooden board."""
    image, pen = sheet(320, 9)
    rows = [
        INK,
        "#f0b878",
        "#c8844c",
        "#b06c3c",
        "#b06c3c",
        "#985830",
        "#70401c",
        "#482818",
        INK,
    ]
    for y, colour in enumerate(rows):
        pen.line((0, y, 319, y), colour)
    for knot in range(22):
        x, y = knot * 53 % 320, 3 + knot % 3
        pen.line((x, y, x + 6 + knot * 7 % 13, y), rows[y + 2])
    return image


def monitor() -> Image.Image:
    """The case round the demo, whose picture goes at (6, 5)."""
    image, pen = sheet(172, 134)
    pen.rounded_rectangle((0, 0, 171, 133), 5, "#6c6890", INK)
    pen.rounded_rectangle((1, 1, 169, 131), 4, "#b4b0cc")
    pen.line((5, 1, 166, 1), "#f4f0ff")
    pen.line((1, 5, 1, 127), "#dcd8f0")
    pen.rectangle((4, 3, 167, 126), "#6c6890")
    pen.rectangle((5, 4, 166, 125), INK)
    for x in range(10, 40, 3):
        pen.line((x, 128, x, 130), "#6c6890")
    for x in (140, 148):
        pen.rectangle((x, 128, x + 4, 130), "#484468")
    pen.rectangle((158, 128, 161, 130), "#5ce8a0")
    return image


def cartridges() -> Image.Image:
    """Shells in six colours, whose label goes at (4, 8)."""
    ramps = [
        ("#fff0e0", "#e0ccb8", "#a08c84"),
        ("#ff9ca4", "#e8506c", "#a02c58"),
        ("#9ce4ff", "#48a0e0", "#2c60a8"),
        ("#fff098", "#f0bc3c", "#b8782c"),
        ("#acf4b8", "#50c088", "#2c7c6c"),
        ("#dcb8ff", "#9c6ce0", "#6040a4"),
    ]
    image, pen = sheet(72 * len(ramps), 60)
    for number, (light, base, shade) in enumerate(ramps):
        x = number * 72
        outline = [(0, 2), (2, 0), (65, 0), (71, 6), (71, 59), (0, 59)]
        pen.polygon([(x + i, j) for i, j in outline], base, INK)
        pen.line([(x + 1, 58), (x + 1, 2), (x + 2, 1), (x + 64, 1)], light)
        pen.line([(x + 65, 1), (x + 70, 6), (x + 70, 58), (x + 2, 58)], shade)
        for y in (3, 5):
            pen.line((x + 8, y, x + 58, y), shade)
        pen.rectangle((x + 3, 7, x + 68, 56), INK)
    return image


def blank_label() -> Image.Image:
    """For a cart that has no label; its title is written over this."""
    image, pen = sheet(64, 48)
    for y in range(48):
        for x in range(64):
            pen.point((x, y), dithered(["#3c3488", "#5c44a8", "#a04ca8"], y / 47, x, y))
    return image


def pad() -> Image.Image:
    """A gamepad, for the launcher's count of them."""
    image, pen = sheet(17, 11)
    pen.rounded_rectangle((0, 0, 16, 10), 4, "#dcd8f0", "#6c6890")
    pen.line((3, 5, 7, 5), INK)
    pen.line((5, 3, 5, 7), INK)
    pen.rectangle((10, 5, 11, 6), "#e8506c")
    pen.rectangle((12, 3, 13, 4), "#48a0e0")
    return image


def stars() -> Image.Image:
    """A dark star and a lit one, with facets."""
    image, pen = sheet(68, 34)
    for middle, (light, shade) in [
        (16.5, ("#484098", "#3c3488")),
        (50.5, ("#ffe478", "#f0a030")),
    ]:
        radii = [16, 7.5] * 5
        points = [
            (middle + r * sin(n * pi / 5), 18 - r * cos(n * pi / 5))
            for n, r in enumerate(radii)
        ]
        for n, point in enumerate(points):
            pen.polygon([(middle, 18), points[n - 1], point], shade if n % 2 else light)
        pen.polygon(points, outline=INK)
        # The sharpest corners of the facets, which a polygon leaves out.
        pen.point([(middle + 1, 18), (middle + 10, 30)], light)
        pen.point((middle - 10, 30), shade)
    return image


def icon() -> Image.Image:
    """The desktop's icon: a cartridge with the logo's first letter."""
    image, _ = sheet(128, 128)
    label = blank_label()
    label.alpha_composite(
        logo().crop((0, 0, 17, 19)).resize((34, 38), Image.Resampling.NEAREST), (15, 5)
    )
    cartridge = cartridges().crop((72, 0, 144, 60))
    cartridge.alpha_composite(label, (4, 8))
    image.paste(cartridge.resize((126, 105), Image.Resampling.NEAREST), (1, 11))
    return image


def files() -> Files:
    for name, picture in {
        "logo": logo(),
        "wall": wall(),
        "shelf": shelf(),
        "monitor": monitor(),
        "cartridge.72x60": cartridges(),
        "blank_label": blank_label(),
        "pad": pad(),
        "star.34x34": stars(),
    }.items():
        yield f"{name}.png", picture
    yield "../../../tools/cli/share/kyotai.png", icon()
