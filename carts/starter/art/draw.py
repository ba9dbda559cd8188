"""Draws the starter's pictures."""

from kyotai_art.files import Files, tiled
from PIL import Image, ImageDraw

COLOURS = {
    "o": "#142038",
    "d": "#2c8c58",
    "g": "#5cc860",
    "l": "#b4f078",
    "w": "#ffffff",
    "c": "#f8f0c0",
    "p": "#ff8ca0",
    "y": "#ffe060",
}
FROG = """
    ........ ..ooo... .owwwo.. .owowooo .owowlll olgwglll ogpggggg ogggoooo
    .ogggccc ..oggccc .odggccc odgdgccc odgddgcc oggoddoo .oo.oo.. ........
"""
LEAP = """
    ..ooo... .owwwo.. .owowooo .owowlll olgwglll ogpggooo oggggopp .ogggcoo
    oodggccc ogoggccc .oodgccc ..odggcc .odgdooo .odgo... oggo.... .oo.....
"""


def mirrored(half: str) -> Image.Image:
    """A frame of 16 by 16 from the rows of its left half."""
    image = Image.new("RGBA", (16, 16))
    for y, row in enumerate(half.split()):
        for x, letter in enumerate(row + row[::-1]):
            if letter != ".":
                ImageDraw.Draw(image).point((x, y), COLOURS[letter])
    return image


def firefly(wings: int) -> Image.Image:
    """With its wings at this height."""
    image = Image.new("RGBA", (8, 8))
    pen = ImageDraw.Draw(image)
    pen.ellipse((2, 3, 5, 7), COLOURS["y"])
    pen.rectangle((3, 1, 4, 3), COLOURS["o"])
    pen.line((0, wings, 2, 2), COLOURS["w"])
    pen.line((7, wings, 5, 2), COLOURS["w"])
    return image


def tile(kind: str) -> Image.Image:
    """A patch of the garden at night."""
    image = Image.new("RGBA", (16, 16), "#24505c")
    pen = ImageDraw.Draw(image)
    for x, y in [(2, 4), (11, 12)] if kind == "grass" else [(9, 3), (3, 13)]:
        pen.line([(x, y), (x + 1, y + 1), (x + 2, y - 1)], "#306c68")
    if kind == "flower":
        pen.line((8, 8, 8, 12), COLOURS["d"])
        pen.ellipse((6, 5, 10, 9), COLOURS["p"])
        pen.point((8, 7), COLOURS["c"])
    if kind in ("hedge", "rock"):
        tones = (
            ["#184038", "#246848", "#3c9858"]
            if kind == "hedge"
            else ["#484c70", "#747ca0", "#acb4d0"]
        )
        pen.rounded_rectangle((0, 0, 15, 15), 5, tones[0], COLOURS["o"])
        pen.rounded_rectangle((1, 1, 13, 11), 4, tones[1])
        for x, y in [(3, 3), (8, 2), (6, 7)]:
            pen.line((x, y, x + 2, y), tones[2])
    return image


def label() -> Image.Image:
    """The picture on the cartridge."""
    image = Image.new("RGBA", (32, 24))
    for x in (0, 16):
        image.paste(tile("hedge"), (x, -8))
        image.paste(tile("flower" if x else "grass"), (x, 8))
    image.alpha_composite(mirrored(LEAP), (4, 7))
    image.alpha_composite(firefly(0), (21, 3))
    return image.resize((64, 48), Image.Resampling.NEAREST)


def files() -> Files:
    yield "frog.16x16.png", tiled([mirrored(FROG), mirrored(LEAP)])
    yield "firefly.8x8.png", tiled([firefly(0), firefly(3)])
    yield (
        "tiles.png",
        tiled([tile(kind) for kind in ("grass", "weeds", "flower", "hedge", "rock")]),
    )
    yield "label.png", label()
