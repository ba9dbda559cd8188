"""The phishing angler, and the light of her lure."""

import math

from kyotai_art.shading import Ramp
from kyotai_art.shapes import box, limb, oval, polar, poly, rim, smooth, stroke, wave
from PIL import Image

from .boss import Mood, draw_eye
from .palette import CREAM, GOLD, INK, MINT, PINK, RED, WHITE
from .style import Picture, Sheets

SKIN = Ramp(INK, 0x288890, MINT.shade, MINT.base)
FIN = PINK._replace(line=INK)


def _fan(canvas: Picture, root: tuple[int, int], middle: float, length: int) -> None:
    for spread in (-36, 36, -12, 12):
        ray = limb(root, polar(root, length, middle + spread), 2, 4)
        canvas.paint(ray, FIN, 2, FIN.shade)


def _jaws(canvas: Picture, gape: float) -> None:
    hole = oval(72, 56 + gape / 3, 16, 2.5 + gape, -8)
    canvas.part(oval(72, 57 + gape / 3, 19, 6 + gape, -8), FIN, 2)
    canvas.fill(rim(hole), INK)
    canvas.fill(hole, RED.line)
    canvas.fill(hole & oval(70, 60 + gape * 1.2, 10, gape * 0.7 + 0.1), RED.base)
    for x in range(61, 86, 6):
        column = [y for i, y in hole if i == x]
        tooth = poly(
            (x - 2, max(column) + 1),
            (x + 3, max(column) + 1),
            (x + 0.5, max(column) - 6),
        )
        canvas.fill(tooth, WHITE)
        if gape > 2:
            top = min(column)
            canvas.fill(
                hole & poly((x, top - 1), (x + 5, top - 1), (x + 2.5, top + 5)), WHITE
            )


def _angler(mood: Mood, t: float) -> Picture:
    canvas = Picture(96, 80)
    _fan(canvas, (21, 50), 180 + 12 * wave(t), 15)
    _fan(canvas, (40, 32), 235 + 6 * wave(t + 0.3), 13)
    body = oval(56, 50, 32 + 0.7 * wave(t), 26) | limb((40, 51), (21, 50), 17, 5)
    canvas.paint(body, SKIN, 6)
    canvas.paint(body & oval(58, 76, 30, 11), CREAM._replace(line=INK), 3)
    for x, y, r in ((36, 41, 2.5), (45, 34, 2), (29, 49, 1.6), (46, 43, 1.6)):
        canvas.tint(oval(x, y, r), CREAM.base)
    _fan(canvas, (45, 58), 150 + 22 * wave(t + 0.5), 9)
    gapes = {"open": 7 + 6 * t, "hurt": 5, "defeated": 2}
    _jaws(canvas, gapes.get(mood, 0))
    draw_eye(canvas, 60, 38, 1, "angry" if mood == "open" else mood)
    draw_eye(canvas, 76, 37, -1, "angry" if mood == "open" else mood)
    y = round((20 if mood == "defeated" else 11) + 1.5 * wave(t))
    canvas.paint(stroke(smooth([(62, 26), (62, 2), (80, 1), (85, y)]), 1.3), SKIN, 1)
    # The bait is an unread message.
    canvas.part(box(78, y, 15, 11, 2), GOLD._replace(line=INK), 1)
    canvas.tint(stroke([(79, y + 1), (85.5, y + 6), (92, y + 1)], 0.6), GOLD.line)
    canvas.part(oval(91.5, y, 2.6), RED, 1)
    return canvas.outline()


def glow() -> Image.Image:
    """A warm light that fades to nothing."""
    image = Image.new("RGBA", (56, 56))
    for y in range(56):
        for x in range(56):
            share = max(0, 1 - math.hypot(x - 27.5, y - 27.5) / 28)
            image.putpixel((x, y), (255, 240, 160, round(share**1.5 * 14) * 17))
    return image


def sheets() -> Sheets:
    """Her four moods."""
    counts: dict[Mood, int] = {"idle": 4, "open": 2, "hurt": 2, "defeated": 2}
    return {
        f"angler_{mood}": [_angler(mood, i / count) for i in range(count)]
        for mood, count in counts.items()
    }
