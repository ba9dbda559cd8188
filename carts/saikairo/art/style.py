"""Models of boxes, outlined in ink. A cell is 12 units across."""

from collections.abc import Iterable

from kyotai_art.boxes import Box, project
from PIL import Image, ImageFilter

from .colours import INK, Colour

Picture = Image.Image
Sheets = dict[str, list[Picture]]


def blank(width: int, height: int) -> Picture:
    """A clear picture."""
    return Image.new("RGBA", (width, height))


def outlined(picture: Picture, ink: Colour = INK) -> Picture:
    """With a line of ink on the four sides of everything in it."""
    plus = ImageFilter.Kernel((3, 3), [0, 1, 0, 1, 1, 1, 0, 1, 0], 1)
    roomy = picture.crop((-1, -1, picture.width + 1, picture.height + 1))
    result = blank(*roomy.size)
    result.paste(ink, mask=roomy.getchannel("A").filter(plus))
    result.alpha_composite(roomy)
    return result.crop((1, 1, picture.width + 1, picture.height + 1))


def shaded(picture: Picture) -> Picture:
    """Half way to the ink."""
    result = Image.blend(picture, Image.new("RGBA", picture.size, INK), 0.5)
    result.putalpha(picture.getchannel("A"))
    return result


def render(
    model: Iterable[Box], size: tuple[int, int], drop: int = 0, outline: bool = True
) -> Picture:
    """The model, with its origin `drop` pixels under the middle of the picture."""
    picture = project(model, size, drop)
    return outlined(picture) if outline else picture


def facings(
    models: list[list[Box]], size: tuple[int, int], drop: int = 0
) -> list[Picture]:
    """Four frames for each model: facing +x, +y, -x and -y."""
    frames = []
    for model in models:
        for _ in range(4):
            frames.append(render(model, size, drop))
            model = [box.turned() for box in model]
    return frames
