"""The second world's parallax bands, laid out as in `backdrops`, and its open sea."""

from random import Random

from kyotai_art.shading import Ramp
from kyotai_art.shapes import box, limb, oval, poly, smooth, stroke, wave
from PIL import Image

from .backdrops import FAR, MID, NEAR, PEACH, ROSE, WIDTH, billows, clouds, tones
from .palette import CREAM, FUR, RED
from .style import Band, Picture, Sheets

SEA_SIDE = 128
GLINTS = 6


def _crags(band: Band, ramp: Ramp, level: int, size: int, seed: int) -> None:
    """Jagged rock, opaque from `level` down."""
    random = Random(seed)
    for x in range(0, WIDTH, size):
        top = level - size * (0.3 + random.random())
        lean = size * (random.random() - 0.5) / 2
        feet = (x + size, level + 8), (x - size, level + 8)
        band.paint(poly((x + lean - 3, top + 2), (x + lean + 3, top), *feet), ramp, 5)
    band.fill(box(0, level, WIDTH, band.height), ramp.base)


def _coast() -> list[Picture]:
    """Both bands end at the horizon, on the screen's row 144."""
    far, mid = Band(WIDTH, 88), Band(WIDTH, 44)
    far.fill(oval(230, 74, 46), PEACH.light)
    far.fill(oval(230, 74, 38), 0xFFF8E0)
    for y in (58, 68, 77):
        far.tint(box(180, y, 100, y // 16 - 2), PEACH.base)
    billows(far, PEACH, 86, 9, 5)
    isle = tones(0x9870C0, 0xA880C8, ROSE.shade)
    for x, half, height in ((60, 52, 20), (104, 30, 11), (330, 38, 14)):
        mid.paint(oval(x, 42, half, height) & box(-WIDTH, 0, 3 * WIDTH, 43), isle, 4)
    mid.fill(poly((56, 6), (62, 6), (64, 24), (54, 24)), CREAM.base)
    mid.tint(box(54, 11, 10, 3) | box(54, 18, 10, 3), ROSE.shade)
    mid.fill(oval(59, 4, 3.5), ROSE.shade)
    for x in (322, 338):
        mid.fill(limb((x, 30), (x + 2, 18), 0.8), isle.shade)
        for dx, dy in ((-6, 3), (-4, -2), (4, -2), (6, 3)):
            mid.fill(limb((x + 2, 18), (x + 2 + dx, 18 + dy), 1.4, 0.6), isle.shade)
    mid.fill(poly((190, 26), (198, 39), (190, 39)) | box(184, 40, 15, 2), CREAM.base)
    return [far, mid]


def sea() -> Image.Image:
    """Water seen from above. The game turns the colours after the first two, so it glitters."""
    image = Image.new("P", (SEA_SIDE, SEA_SIDE))
    image.putpalette(
        [tone for entry in range(2 + GLINTS) for tone in (entry * 24, 160, 224)]
    )
    for y in range(SEA_SIDE):
        for x in range(SEA_SIDE):
            swell = (y + 5 * wave(x / 64 + y / SEA_SIDE) + 2 * wave(x / 32)) % 32
            crest = 2 + (x * GLINTS // 64 + y // 32 * 2) % GLINTS
            image.putpixel((x, y), crest if swell < 6 else int(swell > 19))
    return image


def _volcano() -> list[Picture]:
    far, mid, near = Band(WIDTH, FAR), Band(WIDTH, MID), Band(WIDTH, NEAR)
    cone = tones(0x883858, 0x984060, 0xB85068)
    for x, top, half in ((130, 8, 120), (350, 36, 80)):
        slope = smooth([(x - half, 104), (x - half / 3, top + 44), (x - 14, top)])
        far.paint(poly(*slope, *((2 * x - i, j) for i, j in slope[::-1])), cone, 9)
        for dx, length in ((-8, 44), (1, 66), (9, 34)):
            flow = [
                (x + dx * (1 + j / 24) + 2 * wave(j / 19), top + j)
                for j in range(0, length, 3)
            ]
            far.tint(stroke(flow, 2.2), RED.base)
            far.tint(stroke(flow, 0.9), FUR.base)
        far.fill(oval(x, top + 1, 14, 3), FUR.light)
    billows(far, tones(0xB85068, 0xC86068, 0xE07868), 80, 12, 3)
    _crags(mid, tones(0x682C58, 0x783458, 0x984060), 56, 28, 2)
    _crags(near, tones(0x402048, 0x502850, 0x682C58), 40, 16, 5)
    return [far, mid, near]


def _deep() -> list[Picture]:
    far, mid, near = Band(WIDTH, FAR), Band(WIDTH, MID), Band(WIDTH, NEAR)
    ruins = tones(0x2868A8, 0x2870B0, 0x3888C0)
    for x, top, r in (
        (50, 24, 9),
        (84, 40, 7),
        (210, 12, 11),
        (244, 34, 8),
        (370, 28, 10),
    ):
        far.paint(
            box(x - r, top, 2 * r, FAR, 3) | box(x - r - 3, top, 2 * r + 6, 5, 2),
            ruins,
            4,
        )
        for y in range(top + 12, 70, 9):
            far.fill(box(x - r + 3, y, 2 * r - 8, 2), ruins.shade)
    billows(far, ruins, 74, 15, 2)
    reef = tones(0x204888, 0x205898, 0x2868A8)
    for x in range(10, WIDTH, 37):
        weed = [(x + 3 * wave(y / 26 + x / 9), y) for y in range(4 + x * 7 % 30, 64, 3)]
        mid.paint(stroke(weed, 2.2), reef, 2)
    billows(mid, reef, 56, 13, 6, bump=5)
    billows(near, tones(0x182860, 0x203870, 0x204888), 38, 17, 4, bump=5)
    return [far, mid, near]


def _shoal(count: int) -> Picture:
    canvas = Picture(64, 32)
    for fish in range(count):
        x, y = 6 + fish * 23 % 50, 4 + fish * 11 % 24
        tail = poly((x + 2, y), (x + 7, y - 3), (x + 7, y + 3))
        canvas.fill(oval(x, y, 4, 2) | tail, 0x58B0D8)
    return canvas


def sheets() -> Sheets:
    """Every band, and what drifts overhead."""
    out = {
        "volcano_cloud": clouds(tones(0x502850, 0x682C58, 0x883858)),
        "deep_cloud": [_shoal(count) for count in (7, 4, 2)],
    }
    for stage, bands in (
        ("coast", _coast()),
        ("volcano", _volcano()),
        ("deep", _deep()),
    ):
        for depth, band in zip(("far", "mid", "near"), bands, strict=False):
            out[f"{stage}_{depth}"] = [band]
    return out
