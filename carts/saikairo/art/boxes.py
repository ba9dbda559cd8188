"""Draws models made of boxes, in the game's projection. A cell is 12 units across."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from PIL import Image, ImageFilter

from .colours import INK, Ramp

Picture = Image.Image
Sheets = dict[str, list[Picture]]
RIGHT, LEFT, TOP, EDGE = range(4)


@dataclass(frozen=True)
class Box:
    """Its middle and its size. A model faces along x, with z up."""

    x: float
    y: float
    z: float
    long: float
    wide: float
    high: float
    shades: Ramp

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Box":
        """The same box somewhere else."""
        return replace(self, x=self.x + x, y=self.y + y, z=self.z + z)

    def turned(self) -> "Box":
        """A quarter turn about the model's middle."""
        return replace(self, x=-self.y, y=self.x, long=self.wide, wide=self.long)

    def scaled(self, by: float) -> "Box":
        """Larger, about the model's middle."""
        x, y, z = self.x * by, self.y * by, self.z * by
        return Box(x, y, z, self.long * by, self.wide * by, self.high * by, self.shades)

    def seen(self, across: float, down: float) -> tuple[float, int] | None:
        """How near the box is at a point of the picture, and which face shows."""
        middles = (self.x - across / 2, self.y + across / 2, self.z + down)
        spans = list(zip(middles, (self.long, self.wide, self.high), strict=True))
        near, face = min((m + size / 2, face) for face, (m, size) in enumerate(spans))
        far = max(m - size / 2 for m, size in spans)
        return (near, face) if near > far else None


def cube(x: float, y: float, z: float, side: float, shades: Ramp) -> Box:
    """A box with equal sides."""
    return Box(x, y, z, side, side, side, shades)


def blank(width: int, height: int) -> Picture:
    """A clear picture."""
    return Image.new("RGBA", (width, height))


def outlined(picture: Picture) -> Picture:
    """With a line of ink on the four sides of everything in it."""
    plus = ImageFilter.Kernel((3, 3), [0, 1, 0, 1, 1, 1, 0, 1, 0], 1)
    roomy = picture.crop((-1, -1, picture.width + 1, picture.height + 1))
    result = blank(*roomy.size)
    result.paste(INK, mask=roomy.getchannel("A").filter(plus))
    result.alpha_composite(roomy)
    return result.crop((1, 1, picture.width + 1, picture.height + 1))


def render(
    model: Iterable[Box], size: tuple[int, int], drop: int = 0, outline: bool = True
) -> Picture:
    """The model, with its origin `drop` pixels under the middle of the picture."""
    boxes, (width, height) = list(model), size
    shown: dict[tuple[int, int], tuple[int, int]] = {}
    for y in range(height):
        for x in range(width):
            point = (x + 0.5 - width // 2, y + 0.5 - height // 2 - drop)
            hits = [
                (hit, n) for n, box in enumerate(boxes) if (hit := box.seen(*point))
            ]
            if hits:
                (_, face), number = max(hits)
                shown[x, y] = (number, face)
    picture = blank(width, height)
    for (x, y), (number, face) in shown.items():
        is_rim = face == TOP and shown.get((x, y + 1)) == (number, LEFT)
        picture.putpixel((x, y), boxes[number].shades[EDGE if is_rim else face])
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
